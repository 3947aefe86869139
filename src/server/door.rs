//! Lets connections in, counts them, and tells whose they are.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use tokio::sync::watch;

use super::error::Failure;
use super::{Limits, Shared};

/// One subscriber usually has all the IPv6 addresses that share so many bits.
const SUBSCRIBER_BITS: u32 = 64;

/// The connections that are open.
pub(super) struct Register {
    limits: Limits,
    by_address: Mutex<HashMap<IpAddr, usize>>,
    total: watch::Sender<usize>,
}

impl Register {
    pub fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self { limits, by_address: Mutex::default(), total: watch::Sender::new(0) })
    }

    pub fn open_connections(&self) -> usize {
        *self.total.borrow()
    }

    pub fn longest_silence(&self) -> Duration {
        Duration::from_secs(self.limits.max_silence.get().into())
    }

    pub async fn all_closed(&self) {
        let _ = self.total.subscribe().wait_for(|&total| total == 0).await;
    }

    fn is_proxy(&self, address: IpAddr) -> bool {
        self.limits.proxy.iter().any(|network| network.contains(&address))
    }

    /// A forwarded connection has been counted in the total already, as its proxy's.
    pub fn admit(self: &Arc<Self>, address: IpAddr, is_forwarded: bool) -> Option<Ticket> {
        let mut by_address = self.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let own = by_address.get(&subscriber(address)).copied().unwrap_or(0);
        let has_room = is_forwarded || self.open_connections() < self.limits.max_connections.get();
        let has_share = self.is_proxy(address) || own < self.limits.max_connections_each.get();
        (has_room && has_share).then(|| {
            by_address.insert(subscriber(address), own + 1);
            self.total.send_modify(|total| *total += usize::from(!is_forwarded));
            Ticket { register: self.clone(), address, is_forwarded }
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

fn subscriber(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => {
            Ipv6Addr::from_bits(address.to_bits() & !(u128::MAX >> SUBSCRIBER_BITS)).into()
        }
    }
}

/// A connection's place in the register, until it is dropped.
pub(super) struct Ticket {
    register: Arc<Register>,
    address: IpAddr,
    is_forwarded: bool,
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut by_address =
            self.register.by_address.lock().unwrap_or_else(PoisonError::into_inner);
        let others = by_address.remove(&subscriber(self.address)).unwrap_or(1) - 1;
        by_address.extend((others > 0).then_some((subscriber(self.address), others)));
        self.register.total.send_modify(|total| *total -= usize::from(!self.is_forwarded));
    }
}

/// Where a request comes from.
#[derive(Clone)]
pub(super) struct Caller {
    /// What limits are counted by.
    pub address: IpAddr,
    connection: Arc<Ticket>,
}

impl Caller {
    /// What keeps a socket in the register.
    pub fn socket_tickets(self) -> Result<(Arc<Ticket>, Option<Ticket>), Failure> {
        if self.address == subscriber(self.connection.address) {
            return Ok((self.connection, None));
        }
        let own = self.connection.register.admit(self.address, true);
        Ok((
            self.connection,
            Some(own.ok_or(Failure::new(StatusCode::TOO_MANY_REQUESTS, "too-many-sockets"))?),
        ))
    }
}

impl FromRequestParts<Shared> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, Failure> {
        let ConnectInfo::<Arc<Ticket>>(connection) =
            parts.extensions.get().cloned().expect("requests come through the door");
        Ok(Self {
            address: subscriber(app.register.origin(connection.address, &parts.headers)),
            connection,
        })
    }
}
