//! Endings that are played out against exact play: their judge, and what has been mastered.

pub(super) mod judge;
mod mastery;
mod opponent;
mod solver;

pub use mastery::{EndingAttempt, MASTERY_STREAK, Mastery};

use super::{Exercise, Goal};
use crate::contract::{Ending, Endings, Game};
use crate::games;
use crate::language::Message;
use crate::table::{Refusal, RefusalKind};

/// One of a game's endings.
#[derive(Clone)]
pub struct Practice {
    /// The game's name.
    pub variant: String,
    /// All of the game's endings.
    pub endings: &'static dyn Endings,
    /// This one.
    pub ending: Ending,
}

/// The endings of a game.
///
/// # Errors
/// If it has none.
pub fn endings_of(game: &dyn Game) -> Result<&'static dyn Endings, Refusal> {
    game.endings().ok_or(RefusalKind::Missing.because("no-such-ending"))
}

impl Practice {
    /// The ending with this id.
    ///
    /// # Errors
    /// If there is no such game or ending.
    pub fn find(game: &str, id: &str) -> Result<Self, Refusal> {
        let game = games::find(game)?;
        let endings = endings_of(&*game)?;
        let ending = endings.list().into_iter().find(|ending| ending.id == id);
        Ok(Self {
            variant: game.name(),
            endings,
            ending: ending.ok_or(RefusalKind::Missing.because("no-such-ending"))?,
        })
    }

    /// The exercise that begins in a position.
    ///
    /// # Errors
    /// If the position can't be read, or is not of this ending.
    pub fn exercise(&self, position: &str) -> Result<Exercise, Message> {
        let play = games::find(&self.variant)?.begin(Some(position), 0)?;
        if play.plies() > 0
            || play.outcome().is_some()
            || !self.endings.has(&self.ending.id, &*play)
        {
            return Err(Message::new("ending-other-position"));
        }
        Ok(Exercise {
            variant: self.variant.clone(),
            is_solo: false,
            start: play.position_at(0),
            last_move: None,
            earlier_plies: None,
            goal: Goal::Ending(self.ending.aim),
            solution: Vec::new(),
        })
    }
}
