//! Logs and metrics. Both name a request by its route, since its path may hold a secret.

use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request};
use axum::middleware::Next;
use axum::response::Response;
use axum::routing::get;
use metrics::{counter, gauge, histogram};
use metrics_exporter_prometheus::{BuildError, PrometheusBuilder};

use super::Shared;

const SECONDS: [f64; 9] = [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0];
/// Samples pile up until they are sorted into their buckets.
const UPKEEP: Duration = Duration::from_secs(5);

pub(super) async fn observe(request: Request, next: Next) -> Response {
    let route = request.extensions().get().map_or("other", MatchedPath::as_str).to_owned();
    let (method, began) = (request.method().clone(), Instant::now());
    let response = next.run(request).await;
    let (status, seconds) = (response.status().as_u16(), began.elapsed().as_secs_f64());
    tracing::info!(%method, route, status, seconds, "request");
    histogram!("plywood_request_seconds").record(seconds);
    counter!("plywood_requests_total", "route" => route, "status" => status.to_string())
        .increment(1);
    response
}

/// Starts to keep metrics, and gives the routes of their own listener.
pub(super) fn metrics(app: Shared) -> Result<Router, BuildError> {
    let recorder = PrometheusBuilder::new().set_buckets(&SECONDS)?.install_recorder()?;
    let samples = recorder.clone();
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP).await;
            samples.run_upkeep();
        }
    });
    let render = async move || {
        gauge!("plywood_connections").set(app.connections.open_connections() as f64);
        gauge!("plywood_tables_in_memory").set(app.services.tables.in_memory().len() as f64);
        recorder.render()
    };
    Ok(Router::new().route("/metrics", get(render)))
}
