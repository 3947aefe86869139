//! Other people's engines, in child processes.

mod process;

use std::time::{Duration, Instant};

use self::process::Process;
use super::{Choice, Forfeit, Program};
use crate::contract::{Client, EngineError, Family, MoveLimits, Playthrough, Protocol, Suggestion};
use crate::games::FAMILIES;
use crate::language::Message;
use crate::search::Stop;

/// An engine's command line, and how to talk to it. It is never stored.
#[derive(Clone, Debug)]
pub struct EngineCommand {
    protocol: &'static Protocol,
    words: Vec<String>,
}

impl EngineCommand {
    /// The program that is the first of `words`, with the others as its arguments.
    pub fn new(protocol: &'static Protocol, words: Vec<String>) -> Self {
        Self { protocol, words }
    }

    /// Reads `PROTOCOL:COMMAND`, quoted as in this system's shell. Returns `None` if the text names no
    /// protocol.
    pub fn parse(text: &str, family: &'static Family) -> Option<Result<Self, Message>> {
        let (name, command) = text.split_once(':')?;
        FAMILIES
            .iter()
            .flat_map(|family| family.protocols)
            .find(|protocol| protocol.name == name)?;
        // A path that has spaces or backslashes needs no quotes, if it is all there is.
        let words = if std::path::Path::new(command).is_file() {
            Some(vec![command.to_owned()])
        } else {
            split_words(command, cfg!(windows))
        };
        let words = words
            .filter(|words| !words.is_empty())
            .ok_or_else(|| Message::new("engine-bad-command").quoting("text", command));
        Some(family.protocol(Some(name)).and_then(|protocol| Ok(Self { protocol, words: words? })))
    }
}

/// On Windows a backslash is part of a path, and only double quotes join words.
fn split_words(command: &str, is_windows: bool) -> Option<Vec<String>> {
    if is_windows { Some(winsplit::split(command)) } else { shlex::split(command) }
}

/// An outside engine as a player. After a failure it is started afresh.
pub struct OutsideEngine {
    command: EngineCommand,
    options: Vec<(String, String)>,
    /// How long it may stay silent beyond the time that it is given.
    timeout: Duration,
    running: Option<(Process, Box<dyn Client>)>,
    name: Option<String>,
}

impl OutsideEngine {
    /// The default timeout, which is enough to load a large network from a slow disk.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);
    /// A search limited only by depth or nodes gets this many times the timeout.
    const UNTIMED_TIMEOUT_FACTOR: u32 = 6;
    /// How long to wait after the engine's flag has fallen. It has lost on time by then, whatever
    /// it answers.
    const FLAG_GRACE: Duration = Duration::from_secs(1);

    /// An engine that has not been started yet.
    pub fn new(command: EngineCommand, options: Vec<(String, String)>, timeout: Duration) -> Self {
        Self { command, options, timeout, running: None, name: None }
    }

    /// Up to so many of the engine's best lines, as far as they are legal. `move_limits` has a time for the move.
    ///
    /// # Errors
    /// If the engine fails, or gives no legal move.
    pub fn analyse(
        &mut self,
        play: &dyn Playthrough,
        move_limits: MoveLimits,
        lines: usize,
    ) -> Result<Vec<Suggestion>, Forfeit> {
        let stop = Stop::default();
        let (mut process, mut client) =
            self.running.take().map_or_else(|| self.prepare(play, &stop), Ok)?;
        let timeout = move_limits.limits.move_time.unwrap_or_default() + self.timeout;
        let mut found = client.request_lines(
            &mut process.connection(timeout, &stop),
            play,
            move_limits,
            lines,
        )?;
        for Suggestion { moves, .. } in &mut found {
            let mut line = play.duplicate();
            let played = line.play_all(&Vec::from_iter(moves.iter().map(String::as_str)));
            if let (Err(cause), true) = (played, line.plies() == play.plies()) {
                return Err(Forfeit::Illegal(moves.swap_remove(0), cause));
            }
            *moves = line.moves().split_off(play.plies());
        }
        self.running = Some((process, client));
        Ok(found)
    }

    fn prepare(
        &mut self,
        play: &dyn Playthrough,
        stop: &Stop,
    ) -> Result<(Process, Box<dyn Client>), EngineError> {
        let (mut process, mut client) = match self.running.take() {
            Some(running) => running,
            None => {
                let mut client = (self.command.protocol.client)();
                let started = Process::start(&self.command.words, client.line_ending());
                let mut process = started.map_err(|error| {
                    let refusal = Message::new("engine-cannot-start")
                        .quoting("command", &self.command.words[0]);
                    EngineError::Unsuitable(refusal.with("cause", error.to_string()))
                })?;
                self.name =
                    client.handshake(&mut process.connection(self.timeout, stop), &self.options)?;
                (process, client)
            }
        };
        client.begin(&mut process.connection(self.timeout, stop), play)?;
        Ok((process, client))
    }
}

impl Program for OutsideEngine {
    fn name(&self) -> Option<String> {
        self.name.clone()
    }

    fn begin(&mut self, play: &dyn Playthrough, stop: &Stop) -> Result<(), Forfeit> {
        self.running = Some(self.prepare(play, stop)?);
        Ok(())
    }

    fn choose(
        &mut self,
        play: &dyn Playthrough,
        move_limits: MoveLimits,
        stop: &Stop,
    ) -> Result<Choice, Forfeit> {
        let (mut process, mut client) =
            self.running.take().map_or_else(|| self.prepare(play, stop), Ok)?;
        let timeout = match (move_limits.limits.clock, move_limits.limits.move_time) {
            (Some(clock), _) => clock.remaining + Self::FLAG_GRACE,
            (None, Some(time)) => time + self.timeout,
            (None, None) => self.timeout * Self::UNTIMED_TIMEOUT_FACTOR,
        };
        let began = Instant::now();
        let reply =
            client.request_move(&mut process.connection(timeout, stop), play, move_limits)?;
        let thought = began.elapsed();
        let id = play.identify(&reply.text).map_err(|cause| Forfeit::Illegal(reply.text, cause))?;
        self.running = Some((process, client));
        Ok(Choice { id, thought, score: reply.score, difficulty: 0 })
    }
}

impl Drop for OutsideEngine {
    fn drop(&mut self) {
        if let Some((process, client)) = self.running.take() {
            process.quit(client.quit_command());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_on_windows_keeps_its_backslashes() {
        let commands: [(&str, &[&str]); 5] = [
            (r"C:\engines\new.exe -t 2", &[r"C:\engines\new.exe", "-t", "2"]),
            (r#""C:\Program Files\e.exe" "a b""#, &[r"C:\Program Files\e.exe", "a b"]),
            (r"\\club\share\e.exe ..\nets\", &[r"\\club\share\e.exe", r"..\nets\"]),
            (r"C:\Users\O'Neil\e.exe #1", &[r"C:\Users\O'Neil\e.exe", "#1"]),
            (r#" e.exe  --book="D:\my books\a.bin" "#, &["e.exe", r"--book=D:\my books\a.bin"]),
        ];
        for (command, words) in commands {
            assert_eq!(split_words(command, true).unwrap(), words);
        }
    }

    #[test]
    fn a_command_elsewhere_is_quoted_as_in_a_posix_shell() {
        assert_eq!(split_words(r"my\ engine 'a b'", false).unwrap(), ["my engine", "a b"]);
        assert_eq!(split_words("engine 'a b", false), None);
    }
}
