use std::fmt::Write;

use super::go::{CLOCKS, INCREMENTS, read_score};
use crate::contract::{Client, Connection, EngineError, MoveLimits, MoveResponse, Playthrough};
use crate::language::Message;
use crate::rules::Side;

const CHESS960: &str = "UCI_Chess960";

#[derive(Default)]
pub struct Uci {
    /// The options that the engine has, as it spells them.
    option_names: Vec<String>,
}

impl Uci {
    fn set(
        &self,
        connection: &mut dyn Connection,
        name: &str,
        value: &str,
    ) -> Result<(), EngineError> {
        let Some(name) = self.option_names.iter().find(|known| known.eq_ignore_ascii_case(name))
        else {
            let known = self.option_names.join(", ");
            return Err(EngineError::Unsuitable(
                Message::new("engine-lacks-option").quoting("name", name).with("known", known),
            ));
        };
        connection.send(format!("setoption name {name} value {value}").trim_end_matches(" value "));
        Ok(())
    }
}

impl Client for Uci {
    fn handshake(
        &mut self,
        connection: &mut dyn Connection,
        options: &[(String, String)],
    ) -> Result<Option<String>, EngineError> {
        connection.send("uci");
        let mut name = None;
        loop {
            let line = connection.receive()?;
            if line == "uciok" {
                break;
            }
            name = name.or(line.strip_prefix("id name ").map(str::to_owned));
            let option =
                line.strip_prefix("option name ").and_then(|rest| rest.split(" type ").next());
            self.option_names.extend(option.map(|name| name.replace(char::is_control, "")));
        }
        options.iter().try_for_each(|(option, value)| self.set(connection, option, value))?;
        Ok(name)
    }

    fn begin(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
    ) -> Result<(), EngineError> {
        if play.game().name() != "chess" {
            self.set(connection, CHESS960, "true")?;
        }
        connection.send("ucinewgame");
        connection.send("isready");
        while connection.receive()? != "readyok" {}
        Ok(())
    }

    fn request_move(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
        move_limits: MoveLimits,
    ) -> Result<MoveResponse, EngineError> {
        connection.send(
            format!("position fen {} moves {}", play.position_at(0), play.moves().join(" "))
                .trim_end_matches(" moves "),
        );
        connection.send(&go(move_limits));
        let mut score = None;
        loop {
            match connection.receive()?.split_whitespace().collect::<Vec<_>>()[..] {
                ["bestmove", ref rest @ ..] => {
                    return Ok(MoveResponse {
                        text: rest.first().copied().unwrap_or_default().to_owned(),
                        score,
                    });
                }
                ref words => score = read_score(words).or(score),
            }
        }
    }

    fn quit_command(&self) -> &'static str {
        "quit"
    }
}

fn go(MoveLimits { limits, clocks }: MoveLimits) -> String {
    let mut terms = vec![
        ("depth", limits.depth.map(u128::from)),
        ("nodes", limits.nodes.map(u128::from)),
        ("movetime", limits.move_time.map(|time| time.as_millis().max(1))),
    ];
    for side in Side::BOTH {
        terms.push((CLOCKS[side], clocks.map(|clocks| clocks[side].as_millis())));
        terms.push((INCREMENTS[side], limits.clock.map(|clock| clock.increment.as_millis())));
    }
    let mut line = "go".to_owned();
    for (name, value) in terms.into_iter().filter_map(|(name, value)| Some((name, value?))) {
        let _ = write!(line, " {name} {value}");
    }
    line
}
