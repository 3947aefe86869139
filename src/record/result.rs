//! Results as people write them, in the games in which Black moves first.

use super::Tags;
use super::tags::{self, Verdict};
use crate::rules::Side;

/// Holds a result that could not be understood, as it was written.
const AS_WRITTEN: &str = "ResultText";
/// A game is worth one point or two. A greater total is a count of pieces.
const MOST_POINTS: f64 = 2.0;

const NO_RESULT: [&str; 4] = ["", "?", "*", "void"];
const DRAWS: [&str; 9] =
    ["draw", "jigo", "tie", "remis", "ничья", "引き分け", "引分", "満局", "和"];
const BLACK: [&str; 5] = ["black", "чёрные", "чёрных", "черные", "черных"];
const WHITE: [&str; 3] = ["white", "белые", "белых"];
const WINS: [&str; 7] = ["+", "win", "won", "побед", "выигр", "勝", "胜"];
const LOSES: [&str; 11] = [
    "los",
    "resign",
    "forfeit",
    "timed out",
    "timeout",
    "проигр",
    "сдал",
    "負",
    "负",
    "投了",
    "认输",
];
const RESIGNATIONS: [&str; 6] = ["resign", "сдал", "投了", "中押", "中盘", "认输"];
const TIME_FORFEITS: [&str; 4] = ["time", "врем", "時間", "超时"];

impl Tags {
    /// Sets the result, and any margin and termination, from text such as `W+R`, `0:1`, `34-30` or
    /// `Black wins`. A score has Black's part first. Other text is kept in the tag `ResultText`.
    pub fn read_result(&mut self, text: &str) {
        let lower = text.trim().to_lowercase();
        if NO_RESULT.contains(&lower.as_str()) {
            return;
        }
        let (verdict, margin) = match named_winner(&lower) {
            Some(winner) => {
                let lead = lead(&lower).filter(|&lead| lead > 0.0);
                let sign = if winner == Side::First { 1.0 } else { -1.0 };
                (Verdict(Some(winner)), lead.map(|lead| sign * lead))
            }
            None => match without_named_winner(&lower) {
                Some(result) => result,
                None => return self.set(AS_WRITTEN, text.trim()),
            },
        };
        match margin {
            Some(margin) => self.set_margin(margin),
            None => self.set_verdict(verdict),
        }
        if verdict.0.is_none() {
            return;
        }
        if lower.ends_with("+r") || find(&lower, &RESIGNATIONS).is_some() {
            self.set(tags::TERMINATION, tags::RESIGNATION);
        } else if lower.ends_with("+t") || find(&lower, &TIME_FORFEITS).is_some() {
            self.set(tags::TERMINATION, tags::TIME_FORFEIT);
        }
    }
}

/// Where the first of these words begins.
fn find(text: &str, words: &[&str]) -> Option<usize> {
    words.iter().filter_map(|word| text.find(word)).min()
}

/// The winner, where the first side that is named either stands alone or is said to win or lose.
fn named_winner(text: &str) -> Option<Side> {
    // Only whole words count, since a player may be called Whitehead.
    let mut words = text.split(|c: char| !c.is_alphabetic()).enumerate();
    let side = words.find_map(|(place, word)| match (place, word) {
        (0, "b") => Some(Side::First),
        (0, "w") => Some(Side::Second),
        _ if BLACK.contains(&word) || word.starts_with(['黒', '黑']) => Some(Side::First),
        _ if WHITE.contains(&word) || word.starts_with('白') => Some(Side::Second),
        _ => None,
    })?;
    match (find(text, &WINS), find(text, &LOSES)) {
        (None, None) => ["b", "w", "black", "white"].contains(&text).then_some(side),
        (wins, loses) if wins.unwrap_or(usize::MAX) < loses.unwrap_or(usize::MAX) => Some(side),
        _ => Some(!side),
    }
}

/// How far ahead a named winner finished: `b+4`, `black wins by 4`, `white wins 40-24`.
fn lead(text: &str) -> Option<f64> {
    let (words, amount) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
    match score(amount.trim_end_matches(')')) {
        Some((first, second)) => (first + second > MOST_POINTS).then(|| (first - second).abs()),
        None if words.trim_end().ends_with('+') || words.ends_with(" by ") => number(amount),
        None => None,
    }
}

/// A draw, a score, or Black's lead with its sign.
fn without_named_winner(text: &str) -> Option<(Verdict, Option<f64>)> {
    let by_lead = |lead: f64| {
        Verdict((lead != 0.0).then_some(if lead > 0.0 { Side::First } else { Side::Second }))
    };
    if text.starts_with(['+', '-'])
        && let Some(lead) = number(text)
    {
        return Some((by_lead(lead), Some(lead)));
    }
    // A reason may follow a score, as in `1-0 (time)`.
    let before_reason = text.split(|c: char| c == '(' || c.is_alphabetic()).next()?;
    match score(before_reason.trim_end_matches([' ', ','])) {
        Some((first, second)) if first + second > 0.0 => {
            let lead = first - second;
            Some((by_lead(lead), (first + second > MOST_POINTS).then_some(lead)))
        }
        _ if ["0", "=", "d"].contains(&text)
            || number(text) == Some(0.5)
            || DRAWS.iter().any(|word| text.starts_with(word)) =>
        {
            Some((Verdict(None), None))
        }
        _ => None,
    }
}

/// The two parts of a score. In a forfeit, they are `+` and `-`.
fn score(text: &str) -> Option<(f64, f64)> {
    let part = |text: &str| match text.trim() {
        "+" => Some(1.0),
        "-" => Some(0.0),
        "=" => Some(0.5),
        other => number(other).filter(|&part| part >= 0.0),
    };
    let (first, second) =
        text.split_once([':', '：']).or_else(|| text.split_once(['-', '‐', '‑', '–', '—', '−']))?;
    part(first).zip(part(second))
}

fn number(text: &str) -> Option<f64> {
    match text {
        "½" | "1/2" => Some(0.5),
        _ => text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite()),
    }
}
