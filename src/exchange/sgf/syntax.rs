//! SGF's brackets and escapes.

/// Where the first game begins.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|at| {
        text[at + 1..].trim_start().strip_prefix(';').is_some_and(|node| {
            node.trim_start().starts_with(|c: char| c.is_ascii_uppercase() || c == ';')
        })
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event<'a> {
    Open,
    Close,
    Node,
    /// One of a property's values, still escaped.
    Value {
        name: &'a str,
        value: &'a str,
    },
    /// Text that has no place in SGF.
    Stray(&'a str),
}

impl<'a> Event<'a> {
    pub fn property(self) -> Option<(&'a str, &'a str)> {
        if let Self::Value { name, value } = self { Some((name, value)) } else { None }
    }
}

#[derive(Clone)]
pub struct Events<'a> {
    /// What has not been read yet.
    pub rest: &'a str,
    name: &'a str,
}

impl<'a> Events<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, name: "" }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }
}

impl<'a> Iterator for Events<'a> {
    type Item = Event<'a>;

    fn next(&mut self) -> Option<Event<'a>> {
        self.rest = self.rest.trim_start();
        let letters = self.rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        if letters > 0 {
            self.name = self.take(letters);
            self.rest = self.rest.trim_start();
            if !self.rest.starts_with('[') || self.name.contains(char::is_lowercase) {
                return Some(Event::Stray(self.name));
            }
        }
        let first = self.rest.chars().next()?;
        if first != '[' {
            self.name = "";
            return Some(match self.take(first.len_utf8()) {
                "(" => Event::Open,
                ")" => Event::Close,
                ";" => Event::Node,
                other => Event::Stray(other),
            });
        }
        let mut is_escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let was_escaped = std::mem::replace(&mut is_escaped, false);
            is_escaped = byte == b'\\' && !was_escaped;
            byte == b']' && !was_escaped
        });
        Some(match end.filter(|_| !self.name.is_empty()) {
            Some(end) => Event::Value { name: self.name, value: &self.take(end + 1)[1..end] },
            None => Event::Stray(self.take(end.map_or(self.rest.len(), |end| end + 1))),
        })
    }
}

/// A backslash keeps the character after it, unless that breaks the line.
pub fn unescape(value: &str) -> String {
    let value = value.replace("\r\n", "\n");
    let mut characters = value.chars();
    let mut text = String::new();
    while let Some(next) = characters.next() {
        text.extend(if next == '\\' {
            characters.next().filter(|&c| c != '\n')
        } else {
            Some(next)
        });
    }
    text
}

pub fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}
