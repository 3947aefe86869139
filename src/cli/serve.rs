use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use clap::Args;
use tokio::net::TcpListener;
use tracing::Level;

use super::data::Data;
use crate::host::{Host, Options, Pace, interrupted};
use crate::language::{Language, Message};
use crate::server::{Address, PublicUrl, Server, qr_for_terminal, sign_in_link};
use crate::table::Venue;

pub const DEFAULT_LISTEN: &str = "127.0.0.1:8470";
/// How long requests under way may delay the exit.
const DRAIN: Duration = Duration::from_secs(5);

const EXAMPLES: &str = "Examples:
  plywood serve --lan
  plywood serve --listen 127.0.0.1:9000 --data ./club
  plywood serve --public-url https://games.example.org";

/// Serve the pages and the API, without opening a browser
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Serve {
    /// The address to listen on; port 0 takes any free one
    #[arg(long, value_name = "ADDR:PORT", env = "PLYWOOD_LISTEN", default_value = DEFAULT_LISTEN)]
    listen: String,

    /// Listen on every network that this machine is on, and print its address as a QR code
    #[arg(long, env = "PLYWOOD_LAN")]
    lan: bool,

    /// The address that players use, if it is a name or a proxy's
    #[arg(long, value_name = "URL", env = "PLYWOOD_PUBLIC_URL")]
    public_url: Option<PublicUrl>,

    #[command(flatten)]
    data: Data,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browser {
    Open,
    LeaveAlone,
}

impl Serve {
    #[tokio::main]
    pub async fn run(self, browser: Browser, language: Language) -> anyhow::Result<()> {
        let log = tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(Level::WARN);
        log.with_ansi(io::stderr().is_terminal()).init();
        let (stopping, draining) = (interrupted()?, interrupted()?);

        let listener = self.bind().await?;
        let address = Address { listening: listener.local_addr()?, public_url: self.public_url };
        let store = self.data.open().await?;
        store.set_address(&address.public_origin().unwrap_or_else(|| address.local())).await?;
        let host = Host::start(store.clone(), Options::new(Venue::Server, Pace::WATCHABLE)).await?;
        let server = Server::new(host, address.clone()).await?;

        announce(&address, self.lan, language);
        if browser == Browser::Open {
            let link = sign_in_link(&store, &address.local()).await?;
            eprintln!(
                "{}",
                language.say(&Message::new("serve-opening").with("link", link.as_str()))
            );
            // Without a browser this fails, and the printed link serves instead.
            std::thread::spawn(move || webbrowser::open(&link));
        }
        tokio::select! {
            served = server.run(listener, stopping) => served?,
            () = async { draining.await; tokio::time::sleep(DRAIN).await } => {}
        }
        store.close().await;
        Ok(())
    }

    async fn bind(&self) -> Result<TcpListener, Message> {
        let resolved = tokio::net::lookup_host(&self.listen).await.ok().and_then(Iterator::min);
        let mut address: SocketAddr =
            resolved.ok_or_else(|| Message::new("bad-listen").quoting("text", &self.listen))?;
        if self.lan && address.ip().is_loopback() {
            address.set_ip(Ipv4Addr::UNSPECIFIED.into());
        }
        TcpListener::bind(address).await.map_err(|error| {
            let is_busy = error.kind() == io::ErrorKind::AddrInUse;
            Message::new(if is_busy { "port-busy" } else { "cannot-listen" })
                .with("address", address.to_string())
                .with(
                    "another",
                    SocketAddr::new(address.ip(), address.port().wrapping_add(1)).to_string(),
                )
                .with("cause", error.to_string())
        })
    }
}

fn announce(address: &Address, is_lan: bool, language: Language) {
    let tell = |id, url: &str| eprintln!("{}", language.say(&Message::new(id).with("url", url)));
    tell("serve-local", &address.local());
    let reachable = address.reachable();
    match reachable.split_first() {
        Some((likeliest, others)) => {
            tell("serve-reachable", likeliest);
            others.iter().for_each(|url| tell("serve-also", url));
            eprintln!("{}", qr_for_terminal(likeliest).unwrap_or_default());
        }
        None if is_lan => eprintln!("{}", language.text("serve-no-network")),
        None => {}
    }
}
