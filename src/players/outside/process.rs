//! An engine's child process. It can't block Plywood, fill its memory, or outlive it.

use std::io::{self, BufReader, Read, Write};
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::contract::{Connection, EngineError, Input, LineEnding};
use crate::search::Stop;

/// The output limit of one exchange, which is far more than hours of analysis print.
const MAX_BYTES_PER_EXCHANGE: usize = 16 << 20;
const LINES_BUFFERED: usize = 16;
/// How often a wait checks its [`Stop`].
const POLL_INTERVAL: Duration = Duration::from_millis(20);
const TIME_TO_EXIT: Duration = Duration::from_millis(500);

pub struct Process {
    child: Box<dyn ChildWrapper>,
    to_engine: Sender<String>,
    from_engine: Receiver<String>,
}

impl Process {
    pub fn start(command: &[String], ending: LineEnding) -> io::Result<Self> {
        let mut builder = CommandWrap::with_new(&command[0], |builder| {
            builder
                .args(&command[1..])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null());
        });
        // The engine gets its own process group or job, so that its children can be killed with it.
        #[cfg(unix)]
        builder.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        builder.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
        let mut child = builder.spawn()?;
        let (mut stdin, stdout) =
            child.stdin().take().zip(child.stdout().take()).expect("both were piped");

        let (end, stdout): (_, Box<dyn Read + Send>) = match ending {
            LineEnding::Lf => ("\n", Box::new(stdout)),
            LineEnding::CrLf => ("\r\n", Box::new(CrAsLf(stdout))),
        };
        let (to_engine, unsent) = mpsc::channel::<String>();
        thread::spawn(move || {
            unsent.into_iter().try_for_each(|line| stdin.write_all((line + end).as_bytes()))
        });
        let (received, from_engine) = mpsc::sync_channel(LINES_BUFFERED);
        thread::spawn(move || {
            Input(Box::new(BufReader::new(stdout))).try_for_each(|line| received.send(line))
        });
        Ok(Self { child, to_engine, from_engine })
    }

    /// A connection for one exchange, with this timeout.
    pub fn connection<'a>(&'a mut self, timeout: Duration, stop: &'a Stop) -> impl Connection + 'a {
        Exchange { process: self, began: Instant::now(), timeout, stop, bytes: 0 }
    }

    /// Whether the process has exited. End of output can't show that, since a child of the engine
    /// may keep the pipe open.
    fn has_exited(&mut self) -> bool {
        // The job itself would count the engine's children too.
        matches!(self.child.inner_mut().try_wait(), Ok(Some(_)))
    }

    /// Asks the engine to exit, and gives it a moment to.
    pub fn quit(mut self, quit_command: &str) {
        let stop = Stop::default();
        let mut connection = self.connection(TIME_TO_EXIT, &stop);
        connection.send(quit_command);
        while connection.receive().is_ok() {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.start_kill();
        // The engine may have left its group.
        let _ = self.child.inner_mut().start_kill();
        let _ = self.child.wait();
    }
}

/// Makes a carriage return end a line.
struct CrAsLf<R>(R);

impl<R: Read> Read for CrAsLf<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        buffer[..length].iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        Ok(length)
    }
}

struct Exchange<'a> {
    process: &'a mut Process,
    began: Instant,
    timeout: Duration,
    stop: &'a Stop,
    bytes: usize,
}

impl Connection for Exchange<'_> {
    fn send(&mut self, line: &str) {
        // Errors are ignored here, because the next `receive` detects an engine that has exited.
        let _ = self.process.to_engine.send(line.replace(['\n', '\r'], " "));
    }

    fn receive(&mut self) -> Result<String, EngineError> {
        loop {
            let Some(left) = self.timeout.checked_sub(self.began.elapsed()) else {
                return Err(if self.process.has_exited() {
                    EngineError::Crashed
                } else {
                    EngineError::Hung
                });
            };
            if self.stop.is_raised() {
                return Err(EngineError::Abandoned);
            }
            match self.process.from_engine.recv_timeout(left.min(POLL_INTERVAL)) {
                Ok(line) => {
                    // A short line counts as 64 bytes, so that a flood of empty lines reaches the
                    // limit too.
                    self.bytes += line.len().max(64);
                    return if self.bytes > MAX_BYTES_PER_EXCHANGE {
                        Err(EngineError::Flooded)
                    } else {
                        Ok(line)
                    };
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(EngineError::Crashed),
            }
        }
    }

    fn timeout(&self) -> Duration {
        self.timeout
    }

    fn shorten_timeout(&mut self, timeout: Duration) {
        self.timeout = self.timeout.min(timeout);
    }
}
