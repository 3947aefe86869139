//! Finds where each game of a list begins and ends, and reads it.

use std::sync::Arc;

use super::AFTER_POSITION;
use super::line::{
    has_square, is_label, is_short_word, is_squareless_move, is_timing, lines, move_number,
    without_clutter,
};
use crate::contract::pgn::{Chosen, Ending, Letters, Notation, ends_with_a_result, is_whole_game};
use crate::contract::{Chunk, Fault, Game, RecordBuilder, after_label, latin_files, offset_of};
use crate::language::Message;
use crate::record::tags::Verdict;
use crate::record::{Record, Tags};

const LINES_SAMPLED: usize = 20;
/// A title may name an opening's first moves, but not this many in a row.
const CONCLUSIVE_RUN: usize = 4;
const WORDS_SEARCHED: usize = 50;
const SHORTEST_BOARD: usize = 8;
/// So many squares written as one word are a transcript, whatever stands beside them.
const SHORTEST_TRANSCRIPT: usize = 3;
/// A score sheet has no more moves than this on a line.
const MOVES_ON_A_SHEET_LINE: usize = 2;

/// Reads the lists of one game.
pub struct Lists {
    game: Arc<dyn Game>,
    notation: Option<&'static Notation>,
    letters: Option<&'static Letters>,
    /// Whether games run over several lines, rather than taking one each.
    is_wrapped: bool,
}

impl Lists {
    /// A reader for lists that are laid out as this sample is.
    pub fn like(
        sample: &str,
        game: Arc<dyn Game>,
        notation: Option<&'static Notation>,
        letters: Option<&'static Letters>,
    ) -> Self {
        let by_line = Self { game, notation, letters, is_wrapped: false };
        Self { is_wrapped: by_line.finds_wrapped(sample), ..by_line }
    }

    pub fn read(&self, text: &str) -> Chunk {
        if let Some(chunk) = self.read_from_board(text) {
            return chunk;
        }
        let first = lines(text).next().unwrap_or_default();
        let list = match self.kind_of(first) {
            Kind::Gap | Kind::Timing => return Chunk::without_game(first.len()),
            Kind::Number if !self.is_wrapped => return Chunk::without_game(first.len()),
            _ if self.is_wrapped => self.paragraph(text),
            _ => first,
        };
        let list = self.with_result_below(list, text);
        let has_moves = lines(list).any(|line| self.kind_of(line) == Kind::Moves);
        Chunk { length: list.len(), game: has_moves.then(|| self.read_game(list)) }
    }

    /// A list at the front of `text`, with the next line if that is its result or score.
    fn with_result_below<'a>(&self, list: &'a str, text: &'a str) -> &'a str {
        let next = lines(&text[list.len()..]).next().unwrap_or_default();
        match Ending::parse(next.trim()) {
            Some(Ending::Lead(_)) if self.notation.is_some() => list,
            Some(Ending::Lead(_) | Ending::Played(_)) => &text[..list.len() + next.len()],
            _ => list,
        }
    }

    /// Reads a position, with the moves that stand beside or below it.
    fn read_from_board(&self, text: &str) -> Option<Chunk> {
        let board = self.leading_board(text)?;
        let mut below = lines(&text[board.len()..]);
        let first = below.find(|line| {
            self.kind_of(line) != Kind::Gap
                || self.leading_board(&text[offset_of(line, text)..]).is_some()
        });
        let rest = first.map_or("", |line| &text[offset_of(line, text)..]);
        let has_moves = first
            .is_some_and(|line| !self.has_position(line) && self.leading_board(rest).is_none());
        if has_moves {
            let list = self.paragraph(rest);
            let (at, game) = (offset_of(list, text), self.read_moves(list, Some(board)));
            // Moves that fit only the usual start are a game of their own.
            if game.is_ok() || self.read_moves(list, None).is_err() {
                let game = game.map_err(|fault| Fault { offset: at + fault.offset, ..fault });
                return Some(Chunk { length: at + list.len(), game: Some(game) });
            }
        }
        Some(Chunk { length: board.len(), game: Some(self.read_moves("", Some(board))) })
    }

    /// The position that a text begins with: on one line, or with a line for each row.
    fn leading_board<'a>(&self, text: &'a str) -> Option<&'a str> {
        let first = lines(text).next()?;
        let is_symbol = |c: char| c.is_whitespace() || "-.*_+".contains(c) || self.is_piece(c);
        let layout = self.game.layout();
        let symbols = first.split_whitespace().map(str::len).sum::<usize>();
        let ends = if symbols == layout.columns.len() && first.chars().all(is_symbol) {
            // The side to move may have a line of its own.
            let last = lines(text).skip(layout.rows.len() - 1).take(2);
            last.map(|line| offset_of(line, text) + line.len()).collect()
        } else if (self.has_position(first) || symbols > layout.columns.len() * layout.rows.len())
            && !first.contains(AFTER_POSITION)
        {
            let words = first.split_whitespace().take_while(|word| !word.contains(';'));
            let beside = words.skip(1).find(|word| has_square(word) || move_number(word).is_some());
            let after_semicolon = first.split_once(';').map(|(_, rest)| rest);
            if let Some(moves) = after_semicolon.filter(|rest| self.is_transcript(rest, 1)) {
                vec![offset_of(moves, text)]
            } else {
                let with_turn_below = lines(text).take(2).map(str::len).sum();
                let beside = beside.map(|word| offset_of(word, text));
                [with_turn_below].into_iter().chain(beside).chain([first.len()]).collect()
            }
        } else {
            Vec::new()
        };
        let mut boards = ends.into_iter().rev().map(|end| &text[..end]);
        boards.find(|board| self.game.clone().begin(Some(board), 0).is_ok())
    }

    /// The lines up to the next game, which begins after a blank line, a title or a result, or with
    /// move 1 or a position.
    fn paragraph<'a>(&self, text: &'a str) -> &'a str {
        let mut lines = lines(text);
        let first = lines.next().unwrap_or_default();
        let is_item = |line: &str| self.game.layout().split_moves(line).len() <= 1;
        // A list that was copied from a page may have a gap after every item.
        let mut usual_gap = (!is_item(first)).then_some(0);
        let (mut last, mut gap, mut labels) = (first, 0, 0);
        let mut has_numbers = self.kind_of(first) == Kind::Number;
        for line in lines {
            match self.kind_of(line) {
                Kind::Number => has_numbers = true,
                Kind::Timing => {
                    (gap, labels) = (0, 0);
                    continue;
                }
                Kind::Gap if self.leading_board(&text[offset_of(line, text)..]).is_some() => break,
                // Among single items, a short word is a mistyped move rather than a title.
                Kind::Gap if is_short_word(line) && is_item(last) => {
                    (gap, labels) = (0, 0);
                    continue;
                }
                Kind::Gap if !line.trim_start().starts_with('{') => {
                    gap += 1;
                    labels += usize::from(!line.trim().is_empty());
                    continue;
                }
                _ => {}
            }
            // Where numbers have lines of their own, the next game begins with 1, and a label such
            // as an opening's name is one more item.
            if has_numbers && is_item(last) && is_item(line) {
                gap = (gap - labels) / (labels + 1);
            }
            let usual = *usual_gap.get_or_insert(if is_item(line) { gap } else { 0 });
            let begins_game = match move_number(line) {
                Some(number) => number == 1,
                None => {
                    gap > usual || ends_with_a_result(last) && !line.trim_start().starts_with('{')
                }
            };
            if begins_game || self.has_position(line) {
                break;
            }
            (last, gap, labels) = (line, 0, 0);
        }
        &text[..offset_of(last, text) + last.len()]
    }

    fn finds_wrapped(&self, sample: &str) -> bool {
        let of_kind = |kind| lines(sample).filter(move |line| self.kind_of(line) == kind);
        let sampled: Vec<_> = of_kind(Kind::Moves).take(LINES_SAMPLED).collect();
        let whole_games = sampled.iter().filter_map(|line| self.read_game(line).ok());
        let lengths: Vec<_> = whole_games.map(|record| record.moves().count()).collect();
        let longest = lengths.iter().copied().max().unwrap_or(0);
        let is_list_of_games = lengths.len() == sampled.len() && longest > MOVES_ON_A_SHEET_LINE;
        let reads_as_one =
            |lines: &[&str]| lines.len() > 1 && self.read_game(&lines.concat()).is_ok();
        let first_paragraph = || {
            let end = sampled
                .first()
                .map_or("", |line| self.paragraph(&sample[offset_of(line, sample)..]));
            let count = lines(end).filter(|line| self.kind_of(line) == Kind::Moves).count();
            &sampled[..count.min(sampled.len())]
        };
        sampled.iter().any(|line| move_number(line) > Some(1))
            || (sampled.len() > 1
                && !is_list_of_games
                && (2 * lengths.len() < sampled.len()
                    || reads_as_one(&sampled)
                    || reads_as_one(first_paragraph())
                    || longest == 1 && reads_as_one(&sampled[..2])))
    }

    fn kind_of(&self, line: &str) -> Kind {
        let item = line.trim();
        if is_timing(item) {
            Kind::Timing
        } else if move_number(item).is_some()
            && item.chars().all(|c| c.is_ascii_digit() || ". …)".contains(c))
        {
            Kind::Number
        } else if self.is_prose(item) {
            Kind::Gap
        } else {
            Kind::Moves
        }
    }

    /// Whether a line is blank or a title: most of its words look like neither moves nor a position.
    fn is_prose(&self, line: &str) -> bool {
        let is_move = |word: &&str| has_square(word) || is_squareless_move(word, line);
        let words = line
            .split_whitespace()
            .filter(|word| is_move(word) || word.contains(char::is_alphabetic));
        let (moves, others): (Vec<_>, Vec<_>) = words.partition(is_move);
        let has_moves = !moves.is_empty() && moves.len() >= others.len();
        line.is_empty()
            || line.starts_with(['#', '%'])
            || !(has_moves
                || is_whole_game(line)
                || line
                    .split_whitespace()
                    .any(|it| self.is_transcript(after_label(it), SHORTEST_TRANSCRIPT))
                || self.has_opening_moves(line)
                || self.has_position(line)
                || Verdict::parse(line).is_some())
    }

    /// Whether a text is nothing but squares, and at least so many.
    fn is_transcript(&self, text: &str, fewest: usize) -> bool {
        let words = self.game.layout().split_moves(text);
        words.len() >= fewest && words.iter().all(|word| has_square(word))
    }

    fn is_piece(&self, letter: char) -> bool {
        self.game.layout().pieces.iter().any(|piece| piece.letter.eq_ignore_ascii_case(&letter))
    }

    /// Whether a line holds what is meant as a board.
    fn has_position(&self, line: &str) -> bool {
        let is_square = |c: char| self.is_piece(c) || c.is_ascii_digit() || "/-.;*".contains(c);
        line.split_whitespace().any(|word| {
            word.len() > SHORTEST_BOARD
                && word.chars().all(is_square)
                && word.contains(|c: char| c == '/' || c.is_alphabetic())
                && (word.contains('/') || !has_square(word))
        })
    }

    /// Whether a line holds a run of legal moves from the game's start.
    fn has_opening_moves(&self, line: &str) -> bool {
        let Ok(mut play) = self.game.clone().begin(None, 0) else { return false };
        let words = self.game.layout().split_moves(line);
        let mut plays = |moves: &[&str]| {
            moves.iter().try_fold(0, |ply, text| play.play_recorded(ply, text)).is_ok()
        };
        words.first_chunk::<2>().is_some_and(|first| plays(first))
            || words.windows(CONCLUSIVE_RUN).take(WORDS_SEARCHED).any(plays)
    }

    fn read_game(&self, text: &str) -> Result<Record, Fault> {
        let (position, list) = match text.split_once(AFTER_POSITION) {
            Some((position, list)) => (Some(position), list),
            None if self.game.clone().begin(Some(text), 0).is_ok() => {
                (Some(text), &text[text.len()..])
            }
            None => (None, text),
        };
        self.read_moves(list, position)
            .map_err(|fault| Fault { offset: offset_of(list, text) + fault.offset, ..fault })
    }

    fn read_moves(&self, list: &str, position: Option<&str>) -> Result<Record, Fault> {
        let has_labels =
            !list.contains('{') && lines(list).any(|line| self.kind_of(line) == Kind::Number);
        let without_label = |line| {
            let moves = match self.notation {
                _ if has_labels && self.kind_of(line) == Kind::Gap && is_label(line) => "",
                // A colon is a capture in chess.
                Some(_) => line,
                None => after_label(line),
            };
            " ".repeat(line.len() - moves.len()) + &without_clutter(moves)
        };
        let list: String = lines(list).map(without_label).collect();
        match self.notation {
            Some(notation) => {
                let chosen = Chosen { game: Some(&self.game), letters: self.letters };
                (notation.read_list)(&list, position, chosen)
            }
            None => self.read_squares(list.trim_end(), position),
        }
    }

    fn read_squares(&self, text: &str, position: Option<&str>) -> Result<Record, Fault> {
        let mut builder = RecordBuilder::new(&self.game, position, Tags::default())?;
        let last = text.rsplit_once(char::is_whitespace);
        let ending = last.and_then(|(list, last)| Some((list, Ending::parse(last)?)));
        let (list, ending) = ending.unwrap_or((text, Ending::Unfinished));
        let mut plies = 0;
        for word in list.split_whitespace() {
            for square in self.game.layout().split_moves(&latin_files(word)) {
                builder.play(square).map_err(|cause| Fault {
                    plies,
                    ..Fault::in_move(offset_of(word, text), plies + 1, square, cause)
                })?;
                plies += 1;
            }
        }
        // Numbers alone would all pass for move numbers.
        if plies == 0 && is_whole_game(text) && list.trim() != "1." {
            return Err(Message::new("record-stray-text").quoting("text", list).into());
        }
        ending.tag(builder.tags_mut());
        builder.tag_result();
        Ok(builder.finish())
    }
}

/// What a line of a list is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// It is blank, or a title.
    Gap,
    /// A move number alone.
    Number,
    /// A clock or an evaluation alone, as sites show them beside each move.
    Timing,
    /// Moves, a position or a result.
    Moves,
}
