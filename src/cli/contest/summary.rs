//! How a match stands, in words and as JSON.

use serde_json::json;

use crate::contract::Family;
use crate::language::{Language, Message};
use crate::matches::{Hypothesis, Played, Progress, Sprt};

pub struct Summary<'a> {
    /// As they were named on the command line.
    pub players: [&'a str; 2],
    pub sprt: Option<Sprt>,
    pub language: Language,
}

impl Summary<'_> {
    pub fn in_brief(&self, Progress { standing, .. }: &Progress) -> String {
        let [wins, draws, losses] = standing.tally();
        let ratio =
            self.sprt.map(|test| format!(", LLR {:.2}", test.log_likelihood_ratio(standing)));
        format!(
            "+{wins} ={draws} -{losses}, Elo {:+.0} ± {:.0}{}",
            standing.elo(),
            standing.elo_error(),
            ratio.unwrap_or_default()
        )
    }

    pub fn in_full(&self, progress: &Progress) -> String {
        let standing = &progress.standing;
        let [wins, draws, losses] = standing.tally();
        let mut lines = vec![
            Message::new("match-result")
                .with("first", self.players[0])
                .with("second", self.players[1])
                .with("wins", wins)
                .with("draws", draws)
                .with("losses", losses),
            Message::new("match-elo")
                .with("score", format!("{:.1}", 100.0 * standing.score()))
                .with("elo", format!("{:+.0}", standing.elo()))
                .with("error", format!("{:.0}", standing.elo_error()))
                .with("pairs", standing.pairs().map(|count| count.to_string()).join(" ")),
        ];
        if standing.repeats() > 0 {
            lines.push(Message::new("match-repeats").with("count", standing.repeats()));
        }
        lines.extend((0..2).map(|index| {
            let seconds = format!("{:.3}", seconds_a_move(progress, index));
            Message::new("match-time")
                .with("player", self.players[index])
                .with("seconds", seconds)
                .with("forfeits", progress.forfeits[index])
        }));
        lines.extend(self.sprt.map(|test| {
            let id = format!("match-sprt-{}", verdict(test, progress).unwrap_or("open"));
            Message::new(id).with("ratio", format!("{:.2}", test.log_likelihood_ratio(standing)))
        }));
        lines.iter().map(|line| self.language.say(line)).collect::<Vec<_>>().join("\n")
    }

    pub fn as_json(&self, progress: &Progress) -> String {
        let standing = &progress.standing;
        let [wins, draws, losses] = standing.tally();
        let sprt = self.sprt.map(|test| json!({"llr": test.log_likelihood_ratio(standing), "accepted": verdict(test, progress)}));
        let result = json!({
            "wins": wins, "draws": draws, "losses": losses,
            "score": standing.score(), "elo": standing.elo(), "elo_error": standing.elo_error(), "pairs": standing.pairs(), "repeats": standing.repeats(),
            "seconds_per_move": ([0, 1].map(|index| seconds_a_move(progress, index))), "forfeits": progress.forfeits, "sprt": sprt,
        });
        result.to_string()
    }

    /// Says who lost a game by a flag or a fault, and how.
    pub fn forfeit(&self, number: usize, played: &Played, family: &Family) -> String {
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

fn seconds_a_move(progress: &Progress, entrant: usize) -> f64 {
    let (moves, time) = progress.thought[entrant];
    time.checked_div(moves).unwrap_or_default().as_secs_f64()
}

fn verdict(test: Sprt, progress: &Progress) -> Option<&'static str> {
    test.verdict(&progress.standing)
        .map(|hypothesis| if hypothesis == Hypothesis::Null { "elo0" } else { "elo1" })
}
