use super::{LIMIT, SET_UP, write_limits};
use crate::contract::{Allowance, Client, Failure, Playthrough, Reply, Wire};
use crate::games::othello::Position;
use crate::language::Message;
use crate::rules::BySide;

const COLOURS: BySide<&str> = BySide { first: "black", second: "white" };

#[derive(Default)]
pub struct Gtp {
    commands: Vec<String>,
    /// The moves on the engine's board, as `play` would give them.
    told: Vec<String>,
    has_told_time: bool,
}

fn command(wire: &mut dyn Wire, line: &str) -> Result<String, Failure> {
    wire.send(line);
    let mut answer = String::new();
    while !answer.starts_with(['=', '?']) {
        answer = wire.receive()?;
    }
    loop {
        match wire.receive()? {
            more if more.is_empty() => break,
            more => answer.extend(["\n", &more]),
        }
    }
    let text = answer[1..].trim().to_owned();
    if answer.starts_with('=') {
        Ok(text)
    } else {
        Err(Failure::Refused(format!("{line}: {text}")))
    }
}

impl Gtp {
    fn knows(&self, name: &str) -> bool {
        self.commands.iter().any(|known| known == name)
    }

    /// GTP counts in whole seconds, so Plywood's own engine is told more exactly.
    fn tell_time(
        &mut self,
        wire: &mut dyn Wire,
        colour: &str,
        allowance: Allowance,
    ) -> Result<(), Failure> {
        let (limits, is_exact) = (allowance.limits, self.knows(LIMIT));
        let round = |seconds: f64| if is_exact { seconds } else { seconds.floor().max(1.0) };
        let remaining = limits.clock.map(|clock| round(clock.remaining.as_secs_f64()));
        let settings = match (remaining, limits.move_time) {
            (Some(remaining), _) => Some(format!("time_settings {remaining} 0 0")),
            (None, time) => {
                time.map(|time| format!("time_settings 0 {} 1", round(time.as_secs_f64())))
            }
        };
        let is_first = !std::mem::replace(&mut self.has_told_time, true);
        let lines = [
            settings.filter(|_| is_first),
            Some(write_limits(limits)).filter(|_| is_first),
            remaining.map(|remaining| format!("time_left {colour} {remaining} 0")),
        ];
        for line in lines
            .iter()
            .flatten()
            .filter(|line| line.split(' ').next().is_some_and(|name| self.knows(name)))
        {
            command(wire, line)?;
        }
        Ok(())
    }
}

impl Client for Gtp {
    /// An option is a command with its arguments.
    fn greet(
        &mut self,
        wire: &mut dyn Wire,
        options: &[(String, String)],
    ) -> Result<Option<String>, Failure> {
        let name = command(wire, "name")?;
        self.commands = command(wire, "list_commands")?.lines().map(str::to_owned).collect();
        for (option, value) in options {
            if !self.knows(option) {
                let known = self.commands.join(", ");
                return Err(Failure::Unsuitable(
                    Message::new("engine-lacks-option")
                        .quoting("name", option)
                        .with("known", known),
                ));
            }
            command(wire, &format!("{option} {value}"))?;
        }
        Ok(Some(name))
    }

    fn begin(&mut self, wire: &mut dyn Wire, play: &dyn Playthrough) -> Result<(), Failure> {
        (self.told, self.has_told_time) = (Vec::new(), false);
        command(wire, "boardsize 8")?;
        command(wire, "clear_board")?;
        match play.position_at(0) {
            start if start == Position::start().to_string() => Ok(()),
            start if self.knows(SET_UP) => command(wire, &format!("{SET_UP} {start}")).map(drop),
            _ => Err(Failure::Unsuitable(Message::new("engine-cannot-set-up"))),
        }
    }

    fn ask(
        &mut self,
        wire: &mut dyn Wire,
        play: &dyn Playthrough,
        allowance: Allowance,
    ) -> Result<Reply, Failure> {
        // Every engine infers a pass, and some refuse to be told one.
        let chosen = play.moves().into_iter().enumerate().filter(|&(ply, _)| !play.is_pass(ply));
        let moves: Vec<_> =
            chosen.map(|(ply, id)| format!("{} {id}", COLOURS[play.turn_at(ply)])).collect();
        if !moves.starts_with(&self.told) {
            self.begin(wire, play)?;
        }
        for mv in &moves[self.told.len()..] {
            command(wire, &format!("play {mv}"))?;
        }
        let colour = COLOURS[play.turn()];
        self.tell_time(wire, colour, allowance)?;
        let text = command(wire, &format!("genmove {colour}"))?.to_ascii_lowercase();
        self.told = moves;
        self.told.push(format!("{colour} {text}"));
        if text == "resign" { Err(Failure::Resigned) } else { Ok(Reply { text, score: None }) }
    }

    fn farewell(&self) -> &'static str {
        "quit"
    }
}
