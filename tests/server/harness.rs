//! The real binary, on a free port and with a store of its own.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::client::Client;
use crate::database::Database;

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
    // Past a limit on the size of files, a write is to fail as it does on a full disk.
    let mut command = Command::new("sh");
    command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@""#, env!("CARGO_BIN_EXE_plywood")]);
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
    pub database: Arc<Database>,
    process: Child,
    log: NamedTempFile,
    options: Vec<String>,
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(options: &[&str]) -> Self {
        Self::on(Arc::new(Database::new()), options)
    }

    pub fn on(database: Arc<Database>, options: &[&str]) -> Self {
        let options: Vec<_> =
            options.iter().copied().map(String::from).chain(database.option()).collect();
        let log = NamedTempFile::new().unwrap();
        let mut server = Self {
            address: String::new(),
            database,
            process: Self::spawn(&log, &options),
            log,
            options,
        };
        server.await_address();
        server
    }

    /// Kills the process with no warning, and starts another on the same store.
    pub fn crash_and_restart(&mut self) {
        self.kill();
        self.process = Self::spawn(&self.log, &self.options);
        self.await_address();
    }

    #[cfg(unix)]
    pub fn terminate(&self) {
        use rustix::process::{Pid, Signal, kill_process};
        kill_process(Pid::from_child(&self.process), Signal::TERM).unwrap();
    }

    #[cfg(target_os = "linux")]
    pub fn limit_files_to(&self, bytes: Option<u64>) {
        use rustix::process::{Pid, Resource, Rlimit, prlimit};
        prlimit(
            Some(Pid::from_child(&self.process)),
            Resource::Fsize,
            Rlimit { current: bytes, maximum: None },
        )
        .unwrap();
    }

    pub fn exit(&mut self) -> Option<ExitStatus> {
        self.process.try_wait().unwrap()
    }

    pub fn data(&self) -> PathBuf {
        self.database.folder()
    }

    /// All that the process has printed.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Someone with neither a token nor a cookie.
    pub fn visitor(&self) -> Client {
        Client::new(&self.address)
    }

    pub fn guest(&self) -> Client {
        let answer = self.visitor().post("/api/guests", serde_json::json!({})).ok();
        self.visitor().bearing(answer["token"].as_str().unwrap())
    }

    fn spawn(log: &NamedTempFile, options: &[String]) -> Child {
        let (log, mut command) = (fs::File::create(log).unwrap(), plywood());
        command.args(["serve", "--listen", "127.0.0.1:0"]).args(options);
        command.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap()
    }

    fn await_address(&mut self) {
        self.address = eventually("the server's address", || {
            assert_eq!(self.exit(), None, "{}", self.log());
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
