//! The game that the name of a set of rules stands for.

use crate::games::rows::variant::Kind;

/// The opening rules that renju's federation has used or certified are all played with fouls.
const RENJU: &[&str] = &[
    "renju",
    "rif",
    "yamaguchi",
    "soosyrv",
    "soosorv",
    "soosõrv",
    "taraguchi",
    "tarannikov",
    "sakata",
    "jonsson",
    "рэндзю",
    "рендзю",
    "連珠",
    "连珠",
    "山口",
    "有禁手",
];
const FREESTYLE: &[&str] = &["freestyle", "free", "无禁手"];
/// Gomoku's tournaments, which use these opening rules, don't count six in a row.
const EXACT: &[&str] = &["standard", "exact", "exactly", "swap", "pro", "longpro"];
/// Words that tell none of the three games from another.
const NEUTRAL: &[&str] = &[
    "gomoku",
    "go",
    "moku",
    "five",
    "long",
    "style",
    "opening",
    "rule",
    "rules",
    "n",
    "classic",
    "international",
];

/// `None` if a word of the name is unknown, since it may change the game, as in "Caro Swap2".
pub(super) fn kind_named(name: &str) -> Option<Kind> {
    let name = name.trim().to_lowercase();
    let words: Vec<_> =
        name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() {
        // These are the numbers of Gomocup's protocol.
        return match name.as_str() {
            "" | "0" => Some(Kind::Gomoku),
            "1" => Some(Kind::ExactGomoku),
            "4" => Some(Kind::Renju),
            _ => None,
        };
    }
    // Without a game's name, these are taken as renju's rules.
    if matches!(words[..], ["international" | "classic"] | ["international" | "classic", "rules"]) {
        return Some(Kind::Renju);
    }
    // Unlike the other swaps, this one is played with freestyle's rules.
    if words.ends_with(&["move"]) && words.windows(2).any(|pair| pair == ["swap", "after"]) {
        let rest = name.split("swap").next().unwrap_or_default();
        return kind_named(rest);
    }
    let kinds = [
        (RENJU, Kind::Renju),
        (FREESTYLE, Kind::Gomoku),
        (EXACT, Kind::ExactGomoku),
        (NEUTRAL, Kind::Gomoku),
    ];
    if !words.iter().all(|word| kinds.iter().any(|(known, _)| known.contains(word))) {
        return None;
    }
    let (_, kind) =
        kinds.iter().find(|(known, _)| words.iter().any(|word| known.contains(word)))?;
    Some(*kind)
}
