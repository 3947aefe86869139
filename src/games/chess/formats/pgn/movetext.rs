//! A game's moves, with their variations, comments and marks. Each is replayed as it is read.

use super::line::Line;
use super::{START, comment, header};
use crate::contract::Fault;
use crate::games::chess::notation::null_move;
use crate::games::chess::{Move, Position, Variant, WHITE};
use crate::language::Message;
use crate::record::tags::{self, Verdict};
use crate::record::{Mark, MoveId, NodeId, Notes, Record};
use crate::rules::Position as _;

/// The bytes that end a word.
static BREAKS: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < table.len() {
        table[byte] = matches!(
            byte as u8,
            0..=b' ' | b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$' | b',' | b'*'
        );
        byte += 1;
    }
    table
};

/// Whether a character is white space, or an invisible one left by joining or cutting files.
pub fn is_space(character: char) -> bool {
    character <= ' '
        || character.is_whitespace()
        || character == '\u{feff}'
        || character == '\u{200b}'
}

/// Whether this is movetext rather than prose: a numbered move, or a first move that is legal.
pub fn begins_with_a_move(text: &str) -> bool {
    let text = text.trim_start_matches(is_space);
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = unnumbered.trim_start_matches(|c| c == '.' || c == '…' || is_space(c));
    let word = rest
        .split(|c: char| is_space(c) || c.is_ascii() && BREAKS[c as usize])
        .next()
        .unwrap_or_default();
    match START.0.parse_move(word) {
        Ok(_) => true,
        Err(refusal) => {
            unnumbered.len() < text.len()
                && unnumbered.starts_with('.')
                && refusal.id() != "chess-not-a-move"
        }
    }
}

pub struct Movetext<'a> {
    text: &'a str,
    at: usize,
}

/// The tree that is being built.
struct TreeBuilder<'r> {
    record: &'r mut Record,
    variant: Variant,
    line: Line,
    /// The lines that the open variations have interrupted.
    interrupted: Vec<Line>,
    preface: String,
}

impl<'a> Movetext<'a> {
    pub fn new(text: &'a str, at: usize) -> Self {
        Self { text, at }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    /// Reads up to the result, or to where the next game begins.
    pub fn read(
        &mut self,
        record: &mut Record,
        position: Position,
        variant: Variant,
    ) -> Result<(), Fault> {
        let line = Line::new(NodeId::ROOT, position);
        let mut tree =
            TreeBuilder { record, variant, line, interrupted: Vec::new(), preface: String::new() };
        let mut verdict = None;
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            let start = self.at;
            let refuse = |cause| Fault::at(start, cause);
            match byte {
                ..=b' ' | b',' => self.at += 1,
                b'a'..=b'z' | b'A'..=b'Z' => self.read_move(&mut tree)?,
                b'1' if tree.record.ply(tree.line.node) > 1
                    && tree.interrupted.is_empty()
                    && self.begins_game() =>
                {
                    break;
                }
                b'1'..=b'9' if self.skip_move_number() => {}
                b'\\' if self.text[start..].starts_with("\\$") => self.at += 1,
                b'{' | b';' => tree.comment(self.comment()?),
                b'%' if self.is_at_line_start() => drop(self.rest_of_line()),
                b'[' if header::begins(&self.text[start..]) => break,
                b'(' if self.text[start..].starts_with("(e.p.)") => self.at += "(e.p.)".len(),
                b'(' | b')' => {
                    self.at += 1;
                    if byte == b'(' { tree.open() } else { tree.close() }.map_err(refuse)?;
                }
                _ => match self.word() {
                    word if word == "*" || Verdict::parse(word).is_some() => {
                        if tree.interrupted.is_empty() {
                            verdict = Verdict::parse(word);
                            self.read_last_comment(&mut tree)?;
                            break;
                        }
                    }
                    word => tree.add_word(word, start)?,
                },
            }
        }
        tree.finish(verdict)
            .map_err(|cause| Fault::at(self.text[..self.at].trim_end().len(), cause))
    }

    /// Goes on to the next game, after a fault in this one.
    pub fn skip_game(&mut self) {
        while let Some(&byte) = self.text.as_bytes().get(self.at) {
            match byte {
                b'[' if self.is_at_line_start() && header::is_tag(&self.text[self.at..]) => return,
                b'1' if self.begins_game() && self.follows_a_game() => return,
                b'{' => drop(self.comment()),
                _ => self.at = self.text.ceil_char_boundary(self.at + 1),
            }
        }
    }

    /// Nearly every move is plain SAN, which is read straight from the bytes.
    #[inline]
    fn read_move(&mut self, tree: &mut TreeBuilder<'_>) -> Result<(), Fault> {
        let (start, rest) = (self.at, &self.text.as_bytes()[self.at..]);
        let word =
            &rest[..rest.iter().position(|&byte| BREAKS[usize::from(byte)]).unwrap_or(rest.len())];
        match tree.line.position().read_move(word) {
            Ok(mv) if !matches!(word, [.., b'!' | b'?'] | [.., b'!' | b'?', _]) => {
                self.at += word.len();
                tree.advance(Some(mv)).map_err(|cause| Fault::at(start, cause))
            }
            _ => tree.add_word(self.word(), start),
        }
    }

    #[inline]
    fn skip_move_number(&mut self) -> bool {
        let rest = &self.text.as_bytes()[self.at..];
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let dots = rest[digits..].iter().take_while(|&&byte| byte == b'.').count();
        let is_number = dots > 0
            || rest
                .get(digits)
                .is_none_or(|&byte| BREAKS[usize::from(byte)] || byte.is_ascii_alphabetic())
            || rest[digits..].starts_with("…".as_bytes());
        self.at += if is_number { digits + dots } else { 0 };
        is_number
    }

    /// Whether White's first move stands here, at the start of a line.
    fn begins_game(&self) -> bool {
        let rest = self.text[self.at..].strip_prefix("1.");
        rest.is_some_and(|rest| {
            self.is_at_line_start()
                && START.0.parse_move(rest.split_whitespace().next().unwrap_or_default()).is_ok()
                && !rest.trim_start().starts_with('.')
        })
    }

    /// Whether a result or a blank line comes just before, rather than this game's own tags.
    fn follows_a_game(&self) -> bool {
        let before = self.text[..self.at].trim_end();
        let last = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let is_apart = self.text[before.len()..self.at].matches('\n').count() > 1;
        last == "*" || Verdict::parse(last).is_some() || (is_apart && !last.ends_with(']'))
    }

    fn is_at_line_start(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches([' ', '\t', '\u{feff}']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    }

    /// The next word, which is at least one character.
    fn word(&mut self) -> &'a str {
        let rest = &self.text[self.at..];
        let first = rest.ceil_char_boundary(1);
        let stands_alone = rest.starts_with(|c| c == '*' || c == '.' || c == '…' || is_space(c));
        let is_break = |c: char| stands_alone || is_space(c) || c.is_ascii() && BREAKS[c as usize];
        let word = &rest[..rest[first..].find(is_break).map_or(rest.len(), |at| first + at)];
        self.at += word.len();
        word
    }

    fn rest_of_line(&mut self) -> &'a str {
        let line = self.text[self.at..].split(['\n', '\r']).next().unwrap_or_default();
        self.at += line.len();
        line
    }

    fn comment(&mut self) -> Result<&'a str, Fault> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        if rest.starts_with(';') {
            return Ok(&self.rest_of_line()[1..]);
        }
        let end = comment::end(rest);
        self.at += end.map_or_else(|next_game| next_game, |brace| brace + 1);
        end.map(|brace| &rest[1..brace])
            .map_err(|_| Fault::at(start, Message::new("pgn-unclosed-comment")))
    }

    /// Some programs put their last comment after the result.
    fn read_last_comment(&mut self, tree: &mut TreeBuilder<'_>) -> Result<(), Fault> {
        let rest = self.text[self.at..].trim_start_matches(' ');
        if rest.starts_with('{') {
            self.at = self.text.len() - rest.len();
            tree.comment(self.comment()?);
        }
        Ok(())
    }
}

impl TreeBuilder<'_> {
    #[inline]
    fn advance(&mut self, mv: Option<Move>) -> Result<(), Message> {
        let node =
            self.record.add(self.line.node, mv.map_or(MoveId::NULL, |mv| mv.id(self.variant)))?;
        self.line.advance(node, mv);
        if !self.preface.is_empty() {
            self.record.notes_mut(node).preface = std::mem::take(&mut self.preface);
        }
        Ok(())
    }

    /// Adds a word that is not plain SAN: a mark, a move that is written loosely, or both.
    #[cold]
    fn add_word(&mut self, word: &str, offset: usize) -> Result<(), Fault> {
        let numbered = word.strip_prefix('$').and_then(|number| number.parse().ok()).map(Mark);
        if let Some(mark) = numbered.or_else(|| Mark::from_symbol(word)) {
            self.record.notes_mut(self.line.node).mark(mark);
            return Ok(());
        }
        let bare = word.trim_end_matches(['+', '#', '!', '?']);
        if word.chars().all(|c| c == '.' || c == '…' || is_space(c))
            || ["e.p.", "e.p", "ep", "N.", "TN"].contains(&bare)
        {
            return Ok(());
        }
        let position = *self.line.position();
        let play = |text| match null_move(&position, text) {
            Some(next) => next.map(|_| None),
            None => position.parse_move(text).map(Some),
        };
        // An assessment of the position may be joined on, as in Nf3+-.
        let text = word.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '.');
        let text = if text.is_empty() { bare } else { text };
        let number = format!(
            "{}{}",
            position.setup().move_number,
            if position.turn() == WHITE { "." } else { "..." }
        );
        let refuse = |cause| Fault::in_move(offset, &number, word, cause);
        play(text).and_then(|mv| self.advance(mv)).map_err(refuse)?;

        let suffix = &word[text.len()..];
        let move_mark: String = suffix.chars().filter(|c| "!?‼⁇⁉⁈".contains(*c)).collect();
        let assessment = suffix.replace(|c| move_mark.contains(c), "");
        let assessment = Mark::from_symbol(&assessment)
            .or_else(|| Mark::from_symbol(assessment.strip_prefix(['+', '#'])?));
        for mark in Mark::from_symbol(&move_mark).into_iter().chain(assessment) {
            self.record.notes_mut(self.line.node).mark(mark);
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) {
        if !self.line.has_moves() && !self.interrupted.is_empty() {
            Notes::append(&mut self.preface, text);
        } else {
            comment::read(text, self.record.notes_mut(self.line.node));
        }
    }

    fn open(&mut self) -> Result<(), Message> {
        if self.interrupted.len() >= Record::DEEPEST_NESTING.into() {
            return Err(Record::too_deep());
        }
        let (position, node) = self
            .line
            .before()
            .zip(self.record.parent(self.line.node))
            .ok_or(Message::new("pgn-variation-before-move"))?;
        self.interrupted.push(std::mem::replace(&mut self.line, Line::new(node, position)));
        Ok(())
    }

    fn close(&mut self) -> Result<(), Message> {
        self.line = self
            .interrupted
            .pop()
            .ok_or_else(|| Message::new("record-stray-text").with("text", ")"))?;
        // A variation that holds only a comment becomes a comment.
        if !self.preface.is_empty() {
            let words = std::mem::take(&mut self.preface);
            Notes::append(&mut self.record.notes_mut(self.line.node).comment, &words);
        }
        Ok(())
    }

    /// Sets the result from the tag, or else from the movetext, or else from the board.
    fn finish(self, written: Option<Verdict>) -> Result<(), Message> {
        if !self.interrupted.is_empty() {
            return Err(Message::new("pgn-unclosed-variation"));
        }
        let (end, tags) = (self.line.position(), &mut self.record.tags);
        let on_board =
            || (end.count_moves() == 0).then(|| Verdict(end.is_check().then(|| !end.turn())));
        let is_unstated = tags.get(tags::RESULT).is_none();
        match tags.verdict().or(written).or_else(|| on_board().filter(|_| is_unstated)) {
            Some(verdict) if tags.get(tags::RESULT) != Some(verdict.as_str()) => {
                tags.set_verdict(verdict)
            }
            _ => {}
        }
        Ok(())
    }
}
