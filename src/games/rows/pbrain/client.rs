use std::time::Duration;

use super::{ROW_LENGTH, UNLIMITED, numbers, rule_of, shape_of};
use crate::contract::{
    Cell, Client, Connection, EngineError, LineEnding, MoveLimits, MoveResponse, Playthrough,
};
use crate::language::Message;
use crate::rules::Side;

/// With a clock, a move is offered the remaining time divided by this. Many engines use all that
/// they are offered.
const CLOCK_DIVISOR: u32 = 12;
/// Some engines say nothing to `ABOUT`, and play without a name.
const ABOUT_TIMEOUT: Duration = Duration::from_secs(2);
/// Gomocup's limit. An engine that is told none may take all the memory that there is.
const MAX_MEMORY_BYTES: usize = 350 << 20;

#[derive(Default)]
pub struct Pbrain {
    options: Vec<(String, String)>,
    /// The stones on the engine's board, in the order that they came.
    sent_stones: Vec<(Cell, Side)>,
    has_started: bool,
    /// Whether an answer to `ABOUT` may still come.
    is_about_pending: bool,
}

/// The next line that `is_wanted`, skipping messages and debug output.
fn read_response(
    connection: &mut dyn Connection,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<String, EngineError> {
    loop {
        match connection.receive()? {
            line if line.starts_with("ERROR") || line.starts_with("UNKNOWN") => {
                return Err(EngineError::Refused(line));
            }
            line if line.starts_with("SUGGEST") => {
                connection.send(&line.replacen("SUGGEST", "PLAY", 1))
            }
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

fn is_ok(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("OK"))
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
    fn handshake(
        &mut self,
        connection: &mut dyn Connection,
        options: &[(String, String)],
    ) -> Result<Option<String>, EngineError> {
        self.options = options.to_vec();
        connection.send("ABOUT");
        connection.shorten_timeout(ABOUT_TIMEOUT);
        match read_response(connection, |line| !line.is_empty()) {
            Ok(about) => Ok(about
                .split_once("name=\"")
                .and_then(|(_, rest)| rest.split('"').next())
                .map(str::to_owned)),
            Err(EngineError::Refused(_)) => Ok(None),
            Err(EngineError::Hung) => {
                self.is_about_pending = true;
                Ok(None)
            }
            Err(failure) => Err(failure),
        }
    }

    fn begin(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
    ) -> Result<(), EngineError> {
        let shape = shape_of(&*play.game());
        let (width, height) = (shape.width(), shape.height());
        let is_about_pending = std::mem::take(&mut self.is_about_pending);
        let mut ask = |line: &str| {
            connection.send(line);
            match read_response(connection, is_ok) {
                // The refusal may be the engine's response to `ABOUT`: it came late, or a banner was
                // taken for it (every engine knows `START`). It stands only if nothing follows.
                Err(EngineError::Refused(refusal))
                    if is_about_pending
                        || (line.starts_with("START") && refusal.starts_with("UNKNOWN")) =>
                {
                    match read_response(connection, is_ok) {
                        Err(EngineError::Hung | EngineError::Crashed) => {
                            Err(EngineError::Refused(refusal))
                        }
                        next => next,
                    }
                }
                response => response,
            }
        };
        if !self.has_started || ask("RESTART").is_err() {
            let start = if width == height {
                format!("START {width}")
            } else {
                format!("RECTSTART {width},{height}")
            };
            ask(&start).map_err(|failure| match failure {
                EngineError::Refused(line) => EngineError::Unsuitable(
                    Message::new("engine-refuses-game").quoting("text", &line),
                ),
                other => other,
            })?;
        }
        (self.has_started, self.sent_stones) = (true, Vec::new());
        if !self.options.iter().any(|(key, _)| key == "max_memory") {
            connection.send(&format!("INFO max_memory {MAX_MEMORY_BYTES}"));
        }
        connection.send(&format!("INFO rule {}", rule_of(shape)));
        if shape.length() != 5 {
            connection.send(&format!("INFO {ROW_LENGTH} {}", shape.length()));
        }
        self.options
            .iter()
            .for_each(|(key, value)| connection.send(&format!("INFO {key} {value}")));
        Ok(())
    }

    fn request_move(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
        MoveLimits { limits, .. }: MoveLimits,
    ) -> Result<MoveResponse, EngineError> {
        let (game, stones) = (play.game(), stones(play));
        if !stones.starts_with(&self.sent_stones) {
            self.begin(connection, play)?;
        }
        let share = limits.clock.map(|clock| {
            (clock.remaining / CLOCK_DIVISOR + clock.increment / 2).min(clock.remaining / 2)
        });
        // An engine that knows no limit on nodes or depth must still answer in time.
        let turn = limits.move_time.or(share).unwrap_or(connection.timeout() / 2);
        let left = limits.clock.map(|clock| clock.remaining.as_millis());
        for (key, value) in [
            ("timeout_turn", Some(turn.as_millis())),
            ("timeout_match", Some(left.unwrap_or(0)).filter(|_| self.sent_stones.is_empty())),
            ("time_left", Some(left.unwrap_or(UNLIMITED.into()))),
            ("max_node", limits.nodes.map(u128::from)),
            ("max_depth", limits.depth.map(u128::from)),
        ] {
            value.inspect(|value| connection.send(&format!("INFO {key} {value}")));
        }

        let point = |cell| {
            let (x, y) = game.layout().coordinates(cell);
            format!("{x},{y}")
        };
        match stones[self.sent_stones.len()..] {
            [] if stones.is_empty() => connection.send("BEGIN"),
            [(cell, side)] if side != play.turn() => {
                connection.send(&format!("TURN {}", point(cell)))
            }
            _ => {
                connection.send("BOARD");
                stones.iter().for_each(|&(cell, side)| {
                    connection.send(&format!(
                        "{},{}",
                        point(cell),
                        if side == play.turn() { 1 } else { 2 }
                    ))
                });
                connection.send("DONE");
            }
        }
        let line = read_response(connection, |line| {
            line.contains(',') && line.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        })?;
        let cell =
            numbers(&line).and_then(|point| game.layout().cell(*point.first()?, *point.get(1)?));
        self.sent_stones = stones;
        self.sent_stones.extend(cell.map(|cell| (cell, play.turn())));
        Ok(MoveResponse { text: cell.map_or(line, |cell| game.layout().name(cell)), score: None })
    }

    fn line_ending(&self) -> LineEnding {
        LineEnding::CrLf
    }

    fn quit_command(&self) -> &'static str {
        "END"
    }
}
