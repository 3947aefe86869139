//! The Go Text Protocol, version 2, as Othello programs use it. Its errors are fixed phrases.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use super::{GTP_GAME, LIMIT, SET_UP, TABLE_BYTES, playing_from, read_limits, seconds};
use crate::contract::{Game, Input, Output, Searcher};
use crate::games::othello::{Move, Position, notation};
use crate::rules::{BySide, Position as _, Side};
use crate::search::{Level, Limits, Request, TimeLeft};

const COMMANDS: [&str; 21] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "showboard",
    "time_settings",
    "time_left",
    "final_score",
    "list_games",
    "set_game",
    SET_UP,
    LIMIT,
];
const SYNTAX_ERROR: &str = "syntax error";

type Response = Result<String, &'static str>;

pub fn serve(game: Arc<dyn Game>, level: Level, input: Input, output: Output) -> io::Result<()> {
    let mut session = Session {
        searcher: game.searcher(TABLE_BYTES),
        level,
        position: Position::start(),
        earlier: Vec::new(),
        limits: Limits::default(),
        full_clock: None,
        clocks: BySide::default(),
    };
    for line in input {
        let line = line.split('#').next().unwrap_or_default().to_ascii_lowercase();
        let mut words: Vec<_> = line.split_whitespace().collect();
        let id = if words.first().is_some_and(|word| word.parse::<u64>().is_ok()) {
            words.remove(0)
        } else {
            ""
        };
        if words.is_empty() && id.is_empty() {
            continue;
        }
        output.say(match session.handle(&words) {
            Ok(response) => format!("={id} {response}\n"),
            Err(cause) => format!("?{id} {cause}\n"),
        });
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

struct Session {
    searcher: Box<dyn Searcher>,
    level: Level,
    position: Position,
    /// The position before each `play` and `genmove`.
    earlier: Vec<Position>,
    limits: Limits,
    full_clock: Option<TimeLeft>,
    clocks: BySide<Option<TimeLeft>>,
}

impl Session {
    fn handle(&mut self, words: &[&str]) -> Response {
        match *words {
            ["protocol_version"] => return Ok("2".to_owned()),
            ["name"] => return Ok("Plywood".to_owned()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["genmove", colour] => return self.generate(side(colour)?, true),
            ["reg_genmove", colour] => return self.generate(side(colour)?, false),
            ["showboard"] => return Ok(self.diagram()),
            ["final_score"] => return self.final_score(),
            ["list_games"] => return Ok(GTP_GAME.to_owned()),
            ["set_game", "othello" | "reversi"] => self.set_up(Position::start()),
            ["set_game", _, ..] => return Err("unsupported game"),
            ["quit"] | ["komi", _] => {}
            ["boardsize", "8"] | ["clear_board"] => self.set_up(Position::start()),
            ["boardsize", _] => return Err("unacceptable size"),
            [SET_UP, ref position @ ..] => {
                self.set_up(position.join(" ").parse().map_err(|_| SYNTAX_ERROR)?)
            }
            ["play", colour, square] => self.play(side(colour)?, square)?,
            ["undo"] => self.position = self.earlier.pop().ok_or("cannot undo")?,
            ["time_settings", main, overtime, moves] => {
                self.set_clocks(main, overtime, moves).ok_or(SYNTAX_ERROR)?
            }
            ["time_left", colour, time, moves] => {
                self.clocks[side(colour)?] = Some(clock(time, moves).ok_or(SYNTAX_ERROR)?)
            }
            [LIMIT, depth, nodes, time] => self.limits = read_limits([depth, nodes, time]),
            [name, ..] if COMMANDS.contains(&name) => return Err(SYNTAX_ERROR),
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }

    fn set_up(&mut self, position: Position) {
        (self.position, self.earlier, self.clocks) =
            (position, Vec::new(), BySide::from_fn(|_| self.full_clock));
    }

    /// Overtime without moves means no limit, and overtime alone a time for each move.
    fn set_clocks(&mut self, main: &str, overtime: &str, moves: &str) -> Option<()> {
        let (main, overtime, moves) =
            (clock(main, "0")?, seconds(overtime)?, moves.parse::<u32>().ok()?);
        let is_unlimited = !overtime.is_zero() && moves == 0;
        self.full_clock = Some(main).filter(|main| !main.remaining.is_zero() && !is_unlimited);
        self.limits.move_time = overtime
            .checked_div(moves)
            .filter(|_| self.full_clock.is_none())
            .map(|time| time * 9 / 10);
        self.clocks = BySide::from_fn(|_| self.full_clock);
        Some(())
    }

    /// The position with this side to move, after an implicit pass if one is needed.
    fn turn_of(&self, side: Side) -> Option<Position> {
        let passed = || Some(self.position.play(self.position.forced_pass()?));
        if self.position.turn() == side { Some(self.position) } else { passed() }
    }

    fn play(&mut self, side: Side, text: &str) -> Result<(), &'static str> {
        let next = match self.turn_of(side) {
            _ if text == "pass" && self.position.count_moves() == 0 => self.position,
            Some(position) => {
                position.play(notation::parse_move(position, text).map_err(|_| "illegal move")?)
            }
            None => return Err("illegal move"),
        };
        self.earlier.push(std::mem::replace(&mut self.position, next));
        Ok(())
    }

    fn generate(&mut self, side: Side, is_played: bool) -> Response {
        let position = self
            .turn_of(side)
            .or((self.position.count_moves() == 0).then_some(self.position))
            .ok_or("wrong colour")?;
        let mut id = Move::Pass.to_string();
        if position.forced_pass().is_none() {
            let limits =
                Limits { clock: self.clocks[side], ..self.limits }.or_usual_time(self.level);
            let report = self.searcher.search(
                &*playing_from(position),
                &Request { limits, ..Request::at(self.level) },
                &mut |_| {},
            );
            id = report.best().cloned().unwrap_or(id);
            if let Some(clock) = &mut self.clocks[side] {
                clock.remaining = clock.remaining.saturating_sub(report.elapsed);
            }
        }
        if is_played {
            self.play(side, &id)?;
        }
        Ok(id)
    }

    fn diagram(&self) -> String {
        let play = playing_from(self.position);
        format!("\n{}", play.game().layout().diagram(&play.board_at(0)).trim_end())
    }

    fn final_score(&self) -> Response {
        let BySide { first: black, second: white } =
            self.position.final_score().ok_or("cannot score")?;
        Ok(match black.abs_diff(white) {
            0 => "0".to_owned(),
            lead => format!("{}+{lead}", if black > white { 'B' } else { 'W' }),
        })
    }
}

fn side(colour: &str) -> Result<Side, &'static str> {
    match colour {
        "b" | "black" => Ok(Side::First),
        "w" | "white" => Ok(Side::Second),
        _ => Err(SYNTAX_ERROR),
    }
}

fn clock(time: &str, moves: &str) -> Option<TimeLeft> {
    let moves_to_go = Some(moves.parse().ok()?).filter(|&moves| moves > 0);
    Some(TimeLeft { remaining: seconds(time)?, increment: Duration::ZERO, moves_to_go })
}
