//! The processes that are measured.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

/// All players come from one address here.
const RAISED: [&str; 5] =
    ["--max-connections-each", "--max-guests", "--max-tables", "--max-actions", "--max-imports"];

pub fn allow_many_files() {
    let limit = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit }).unwrap();
}

pub struct Server {
    pub address: String,
    process: Child,
}

impl Server {
    pub fn plywood(folder: &Path) -> Self {
        Self::start(serve(folder).args(RAISED.into_iter().flat_map(|limit| [limit, "100000000"])))
    }

    pub fn with_usual_limits(folder: &Path) -> Self {
        Self::start(&mut serve(folder))
    }

    /// The first line that it prints holds its address.
    pub fn start(command: &mut Command) -> Self {
        let mut process = command.stderr(Stdio::piped()).spawn().unwrap();
        let mut lines =
            BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let first = lines.next().unwrap();
        std::thread::spawn(move || lines.for_each(|line| eprintln!("{line}")));
        let port =
            first.split_once("127.0.0.1:").expect(&first).1.split(|c: char| !c.is_numeric()).next();
        Self { address: format!("127.0.0.1:{}", port.unwrap()), process }
    }

    pub fn peak_memory(&self) -> Option<u64> {
        peak_memory(&self.process)
    }
}

fn serve(folder: &Path) -> Command {
    let mut command = binary();
    command.args(["serve", "--lang", "en", "--listen", "127.0.0.1:0", "--data"]).arg(folder);
    command
}

/// The build that is measured.
pub fn binary() -> Command {
    Command::new(std::env::var_os("PLYWOOD_BINARY").unwrap_or(env!("CARGO_BIN_EXE_plywood").into()))
}

/// The most memory that a process has had, in MiB. Only Linux tells.
pub fn peak_memory(process: &Child) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
