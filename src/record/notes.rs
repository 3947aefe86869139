use serde::{Deserialize, Serialize};

/// What a record says about a move, or about the position that it starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct Notes {
    /// A comment that stands before the move, at the head of a variation.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub preface: String,
    /// The comment after the move.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// Assessments of the move and the position, such as `!` or `±`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// What the mover's clock showed afterwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// How long the move took.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spent_ms: Option<u64>,
    /// An engine's value for the first side, as it was written: `0.17`, `#-3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluation: Option<String>,
}

impl Notes {
    /// Empty notes.
    pub const NONE: Self = Self {
        preface: String::new(),
        comment: String::new(),
        marks: Vec::new(),
        clock_ms: None,
        spent_ms: None,
        evaluation: None,
    };

    /// Adds text to a comment, trimming its lines and normalising their ends.
    pub fn append(comment: &mut String, text: &str) {
        // Mostly it is the space around a clock's command.
        if text.trim_ascii_start().is_empty() {
            return;
        }
        let mut separator = if comment.is_empty() { "" } else { " " };
        for line in text.trim().lines().flat_map(|line| line.split('\r')) {
            comment.push_str(separator);
            comment.extend(line.trim().chars().map(|c| if c.is_control() { ' ' } else { c }));
            separator = "\n";
        }
    }

    /// Adds a mark, unless it is there already.
    pub fn mark(&mut self, mark: Mark) {
        if !self.marks.contains(&mark) {
            self.marks.push(mark);
        }
    }

    /// Sets the evaluation, if the text is a number or a distance to the end. It says whether it did.
    pub fn evaluate(&mut self, text: &str) -> bool {
        let is_value = text.contains(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || "#+-.,".contains(c));
        if is_value {
            self.evaluation = Some(text.to_owned());
        }
        is_value
    }

    /// Reads a length of time: seconds, with minutes and hours before colons if there are any.
    pub fn parse_time(text: &str) -> Option<u64> {
        const LONGEST_SECONDS: f64 = 1e9;
        let part = |text: &str| text.parse().ok().filter(|&count: &f64| count >= 0.0);
        let seconds =
            text.trim().split([':']).try_fold(0.0, |sum, text| Some(sum * 60.0 + part(text)?))?;
        (seconds <= LONGEST_SECONDS).then(|| (seconds * 1000.0).round() as u64)
    }
}

/// An annotation symbol, by its number among PGN's numeric annotation glyphs (NAGs).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = Glyph))]
pub struct Mark(pub u8);

impl Mark {
    /// Each mark's usual symbol comes before its other spellings.
    #[rustfmt::skip]
    const SYMBOLS: [(u8, &str); 38] = [
        (1, "!"), (2, "?"), (3, "!!"), (4, "??"), (5, "!?"), (6, "?!"), (7, "□"), (10, "="),
        (13, "∞"), (14, "⩲"), (15, "⩱"), (16, "±"), (17, "∓"), (18, "+−"), (19, "−+"), (22, "⨀"),
        (23, "⨀"), (32, "⟳"), (36, "↑"), (40, "→"), (132, "⇆"), (138, "⊕"), (140, "∆"), (142, "⌓"),
        (146, "N"), (3, "‼"), (4, "⁇"), (5, "⁉"), (6, "⁈"), (13, "~"), (14, "+="), (14, "+/="),
        (15, "=+"), (15, "=/+"), (16, "+/-"), (17, "-/+"), (18, "+-"), (19, "-+"),
    ];

    /// The mark that is written this way.
    pub fn from_symbol(text: &str) -> Option<Self> {
        Self::SYMBOLS.iter().find(|(_, symbol)| *symbol == text).map(|&(number, _)| Self(number))
    }

    /// Whether it is one of the six that say how good the move was.
    pub fn is_move_assessment(self) -> bool {
        (1..=6).contains(&self.0)
    }

    /// How it is printed, if it has a symbol.
    pub fn symbol(self) -> Option<&'static str> {
        Self::SYMBOLS.iter().find(|(number, _)| *number == self.0).map(|&(_, symbol)| symbol)
    }
}
