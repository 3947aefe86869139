use std::time::Duration;

use super::{ROW_LENGTH, UNLIMITED, numbers, rule_of, shape_of};
use crate::contract::{Allowance, Cell, Client, Failure, Playthrough, Reply, Wire};
use crate::language::Message;
use crate::rules::Side;

/// With a clock, one move may take this part of it. Many engines spend all that they are offered.
const SHARE_OF_CLOCK: u32 = 12;
/// Some engines say nothing to `ABOUT`, and play without a name.
const TIME_TO_INTRODUCE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Pbrain {
    options: Vec<(String, String)>,
    /// The stones on the engine's board, in the order that they came.
    told: Vec<(Cell, Side)>,
    has_started: bool,
    /// Whether an answer to `ABOUT` may still come.
    may_answer_late: bool,
}

/// The next line that is an answer rather than chatter.
fn answer(wire: &mut dyn Wire, is_wanted: impl Fn(&str) -> bool) -> Result<String, Failure> {
    loop {
        match wire.receive()? {
            line if line.starts_with("ERROR") || line.starts_with("UNKNOWN") => {
                return Err(Failure::Refused(line));
            }
            line if line.starts_with("SUGGEST") => wire.send(&line.replacen("SUGGEST", "PLAY", 1)),
            line if !line.starts_with("MESSAGE")
                && !line.starts_with("DEBUG")
                && is_wanted(&line) =>
            {
                return Ok(line);
            }
            _ => {}
        }
    }
}

/// Every stone, in an order of play: some engines ignore whose a stone is said to be.
fn stones(play: &dyn Playthrough) -> Vec<(Cell, Side)> {
    let (game, start) = (play.game(), play.board_at(0));
    let mut set_up: Vec<_> = Side::BOTH
        .into_iter()
        .flat_map(|side| {
            let own = game
                .layout()
                .cells()
                .zip(&start)
                .filter(move |(_, piece)| piece.is_some_and(|piece| piece.side == side));
            own.enumerate().map(move |(rank, (cell, _))| (rank, cell, side))
        })
        .collect();
    set_up.sort_by_key(|&(rank, ..)| rank);
    let played = play
        .moves()
        .into_iter()
        .enumerate()
        .filter_map(|(ply, id)| Some((game.layout().named(&id)?, play.turn_at(ply))));
    set_up.into_iter().map(|(_, cell, side)| (cell, side)).chain(played).collect()
}

impl Client for Pbrain {
    fn greet(
        &mut self,
        wire: &mut dyn Wire,
        options: &[(String, String)],
    ) -> Result<Option<String>, Failure> {
        self.options = options.to_vec();
        wire.send("ABOUT");
        wire.hurry(TIME_TO_INTRODUCE);
        match answer(wire, |line| !line.is_empty()) {
            Ok(about) => Ok(about
                .split_once("name=\"")
                .and_then(|(_, rest)| rest.split('"').next())
                .map(str::to_owned)),
            Err(Failure::Refused(_)) => Ok(None),
            Err(Failure::Hung) => {
                self.may_answer_late = true;
                Ok(None)
            }
            Err(failure) => Err(failure),
        }
    }

    fn begin(&mut self, wire: &mut dyn Wire, play: &dyn Playthrough) -> Result<(), Failure> {
        let shape = shape_of(&*play.game());
        let (width, height) = (shape.width(), shape.height());
        let may_answer_late = std::mem::take(&mut self.may_answer_late);
        let mut ask = |line: &str| {
            wire.send(line);
            match answer(wire, |line| line == "OK") {
                // The refusal may be the engine's response to `ABOUT`: it came late, or a banner was
                // taken for it (every engine knows `START`). It stands only if nothing follows.
                Err(Failure::Refused(refusal))
                    if may_answer_late
                        || (line.starts_with("START") && refusal.starts_with("UNKNOWN")) =>
                {
                    match answer(wire, |line| line == "OK") {
                        Err(Failure::Hung | Failure::Crashed) => Err(Failure::Refused(refusal)),
                        next => next,
                    }
                }
                answered => answered,
            }
        };
        if !self.has_started || ask("RESTART").is_err() {
            let start = if width == height {
                format!("START {width}")
            } else {
                format!("RECTSTART {width},{height}")
            };
            ask(&start).map_err(|failure| match failure {
                Failure::Refused(line) => {
                    Failure::Unsuitable(Message::new("engine-refuses-game").quoting("text", &line))
                }
                other => other,
            })?;
        }
        (self.has_started, self.told) = (true, Vec::new());
        wire.send(&format!("INFO rule {}", rule_of(shape)));
        if shape.length() != 5 {
            wire.send(&format!("INFO {ROW_LENGTH} {}", shape.length()));
        }
        self.options.iter().for_each(|(key, value)| wire.send(&format!("INFO {key} {value}")));
        Ok(())
    }

    fn ask(
        &mut self,
        wire: &mut dyn Wire,
        play: &dyn Playthrough,
        Allowance { limits, .. }: Allowance,
    ) -> Result<Reply, Failure> {
        let (game, stones) = (play.game(), stones(play));
        if !stones.starts_with(&self.told) {
            self.begin(wire, play)?;
        }
        let share = limits.clock.map(|clock| {
            (clock.remaining / SHARE_OF_CLOCK + clock.increment / 2).min(clock.remaining / 2)
        });
        // An engine that knows no limit on nodes or depth must still answer in time.
        let turn = limits.move_time.or(share).unwrap_or(wire.patience() / 2);
        let left = limits.clock.map(|clock| clock.remaining.as_millis());
        for (key, value) in [
            ("timeout_turn", Some(turn.as_millis())),
            ("timeout_match", Some(left.unwrap_or(0)).filter(|_| self.told.is_empty())),
            ("time_left", Some(left.unwrap_or(UNLIMITED.into()))),
            ("max_node", limits.nodes.map(u128::from)),
            ("max_depth", limits.depth.map(u128::from)),
        ] {
            value.inspect(|value| wire.send(&format!("INFO {key} {value}")));
        }

        let point = |cell| {
            let (x, y) = game.layout().coordinates(cell);
            format!("{x},{y}")
        };
        match stones[self.told.len()..] {
            [] if stones.is_empty() => wire.send("BEGIN"),
            [(cell, side)] if side != play.turn() => wire.send(&format!("TURN {}", point(cell))),
            _ => {
                wire.send("BOARD");
                stones.iter().for_each(|&(cell, side)| {
                    wire.send(&format!(
                        "{},{}",
                        point(cell),
                        if side == play.turn() { 1 } else { 2 }
                    ))
                });
                wire.send("DONE");
            }
        }
        let line = answer(wire, |line| {
            line.contains(',') && line.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        })?;
        let cell =
            numbers(&line).and_then(|point| game.layout().cell(*point.first()?, *point.get(1)?));
        self.told = stones;
        self.told.extend(cell.map(|cell| (cell, play.turn())));
        Ok(Reply { text: cell.map_or(line, |cell| game.layout().name(cell)), score: None })
    }

    fn farewell(&self) -> &'static str {
        "END"
    }
}
