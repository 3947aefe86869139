//! Reads games from JSON one at a time, whether they stand alone, on lines or in an array.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::{Chunk, Fault};
use crate::language::Message;
use crate::record::Record;

impl Chunk {
    /// The first JSON object of a text, and the game that `build` makes of it. `malformed` is the
    /// id of the message for JSON that is not a `T`, which is given the `cause`.
    pub fn of_json<'a, T: Deserialize<'a>>(
        text: &'a str,
        malformed: &'static str,
        build: impl FnOnce(T) -> Result<Record, Fault>,
    ) -> Self {
        let object = text.trim_start_matches(|c: char| c.is_whitespace() || "[,]".contains(c));
        if object.len() < text.len() || text.is_empty() {
            return Self::without_game(text.len() - object.len());
        }
        let mut values = Deserializer::from_str(text).into_iter();
        match values.next().expect("the text is not blank") {
            Ok(value) => Self { length: values.byte_offset(), game: Some(build(value)) },
            Err(error) => {
                let cause = Message::new(malformed).quoting("cause", &error.to_string());
                Self { length: length_of_bad_value(text), game: Some(Err(cause.into())) }
            }
        }
    }
}

/// A value with broken syntax is taken to end at the next line that begins an object.
fn length_of_bad_value(text: &str) -> usize {
    let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
    match values.next() {
        Some(Ok(_)) => values.byte_offset(),
        // The rest of the value may not have been read from the file yet.
        Some(Err(error)) if error.is_eof() => text.len(),
        _ => text.find("\n{").unwrap_or(text.len()),
    }
}

/// Whether a text begins with a JSON object, or with an array of them.
pub fn begins_json_object(text: &str) -> bool {
    let object = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[');
    object.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}
