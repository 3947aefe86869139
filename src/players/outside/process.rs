//! An engine's process, which can't make Plywood wait, fill its memory, or outlive it.

use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::contract::{Failure, Input, Wire};
use crate::search::Stop;

/// Far more than hours of analysis print.
const MOST_BYTES_BEFORE_AN_ANSWER: usize = 16 << 20;
const LINES_BUFFERED: usize = 16;
/// How often a wait looks whether it is still wanted.
const POLL: Duration = Duration::from_millis(20);
const TIME_TO_EXIT: Duration = Duration::from_millis(500);

pub struct Process {
    child: Child,
    to_engine: Sender<String>,
    from_engine: Receiver<String>,
}

impl Process {
    pub fn start(command: &[String]) -> io::Result<Self> {
        let mut builder = Command::new(&command[0]);
        builder
            .args(&command[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        // In a group of its own, whatever it starts can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut builder, 0);
        let mut child = builder.spawn()?;
        let (mut stdin, stdout) =
            child.stdin.take().zip(child.stdout.take()).expect("both were piped");

        let (to_engine, unsent) = mpsc::channel::<String>();
        thread::spawn(move || {
            unsent.into_iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (received, from_engine) = mpsc::sync_channel(LINES_BUFFERED);
        thread::spawn(move || {
            Input(Box::new(BufReader::new(stdout))).try_for_each(|line| received.send(line))
        });
        Ok(Self { child, to_engine, from_engine })
    }

    /// The line for one exchange, which may take this long.
    pub fn wire<'a>(&'a mut self, patience: Duration, stop: &'a Stop) -> impl Wire + 'a {
        Exchange { process: self, began: Instant::now(), patience, stop, bytes: 0 }
    }

    /// Its output stays open for as long as any child of its own has it.
    fn has_exited(&mut self) -> bool {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, WaitId, WaitIdOptions as Options, waitid};
            let unreaped = Options::EXITED | Options::NOHANG | Options::NOWAIT;
            matches!(waitid(WaitId::Pid(Pid::from_child(&self.child)), unreaped), Ok(Some(_)))
        }
        #[cfg(not(unix))]
        matches!(self.child.try_wait(), Ok(Some(_)))
    }

    /// Asks the engine to exit, and gives it a moment to.
    pub fn dismiss(mut self, farewell: &str) {
        let stop = Stop::default();
        let mut wire = self.wire(TIME_TO_EXIT, &stop);
        wire.send(farewell);
        while wire.receive().is_ok() {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It is not reaped until afterwards, so its number can't have gone to another process.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.child),
            rustix::process::Signal::KILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

struct Exchange<'a> {
    process: &'a mut Process,
    began: Instant,
    patience: Duration,
    stop: &'a Stop,
    bytes: usize,
}

impl Wire for Exchange<'_> {
    fn send(&mut self, line: &str) {
        // An engine that has gone is found out when its answer is due.
        let _ = self.process.to_engine.send(format!("{}\n", line.replace(['\n', '\r'], " ")));
    }

    fn receive(&mut self) -> Result<String, Failure> {
        loop {
            let Some(left) = self.patience.checked_sub(self.began.elapsed()) else {
                return Err(if self.process.has_exited() {
                    Failure::Crashed
                } else {
                    Failure::Hung
                });
            };
            if self.stop.is_raised() {
                return Err(Failure::Abandoned);
            }
            match self.process.from_engine.recv_timeout(left.min(POLL)) {
                Ok(line) => {
                    // A short line costs more than its bytes.
                    self.bytes += line.len().max(64);
                    return if self.bytes > MOST_BYTES_BEFORE_AN_ANSWER {
                        Err(Failure::Flooded)
                    } else {
                        Ok(line)
                    };
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Failure::Crashed),
            }
        }
    }

    fn patience(&self) -> Duration {
        self.patience
    }

    fn hurry(&mut self, patience: Duration) {
        self.patience = self.patience.min(patience);
    }
}
