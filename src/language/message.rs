use std::borrow::Cow;
use std::fmt;

use super::Language;

/// Something to tell a person, as the id of a Fluent message in `locales/` and its arguments.
///
/// It is also Plywood's error type, and the id is the API's error code.
///
/// ```
/// use plywood::language::Message;
///
/// let refusal = Message::new("unknown-game").with("name", "go");
/// assert!(refusal.to_string().contains("go"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// A value for one of a message's variables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Shown as it is.
    Text(String),
    /// Chooses among plural forms.
    Number(i64),
    /// Translated first.
    Message(Message),
}

impl Message {
    /// A message with no arguments yet.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    /// Sets the variable `$name`.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Sets `$name` to text that someone typed, shortened and made safe to print on a terminal.
    #[must_use]
    pub fn quoting(self, name: &'static str, typed: &str) -> Self {
        const LONGEST_QUOTE: usize = 100;
        let printable = typed.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
        let mut quote: String = printable.take(LONGEST_QUOTE).collect();
        if typed.chars().nth(LONGEST_QUOTE).is_some() {
            quote.push('…');
        }
        self.with(name, quote)
    }

    /// This sentence and then another.
    #[must_use]
    pub fn followed_by(self, next: Self) -> Self {
        Self::new("two-sentences").with("first", self).with("second", next)
    }

    /// The first of the sentences that [`followed_by`](Self::followed_by) has joined, or else itself.
    pub(crate) fn first_sentence(&self) -> &Self {
        match (self.id(), self.arguments.first()) {
            ("two-sentences", Some((_, Argument::Message(first)))) => first.first_sentence(),
            _ => self,
        }
    }

    /// The id in `locales/`.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::ENGLISH.say(self))
    }
}

impl std::error::Error for Message {}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(i64::try_from(number).unwrap_or(i64::MAX))
            }
        }
    )*};
}

numbers_are_arguments!(u8, u16, u32, u64, usize, i32, isize);
