//! How a match stands, in words and as JSON.

use serde_json::json;

use crate::contract::Family;
use crate::language::{Language, Message};
use crate::matches::{FinishedGame, Hypothesis, Progress, Sprt};

pub struct Summary<'a> {
    /// As they were named on the command line.
    pub players: [&'a str; 2],
    pub sprt: Option<Sprt>,
    pub language: Language,
}

impl Summary<'_> {
    pub fn in_brief(&self, Progress { results, .. }: &Progress) -> String {
        let [wins, draws, losses] = results.tally();
        let ratio =
            self.sprt.map(|test| format!(", LLR {:.2}", test.log_likelihood_ratio(results)));
        format!(
            "+{wins} ={draws} -{losses}, Elo {:+.0} ± {:.0}{}",
            results.elo(),
            results.elo_error(),
            ratio.unwrap_or_default()
        )
    }

    pub fn in_full(&self, progress: &Progress) -> String {
        let results = &progress.results;
        let [wins, draws, losses] = results.tally();
        let mut lines = vec![
            Message::new("match-result")
                .with("first", self.players[0])
                .with("second", self.players[1])
                .with("wins", wins)
                .with("draws", draws)
                .with("losses", losses),
            Message::new("match-elo")
                .with("score", format!("{:.1}", 100.0 * results.score()))
                .with("elo", format!("{:+.0}", results.elo()))
                .with("error", format!("{:.0}", results.elo_error()))
                .with("pairs", results.pairs().map(|count| count.to_string()).join(" ")),
        ];
        if results.repeats() > 0 {
            lines.push(Message::new("match-repeats").with("count", results.repeats()));
        }
        lines.extend((0..2).map(|index| {
            let seconds = format!("{:.3}", seconds_per_move(progress, index));
            Message::new("match-time")
                .with("player", self.players[index])
                .with("seconds", seconds)
                .with("forfeits", progress.forfeits[index])
        }));
        lines.extend(self.sprt.map(|test| {
            let id = format!("match-sprt-{}", verdict(test, progress).unwrap_or("open"));
            Message::new(id).with("ratio", format!("{:.2}", test.log_likelihood_ratio(results)))
        }));
        lines.iter().map(|line| self.language.say(line)).collect::<Vec<_>>().join("\n")
    }

    pub fn as_json(&self, progress: &Progress) -> String {
        let results = &progress.results;
        let [wins, draws, losses] = results.tally();
        let sprt = self.sprt.map(|test| json!({"llr": test.log_likelihood_ratio(results), "accepted": verdict(test, progress)}));
        let result = json!({
            "wins": wins, "draws": draws, "losses": losses,
            "score": results.score(), "elo": results.elo(), "elo_error": results.elo_error(), "pairs": results.pairs(), "repeats": results.repeats(),
            "seconds_per_move": ([0, 1].map(|index| seconds_per_move(progress, index))), "forfeits": progress.forfeits, "sprt": sprt,
        });
        result.to_string()
    }

    /// Says who lost a game by a flag or a fault, and how.
    pub fn forfeit(&self, number: usize, played: &FinishedGame, family: &Family) -> String {
        let [first, second] =
            family.player_tags.map(|tag| played.record.tags.get(tag).unwrap_or("?"));
        let result = played.record.tags.verdict().map_or("*", |verdict| verdict.as_str());
        let game = Message::new("record-named-game")
            .with("number", number)
            .with("players", format!("{first} {result} {second}"));
        let cause = played.fault.clone().unwrap_or_else(|| played.outcome.explanation());
        self.language.say(&Message::new("record-fault").with("game", game).with("cause", cause))
    }
}

fn seconds_per_move(progress: &Progress, participant: usize) -> f64 {
    let (moves, time) = progress.thinking_time[participant];
    time.checked_div(moves).unwrap_or_default().as_secs_f64()
}

fn verdict(test: Sprt, progress: &Progress) -> Option<&'static str> {
    test.verdict(&progress.results)
        .map(|hypothesis| if hypothesis == Hypothesis::Null { "elo0" } else { "elo1" })
}
