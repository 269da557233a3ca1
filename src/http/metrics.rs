//! Figures for Prometheus, on a port of their own.
//!
//! On a site with one city, a count of requests, commits, frames, bytes or CPU time would show when somebody acts by
//! night. So would cities in memory, or fuses. None of those may be added.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    time::Duration,
};

use alibi_protocol::Millis;
use alibi_server::LATENESS_METRIC;
use axum::{
    Router,
    http::{StatusCode, header},
    routing::get,
};
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{BuildError, PrometheusBuilder, PrometheusHandle};

use crate::context::Site;

const FAULTS: &str = "alibi_faults_total";
const LATENESS_BUCKETS: [f64; 8] = [0.01, 0.05, 0.1, 0.5, 1.0, 2.0, 10.0, 60.0];
/// Memory and sockets are read this seldom, and coarsely, so that neither follows one person's visit.
const COARSE_INTERVAL: Millis = 60_000;
const SOCKETS_STEP: usize = 100;
const UPKEEP_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Metrics {
    handle: PrometheusHandle,
    minute_read: Arc<AtomicI64>,
}

impl Metrics {
    /// Until this is called, nothing is recorded anywhere.
    pub fn start() -> Result<Self, BuildError> {
        let handle = PrometheusBuilder::new().set_buckets(&LATENESS_BUCKETS)?.install_recorder()?;
        describe_gauge!("alibi_build_info", "The version that is running");
        describe_gauge!("alibi_database_up", "Whether the database answers");
        describe_gauge!("alibi_sockets", "Open pages of cities on this node, in whole hundreds, read once a minute");
        describe_gauge!("alibi_accounts", "Accounts on the site");
        describe_gauge!("alibi_cities", "Cities on the site, by stage");
        describe_gauge!("alibi_damaged_cities", "Cities that are set aside until an admin sees to them");
        describe_gauge!("alibi_mail", "Letters in the outbox, by state");
        describe_gauge!("process_start_time_seconds", "When this node started");
        describe_gauge!("process_resident_memory_bytes", "Memory in use, read once a minute");
        describe_counter!(FAULTS, "Requests that this node could not serve, by status");
        describe_histogram!(LATENESS_METRIC, "How long after its deadline a phase was ended");
        gauge!("alibi_build_info", "version" => env!("CARGO_PKG_VERSION")).set(1.0);
        for status in ["500", "503"] {
            counter!(FAULTS, "status" => status).increment(0);
        }
        // Samples would pile up while nobody scrapes.
        let kept = handle.clone();
        tokio::spawn(async move {
            loop {
                tokio::time::sleep(UPKEEP_INTERVAL).await;
                kept.run_upkeep();
            }
        });
        Ok(Self { handle, minute_read: Arc::new(AtomicI64::new(Millis::MIN)) })
    }

    pub fn router(self, site: Site) -> Router {
        gauge!("process_start_time_seconds").set((site.services.time.now() / 1000) as f64);
        let health = Router::new().route("/healthz", get(super::health::report)).with_state(site.clone());
        let scrape = move || async move {
            self.read(&site).await;
            ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], self.handle.render())
        };
        health.route("/metrics", get(scrape))
    }

    async fn read(&self, site: &Site) {
        let minute = site.services.time.now() / COARSE_INTERVAL;
        if self.minute_read.swap(minute, Ordering::Relaxed) != minute {
            gauge!("alibi_sockets").set((site.shutdown.sockets() / SOCKETS_STEP * SOCKETS_STEP) as f64);
            if let Some(mib) = resident_mib() {
                gauge!("process_resident_memory_bytes").set((mib << 20) as f64);
            }
        }
        let vitals = site.services.admin_site.metrics().await;
        gauge!("alibi_database_up").set(f64::from(u8::from(vitals.is_ok())));
        let Ok(vitals) = vitals else { return };
        gauge!("alibi_accounts").set(vitals.accounts as f64);
        gauge!("alibi_cities", "stage" => "lobby").set(vitals.lobbies as f64);
        gauge!("alibi_cities", "stage" => "running").set(vitals.running as f64);
        gauge!("alibi_damaged_cities").set(vitals.damaged as f64);
        gauge!("alibi_mail", "state" => "queued").set(vitals.mail_queued as f64);
        gauge!("alibi_mail", "state" => "failed").set(vitals.mail_failed as f64);
    }
}

pub fn note_reply(status: StatusCode) {
    if status.is_server_error() {
        counter!(FAULTS, "status" => status.as_str().to_owned()).increment(1);
    }
}

/// Available on Linux only.
fn resident_mib() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.split_whitespace().next()?;
    kib.parse::<u64>().ok().map(|kib| kib / 1024)
}
