//! Speaks HTTP on each connection. `axum::serve` would wait for a silent peer for ever.

use std::pin::pin;
use std::sync::Arc;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};

use super::Shared;
use super::clients::ConnectionPermit;

/// Serves connections for ever, but closes one at once if it is one too many.
pub(super) async fn accept(mut listener: TcpListener, app: &Shared, router: &Router) {
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        if let Some(permit) = app.connections.admit(peer.ip().to_canonical(), false) {
            tokio::spawn(serve(stream, Some(Arc::new(permit)), app.clone(), router.clone()));
        }
    }
}

/// Serves the metrics' connections for ever. They don't count against the limits, so that a full
/// server can still be watched.
pub(super) async fn accept_uncounted(mut listener: TcpListener, app: Shared, router: Router) {
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        tokio::spawn(serve(stream, None, app.clone(), router.clone()));
    }
}

async fn serve(
    stream: TcpStream,
    permit: Option<Arc<ConnectionPermit>>,
    app: Shared,
    router: Router,
) {
    // Nagle's algorithm would hold a move back, since it is one small packet.
    let _ = stream.set_nodelay(true);
    // The system then drops a peer that takes nothing of what it is sent.
    #[cfg(target_os = "linux")]
    let _ = rustix::net::sockopt::set_tcp_user_timeout(
        &stream,
        app.connections.idle_timeout().as_millis().try_into().unwrap_or(0),
    );
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<_>| {
        if let Some(permit) = &permit {
            request.extensions_mut().insert(ConnectInfo(permit.clone()));
        }
        router.call(request)
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(app.connections.idle_timeout())
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    let mut is_stopping = app.is_stopping.subscribe();
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = is_stopping.wait_for(|&is_stopping| is_stopping) => {}
    }
    connection.as_mut().graceful_shutdown();
    let _ = connection.await;
}
