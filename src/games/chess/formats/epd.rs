//! FEN and EPD: a position on each line. EPD's operations become tags.

use super::pgn::{announced_turn, read_after_position};
use crate::contract::pgn::{Chosen, first_line, header};
use crate::contract::{Chunk, Fault, offset_of};
use crate::games::chess::BLACK;
use crate::games::chess::notation::shape::{is_move, looks_like_moves, may_be_move};
use crate::language::Message;
use crate::record::Tags;

const LONGEST_LABEL: usize = 400;

/// Whether a position is among a text's first lines.
pub(super) fn recognise(text: &str) -> bool {
    let has_kings = |line: &str| {
        let board = line.split_whitespace().next();
        board.is_some_and(|board| board.contains('K') && board.contains('k'))
    };
    let mut positions = text.lines().take(20).filter_map(from_board);
    positions.any(|line| has_kings(line) && !line.contains(" moves"))
}

/// A line from its board on, past any label. A board with a rank missing counts, to be reported.
fn from_board(line: &str) -> Option<&str> {
    let is_board = |word: &&str| {
        let slashes = word.matches('/').count();
        (slashes >= 7 || slashes >= 5 && word.contains(['K', 'k'])) && !word.contains([':', '.'])
    };
    // A board in a comment belongs to the game that the comment is in.
    let mut words = line.split_whitespace();
    let board = words.find(|word| is_board(word) || word.contains(['{', '[', ';']))?;
    let (label, rest) = line.split_at(offset_of(board, line));
    (is_board(&board) && !board.starts_with('{') && !looks_like_moves(label))
        .then(|| rest.trim_end())
}

/// The position on a text's first line, with the moves beside or below it, as puzzles are pasted.
pub(super) fn read(text: &str, chosen: Chosen<'_>) -> Option<Chunk> {
    // Games may follow one another on one endless line, so a board is sought only near its start.
    let front = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let heading = first_line(front);
    let board = from_board(heading).or_else(|| {
        let board = from_board(first_line(front[heading.len()..].trim_start()))?;
        announced_turn(heading).filter(|_| !looks_like_moves(heading)).map(|_| board)
    });
    let start = offset_of(board?, text);
    let line = first_line(&text[start..]).trim_end();
    let below = start + line.len();
    if header::is_tag(&text[below..]) {
        return None;
    }
    let beside =
        line.split_whitespace().skip(1).take_while(|word| !word.contains([';', '"'])).find(
            |word| {
                word.starts_with(|c: char| c.is_ascii_digit())
                    && is_numbered_move(&line[offset_of(word, line)..])
            },
        );
    let line = beside.map_or(line, |word| line[..offset_of(word, line)].trim_end());
    let (first_below, end) = moves_below(text, below);
    let turn_above = announced_turn(&text[..start]);
    let below = if turn_above.is_none() { end_of_caption(text, below) } else { below };
    let at = beside.map(|word| offset_of(word, text)).or(first_below).unwrap_or(below);
    let turn = turn_above.or_else(|| announced_turn(&text[start..at]));
    let text = &text[..end.max(below)];

    let read = read_position(line).map_err(Fault::from).and_then(|(mut fen, tags)| {
        if turn == Some(BLACK) && !fen.contains([' ', '\t', '_']) {
            fen.push_str(" b");
        }
        read_after_position(text, at, &fen, tags, chosen)
    });
    Some(match read {
        Ok((record, length)) => Chunk { length, game: Some(Ok(record)) },
        Err(fault) => Chunk { length: text.len(), game: Some(Err(fault)) },
    })
}

/// Where the line after `from` ends if it names the side to move, and otherwise `from`.
fn end_of_caption(text: &str, from: usize) -> usize {
    let rest = text[from..].trim_start_matches([' ', '\t', '\r']);
    let line = first_line(rest.strip_prefix('\n').unwrap_or(rest));
    let is_caption =
        from_board(line).is_none() && !line.contains(['{', '}']) && announced_turn(line).is_some();
    if is_caption { offset_of(line, text) + line.len() } else { from }
}

fn is_numbered_move(text: &str) -> bool {
    text.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(['.', '…'])
        && looks_like_moves(text)
}

/// Where moves begin between `from` and the next position or tag, and where they end.
fn moves_below(text: &str, from: usize) -> (Option<usize>, usize) {
    let lines = text[from..].split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let (mut start, mut end) = (None, from);
    for line in lines.take_while(|line| from_board(line).is_none() && !header::begins(line)) {
        let offset = offset_of(line, text);
        let words = || {
            line.split([' ', '\t', '.', '…', ',']).filter(|word| word.contains(char::is_alphabetic))
        };
        if start.is_none() {
            let is_numbered =
                line.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == '…');
            let begins_with = if is_numbered { may_be_move } else { is_move };
            let is_moves =
                looks_like_moves(&text[offset..]) || words().next().is_some_and(begins_with);
            // A label may come first, as in "Solution: 1. Rb8#".
            let labelled = || {
                let mut rests = line.split_whitespace().map(|word| offset_of(word, text));
                rests.find(|&at| is_numbered_move(&text[at..offset + line.len()]))
            };
            let after_caption = || {
                let (caption, moves) = line.split_once(':')?;
                announced_turn(caption)?;
                moves
                    .split_whitespace()
                    .next()
                    .filter(|word| is_move(word))
                    .map(|word| offset_of(word, text))
            };
            start = if is_moves { Some(offset) } else { labelled().or_else(after_caption) };
        }
        let is_title = line.contains(char::is_alphabetic)
            && !line.contains('}')
            && !looks_like_moves(line)
            && !words().any(may_be_move);
        if start.is_some() && !is_title {
            end = offset + line.len();
        }
    }
    (start.map(|start| start.min(end)), end)
}

/// A line's FEN, and its operations as tags.
fn read_position(line: &str) -> Result<(String, Tags), Message> {
    let line = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line);
    let (head, _) = line.split_once(';').unwrap_or((line, ""));
    let is_field = |(index, word): &(usize, &str)| {
        *index < 4 || word.bytes().all(|byte| byte.is_ascii_digit())
    };
    let fields = head.split_whitespace().enumerate().take(6).take_while(is_field);
    let end = fields.last().map_or(0, |(_, word)| offset_of(word, line) + word.len());

    let mut tags = Tags::default();
    let mut is_quoted = false;
    let ends_operation = |c| {
        is_quoted ^= c == '"';
        c == ';' && !is_quoted
    };
    for operation in
        line[end..].split(ends_operation).map(str::trim).filter(|operation| !operation.is_empty())
    {
        let (name, value) = operation.split_once(char::is_whitespace).unwrap_or((operation, ""));
        tags.accept(name, value.trim().trim_matches('"'))?;
    }
    let fen = match (line[..end].split_whitespace().count(), tags.get("hmvc"), tags.get("fmvn")) {
        (4, clock, number) => {
            format!("{} {} {}", &line[..end], clock.unwrap_or("0"), number.unwrap_or("1"))
        }
        _ => line[..end].to_owned(),
    };
    Ok((fen, tags))
}
