# Alibi on PostgreSQL, for a proxy on the same machine. Its settings go in .env, beside this file.
name: alibi

services:
  alibi:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      ALIBI_DATABASE_URL: postgres://alibi@database/alibi
      # Outside the URL, it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database, and put it in deploy/.env}
      ALIBI_PUBLIC_URL: ${ALIBI_PUBLIC_URL:-http://localhost:3000}
      ALIBI_SMTP_URL: ${ALIBI_SMTP_URL:-}
      ALIBI_MAIL_FROM: ${ALIBI_MAIL_FROM:-}
      # The proxy's calls come from the gateway of the network below.
      ALIBI_TRUSTED_PROXY: 172.29.83.1
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: alibi
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database, and put it in deploy/.env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which stays shut while a new database is being set up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, alibi]
      interval: 2s
      retries: 30
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.83.0/24
          gateway: 172.29.83.1

volumes:
  data:
  database:
