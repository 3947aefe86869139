use std::ops::RangeInclusive;
use std::time::Duration;

use crate::search::{Elo, Level, Persona};

const HASH_MIB: RangeInclusive<u64> = 1..=32_768;
const THREADS: RangeInclusive<u64> = 1..=512;
const LINES: RangeInclusive<u64> = 1..=256;
const LEVELS: RangeInclusive<u64> = 1..=10;
const RATINGS: RangeInclusive<u64> = Elo::MIN.points() as u64..=Elo::MAX.points() as u64;
const OVERHEAD_MILLIS: RangeInclusive<u64> = 0..=5000;

/// What `setoption` can change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub hash_mib: u64,
    pub threads: u64,
    pub lines: u64,
    pub level: Level,
    limits_strength: bool,
    elo: Elo,
    pub overhead: Duration,
    pub is_chess960: bool,
    pub shows_chances: bool,
    pub uses_book: bool,
}

impl Options {
    pub fn new(level: Level, is_chess960: bool) -> Self {
        Self {
            hash_mib: 16,
            threads: 1,
            lines: 1,
            level,
            limits_strength: false,
            elo: Elo::USUAL,
            overhead: Duration::from_millis(10),
            is_chess960,
            shows_chances: false,
            uses_book: true,
        }
    }

    /// Whom it is to play like, if `UCI_LimitStrength` is on.
    pub fn persona(&self) -> Option<Persona> {
        self.limits_strength.then(|| self.elo.into())
    }

    /// The lines that announce them.
    pub fn describe(&self) -> Vec<String> {
        let spin = |name, now, range: RangeInclusive<u64>| {
            format!(
                "option name {name} type spin default {now} min {} max {}",
                range.start(),
                range.end()
            )
        };
        vec![
            spin("Hash", self.hash_mib, HASH_MIB),
            spin("Threads", self.threads, THREADS),
            spin("MultiPV", self.lines, LINES),
            spin("Level", u8::from(self.level).into(), LEVELS),
            spin("Move Overhead", self.overhead.as_millis() as u64, OVERHEAD_MILLIS),
            "option name Ponder type check default false".to_owned(),
            "option name Clear Hash type button".to_owned(),
            "option name SyzygyPath type string default <empty>".to_owned(),
            "option name BookFile type string default <empty>".to_owned(),
            format!("option name OwnBook type check default {}", self.uses_book),
            format!("option name UCI_Chess960 type check default {}", self.is_chess960),
            format!("option name UCI_LimitStrength type check default {}", self.limits_strength),
            format!("option name UCI_ShowWDL type check default {}", self.shows_chances),
            spin("UCI_Elo", self.elo.points().into(), RATINGS),
        ]
    }

    /// Sets one by its name in lower case, unless there is no such option or value.
    pub fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let within =
            |range: RangeInclusive<u64>| value.parse().ok().filter(|number| range.contains(number));
        match name {
            "hash" => self.hash_mib = within(HASH_MIB)?,
            "threads" => self.threads = within(THREADS)?,
            "multipv" => self.lines = within(LINES)?,
            "level" => self.level = value.parse().ok()?,
            "move overhead" => self.overhead = Duration::from_millis(within(OVERHEAD_MILLIS)?),
            "uci_chess960" => self.is_chess960 = value.parse().ok()?,
            "uci_limitstrength" => self.limits_strength = value.parse().ok()?,
            "uci_showwdl" => self.shows_chances = value.parse().ok()?,
            "ownbook" => self.uses_book = value.parse().ok()?,
            "uci_elo" => self.elo = value.parse().ok()?,
            // This option only announces that the GUI may send `go ponder`.
            "ponder" => {}
            _ => return None,
        }
        Some(())
    }
}
