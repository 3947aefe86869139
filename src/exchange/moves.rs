//! Bare lists of moves. One that doesn't begin at its game's start is `POSITION moves M M ...`.

use std::sync::Arc;

use crate::contract::{Chunk, Confidence, Fault, Format, Game, RecordBuilder, offset_of, replay};
use crate::language::Message;
use crate::record::tags::Verdict;
use crate::record::{Record, Tags};

const AFTER_POSITION: &str = " moves";
const LINES_SAMPLED: usize = 20;
/// A title may name an opening's first moves, but not this many in a row.
const CONCLUSIVE_RUN: usize = 4;
const WORDS_SEARCHED: usize = 50;
const SHORTEST_BOARD: usize = 8;
/// A score sheet has no more moves than this on a line.
const MOVES_ON_A_SHEET_LINE: usize = 2;

/// One game on each line.
pub(super) static BY_LINE: Format = Format {
    name: "moves",
    recognise: |_| Confidence::Possible,
    read: |text, game| read(lines(text).next().unwrap_or_default(), game),
    write: Some(write),
    holds_notes: false,
};

/// Games that run over several lines, with blank lines between them.
pub(super) static BY_PARAGRAPH: Format =
    Format { read: |text, game| read(paragraph(text, game), game), ..BY_LINE };

fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let end = rest
            .find(['\n', '\r'])
            .map_or(rest.len(), |at| at + if rest[at..].starts_with("\r\n") { 2 } else { 1 });
        let (line, after) = rest.split_at(end);
        rest = after;
        (!line.is_empty()).then_some(line)
    })
}

/// The lines up to the next game, which begins after a blank line or a title, or with move 1.
fn paragraph<'a>(text: &'a str, game: Option<&Arc<dyn Game>>) -> &'a str {
    let mut lines = lines(text);
    let first = lines.next().unwrap_or_default();
    let Some(game) = game.filter(|game| !is_prose(first, game)) else { return first };
    let mut follows_gap = false;
    let next_game = lines.find(|line| {
        let is_gap = is_prose(line, game);
        let follows_gap = std::mem::replace(&mut follows_gap, is_gap);
        !is_gap && move_number(line).map_or(follows_gap, |number| number == 1)
    });
    let mut game_text = next_game.map_or(text, |line| &text[..offset_of(line, text)]);
    while let Some((rest, _)) =
        game_text.trim_end().rsplit_once(['\n', '\r']).filter(|(_, last)| is_prose(last, game))
    {
        game_text = rest;
    }
    game_text
}

/// The number of the first side's move that a line begins with.
fn move_number(line: &str) -> Option<u32> {
    let (number, rest) = line.trim_start().split_once('.')?;
    Some(number.parse::<u32>().ok()?.saturating_add(rest.starts_with('.').into()))
}

/// Whether a sample's games run over several lines, rather than taking one each.
pub(super) fn is_wrapped(sample: &str, game: &Arc<dyn Game>) -> bool {
    let sampled: Vec<_> =
        lines(sample).filter(|line| !is_prose(line, game)).take(LINES_SAMPLED).collect();
    let whole_games = sampled.iter().filter_map(|line| read_game(line, game).ok());
    let lengths: Vec<_> = whole_games.map(|record| record.moves().count()).collect();
    let is_list_of_games = lengths.len() == sampled.len()
        && lengths.iter().any(|&length| length > MOVES_ON_A_SHEET_LINE);
    let reads_as_one = || read_game(&sampled.concat(), game).is_ok();
    sampled.iter().any(|line| move_number(line) > Some(1))
        || (sampled.len() > 1
            && !is_list_of_games
            && (2 * lengths.len() < sampled.len() || reads_as_one()))
}

/// Whether a line is blank or a title: most of its words look like neither moves nor a position.
fn is_prose(line: &str, game: &Arc<dyn Game>) -> bool {
    let is_square = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let is_move = |word: &&str| {
        word.as_bytes().windows(2).any(is_square)
            || ["O-O", "0-0", "0000", "pass"].iter().any(|special| word.starts_with(special))
    };
    let is_board = |word: &str| {
        let is_square = |c: char| {
            game.layout().pieces.iter().any(|piece| piece.letter == c)
                || c.is_ascii_digit()
                || "/-.;".contains(c)
        };
        word.len() > SHORTEST_BOARD
            && word.chars().all(is_square)
            && word.contains(|c: char| c == '/' || c.is_alphabetic())
    };
    let words =
        line.split_whitespace().filter(|word| is_move(word) || word.contains(char::is_alphabetic));
    let (moves, others): (Vec<_>, Vec<_>) = words.partition(is_move);
    let has_moves = !moves.is_empty() && moves.len() >= others.len();
    line.starts_with(['#', '%'])
        || !(has_moves
            || has_opening_moves(line, game)
            || line.split_whitespace().any(is_board)
            || Verdict::parse(line).is_some())
}

/// Whether a line holds a run of legal moves from the game's start.
fn has_opening_moves(line: &str, game: &Arc<dyn Game>) -> bool {
    let Ok(mut play) = game.clone().begin(None, 0) else { return false };
    let words = game.layout().split_moves(line);
    let mut plays = |moves: &[&str]| {
        moves.iter().try_fold(0, |ply, text| play.play_recorded(ply, text)).is_ok()
    };
    words.first_chunk::<2>().is_some_and(|first| plays(first))
        || words.windows(CONCLUSIVE_RUN).take(WORDS_SEARCHED).any(plays)
}

fn read(text: &str, game: Option<&Arc<dyn Game>>) -> Chunk {
    let game = game.filter(|game| !is_prose(lines(text).next().unwrap_or_default(), game));
    Chunk { length: text.len(), game: game.map(|game| read_game(text, game)) }
}

fn read_game(text: &str, game: &Arc<dyn Game>) -> Result<Record, Fault> {
    let (position, list) = match text.split_once(AFTER_POSITION) {
        Some((position, list)) => (Some(position), list),
        None if game.clone().begin(Some(text), 0).is_ok() => (Some(text), &text[text.len()..]),
        None => (None, text),
    };
    let mut builder = RecordBuilder::new(game, position, Tags::default())?;
    let list = list.trim_end();
    let (list, result) = list
        .rsplit_once(char::is_whitespace)
        .filter(|(_, last)| {
            *last == "*" || Verdict::parse(last).is_some() || margin(last).is_some()
        })
        .unwrap_or((list, ""));
    for (index, word) in game.layout().split_moves(list).into_iter().enumerate() {
        builder.play(word).map_err(|cause| Fault {
            plies: index,
            ..Fault::in_move(offset_of(word, text), index + 1, word, cause)
        })?;
    }
    if let Some(verdict) = Verdict::parse(result) {
        builder.tags_mut().set_verdict(verdict);
    } else if let Some(margin) = margin(result) {
        builder.tags_mut().set_margin(margin);
    }
    builder.tag_result();
    Ok(builder.finish())
}

/// The first side's lead in a score such as `33-31`.
fn margin(score: &str) -> Option<f64> {
    let (first, second) = score.split_once('-')?;
    let (first, second): (u8, u8) = (first.parse().ok()?, second.parse().ok()?);
    (first.max(second) > 1).then(|| f64::from(first) - f64::from(second))
}

fn write(game: &Arc<dyn Game>, record: &Record, out: &mut String) -> Result<(), Message> {
    let play = replay(game, &record.start, &record.moves().collect::<Vec<_>>())?;
    // Other programs' transcripts leave forced passes out.
    let chosen = record.moves().enumerate().filter(|&(ply, _)| !play.is_pass(ply));
    let words: Vec<_> = chosen.map(|(_, id)| id).collect();
    // A game with a random start always needs its position written.
    let is_usual_start = (0..2).all(|seed| {
        game.clone().begin(None, seed).is_ok_and(|play| play.position_at(0) == record.start)
    });
    if words.is_empty() || !is_usual_start {
        out.extend([
            record.start.as_str(),
            AFTER_POSITION,
            if words.is_empty() { "" } else { " " },
        ]);
    }
    out.extend([&words.join(" "), "\n"]);
    Ok(())
}
