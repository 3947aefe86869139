//! The real binary, on a free port and in a folder of its own.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::client::Client;

/// How long anything may take, even on a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(15);

/// Polls until there is something.
#[track_caller]
pub fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(POLL);
    }
}

/// The binary, with none of the user's own settings.
fn plywood() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_plywood"));
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("PLYWOOD_")) {
        command.env_remove(name);
    }
    command.stdin(Stdio::null());
    command
}

pub fn run(arguments: &[&str]) -> Output {
    plywood().args(arguments).output().unwrap()
}

/// The standard output of a command that must succeed.
#[track_caller]
pub fn output_of(arguments: &[&str]) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{arguments:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub struct Server {
    /// `ADDR:PORT`, which changes with each start.
    pub address: String,
    process: Child,
    folder: TempDir,
    options: &'static [&'static str],
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(options: &'static [&'static str]) -> Self {
        let folder = TempDir::new().unwrap();
        let process = Self::spawn(&folder, options);
        let mut server = Self { address: String::new(), process, folder, options };
        server.await_address();
        server
    }

    /// Kills the process with no warning, and starts another on the same folder.
    pub fn crash_and_restart(&mut self) {
        self.kill();
        self.process = Self::spawn(&self.folder, self.options);
        self.await_address();
    }

    pub fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    /// All that the process has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    /// Someone with neither a token nor a cookie.
    pub fn visitor(&self) -> Client {
        Client::new(&self.address)
    }

    pub fn guest(&self) -> Client {
        let answer = self.visitor().post("/api/guests", serde_json::json!({})).ok();
        self.visitor().bearing(answer["token"].as_str().unwrap())
    }

    fn spawn(folder: &TempDir, options: &[&str]) -> Child {
        let log = File::create(folder.path().join("log")).unwrap();
        let mut command = plywood();
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]);
        command.arg(folder.path().join("data")).args(options);
        command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()
    }

    fn await_address(&mut self) {
        self.address = eventually("the server's address", || {
            assert_eq!(self.process.try_wait().unwrap(), None, "{}", self.log());
            let log = self.log();
            let (port, _) =
                log.split_once("127.0.0.1:")?.1.split_once(|c: char| !c.is_numeric())?;
            Some(format!("127.0.0.1:{port}"))
        });
    }

    fn kill(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
