//! Reads the entries of an XML database one at a time.

use std::collections::HashMap;
use std::io::{self, BufReader, Read, Take};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::contract::likeliest_encoding;
use crate::language::{Language, Message};

const ROOT: &str = "database";
/// The one kind of entry whose children are read.
pub const GAME: &str = "game";
/// An entry that is longer counts as cut off, so that no file can fill the memory with one.
const LONGEST_ENTRY_BYTES: u64 = 16 << 20;
/// The names, from which the encoding is told, are in so many bytes at the file's beginning.
const EVIDENCE_BYTES: u64 = 1 << 20;

/// An element. Its fields are its attributes and, in a game, the texts of its children.
pub struct Entry {
    pub name: String,
    fields: HashMap<String, String>,
    /// What is wrong with its XML.
    pub error: Option<Message>,
}

impl Entry {
    fn new(tag: &BytesStart<'_>) -> Self {
        let name = tag.name().as_ref().to_ascii_lowercase();
        let mut entry = Self { name, fields: HashMap::new(), error: None };
        for attribute in tag.attributes().with_checks(false) {
            match attribute {
                Ok(attribute) => {
                    let value = unescaped(&attribute.value);
                    entry.fields.insert(attribute.key.as_ref().to_ascii_lowercase(), value);
                }
                Err(error) => return Self { error: Some(malformed(&error)), ..entry },
            }
        }
        entry
    }

    fn broken(error: Message) -> Self {
        Self { name: GAME.to_owned(), fields: HashMap::new(), error: Some(error) }
    }

    /// A field's value, unless it is blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }
}

/// Every element outside a game, and every game, in the file's order.
pub struct Entries<'a> {
    reader: Reader<BufReader<Take<Box<dyn Read + 'a>>>>,
    buffer: Vec<u8>,
    /// The game whose end tag has not come yet, and the child that its text belongs to.
    open: Option<(Entry, Option<String>)>,
    is_in_root: bool,
    is_finished: bool,
}

impl<'a> Entries<'a> {
    pub fn new(mut file: Box<dyn Read + 'a>) -> io::Result<Self> {
        let mut head = Vec::new();
        file.by_ref().take(EVIDENCE_BYTES).read_to_end(&mut head)?;
        let text: Box<dyn Read + 'a> = Box::new(
            DecodeReaderBytesBuilder::new()
                .encoding(Some(encoding_of(&head)))
                .bom_override(true)
                .build(io::Cursor::new(head).chain(file)),
        );
        let mut reader = Reader::from_reader(BufReader::new(text.take(LONGEST_ENTRY_BYTES)));
        // One careless comment must not cost the games after it.
        let config = reader.config_mut();
        (config.allow_dangling_amp, config.allow_unmatched_ends) = (true, true);
        (config.check_end_names, config.expand_empty_elements) = (false, true);
        Ok(Self { reader, buffer: Vec::new(), open: None, is_in_root: false, is_finished: false })
    }

    /// Reads one event, and gives the entry that it completes.
    fn step(&mut self) -> Result<Option<Entry>, quick_xml::Error> {
        let cut_off = |entry| Entry { error: Some(Message::new("record-cut-off")), ..entry };
        self.buffer.clear();
        let text = match self.reader.read_event_into(&mut self.buffer)? {
            Event::Start(tag) => {
                let entry = Entry::new(&tag);
                self.is_in_root |= entry.name == ROOT;
                return Ok(match &mut self.open {
                    _ if entry.name == GAME => {
                        self.open.replace((entry, None)).map(|(earlier, _)| cut_off(earlier))
                    }
                    Some((_, child)) => {
                        child.get_or_insert(entry.name);
                        None
                    }
                    None => Some(entry),
                });
            }
            Event::End(tag) => {
                let name = tag.name().as_ref().to_ascii_lowercase();
                self.is_in_root &= name != ROOT;
                if let Some((game, child)) = &mut self.open
                    && let Some(child) = child.take_if(|child| *child == name)
                {
                    game.fields.entry(child).or_default().push(' ');
                }
                return Ok(self.open.take_if(|_| name == GAME).map(|(game, _)| game));
            }
            Event::Eof => {
                self.is_finished = true;
                let unclosed = || Entry::broken(Message::new("record-cut-off"));
                let game = self.open.take().map(|(game, _)| cut_off(game));
                return Ok(game.or_else(|| self.is_in_root.then(unclosed)));
            }
            Event::Text(text) => text.into_inner(),
            Event::CData(text) => text.into_inner(),
            Event::GeneralRef(name) => unescaped(&format!("&{};", &*name)).into(),
            _ => return Ok(None),
        };
        if let Some((game, Some(child))) = &mut self.open {
            game.fields.entry(child.clone()).or_default().push_str(&text);
        }
        Ok(None)
    }
}

impl Iterator for Entries<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<io::Result<Entry>> {
        self.reader.get_mut().get_mut().set_limit(LONGEST_ENTRY_BYTES);
        while !self.is_finished {
            let step = self.step();
            self.is_finished |= step.is_err();
            match step {
                Ok(None) => {}
                Ok(Some(entry)) => return Some(Ok(entry)),
                Err(quick_xml::Error::Io(error)) => {
                    return Some(Err(io::Error::new(error.kind(), error)));
                }
                Err(error) => return Some(Ok(Entry::broken(malformed(&error)))),
            }
        }
        None
    }
}

/// Text with its references replaced. A lone ampersand or an unknown entity is kept as it stands.
fn unescaped(text: &str) -> String {
    let piece = |piece: &str| {
        let (before, reference) = piece.split_at(piece.rfind('&').unwrap_or(piece.len()));
        format!("{before}{}", unescape(reference).unwrap_or(reference.into()))
    };
    text.split_inclusive(';').map(piece).collect()
}

fn malformed(cause: &impl ToString) -> Message {
    Message::new("rif-bad-xml").quoting("cause", &cause.to_string())
}

/// Whether a file that begins with these bytes may be a database. A long comment can hide its root.
pub fn recognise(head: &[u8]) -> bool {
    let text = UTF_8.decode(head).0;
    let mut tags = text.trim_start().split('<');
    tags.next() == Some("")
        && match tags.find(|tag| !tag.starts_with(['?', '!'])) {
            Some(tag) => tag.starts_with(ROOT),
            None => text.trim_start().starts_with("<?xml"),
        }
}

/// The declared encoding. Pasted text is UTF-8 whatever it declares, and files that are not UTF-8
/// often fail to say so.
fn encoding_of(head: &[u8]) -> &'static Encoding {
    let declared = match Reader::from_reader(head).read_event() {
        Ok(Event::Decl(declaration)) => {
            declaration.encoding().and_then(Result::ok).and_then(|label| {
                Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding)
            })
        }
        _ => None,
    };
    let guessed = likeliest_encoding(head, Language::default());
    declared.filter(|&it| it != UTF_8 && (guessed != UTF_8 || head.is_ascii())).unwrap_or(guessed)
}
