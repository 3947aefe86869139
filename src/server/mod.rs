//! Pages, the JSON API and live sockets.

mod access;
mod address;
mod api;
mod assets;
mod browser;
mod clients;
mod connections;
mod cookies;
mod error;
mod guard;
mod lichess;
mod limits;
mod monitoring;
mod pages;
mod qr;
mod spreadsheet;
mod view;
mod visitor;

use std::io;
use std::sync::{Arc, LazyLock};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, watch};
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType};
use tower_http::compression::{CompressionLayer, Predicate};
use tower_http::timeout::RequestBodyTimeoutLayer;

pub use address::{Address, PublicUrl};
pub use limits::Limits;
pub use pages::sign_in_link;
pub use qr::qr_for_terminal;

use self::clients::Connections;
use self::cookies::Cookies;
use self::lichess::ClientLimits;
use self::limits::RateLimits;
use crate::language::Language;
use crate::services::{ServiceError, Services};

/// The largest request body. A position on the largest board takes under 1 KiB.
const LARGEST_BODY: usize = 64 * 1024;
/// How many KiB of imports may be held in memory at once.
const UPLOAD_MEMORY: usize = 512 << 10;

static ROUTES: LazyLock<Router<Shared>> = LazyLock::new(|| {
    api::routes().merge(lichess::routes()).merge(pages::routes()).merge(assets::routes())
});

/// What every request can reach.
struct App {
    services: Services,
    address: Address,
    cookies: Cookies,
    connections: Arc<Connections>,
    rate_limits: RateLimits,
    client_limits: ClientLimits,
    upload_memory: Semaphore,
    /// Tells the sockets to close.
    is_stopping: watch::Sender<bool>,
}

type Shared = Arc<App>;

/// A server that is ready to run.
pub struct Server {
    app: Shared,
    router: Router,
}

impl Server {
    /// Builds the routes and reads a language's messages on another thread, so that this overlaps
    /// with opening the store.
    pub fn preload(language: Language) {
        std::thread::spawn(move || (LazyLock::force(&ROUTES), language.ids()));
    }

    /// A server for these services.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn new(
        services: Services,
        address: Address,
        limits: Limits,
    ) -> Result<Self, ServiceError> {
        let owner = services.people.owner().await?;
        let app = Arc::new(App {
            services,
            cookies: Cookies::new(&owner.id, &address),
            address,
            rate_limits: RateLimits::new(&limits),
            client_limits: ClientLimits::new(),
            connections: Connections::new(limits),
            upload_memory: Semaphore::new(UPLOAD_MEMORY),
            is_stopping: watch::Sender::new(false),
        });
        // Compression would hold a stream's lines back.
        let is_no_stream =
            DefaultPredicate::new().and(NotForContentType::const_new(lichess::MEDIA_TYPE));
        let router = ROUTES
            .clone()
            .layer((
                from_fn_with_state(app.clone(), guard::check_host_and_origin),
                from_fn_with_state(app.clone(), access::check),
                DefaultBodyLimit::max(LARGEST_BODY),
            ))
            .layer((from_fn(guard::add_security_headers), from_fn(error::render_errors)))
            .layer(RequestBodyTimeoutLayer::new(app.connections.idle_timeout()))
            .layer((
                from_fn(monitoring::observe),
                CompressionLayer::new().compress_when(is_no_stream),
            ))
            .with_state(app.clone());
        Ok(Self { app, router })
    }

    /// Keeps metrics from now on, and serves them at `/metrics` on a listener of their own.
    ///
    /// # Errors
    /// If this process keeps metrics already.
    pub fn serve_metrics(&self, listener: TcpListener) -> io::Result<()> {
        let routes = monitoring::metrics(self.app.clone()).map_err(io::Error::other)?;
        tokio::spawn(connections::accept_uncounted(listener, self.app.clone(), routes));
        Ok(())
    }

    /// Serves until `shutdown`, and then finishes the requests and actions under way.
    pub async fn run(self, listener: TcpListener, shutdown: impl Future<Output = ()>) {
        let Self { app, router } = self;
        tokio::select! {
            () = connections::accept(listener, &app, &router) => {}
            () = shutdown => {}
        }
        app.is_stopping.send_replace(true);
        app.connections.all_closed().await;
    }
}
