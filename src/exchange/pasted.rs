//! Undoes what e-mail and input methods do to a text: quotation marks at the starts of lines, and
//! full-width letters. Tags and comments are left as they are.
//!
//! The result has the length of the text, so that offsets into one hold for the other.

use std::cell::RefCell;

use unicode_normalization::UnicodeNormalization;

use crate::contract::Chunk;

/// White space that takes up the bytes that a full-width word has lost.
const PADDING: char = '\x0b';

const QUOTE_MARKS: [char; 2] = ['>', '|'];

fn is_full_width(character: char) -> bool {
    ('！'..='～').contains(&character)
}

/// The plain form of a text, unless it is plain already.
pub fn plain(text: &str) -> Option<String> {
    // Every full-width character begins with this byte in UTF-8.
    let mut signs = memchr::memchr3_iter(b'>', b'|', 0xef, text.as_bytes());
    let is_affected = signs.any(|at| {
        let before = text[..at].trim_end_matches([' ', '\t']);
        text[at..].starts_with(is_full_width) || before.is_empty() || before.ends_with(['\n', '\r'])
    });
    is_affected.then(|| {
        let mut writer = Writer { out: String::with_capacity(text.len()), ..Writer::default() };
        text.split_inclusive(['\n', '\r']).for_each(|line| writer.line(line));
        writer.out
    })
}

#[derive(Default)]
struct Writer {
    out: String,
    /// What closes the tag or comment that is open.
    closer: Option<char>,
    /// Whether that was opened on a quoted line. If not, a `>` inside it is its own.
    opened_in_quote: bool,
}

impl Writer {
    fn line(&mut self, line: &str) {
        let unquoted =
            line.trim_start_matches(|c| QUOTE_MARKS.contains(&c) || c == ' ' || c == '\t');
        let marks = line.len() - unquoted.len();
        let is_quoted =
            line[..marks].contains(QUOTE_MARKS) && (self.closer.is_none() || self.opened_in_quote);
        let end = self.out.len() + line.len();
        self.out.extend(std::iter::repeat_n(' ', if is_quoted { marks } else { 0 }));

        let (mut lost, mut is_verbatim, mut is_escaped) = (0, false, false);
        let mut is_in_name = false;
        for character in if is_quoted { unquoted } else { line }.chars() {
            let was_escaped = std::mem::replace(&mut is_escaped, false);
            let closes = self.closer == Some(character) && !was_escaped;
            is_in_name &= character.is_alphanumeric();
            let narrows = is_full_width(character)
                && (closes || is_in_name || self.closer.is_none() && !is_verbatim);
            let plain =
                if narrows { character.nfkc().next().unwrap_or(character) } else { character };
            if !plain.is_ascii_graphic()
                || plain == '"'
                || self.closer.is_none() && "{[".contains(plain)
            {
                self.out.extend(std::iter::repeat_n(PADDING, std::mem::take(&mut lost)));
            }
            lost += character.len_utf8() - plain.len_utf8();
            self.out.push(plain);
            if plain == '{' {
                // Padding at the start of a comment is trimmed.
                self.out.extend(std::iter::repeat_n(PADDING, std::mem::take(&mut lost)));
            }

            match self.closer {
                Some(_) if closes => self.closer = None,
                Some(closer) => is_escaped = closer == ']' && character == '\\' && !was_escaped,
                None => {
                    is_verbatim |= plain == ';' || plain == '"';
                    is_in_name = character == '［';
                    self.opened_in_quote = is_quoted;
                    let brackets = [('{', '}'), ('[', ']'), ('｛', '｝'), ('［', '］')];
                    let pair = brackets.into_iter().find(|&(opener, _)| opener == character);
                    self.closer = pair.map(|(_, closer)| closer);
                }
            }
        }
        self.out.extend(std::iter::repeat_n(PADDING, end - self.out.len()));
    }
}

/// The plain form of a reader's window, which is made again only when the window has grown.
#[derive(Default)]
pub struct PlainWindow(RefCell<(usize, Option<String>)>);

impl PlainWindow {
    /// Reads a chunk from the plain form of `text`. From one call to the next, `text` may lose its
    /// front or gain at its end, but not both.
    pub fn read(&self, text: &str, read: impl FnOnce(&str) -> Chunk) -> Chunk {
        let (length, window) = &mut *self.0.borrow_mut();
        if std::mem::replace(length, text.len()) < text.len() {
            *window = plain(text);
        }
        let Some(window) = window else { return read(text) };
        let plain = &window[window.len() - text.len()..];
        let chunk = read(plain);
        let rest = plain[chunk.length..].trim_start_matches(PADDING);
        Chunk { length: text.ceil_char_boundary(text.len() - rest.len()), ..chunk }
    }
}
