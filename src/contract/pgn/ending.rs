//! Results as files write them: a verdict, a forfeit or a score.

use crate::record::Tags;
use crate::record::tags::{self, Verdict};
use crate::rules::Side;

/// What leagues add to the result of a game that was not played.
const FORFEIT_WORDS: [&str; 11] =
    ["byforfeit", "forfeit", "forfait", "default", "def", "kampflos", "kl", "w/o", "wo", "ff", "f"];

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It didn't.
    Unfinished,
    /// It was played out.
    Played(Verdict),
    /// This side won without playing, or both sides lost.
    Forfeit(Option<Side>),
    /// The first side's lead in a score such as `33-31`.
    Lead(i16),
}

impl Ending {
    /// The value of `Termination` when one side forfeits.
    pub const FORFEIT: &str = "forfeit";
    /// The value of `Termination` when both do. The result is then `*`, as nobody won or drew.
    pub const DOUBLE_FORFEIT: &str = "double forfeit";

    /// Reads a result as people write one.
    pub fn parse(text: &str) -> Option<Self> {
        match Verdict::parse(text) {
            Some(verdict) => Some(Self::Played(verdict)),
            None if text == "*" => Some(Self::Unfinished),
            None => Self::parse_unusual(text),
        }
    }

    #[cold]
    fn parse_unusual(text: &str) -> Option<Self> {
        let kept = text.chars().filter(|c| !c.is_whitespace() && !"()".contains(*c));
        let plain: String =
            kept.map(|c| if "‐‑–—−".contains(c) { '-' } else { c.to_ascii_lowercase() }).collect();
        let unplayed =
            FORFEIT_WORDS.iter().find_map(|word| plain.trim_end_matches('.').strip_suffix(word));
        let winner = match &*unplayed.unwrap_or(&plain).replace("f-", "-").replace(':', "-") {
            "+--" | "+/-" | "+-" => Some(Side::First),
            "--+" | "-/+" | "-+" => Some(Side::Second),
            "---" | "-/-" | "0-0" => None,
            "1-0" if unplayed.is_some() => Some(Side::First),
            "0-1" if unplayed.is_some() => Some(Side::Second),
            other => return Verdict::parse(other).map(Self::Played).or_else(|| Self::score(other)),
        };
        Some(Self::Forfeit(winner))
    }

    fn score(text: &str) -> Option<Self> {
        let (first, second) = text.split_once('-')?;
        let (first, second): (u8, u8) = (first.parse().ok()?, second.parse().ok()?);
        (first.max(second) > 1).then(|| Self::Lead(i16::from(first) - i16::from(second)))
    }

    /// The winner or the draw, if there is one.
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Unfinished | Self::Forfeit(None) => None,
            Self::Played(verdict) => Some(verdict),
            Self::Forfeit(winner) => Some(Verdict(winner)),
            Self::Lead(0) => Some(Verdict(None)),
            Self::Lead(1..) => Some(Verdict(Some(Side::First))),
            Self::Lead(_) => Some(Verdict(Some(Side::Second))),
        }
    }

    /// Sets the result, with any margin or reason.
    pub fn tag(self, tags: &mut Tags) {
        match self {
            Self::Unfinished => {}
            Self::Played(verdict) if tags.get(tags::RESULT) == Some(verdict.as_str()) => {}
            Self::Played(verdict) => tags.set_verdict(verdict),
            Self::Lead(lead) => tags.set_margin(lead.into()),
            Self::Forfeit(winner) => {
                tags.set(tags::RESULT, self.verdict().map_or("*", Verdict::as_str));
                if tags.known(tags::TERMINATION).is_none() {
                    let reason = winner.map_or(Self::DOUBLE_FORFEIT, |_| Self::FORFEIT);
                    tags.set(tags::TERMINATION, reason);
                }
            }
        }
    }
}
