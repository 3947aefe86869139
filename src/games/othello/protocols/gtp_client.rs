use super::{GTP_GAME, LIMIT, SET_UP, write_limits};
use crate::contract::{Client, Connection, EngineError, MoveLimits, MoveResponse, Playthrough};
use crate::games::othello::Position;
use crate::language::Message;
use crate::rules::BySide;

const COLOURS: BySide<&str> = BySide { first: "black", second: "white" };

#[derive(Default)]
pub struct Gtp {
    commands: Vec<String>,
    /// The moves on the engine's board, as `play` would give them.
    sent_moves: Vec<String>,
    has_sent_time_settings: bool,
}

fn command(connection: &mut dyn Connection, line: &str) -> Result<String, EngineError> {
    connection.send(line);
    let mut response = String::new();
    while !response.starts_with(['=', '?']) {
        response = connection.receive()?;
    }
    loop {
        match connection.receive()? {
            more if more.is_empty() => break,
            more => response.extend(["\n", &more]),
        }
    }
    let text = response[1..].trim().to_owned();
    if response.starts_with('=') {
        Ok(text)
    } else {
        Err(EngineError::Refused(format!("{line}: {text}")))
    }
}

impl Gtp {
    fn supports(&self, name: &str) -> bool {
        self.commands.iter().any(|known| known == name)
    }

    /// GTP counts in whole seconds, so Plywood's own engine is told more exactly.
    fn send_time(
        &mut self,
        connection: &mut dyn Connection,
        colour: &str,
        move_limits: MoveLimits,
    ) -> Result<(), EngineError> {
        let (limits, is_exact) = (move_limits.limits, self.supports(LIMIT));
        let round = |seconds: f64| if is_exact { seconds } else { seconds.floor().max(1.0) };
        let remaining = limits.clock.map(|clock| round(clock.remaining.as_secs_f64()));
        let settings = match (remaining, limits.move_time) {
            (Some(remaining), _) => Some(format!("time_settings {remaining} 0 0")),
            (None, time) => {
                time.map(|time| format!("time_settings 0 {} 1", round(time.as_secs_f64())))
            }
        };
        let is_first = !std::mem::replace(&mut self.has_sent_time_settings, true);
        let lines = [
            settings.filter(|_| is_first),
            Some(write_limits(limits)).filter(|_| is_first),
            remaining.map(|remaining| format!("time_left {colour} {remaining} 0")),
        ];
        for line in lines
            .iter()
            .flatten()
            .filter(|line| line.split(' ').next().is_some_and(|name| self.supports(name)))
        {
            command(connection, line)?;
        }
        Ok(())
    }
}

impl Client for Gtp {
    /// An option is a command with its arguments.
    fn handshake(
        &mut self,
        connection: &mut dyn Connection,
        options: &[(String, String)],
    ) -> Result<Option<String>, EngineError> {
        let name = command(connection, "name")?;
        self.commands = command(connection, "list_commands")?.lines().map(str::to_owned).collect();
        // An engine that knows several games plays Go until it is told otherwise.
        if self.supports("set_game") {
            command(connection, &format!("set_game {GTP_GAME}")).map_err(|error| match error {
                EngineError::Refused(line) => EngineError::Unsuitable(
                    Message::new("engine-refuses-game").quoting("text", &line),
                ),
                other => other,
            })?;
        }
        for (option, value) in options {
            if !self.supports(option) {
                let known = self.commands.join(", ");
                return Err(EngineError::Unsuitable(
                    Message::new("engine-lacks-option")
                        .quoting("name", option)
                        .with("known", known),
                ));
            }
            command(connection, &format!("{option} {value}"))?;
        }
        Ok(Some(name))
    }

    fn begin(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
    ) -> Result<(), EngineError> {
        (self.sent_moves, self.has_sent_time_settings) = (Vec::new(), false);
        command(connection, "boardsize 8")?;
        command(connection, "clear_board")?;
        match play.position_at(0) {
            start if start == Position::start().to_string() => Ok(()),
            start if self.supports(SET_UP) => {
                command(connection, &format!("{SET_UP} {start}")).map(drop)
            }
            _ => Err(EngineError::Unsuitable(Message::new("engine-cannot-set-up"))),
        }
    }

    fn request_move(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
        move_limits: MoveLimits,
    ) -> Result<MoveResponse, EngineError> {
        // Passes are not sent: every engine infers them, and some reject an explicit one.
        let chosen = play.moves().into_iter().enumerate().filter(|&(ply, _)| !play.is_pass(ply));
        let moves: Vec<_> =
            chosen.map(|(ply, id)| format!("{} {id}", COLOURS[play.turn_at(ply)])).collect();
        if !moves.starts_with(&self.sent_moves) {
            self.begin(connection, play)?;
        }
        for mv in &moves[self.sent_moves.len()..] {
            command(connection, &format!("play {mv}"))?;
        }
        let colour = COLOURS[play.turn()];
        self.send_time(connection, colour, move_limits)?;
        let text = command(connection, &format!("genmove {colour}"))?.to_ascii_lowercase();
        self.sent_moves = moves;
        self.sent_moves.push(format!("{colour} {text}"));
        if text == "resign" {
            Err(EngineError::Resigned)
        } else {
            Ok(MoveResponse { text, score: None })
        }
    }

    fn quit_command(&self) -> &'static str {
        "quit"
    }
}
