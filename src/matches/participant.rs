use std::time::Duration;

use crate::contract::Family;
use crate::language::Message;
use crate::players::{Computer, EngineCommand, OutsideEngine, Program};
use crate::search::{Limits, Strength};
use crate::table::Player;

/// The move time of the full engine and of outside engines, when a match sets no limit.
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(100);

/// One of a match's two players.
#[derive(Clone, Debug)]
pub struct Participant {
    kind: Kind,
    /// What it may spend on a move, apart from the clock.
    pub(super) limits: Limits,
}

#[derive(Clone, Debug)]
enum Kind {
    Computer(Strength),
    Outside(EngineCommand, Vec<(String, String)>),
}

impl Participant {
    /// Reads a player's name. The options `move-time`, `depth` and `nodes` replace the match's
    /// `limits` for this player, and any others go to its engine.
    ///
    /// # Errors
    /// If it is not a program that plays this family's games, or an option makes no sense.
    pub fn parse(
        text: &str,
        family: &'static Family,
        limits: Limits,
        options: &[(String, String)],
    ) -> Result<Self, Message> {
        let computer = Player::parse_computer(text).transpose()?.and_then(|it| it.strength());
        let (mut own, mut others) = (Limits::default(), Vec::new());
        for (name, value) in options {
            let refusal =
                || Message::new("engine-bad-option").quoting("text", &format!("{name}={value}"));
            match name.as_str() {
                "move-time" => own.move_time = Some(Limits::parse_seconds(value)?),
                "depth" => own.depth = Some(value.parse().map_err(|_| refusal())?),
                "nodes" => own.nodes = Some(value.parse().map_err(|_| refusal())?),
                _ if computer.is_some() => return Err(refusal()),
                _ => others.push((name.clone(), value.clone())),
            }
        }
        let kind = match (computer, EngineCommand::parse(text, family)) {
            (Some(strength), _) => Kind::Computer(strength),
            (_, Some(command)) => Kind::Outside(command?, others),
            _ => {
                return Err(Message::new("match-unknown-player")
                    .quoting("text", text)
                    .with("known", family.protocol_names()));
            }
        };
        Ok(Self { kind, limits: if own == Limits::default() { limits } else { own } })
    }

    /// An outside engine without options.
    pub fn outside(command: EngineCommand, limits: Limits) -> Self {
        Self { kind: Kind::Outside(command, Vec::new()), limits }
    }

    /// The limits for a match without a clock, with a move time added if nothing else would end a
    /// search.
    pub(super) fn untimed_limits(&self) -> Limits {
        let is_limited = self.limits != Limits::default()
            || matches!(self.kind, Kind::Computer(strength) if !strength.is_full());
        if is_limited {
            self.limits
        } else {
            Limits { move_time: Some(DEFAULT_MOVE_TIME), ..self.limits }
        }
    }

    /// The program for the next game. An outside engine keeps running from the one before.
    pub(super) fn program(
        &self,
        before: Option<Box<dyn Program>>,
        seed: u64,
        timeout: Duration,
    ) -> Box<dyn Program> {
        match &self.kind {
            Kind::Computer(strength) => Box::new(Computer::new(*strength, seed)),
            Kind::Outside(command, options) => before.unwrap_or_else(|| {
                Box::new(OutsideEngine::new(command.clone(), options.clone(), timeout))
            }),
        }
    }
}
