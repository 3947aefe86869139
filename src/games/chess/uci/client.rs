use std::collections::BTreeMap;
use std::fmt::Write;

use super::go::{CLOCKS, INCREMENTS, read_score};
use crate::contract::{
    Client, Connection, EngineError, MoveLimits, MoveResponse, Playthrough, Suggestion,
};
use crate::language::Message;
use crate::rules::Side;

const CHESS960: &str = "UCI_Chess960";
const MULTI_PV: &str = "MultiPV";

#[derive(Default)]
pub struct Uci {
    /// The options that the engine has, as it spells them.
    option_names: Vec<String>,
    /// Whether it was last asked for several lines.
    has_multi_pv: bool,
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
        if std::mem::take(&mut self.has_multi_pv) {
            self.set(connection, MULTI_PV, "1")?;
        }
        let mut score = None;
        let text =
            search(connection, play, move_limits, |words| score = read_score(words).or(score))?;
        Ok(MoveResponse { text, score })
    }

    fn request_lines(
        &mut self,
        connection: &mut dyn Connection,
        play: &dyn Playthrough,
        move_limits: MoveLimits,
        lines: usize,
    ) -> Result<Vec<Suggestion>, EngineError> {
        self.has_multi_pv = self.set(connection, MULTI_PV, &lines.to_string()).is_ok();
        let (mut ranked, mut replaced) = (BTreeMap::new(), BTreeMap::new());
        let text = search(connection, play, move_limits, |words| {
            let Some((rank, line)) = read_line(words) else { return };
            let moved = line.moves[0].clone();
            replaced.extend(
                ranked.insert(rank, line).filter(|it| it.moves[0] != moved).map(|it| (rank, it)),
            );
        })?;
        let mut found = Vec::<Suggestion>::new();
        // A search that ends within an iteration may leave one move at two ranks, and so lack the one that it replaced.
        for line in ranked.into_values().chain(replaced.into_values()) {
            found.extend(found.iter().all(|it| it.moves[0] != line.moves[0]).then_some(line));
        }
        found.truncate(lines);
        found.extend(found.is_empty().then(|| MoveResponse { text, score: None }.into()));
        Ok(found)
    }

    fn quit_command(&self) -> &'static str {
        "quit"
    }
}

/// Has the engine search the position at the cursor, and gives its move. Its other lines go to `on_info`.
fn search(
    connection: &mut dyn Connection,
    play: &dyn Playthrough,
    move_limits: MoveLimits,
    mut on_info: impl FnMut(&[&str]),
) -> Result<String, EngineError> {
    let position = format!("position fen {} moves {}", play.position_at(0), play.moves().join(" "));
    connection.send(position.trim_end_matches(" moves "));
    connection.send(&go(move_limits));
    loop {
        match connection.receive()?.split_whitespace().collect::<Vec<_>>()[..] {
            ["bestmove", ref rest @ ..] => {
                return Ok(rest.first().copied().unwrap_or_default().to_owned());
            }
            ref words => on_info(words),
        }
    }
}

/// The line in an `info` message, with its rank. One whose score is only a bound is left out.
fn read_line(words: &[&str]) -> Option<(u32, Suggestion)> {
    let after = |name| words.iter().position(|&word| word == name).map(|place| &words[place + 1..]);
    let number = |name| after(name)?.first()?.parse().ok();
    let is_passed_over = ["string", "lowerbound", "upperbound"].iter().any(|it| words.contains(it));
    let moves = after("pv").filter(|moves| !moves.is_empty() && !is_passed_over)?;
    let score = words.windows(3).find_map(read_score);
    let moves = moves.iter().copied().map(String::from).collect();
    Some((number("multipv").unwrap_or(1), Suggestion { moves, score, depth: number("depth") }))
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
