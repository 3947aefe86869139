//! Counts open connections against their limits, and finds the address that a request comes from.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use tokio::sync::watch;

use super::error::ApiError;
use super::{Limits, Shared};

/// One subscriber usually has all the IPv6 addresses that share so many bits.
const IPV6_PREFIX_BITS: u32 = 64;

/// The connections that are open.
pub(super) struct Connections {
    limits: Limits,
    by_address: Mutex<HashMap<IpAddr, usize>>,
    total: watch::Sender<usize>,
}

impl Connections {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, by_address: Mutex::default(), total: watch::Sender::new(0) })
    }

    pub fn open_connections(&self) -> usize {
        *self.total.borrow()
    }

    pub fn idle_timeout(&self) -> Duration {
        Duration::from_secs(self.limits.max_silence.get().into())
    }

    pub async fn all_closed(&self) {
        let _ = self.total.subscribe().wait_for(|&total| total == 0).await;
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.limits.proxy.iter().any(|network| network.contains(&address))
    }

    /// A forwarded connection has been counted in the total already, as its proxy's.
    pub fn admit(
        self: &Arc<Self>,
        address: IpAddr,
        is_forwarded: bool,
    ) -> Option<ConnectionPermit> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let own = by_address.get(&client_key(address)).copied().unwrap_or(0);
        let has_room = is_forwarded || self.open_connections() < self.limits.max_connections.get();
        let has_share = self.is_proxy(address) || own < self.limits.max_connections_each.get();
        (has_room && has_share).then(|| {
            by_address.insert(client_key(address), own + 1);
            self.total.send_modify(|total| *total += usize::from(!is_forwarded));
            ConnectionPermit { connections: self.clone(), address, is_forwarded }
        })
    }

    /// The last address on a request's way here that is not a proxy's. Anyone can write the earlier ones.
    fn origin(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers
            .get_all("x-forwarded-for")
            .into_iter()
            .map(|list| list.to_str().unwrap_or_default());
        let address =
            |hop: &str| hop.parse().or_else(|_| hop.parse::<SocketAddr>().map(|it| it.ip()));
        let mut hops = lists.flat_map(|list| list.split(',')).map(str::trim).map(address);
        let mut origin = peer;
        while let Some(Ok(hop)) = hops.next_back().filter(|_| self.is_proxy(origin)) {
            origin = hop.to_canonical();
        }
        origin
    }
}

fn client_key(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => {
            Ipv6Addr::from_bits(address.to_bits() & !(u128::MAX >> IPV6_PREFIX_BITS)).into()
        }
    }
}

/// Counts one connection until it is dropped.
pub(super) struct ConnectionPermit {
    connections: Arc<Connections>,
    address: IpAddr,
    is_forwarded: bool,
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let mut by_address =
            self.connections.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let others = by_address.remove(&client_key(self.address)).unwrap_or(1) - 1;
        by_address.extend((others > 0).then_some((client_key(self.address), others)));
        self.connections.total.send_modify(|total| *total -= usize::from(!self.is_forwarded));
    }
}

/// Where a request comes from.
#[derive(Clone)]
pub(super) struct Caller {
    /// What limits are counted by.
    pub address: IpAddr,
    connection: Arc<ConnectionPermit>,
}

impl Caller {
    /// What counts a socket for as long as it is open.
    pub fn socket_permits(
        self,
    ) -> Result<(Arc<ConnectionPermit>, Option<ConnectionPermit>), ApiError> {
        if self.address == client_key(self.connection.address) {
            return Ok((self.connection, None));
        }
        let own = self.connection.connections.admit(self.address, true);
        Ok((
            self.connection,
            Some(own.ok_or(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "too-many-sockets"))?),
        ))
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, ApiError> {
        let ConnectInfo::<Arc<ConnectionPermit>>(connection) =
            parts.extensions.get().cloned().expect("every connection has a permit");
        Ok(Self {
            address: client_key(app.connections.origin(connection.address, &parts.headers)),
            connection,
        })
    }
}
