use std::fmt::Write;
use std::time::Duration;

use super::{CLOCK, write_limits};
use crate::contract::{Client, Connection, EngineError, MoveLimits, MoveResponse, Playthrough};
use crate::rules::Side;
use crate::search::{Limits, Score};

/// The protocol requires a depth. This one is for a player who is given none. It is not the
/// greatest, because some engines ignore the clock.
const USUAL_DEPTH: u32 = 20;

#[derive(Default)]
pub struct NBoard {
    pings: u32,
    /// The depth among the options.
    chosen_depth: Option<u32>,
    /// NTest starts afresh at each `set depth`, so it is sent only when it changes.
    sent_depth: Option<u32>,
}

/// A time as GGF has it, in whole seconds: NTest takes `8.5` for 8 minutes and 5 seconds.
fn clock_text(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl NBoard {
    fn set_depth(&mut self, connection: &mut dyn Connection, depth: Option<u32>) {
        let depth = depth.unwrap_or(USUAL_DEPTH);
        if self.sent_depth.replace(depth) != Some(depth) {
            connection.send(&format!("set depth {depth}"));
        }
    }

    /// Waits until the engine has caught up. Gives its name, if it says that meanwhile.
    fn synchronise(
        &mut self,
        connection: &mut dyn Connection,
    ) -> Result<Option<String>, EngineError> {
        self.pings += 1;
        connection.send(&format!("ping {}", self.pings));
        let mut name = None;
        loop {
            match connection.receive()? {
                line if line == format!("pong {}", self.pings) => return Ok(name),
                line => name = name.or(line.strip_prefix("set myname ").map(str::to_owned)),
            }
        }
    }
}

impl Client for NBoard {
    fn handshake(
        &mut self,
        connection: &mut dyn Connection,
        options: &[(String, String)],
    ) -> Result<Option<String>, EngineError> {
        connection.send("nboard 2");
        let (depths, others): (Vec<_>, Vec<_>) = options
            .iter()
            .partition(|(name, value)| name == "depth" && value.parse::<u32>().is_ok());
        self.chosen_depth = depths.last().and_then(|(_, depth)| depth.parse().ok());
        self.sent_depth = None;
        self.set_depth(connection, self.chosen_depth);
        others.iter().for_each(|(name, value)| connection.send(&format!("set {name} {value}")));
        self.synchronise(connection)
    }

    fn begin(
        &mut self,
        connection: &mut dyn Connection,
        _: &dyn Playthrough,
    ) -> Result<(), EngineError> {
        self.synchronise(connection).map(drop)
    }

    /// The whole game is sent each time, since some engines play their own move and some don't.
    fn request_move(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
        MoveLimits { limits, .. }: MoveLimits,
    ) -> Result<MoveResponse, EngineError> {
        let limits = Limits { depth: limits.depth.or(self.chosen_depth), ..limits };
        self.set_depth(connection, limits.depth);
        connection.send(&write_limits(limits));
        let mut game = "set game (;GM[Othello]PC[Plywood]TY[8]".to_owned();
        // The protocol has no time for a move, so that becomes a clock for the moves still to come.
        let empties = play.board_at(play.plies()).iter().filter(|disc| disc.is_none()).count();
        let for_the_rest = |time: Duration| (time * (empties as u32).div_ceil(2), Duration::ZERO);
        let clock = limits.clock.map(|clock| (clock.remaining, clock.increment));
        if let Some((main, increment)) = clock.or(limits.move_time.map(for_the_rest)) {
            // A time of zero would mean no clock, and a missing third part two minutes of grace.
            let [main, increment] = [main.as_secs().max(1), increment.as_secs()].map(clock_text);
            let _ = write!(game, "TI[{main}/{increment}/0]");
        }
        let _ = write!(game, "BO[8 {}]", play.position_at(0).replace('X', "*"));
        for (ply, id) in play.moves().iter().enumerate() {
            let colour = if play.turn_at(ply) == Side::First { 'B' } else { 'W' };
            let _ = write!(game, "{colour}[{}]", id[..2].to_uppercase());
        }
        connection.send(&(game + ";)"));
        if let Some((main, increment)) = clock {
            connection.send(&format!("{CLOCK} {} {}", main.as_secs_f64(), increment.as_secs_f64()));
        }
        connection.send("go");
        loop {
            let line = connection.receive()?;
            let Some(response) = line.strip_prefix("===") else { continue };
            let mut fields = response.trim_start().split(['/', ' ']);
            let text = fields.next().unwrap_or_default().to_owned();
            let discs = fields.next().and_then(|value| value.parse::<f32>().ok());
            return Ok(MoveResponse {
                text,
                score: discs.map(|discs| Score::estimate((discs * 100.0).round() as i32)),
            });
        }
    }

    fn quit_command(&self) -> &'static str {
        "quit"
    }
}
