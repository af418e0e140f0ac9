//! Counts and timings, for Prometheus.

use std::time::Duration;

use axum::http::StatusCode;
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounterVec, IntGauge, Opts, Registry, Result,
    TextEncoder,
};

const BUCKETS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0];

pub(crate) struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    request_seconds: HistogramVec,
    pub runs: IntCounterVec,
    pub replay_seconds: Histogram,
    pub connections: IntGauge,
    pub queued: IntGauge,
    pub relay_sockets: IntGauge,
    pub store_up: IntGauge,
}

impl Metrics {
    pub(crate) fn new() -> Result<Self> {
        let registry = Registry::new_custom(Some("undercroft".to_owned()), None)?;
        let timing =
            |name: &str, help: &str| HistogramOpts::new(name, help).buckets(BUCKETS.into());
        let gauge = |name: &str, help: &str| listed(&registry, IntGauge::new(name, help)?);
        let counter = |name: &str, help: &str, labels: &[&str]| {
            listed(
                &registry,
                IntCounterVec::new(Opts::new(name, help), labels)?,
            )
        };
        let answering = timing("request_seconds", "Time taken to answer");
        let replaying = timing("replay_seconds", "Time taken to replay a run");
        Ok(Self {
            requests: counter("requests_total", "Requests answered", &["route", "status"])?,
            request_seconds: listed(&registry, HistogramVec::new(answering, &["route"])?)?,
            runs: counter("runs_total", "New runs accepted", &["game"])?,
            replay_seconds: listed(&registry, Histogram::with_opts(replaying)?)?,
            connections: gauge("connections", "Open connections")?,
            queued: gauge("queued_runs", "Runs waiting for a replay")?,
            relay_sockets: gauge("relay_sockets", "Open sockets of the relay")?,
            store_up: gauge("store_up", "1 if the store answers")?,
            registry,
        })
    }

    /// `route` is a pattern, so that clients cannot make labels without end.
    pub(crate) fn answered(&self, route: &str, status: StatusCode, took: Duration) {
        let labels = [route, status.as_str()];
        self.requests.with_label_values(&labels).inc();
        let timings = self.request_seconds.with_label_values(&[route]);
        timings.observe(took.as_secs_f64());
    }

    pub(crate) fn text(&self) -> Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}

fn listed<M: Collector + Clone + 'static>(registry: &Registry, metric: M) -> Result<M> {
    registry.register(Box::new(metric.clone()))?;
    Ok(metric)
}
