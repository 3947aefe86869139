//! Pages, the JSON API and live sockets.

mod address;
mod api;
mod assets;
mod error;
mod guard;
mod pages;
mod qr;
mod view;
mod visitor;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::num::NonZero;
use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::serve::ListenerExt;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

pub use address::{Address, PublicUrl};
pub use pages::sign_in_link;
pub use qr::qr_for_terminal;

use crate::host::Host;
use crate::store::StoreError;

/// The largest request body. A position on the largest board takes under 1 KiB.
const LARGEST_BODY: usize = 64 * 1024;
/// Enough for a class behind one address to mistype their codes, too few to search for a table.
const CODE_TRIES_A_MINUTE: NonZero<u32> = NonZero::new(120).unwrap();

/// What every request can reach.
struct App {
    host: Arc<Host>,
    address: Address,
    /// Cookies know no ports, so each store's has its own name.
    cookie_name: String,
    code_tries: DefaultKeyedRateLimiter<IpAddr>,
}

type Shared = Arc<App>;

/// A server that is ready to run.
pub struct Server(Router);

impl Server {
    /// A server for a host's tables.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn new(host: Arc<Host>, address: Address) -> Result<Self, StoreError> {
        let owner = host.store().owner().await?;
        let app = Arc::new(App {
            host,
            address,
            cookie_name: format!("plywood-{:.6}", owner.id.0),
            code_tries: RateLimiter::keyed(Quota::per_minute(CODE_TRIES_A_MINUTE)),
        });
        let router = Router::new()
            .merge(api::routes())
            .merge(pages::routes())
            .merge(assets::routes())
            .layer(DefaultBodyLimit::max(LARGEST_BODY))
            .layer(from_fn_with_state(app.clone(), guard::check_host_and_origin))
            .layer(from_fn(error::put_into_words))
            .layer(from_fn(guard::add_security_headers))
            .layer(CompressionLayer::new())
            .with_state(app);
        Ok(Self(router))
    }

    /// Serves until `shutdown`, and then finishes the requests under way.
    ///
    /// # Errors
    /// If the listener fails.
    pub async fn run(
        self,
        listener: TcpListener,
        shutdown: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        // A move is one small packet, which must not wait for company.
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let service = self.0.into_make_service_with_connect_info::<SocketAddr>();
        axum::serve(listener, service).with_graceful_shutdown(shutdown).await
    }
}
