-- Dawn and dusk come at clock times, so an outage does not move its deadline.
ALTER TABLE cities ADD COLUMN scheduled BIGINT NOT NULL DEFAULT 0;

-- Maintenance holds every clock. A city is marked once it has stopped its own.
ALTER TABLE cities ADD COLUMN held BIGINT NOT NULL DEFAULT 0;
