//! The engine protocols in both directions, and matches.
#![cfg(feature = "cli")]

mod matches;
#[cfg(unix)]
mod misbehaving;
mod othello;
mod pbrain;
mod repeatability;
mod solve;
#[cfg(feature = "train")]
mod tuning;
mod uci;

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Output, Stdio};

use serde_json::Value;

const PLYWOOD: &str = env!("CARGO_BIN_EXE_plywood");

fn run(arguments: &[&str]) -> Output {
    Command::new(PLYWOOD).args(arguments).env("PLYWOOD_LANG", "en").output().unwrap()
}

#[track_caller]
fn match_result(arguments: &[&str]) -> Value {
    let output = run(&[&["match", "--json"], arguments].concat());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

/// What Plywood sends to an outside engine in a match with a clock.
#[cfg(unix)]
fn sent_to_engine(game: &str, protocol: &str, arguments: &str) -> String {
    let log = tempfile::NamedTempFile::new().unwrap();
    let engine = format!(
        "{protocol}:sh -c 'tee -a \"$1\" | \"$0\" engine {game} --level 1 {arguments}' '{PLYWOOD}' '{}'",
        log.path().display()
    );
    let result =
        match_result(&[game, &engine, "computer:1", "--games", "2", "--clock", "60.5s+0.25s"]);
    assert_eq!(result["forfeits"], serde_json::json!([0, 0]));
    std::fs::read_to_string(log).unwrap()
}

/// Plywood as an engine, with the test as its GUI.
struct Engine {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Engine {
    fn start(arguments: &[&str]) -> Self {
        Self::of(Command::new(PLYWOOD).arg("engine").args(arguments))
    }

    fn of(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { lines: BufReader::new(child.stdout.take().unwrap()).lines(), child }
    }

    fn send(&mut self, lines: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(&[lines.as_ref(), b"\r\n"].concat()).unwrap();
    }

    /// Sends lines, and gives what comes up to the first line that begins with `ending`.
    fn ask(&mut self, lines: &str, ending: &str) -> Vec<String> {
        self.send(lines);
        let mut answer: Vec<String> = Vec::new();
        while answer.last().is_none_or(|line| !line.starts_with(ending)) {
            answer.push(
                self.lines
                    .next()
                    .unwrap_or_else(|| panic!("no {ending} after {answer:?}"))
                    .unwrap(),
            );
        }
        answer
    }

    fn last(&mut self, lines: &str, ending: &str) -> String {
        self.ask(lines, ending).pop().unwrap()
    }

    /// Ends the input, and gives what is said before a clean exit.
    fn finish(mut self) -> Vec<String> {
        drop(self.child.stdin.take());
        let said = self.lines.by_ref().map(Result::unwrap).collect();
        assert!(self.child.wait().unwrap().success());
        said
    }
}

#[test]
#[cfg(unix)]
fn a_link_with_an_engines_name_needs_no_arguments() {
    let folder = tempfile::tempdir().unwrap();
    for (name, question, answer) in
        [("plywood-uci", "uci", "uciok"), ("pbrain-plywood.exe", "START 20", "OK")]
    {
        std::os::unix::fs::symlink(PLYWOOD, folder.path().join(name)).unwrap();
        let mut engine = Engine::of(&mut Command::new(folder.path().join(name)));
        assert_eq!(engine.last(question, answer), answer);
        engine.finish();
    }
}
