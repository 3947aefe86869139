//! Where the server can be reached.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use url::Url;

use crate::language::Message;

/// The address that players use, when it is not the one that the server listens on.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl FromStr for PublicUrl {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let is_origin = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/";
        let url = Url::parse(text).ok().filter(is_origin);
        url.map(Self).ok_or_else(|| Message::new("bad-public-url").quoting("text", text))
    }
}

/// A listening server's addresses.
#[derive(Clone, Debug)]
pub struct Address {
    /// What it is bound to.
    pub listening: SocketAddr,
    /// What the operator says that players use.
    pub public_url: Option<PublicUrl>,
}

impl Address {
    /// The origin for a browser on this machine.
    pub fn local(&self) -> String {
        let ip = self.listening.ip();
        self.origin(if ip.is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { ip })
    }

    /// The origins that other devices may reach, likeliest first. They are looked up each time,
    /// since a laptop changes networks.
    pub fn reachable(&self) -> Vec<String> {
        let ip = self.listening.ip();
        if let Some(url) = self.public_origin() {
            vec![url]
        } else if ip.is_unspecified() {
            lan_addresses().into_iter().map(|ip| self.origin(ip.into())).collect()
        } else {
            Vec::from_iter((!ip.is_loopback()).then(|| self.origin(ip)))
        }
    }

    /// The origin to put in a link for another device, and whether any other device can reach it.
    pub(super) fn for_sharing(&self) -> (String, bool) {
        self.reachable().into_iter().next().map_or_else(|| (self.local(), false), |url| (url, true))
    }

    /// The origin of `--public-url`.
    pub fn public_origin(&self) -> Option<String> {
        self.public_url.as_ref().map(|url| url.0.origin().ascii_serialization())
    }

    pub(super) fn public_host(&self) -> Option<&str> {
        self.public_url.as_ref()?.0.host_str()
    }

    fn origin(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.listening.port()))
    }
}

fn lan_addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback());
    let mut addresses: Vec<_> = usable
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) => Some((!interface.is_oper_up(), interface.is_p2p(), rank(ip), ip)),
            IpAddr::V6(_) => None,
        })
        .collect();
    addresses.sort();
    addresses.into_iter().map(|(.., ip)| ip).collect()
}

/// Home routers hand out 192.168, offices 10; 172.16 and up is as often a bridge for containers.
fn rank(ip: Ipv4Addr) -> u8 {
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_link_local() => 3,
        _ => 2,
    }
}
