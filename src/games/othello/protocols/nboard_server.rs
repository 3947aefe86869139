//! The NBoard protocol, version 2. Unknown commands are ignored, as it requires.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{CLOCK, LIMIT, TABLE_BYTES, playing_from, read_limits, seconds};
use crate::contract::{Game, Input, Output, SearchThread};
use crate::games::othello::formats::ggf;
use crate::games::othello::{Position, notation};
use crate::language::Message;
use crate::record::{Notes, Record};
use crate::rules::{BySide, Position as _, Side};
use crate::search::{Level, Limits, Line, Report, Request, Score, TimeLeft};

/// Without a clock, a search stops after this long even if it has not reached the requested depth.
const LONGEST_MOVE: Duration = Duration::from_secs(30);

pub fn serve(game: Arc<dyn Game>, level: Level, input: Input, output: Output) -> io::Result<()> {
    let search_thread = SearchThread::new(game.searcher(TABLE_BYTES));
    let mut session = Session {
        search_thread,
        output,
        level,
        position: Ok(Position::start()),
        limits: Limits::default(),
        clocks: BySide::default(),
    };
    for line in input {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["nboard", ..] => session.output.say("set myname Plywood"),
            ["set", "depth", depth] => {
                session.limits.depth = depth.parse().ok().or(session.limits.depth)
            }
            ["set", "game", ..] => session.set_game(&line),
            [LIMIT, depth, nodes, time] => session.limits = read_limits([depth, nodes, time]),
            [CLOCK, remaining, increment] => session.set_clock(remaining, increment),
            ["move", text] => session.play(text),
            ["go"] => session.go(),
            ["hint", count] => session.hint(count.parse().unwrap_or(1)),
            ["ping", number] => {
                session.search_thread.stop();
                session.output.say(format!("pong {number}"));
            }
            ["learn"] => session.output.say("learned"),
            ["quit"] => {
                session.search_thread.stop();
                break;
            }
            _ => {}
        }
    }
    session.search_thread.finish();
    Ok(())
}

struct Session {
    search_thread: SearchThread,
    output: Output,
    level: Level,
    /// The position to search. After a bad game or move it is an error, so that the previous one is
    /// not searched by mistake.
    position: Result<Position, Message>,
    limits: Limits,
    clocks: BySide<Option<TimeLeft>>,
}

impl Session {
    fn set_game(&mut self, text: &str) {
        let game =
            ggf::read_one(text).inspect_err(|cause| self.output.say(format!("status {cause}")));
        self.clocks = BySide::from_fn(|side| clock(&game.as_ref().ok()?.0, side));
        self.position = game.map(|(_, position)| position);
    }

    fn set_clock(&mut self, remaining: &str, increment: &str) {
        if let (Ok(position), Some(remaining), Some(increment)) =
            (&self.position, seconds(remaining), seconds(increment))
        {
            self.clocks[position.turn()] =
                Some(TimeLeft { remaining, increment, moves_to_go: None });
        }
    }

    fn play(&mut self, text: &str) {
        let Ok(position) = self.position else { return };
        let mut parts = text.split('/');
        let mv = notation::parse_move(position, parts.next().unwrap_or_default());
        if let Some(clock) = &mut self.clocks[position.turn()] {
            charge(clock, parts.nth(1).and_then(Notes::parse_time));
        }
        self.position = mv
            .map(|mv| position.play(mv))
            .inspect_err(|cause| self.output.say(format!("status {cause}")));
    }

    fn go(&self) {
        let position = match &self.position {
            Ok(position) if position.board().moves().is_empty() => {
                let output = self.output.clone();
                return self.search_thread.start(move |_, _| output.say("=== PA"));
            }
            Ok(position) => *position,
            Err(cause) => return self.output.say(format!("status {cause}")),
        };
        let clock = self.clocks[position.turn()].filter(|_| self.limits.move_time.is_none());
        let mut limits = Limits { clock, ..self.limits }.or_usual_time(self.level);
        limits.move_time = limits.move_time.or(limits.clock.is_none().then_some(LONGEST_MOVE));
        let (output, level) = (self.output.clone(), self.level);
        self.search_thread.start(move |searcher, stop| {
            let report = searcher.search(
                &*playing_from(position),
                &Request { limits, stop, ..Request::at(level) },
                &mut |_| {},
            );
            let (Line { moves, evaluation }, seconds) =
                (&report.lines[0], report.elapsed.as_secs_f64());
            output.say(format!("nodestats {} {seconds:.3}", report.nodes));
            output.say(format!(
                "=== {}/{}/{seconds:.3}",
                moves[0].to_uppercase(),
                discs(evaluation.score)
            ));
        });
    }

    fn hint(&self, lines: usize) {
        let Ok(position) = self.position else { return };
        let (output, limits) = (self.output.clone(), self.limits.or_usual_time(Level::FULL));
        let has_passed = position.forced_pass().is_some();
        self.search_thread.start(move |searcher, stop| {
            let mut send_lines = |report: &Report<String>| {
                for Line { moves, evaluation } in
                    report.lines.iter().take(if has_passed { 1 } else { lines })
                {
                    let (pass, score) =
                        if has_passed { ("PA", -evaluation.score) } else { ("", evaluation.score) };
                    let moves = moves.concat().replace("pass", "PA").to_uppercase();
                    let depth =
                        if evaluation.exact { "100%".to_owned() } else { report.depth.to_string() };
                    output.say(format!("search {pass}{moves} {} 0 {depth}", discs(score)));
                }
            };
            output.say("status Searching");
            searcher.search(
                &*playing_from(position),
                &Request { limits, stop, lines, ..Request::default() },
                &mut send_lines,
            );
            output.say("status");
        });
    }
}

fn discs(score: Score) -> String {
    format!("{:.2}", f64::from(score.0) / 100.0)
}

/// A side's clock at the end of a game: `main/increment/grace`, less what its moves took.
fn clock(record: &Record, side: Side) -> Option<TimeLeft> {
    let setting =
        record.tags.get(if side == Side::First { "TB" } else { "TW" }).or(record.tags.get("TI"))?;
    // NBoard writes a fraction of a second with the decimal sign of its user's language.
    let setting = setting.replace(',', ".");
    let mut parts =
        setting.split('/').map(|part| Notes::parse_time(part).map(Duration::from_millis));
    let remaining = parts.next()?.filter(|main| !main.is_zero())?;
    let mut clock = TimeLeft {
        remaining,
        increment: parts.next().flatten().unwrap_or_default(),
        moves_to_go: None,
    };
    let opener = record.start.parse::<Position>().ok()?.turn();
    for node in record.main_line().skip(usize::from(opener != side)).step_by(2) {
        charge(&mut clock, record.notes(node).spent_ms);
    }
    Some(clock)
}

fn charge(clock: &mut TimeLeft, spent_ms: Option<u64>) {
    if let Some(millis) = spent_ms {
        clock.remaining =
            clock.remaining.saturating_sub(Duration::from_millis(millis)) + clock.increment;
    }
}
