//! A game's moves, with their variations, comments and marks. Each is replayed as it is read.

use super::brackets::{self, FORUM_END};
use super::{Ending, LooksLikeMoves, comment, ends_with_a_result, first_line, header, is_space};
use crate::contract::Fault;
use crate::language::Message;
use crate::record::{Mark, Notes, Record, Tags, tags};

/// The bytes that end a word.
static BREAKS: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < table.len() {
        table[byte] = matches!(
            byte as u8,
            0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b',' | b'*'
        );
        byte += 1;
    }
    table
};

/// No result that is written as several words takes more bytes.
const LONGEST_RESULT: usize = 24;

/// Correspondence players write e2-e4 as `5254`, which must not pass for a move number.
const DIGITS_OF_NUMERIC_MOVE: usize = 4;

/// A record that is being read, and the node at which its next move is added.
pub trait Tree {
    /// Whether a result may be a score.
    const HAS_SCORES: bool;

    /// Adds a move if it is written as programs write it, without a mark. This is only for speed.
    fn play_plain(&mut self, _word: &[u8]) -> Option<Result<(), Message>> {
        None
    }

    /// Adds a move in any usual notation.
    ///
    /// # Errors
    /// Says why it can't be played.
    fn play(&mut self, text: &str) -> Result<(), Message>;

    /// The next move's number, with its dots.
    fn move_number(&self) -> String;

    /// How many plies lead to the current node.
    fn ply(&self) -> usize;

    /// Whether the current node is the position that the game usually starts from.
    fn is_at_usual_start(&self) -> bool;

    /// The current node's notes.
    fn notes_mut(&mut self) -> &mut Notes;

    /// The record's tags.
    fn tags_mut(&mut self) -> &mut Tags;

    /// Begins a variation in place of the move that was just added.
    ///
    /// # Errors
    /// If that move has no alternative.
    fn open(&mut self) -> Result<(), Message>;

    /// Goes back to the line that the last open variation interrupted.
    fn close(&mut self);

    /// Tags the record with the result on the board, if there is one.
    fn tag_result(&mut self);
}

/// A cursor in a game's moves.
#[derive(Clone)]
pub struct Movetext<'a> {
    text: &'a str,
    at: usize,
    looks_like_moves: LooksLikeMoves,
    /// Each open variation's closing bracket, and the ply that it starts from.
    variations: Vec<(u8, usize)>,
    /// A comment that waits for its variation's first move.
    preface: String,
    has_ended: bool,
}

impl<'a> Movetext<'a> {
    /// The moves that begin `at` bytes into a text.
    pub fn new(text: &'a str, at: usize, looks_like_moves: LooksLikeMoves) -> Self {
        let (variations, preface) = Default::default();
        Self { text, at, looks_like_moves, variations, preface, has_ended: false }
    }

    /// How much of the text has been read.
    pub fn offset(&self) -> usize {
        self.at
    }

    /// What has not been read.
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Reads up to the result, or to where the next game begins.
    ///
    /// # Errors
    /// Names the first thing that can't be read.
    pub fn read<T: Tree>(&mut self, tree: &mut T) -> Result<(), Fault> {
        let mut ending = None;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            let start = self.at;
            let refuse = |cause| Fault::at(start, cause);
            match byte {
                ..=b' ' | b',' => self.at += 1,
                b'a'..=b'z' | b'A'..=b'Z' => self.read_move(tree)?,
                b'1' if tree.ply() > 1 && self.variations.is_empty() && self.begins_game() => break,
                b'1'..=b'9' if self.skip_move_number() => {}
                b'\\' if self.rest().starts_with("\\$") => self.at += 1,
                b';' if self.is_in_square_brackets() => {
                    self.next_variation(tree).map_err(refuse)?
                }
                b'{' | b';' => self.read_comment(tree)?,
                b'%' if self.is_at_line_start() => self.at += first_line(self.rest()).len(),
                b'[' if self.is_at_next_header() || self.rest().starts_with(FORUM_END) => break,
                b'(' if self.rest().starts_with("(e.p.)") => self.at += "(e.p.)".len(),
                // A book's diagram.
                b'[' if self.rest().starts_with("[#]") => self.at += "[#]".len(),
                b'[' if self.read_remark(tree) => {}
                b'(' | b'[' => {
                    self.at += 1;
                    self.open(tree, if byte == b'(' { b')' } else { b']' }).map_err(refuse)?;
                }
                b')' | b']' => {
                    self.at += 1;
                    self.close(tree, byte).map_err(refuse)?;
                }
                _ => match self.ending(tree) {
                    Some(_) if !self.variations.is_empty() => {}
                    Some(written) => {
                        ending = Some(written);
                        self.read_last_comment(tree)?;
                        break;
                    }
                    None => self.read_word(tree)?,
                },
            }
        }
        if !self.variations.is_empty() {
            let end = self.text[..self.at].trim_end().len();
            return Err(Fault::at(end, Message::new("pgn-unclosed-variation")));
        }
        self.has_ended = true;
        tag_result(tree, ending);
        Ok(())
    }

    /// Goes on to the next game, after a fault in this one.
    pub(super) fn skip_game(&mut self) {
        let mut line_start = self.at;
        while let Some(&byte) = self.text.as_bytes().get(self.at).filter(|_| !self.has_ended) {
            match byte {
                b'[' if self.is_at_line_start() && header::is_tag(self.rest()) => return,
                b'[' if self.rest().starts_with(FORUM_END) => return,
                b'1' if self.begins_game() && self.follows_a_game() => return,
                b'\n' | b'\r' if ends_with_a_result(&self.text[line_start..self.at]) => return,
                b'\n' | b'\r' => (self.at, line_start) = (self.at + 1, self.at + 1),
                b'{' => drop(self.comment()),
                _ => self.at = self.text.ceil_char_boundary(self.at + 1),
            }
        }
    }

    /// Nearly every move is plain, and is read straight from the bytes.
    #[inline]
    fn read_move(&mut self, tree: &mut impl Tree) -> Result<(), Fault> {
        let rest = &self.text.as_bytes()[self.at..];
        let word =
            &rest[..rest.iter().position(|&byte| BREAKS[usize::from(byte)]).unwrap_or(rest.len())];
        let Some(played) = tree.play_plain(word) else { return self.read_word(tree) };
        played.map_err(|cause| Fault::at(self.at, cause))?;
        self.at += word.len();
        self.place_preface(tree);
        Ok(())
    }

    /// Reads a mark, a move that is written loosely, or both.
    #[cold]
    fn read_word(&mut self, tree: &mut impl Tree) -> Result<(), Fault> {
        let (offset, word) = (self.at, self.word());
        self.at += word.len();
        let numbered = word.strip_prefix('$').and_then(|number| number.parse().ok()).map(Mark);
        if let Some(mark) = numbered.or_else(|| Mark::from_symbol(word)) {
            tree.notes_mut().mark(mark);
            return Ok(());
        }
        if word.chars().all(|c| c == '.' || c == '…' || is_space(c)) {
            return Ok(());
        }
        // An assessment of the position may be joined on, as in Nf3+-.
        let text = word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '.');
        let text = if text.is_empty() { word.trim_end_matches(['+', '#', '!', '?']) } else { text };
        tree.play(text).map_err(|cause| Fault::in_move(offset, tree.move_number(), word, cause))?;
        self.place_preface(tree);

        let suffix = &word[text.len()..];
        let move_mark: String = suffix.chars().filter(|c| "!?‼⁇⁉⁈".contains(*c)).collect();
        let assessment = suffix.replace(|c| move_mark.contains(c), "");
        let assessment = Mark::from_symbol(&assessment)
            .or_else(|| Mark::from_symbol(assessment.strip_prefix(['+', '#'])?));
        for mark in Mark::from_symbol(&move_mark).into_iter().chain(assessment) {
            tree.notes_mut().mark(mark);
        }
        Ok(())
    }

    #[inline]
    fn place_preface(&mut self, tree: &mut impl Tree) {
        if !self.preface.is_empty() {
            tree.notes_mut().preface = std::mem::take(&mut self.preface);
        }
    }

    #[inline(always)]
    fn skip_move_number(&mut self) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let dots = rest[digits..].iter().take_while(|&&byte| byte == b'.').count();
        if dots > 0 {
            self.at += digits + dots;
            return true;
        }
        let next = rest.get(digits).copied().unwrap_or(b' ');
        let stands_alone = BREAKS[usize::from(next)] || next.is_ascii_alphabetic();
        let is_number = rest[digits..].starts_with("…".as_bytes())
            || stands_alone && digits < DIGITS_OF_NUMERIC_MOVE && self.ending_of_line().is_none();
        if is_number {
            self.at += digits + usize::from(next == b')' && self.variations.is_empty());
        }
        is_number
    }

    /// Reads a result, if one stands here.
    fn ending<T: Tree>(&mut self, tree: &mut T) -> Option<Ending> {
        if self.rest().starts_with(['$', '.', '!', '?']) {
            return None;
        }
        let (text, ending) =
            self.ending_of_line().or_else(|| Some((self.word(), Ending::parse(self.word())?)))?;
        let is_result = match ending {
            Ending::Lead(_) => T::HAS_SCORES,
            // These are also castling, or assessments of a position.
            Ending::Forfeit(_) if is_move_or_mark(text) => {
                let after = self.rest()[text.len()..].trim_start_matches(is_space);
                let is_last = after.is_empty() || header::begins(after);
                if tree.tags_mut().get(tags::RESULT).and_then(Ending::parse) == Some(ending) {
                    is_last || tree.ply() == 0
                } else {
                    is_last && tree.is_at_usual_start()
                }
            }
            _ => true,
        };
        self.at += if is_result { text.len() } else { 0 };
        is_result.then_some(ending)
    }

    /// The result that the rest of the line is, such as `1 - 0` or `1-0 ff`.
    fn ending_of_line(&self) -> Option<(&'a str, Ending)> {
        let rest = self.rest();
        let mut bytes = rest.bytes().chain([b'\n']).take(LONGEST_RESULT);
        let text = rest[..bytes.position(|byte| b"\n\r{".contains(&byte))?].trim_end();
        Some((text, Ending::parse(text)?)).filter(|_| self.variations.is_empty())
    }

    /// Whether the first side's first move stands here, at the start of a line.
    #[inline]
    fn begins_game(&self) -> bool {
        matches!(self.text.as_bytes().get(self.at + 1), Some(b'.' | ..=b' '))
            && self.is_at_line_start()
            && !self.rest()[2..].trim_start().starts_with(['.', '…'])
            && (self.looks_like_moves)(self.rest())
    }

    /// Whether the next game's tags begin here, rather than words such as `[Black resigns]`.
    #[cold]
    fn is_at_next_header(&self) -> bool {
        let rest = self.rest();
        if !self.is_at_line_start() {
            return header::is_pair(rest);
        }
        let precedes_game = |end: usize| {
            let after = rest[end + 1..].trim_start_matches(is_space);
            after.starts_with('[') || after.starts_with("1.")
        };
        header::is_tag(rest)
            || header::begins(rest) && first_line(rest).find(']').is_none_or(precedes_game)
    }

    /// Whether a result or a blank line comes just before, rather than this game's own tags.
    fn follows_a_game(&self) -> bool {
        let before = self.text[..self.at].trim_end();
        let is_apart = self.text[before.len()..self.at].matches('\n').count() > 1;
        ends_with_a_result(before) || (is_apart && !before.ends_with(']'))
    }

    fn is_at_line_start(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches([' ', '\t', '\u{feff}']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    }

    /// The next word, which is at least one character.
    fn word(&self) -> &'a str {
        let rest = self.rest();
        let first = rest.ceil_char_boundary(1);
        let stands_alone = rest.starts_with(|c| c == '*' || c == '.' || c == '…' || is_space(c));
        let is_break = |c: char| stands_alone || is_space(c) || c.is_ascii() && BREAKS[c as usize];
        let end = |from: usize| rest[from..].find(is_break).map_or(rest.len(), |at| from + at);
        let (word, after) = rest.split_at(end(first));
        // One letter in brackets is a promotion, as in e8(Q).
        let letter = after.strip_prefix('(').and_then(|it| it.strip_prefix(char::is_alphabetic));
        match letter.and_then(|it| it.strip_prefix(')')) {
            Some(after) if !stands_alone => &rest[..end(rest.len() - after.len())],
            _ => word,
        }
    }

    fn comment(&mut self) -> Result<&'a str, Fault> {
        let (start, rest) = (self.at, self.rest());
        if rest.starts_with(';') {
            self.at += first_line(rest).len();
            return Ok(&self.text[start + 1..self.at]);
        }
        let end = comment::end(rest);
        self.at += end.map_or_else(|next_game| next_game, |brace| brace + 1);
        end.map(|brace| &rest[1..brace])
            .map_err(|_| Fault::at(start, Message::new("pgn-unclosed-comment")))
    }

    fn read_comment(&mut self, tree: &mut impl Tree) -> Result<(), Fault> {
        let text = self.comment()?;
        self.add_comment(text, tree);
        Ok(())
    }

    /// Reads square brackets as a comment, if they hold words.
    fn read_remark(&mut self, tree: &mut impl Tree) -> bool {
        let Some(text) = brackets::remark(self.rest()) else { return false };
        self.at += text.len() + "[]".len();
        self.add_comment(text, tree);
        true
    }

    #[inline]
    fn add_comment(&mut self, text: &str, tree: &mut impl Tree) {
        if self.variations.last().is_some_and(|&(_, ply)| ply == tree.ply()) {
            Notes::append(&mut self.preface, text);
        } else {
            comment::read(text, tree.notes_mut());
        }
    }

    /// Some programs put their last comment after the result.
    fn read_last_comment(&mut self, tree: &mut impl Tree) -> Result<(), Fault> {
        let rest = self.rest().trim_start_matches(' ');
        if rest.starts_with('{') {
            self.at = self.text.len() - rest.len();
            self.read_comment(tree)?;
        }
        Ok(())
    }

    fn open(&mut self, tree: &mut impl Tree, closer: u8) -> Result<(), Message> {
        if self.variations.len() >= Record::DEEPEST_NESTING.into() {
            return Err(Record::too_deep());
        }
        if tree.ply() == self.variations.last().map_or(0, |&(_, ply)| ply) {
            return Err(Message::new("pgn-variation-before-move"));
        }
        tree.open()?;
        self.variations.push((closer, tree.ply()));
        Ok(())
    }

    fn close(&mut self, tree: &mut impl Tree, closer: u8) -> Result<(), Message> {
        if self.variations.pop_if(|(expected, _)| *expected == closer).is_none() {
            return Err(
                Message::new("record-stray-text").with("text", char::from(closer).to_string())
            );
        }
        tree.close();
        // A variation that holds only a comment becomes a comment.
        if !self.preface.is_empty() {
            Notes::append(&mut tree.notes_mut().comment, &std::mem::take(&mut self.preface));
        }
        Ok(())
    }

    fn is_in_square_brackets(&self) -> bool {
        self.variations.first().is_some_and(|&(closer, _)| closer == b']')
    }

    /// In a book's square brackets, a semicolon separates one variation from the next.
    fn next_variation(&mut self, tree: &mut impl Tree) -> Result<(), Message> {
        let &(closer, _) = self.variations.last().expect("a variation is open");
        self.at += 1;
        self.close(tree, closer)?;
        self.open(tree, closer)
    }
}

fn is_move_or_mark(text: &str) -> bool {
    let plain = text.replace(['‐', '‑', '–', '—', '−'], "-");
    // `-- +-` is a null move with an assessment.
    plain == "0-0" || Mark::from_symbol(&plain).is_some() || plain.starts_with("-- ")
}

/// Sets the result from the tag, or else from the movetext, or else from the board. Where the tag
/// has only the verdict, the movetext may add a score or a forfeit.
fn tag_result<T: Tree>(tree: &mut T, written: Option<Ending>) {
    let tags = tree.tags_mut();
    let stated = tags.get(tags::RESULT);
    let is_unstated = stated.is_none();
    let is_result = |ending: &Ending| match ending {
        Ending::Lead(_) => T::HAS_SCORES,
        _ => *ending != Ending::Unfinished,
    };
    let ending = match (stated.and_then(Ending::parse).filter(is_result), written.filter(is_result))
    {
        (Some(Ending::Played(verdict)), Some(fuller)) if fuller.verdict() == Some(verdict) => {
            Some(fuller)
        }
        (stated, written) => stated.or(written),
    };
    match ending {
        Some(ending) => ending.tag(tags),
        None if is_unstated => tree.tag_result(),
        None => {}
    }
}
