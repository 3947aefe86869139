//! Line by line, on any reader and writer: for screen readers, scripts and tests.
//!
//! Input is read only when a person may act, so a script's lines never race the computer.

use std::io::{self, BufRead, Read, Write};

use tokio::sync::mpsc;

use super::Sitting;
use super::command::Command;
use crate::language::Message;
use crate::rules::Side;
use crate::table::{Table, wording};

/// Far above any move or command.
const LONGEST_LINE: usize = 1000;

/// Plays until the game ends, the person quits or the input ends. It tells the game from
/// `first_ply` on, since a computer may have moved by now.
///
/// # Errors
/// If reading, writing or the store fails.
pub async fn run(
    sitting: &Sitting,
    first_ply: usize,
    input: impl BufRead + Send + 'static,
    output: impl Write,
) -> anyhow::Result<()> {
    let mut changes = sitting.live.changes();
    let mut lines = read_lines(input);
    let mut dialogue = Dialogue { sitting, output, shown: Vec::new() };
    dialogue.introduce(&sitting.live.snapshot(), first_ply)?;
    loop {
        let table = sitting.live.snapshot();
        dialogue.catch_up(&table)?;
        if let Some(verdict) = sitting.verdict(&table) {
            return Ok(dialogue.tell(&verdict)?);
        }
        if sitting.is_taken_away(&table) {
            return Err(Message::new("played-elsewhere").into());
        }
        let superseded = async {
            while sitting.live.snapshot().version() == table.version() {
                changes.next().await;
            }
        };
        if table.awaited().is_some_and(|side| table.seats()[side].is_program()) {
            superseded.await;
            continue;
        }
        dialogue.prompt(&table)?;
        tokio::select! {
            // A flag can fall while the prompt waits.
            () = superseded => dialogue.tell("")?,
            line = lines.recv() => {
                let Some(line) = line else { return Ok(dialogue.tell("")?) };
                if dialogue.answer(&table, &line?).await? == Next::Leave {
                    return Ok(());
                }
            }
        }
    }
}

/// Reads on a thread of its own, since a blocked read can't be cancelled.
fn read_lines(mut input: impl BufRead + Send + 'static) -> mpsc::Receiver<io::Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::channel(1);
    let mut next_line = move || {
        let mut line = Vec::new();
        input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        Ok((!line.is_empty()).then_some(line))
    };
    std::thread::spawn(move || {
        while next_line().transpose().is_some_and(|line| sender.blocking_send(line).is_ok()) {}
    });
    receiver
}

#[derive(PartialEq, Eq)]
enum Next {
    Stay,
    Leave,
}

struct Dialogue<'a, W> {
    sitting: &'a Sitting,
    output: W,
    /// The moves that lead to the last board that was printed.
    shown: Vec<String>,
}

impl<W: Write> Dialogue<'_, W> {
    fn introduce(&mut self, table: &Table, first_ply: usize) -> io::Result<()> {
        let introduction = Message::new("plain-introduction")
            .with("game", table.play().game().title())
            .with("first", self.sitting.player(table, Side::First))
            .with("second", self.sitting.player(table, Side::Second));
        self.tell(&self.sitting.say(&introduction))?;
        self.shown = table.play().moves()[..first_ply].to_vec();
        if table.play().is_pass(first_ply) { Ok(()) } else { self.print_board(table, first_ply) }
    }

    /// Prints every move since the last board, each with its board, however fast they came.
    fn catch_up(&mut self, table: &Table) -> io::Result<()> {
        let (play, moves) = (table.play(), table.play().moves());
        let (kept, went_on) = (self.shown.len(), moves.starts_with(&self.shown));
        self.shown = moves;
        if !went_on {
            return self.print_board(table, play.plies());
        }
        for (before, ply) in (kept..).zip(play.played(kept)) {
            self.tell(&self.sitting.describe(table, ply))?;
            if !play.is_pass(before + 1) {
                self.print_board(table, before + 1)?;
            }
        }
        Ok(())
    }

    fn print_board(&mut self, table: &Table, ply: usize) -> io::Result<()> {
        let (sitting, play, game) = (self.sitting, table.play(), table.play().game());
        let is_latest = ply == play.plies();
        let is_final = is_latest && play.outcome().is_some();
        let heading = Message::new(if is_final { "plain-final" } else { "plain-move-number" });
        self.tell(&format!(
            "\n{}",
            sitting.say(&heading.with("number", play.move_number_at(ply)))
        ))?;
        write!(self.output, "{}", game.layout().diagram(&play.board_at(ply)))?;

        let scene = play.scene_at(ply);
        if let Some(forbidden) = wording::forbidden(&*game, &scene) {
            self.tell(&sitting.say(&forbidden))?;
        }
        let tally = scene.tally;
        let standing = |side| {
            let count = tally[side].count.map(|count| count.to_string());
            let time = sitting.time_left(table, side).filter(|_| is_latest);
            let figures: Vec<_> = count.into_iter().chain(time).collect();
            let name = sitting.say(&game.side_name(side));
            (!figures.is_empty()).then(|| format!("{name} {}", figures.join(", ")))
        };
        if let (Some(first), Some(second)) = (standing(Side::First), standing(Side::Second)) {
            self.tell(&format!("{first}; {second}"))?;
        }
        if is_final {
            return Ok(());
        }
        let mover = sitting.player(table, play.turn_at(ply));
        self.tell(&sitting.say(&Message::new("plain-turn").with("player", mover)))
    }

    fn prompt(&mut self, table: &Table) -> io::Result<()> {
        if table.is_paused() {
            self.tell(&self.sitting.language.text("paused-hint"))?;
        }
        write!(self.output, "> ")?;
        self.output.flush()
    }

    async fn answer(&mut self, table: &Table, line: &[u8]) -> anyhow::Result<Next> {
        let sitting = self.sitting;
        let command = match str::from_utf8(line) {
            _ if line.len() > LONGEST_LINE => Err(Message::new("line-too-long")),
            Ok(text) if !text.contains('\0') => Command::parse(text, table.play().game().layout()),
            _ => Err(Message::new("line-not-text")),
        };
        match command {
            Ok(None) => {}
            Ok(Some(Command::Quit)) => return Ok(Next::Leave),
            Ok(Some(Command::Board)) => self.print_board(table, table.play().plies())?,
            Ok(Some(Command::Moves)) => self.tell(&sitting.legal_moves(table))?,
            Ok(Some(Command::Help)) => self.tell(&sitting.help(table))?,
            Ok(Some(Command::Hint)) => self.tell(&sitting.say(&sitting.clone().hint().await))?,
            Ok(Some(command)) => {
                if let Err(error) = sitting.perform(command).await {
                    self.tell(&sitting.explain(error)?)?;
                }
            }
            Err(cause) => self.tell(&sitting.say(&cause))?,
        }
        Ok(Next::Stay)
    }

    fn tell(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }
}
