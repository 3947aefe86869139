use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use clap::{Args, ValueEnum};
use tokio::net::TcpListener;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

use super::data::Data;
use super::shutdown::interrupted;
use super::tablebases::{self, Tablebases};
use crate::language::{Language, Message};
use crate::server::{Address, Limits, PublicUrl, Server, qr_for_terminal, sign_in_link};
use crate::services::engines::HostedEngine;
use crate::services::tables::Pace;
use crate::services::{Location, Options, Services};
use crate::table::Venue;

pub const DEFAULT_LISTEN: &str = "127.0.0.1:8470";
/// What is logged at every level.
const ALWAYS: &str = "plywood::start";
/// How long requests under way may delay the exit.
const DRAIN: Duration = Duration::from_secs(5);

const EXAMPLES: &str = "Examples:
  plywood serve --lan
  plywood serve --listen 127.0.0.1:9000 --data ./club
  plywood serve --public-url https://games.example.org
  plywood serve --engine Stockfish=uci:stockfish --engine-option Stockfish:Hash=256";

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

    /// Serve Prometheus metrics at /metrics on this other address
    #[arg(long, value_name = "ADDR:PORT", env = "PLYWOOD_METRICS")]
    metrics: Option<String>,

    /// The least that is logged: error, warn, or info for every request
    #[arg(long, value_name = "LEVEL", env = "PLYWOOD_LOG", default_value = "warn")]
    log: Level,

    /// How the log is written
    #[arg(long, value_name = "FORMAT", env = "PLYWOOD_LOG_FORMAT", default_value = "text")]
    log_format: LogFormat,

    /// Offer an outside engine as an opponent and for analysis; several may be given
    #[arg(
        long = "engine",
        value_name = "NAME=PROTOCOL:COMMAND",
        env = "PLYWOOD_ENGINES",
        value_delimiter = ';'
    )]
    engines: Vec<HostedEngine>,

    /// Set an option of one of those engines; several may be given
    #[arg(
        long = "engine-option",
        value_name = "NAME:OPTION=VALUE",
        env = "PLYWOOD_ENGINE_OPTIONS",
        value_delimiter = ';'
    )]
    engine_options: Vec<String>,

    #[command(flatten)]
    data: Data,

    #[command(flatten)]
    limits: Limits,

    #[command(flatten)]
    tablebases: Tablebases,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Browser {
    Open,
    LeaveAlone,
}

impl Serve {
    #[tokio::main]
    pub async fn run(self, browser: Browser, language: Language) -> anyhow::Result<()> {
        Server::preload(language);
        self.start_log();
        allow_many_files();
        let (stopping, draining) = (interrupted()?, interrupted()?);

        let hosted_engines = self.hosted_engines()?;
        let listener = bind(&self.listen, self.lan).await?;
        let address = Address { listening: listener.local_addr()?, public_url: self.public_url };
        let store = self.data.open().await?;
        store.set_address(&address.public_origin().unwrap_or_else(|| address.local())).await?;
        let table_problems = self.tablebases.open(match self.data.location()? {
            Location::Folder(folder) => Some(folder),
            Location::Database(_) => None,
        });
        let options = Options {
            hosted_engines,
            engine_minutes: Some(self.limits.max_engine),
            ..Options::new(Venue::Server, Pace::WATCHABLE)
        };
        let services = Services::start(&store, options).await?;
        let server = Server::new(services, address.clone(), self.limits).await?;
        let mut metrics = None;
        if let Some(wanted) = &self.metrics {
            let listener = bind(wanted, false).await?;
            metrics = Some(format!("http://{}/metrics", listener.local_addr()?));
            server.serve_metrics(listener)?;
        }

        if self.log_format == LogFormat::Json {
            tracing::info!(target: ALWAYS, url = address.local(), metrics, "serving");
        } else {
            announce(&address, self.lan, language);
            metrics.inspect(|url| {
                eprintln!(
                    "{}",
                    language.say(&Message::new("serve-metrics").with("url", url.as_str()))
                )
            });
        }
        tokio::spawn(tablebases::log_problems(table_problems, language));
        if browser == Browser::Open {
            let link = sign_in_link(&address.local(), &store.owners_link().await?);
            eprintln!(
                "{}",
                language.say(&Message::new("serve-opening").with("link", link.as_str()))
            );
            // Without a browser this fails, and the printed link serves instead.
            std::thread::spawn(move || webbrowser::open(&link));
        }
        tokio::select! {
            () = server.run(listener, stopping) => {}
            () = async { draining.await; tokio::time::sleep(DRAIN).await } => {}
        }
        // All that was acknowledged is on disk, so a query that is stuck need not be waited for.
        let _ = tokio::time::timeout(DRAIN, store.close()).await;
        Ok(())
    }

    fn hosted_engines(&self) -> Result<Vec<HostedEngine>, Message> {
        let mut engines = self.engines.clone();
        for text in &self.engine_options {
            let setting = engines.iter_mut().find_map(|engine| {
                let option = text.strip_prefix(engine.name.as_str())?.strip_prefix(':')?;
                Some((engine, option.split_once('=')?))
            });
            let (engine, (name, value)) =
                setting.ok_or(Message::new("hosted-option-form").quoting("text", text))?;
            engine.options.push((name.to_owned(), value.to_owned()));
        }
        Ok(engines)
    }

    /// Libraries log only their errors, since the rest may quote a request or a query.
    fn start_log(&self) {
        let wanted = Targets::new()
            .with_default(Level::ERROR)
            .with_target("plywood", self.log)
            .with_target(ALWAYS, Level::INFO);
        let (log, lines) =
            (tracing_subscriber::registry().with(wanted), fmt::layer().with_writer(io::stderr));
        match self.log_format {
            LogFormat::Text => log.with(lines.with_ansi(io::stderr().is_terminal())).init(),
            LogFormat::Json => log.with(lines.json().flatten_event(true)).init(),
        }
    }
}

/// Each player's connection is a file, and the usual soft limit is about a thousand.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}

async fn bind(wanted: &str, is_lan: bool) -> Result<TcpListener, Message> {
    let resolved = tokio::net::lookup_host(wanted).await.ok().and_then(Iterator::min);
    let mut address: SocketAddr =
        resolved.ok_or_else(|| Message::new("bad-listen").quoting("text", wanted))?;
    if is_lan && address.ip().is_loopback() {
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
