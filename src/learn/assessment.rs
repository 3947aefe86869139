//! What a review says of the person who asked for it.

use serde::{Deserialize, Serialize};

use super::Mistake;
use crate::language::Message;
use crate::review::{Label, Review, Subject};
use crate::rules::Side;

/// Which of a game's players a person is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Pupil {
    /// Neither.
    Nobody,
    /// The first side's.
    First,
    /// The second side's.
    Second,
    /// Both.
    Both,
}

impl Pupil {
    /// The one who plays the sides for which `plays` holds.
    pub fn playing(plays: impl Fn(Side) -> bool) -> Self {
        match Side::BOTH.map(plays) {
            [false, false] => Self::Nobody,
            [true, false] => Self::First,
            [false, true] => Self::Second,
            [true, true] => Self::Both,
        }
    }

    /// Whether this side's moves are theirs.
    pub fn plays(self, side: Side) -> bool {
        self == Self::Both || self == Self::playing(|other| other == side)
    }
}

/// How a pupil played in one game.
#[derive(Clone, Debug, Default)]
pub struct Assessment {
    /// How many plies were reviewed.
    pub plies: usize,
    /// `YYYY.MM.DD`, as far as it is known.
    pub played_on: String,
    /// From 0 to 100, if they chose any move.
    pub accuracy: Option<f64>,
    /// Their mistakes and blunders, to be drilled.
    pub mistakes: Vec<Mistake>,
}

impl Assessment {
    /// What a review of `subject` says of a pupil.
    ///
    /// # Errors
    /// If the game refuses one of the moves.
    pub fn new(
        subject: &Subject,
        review: &Review,
        pupil: Pupil,
        played_on: String,
    ) -> Result<Self, Message> {
        let mut mistakes = Vec::new();
        for (ply, verdict) in review.verdicts.iter().enumerate() {
            let is_drilled = pupil.plays(verdict.side) && verdict.label >= Some(Label::Mistake);
            let Some(explanation) = verdict.explanation.as_ref().filter(|_| is_drilled) else {
                continue;
            };
            let play = subject.before(ply)?;
            mistakes.push(Mistake::new(&*play, &verdict.id, &verdict.best[0], explanation));
        }
        let own = Side::BOTH.into_iter().filter(|&side| pupil.plays(side));
        let accuracy = own.filter_map(|side| review.accuracy[side]).reduce(f64::midpoint);
        Ok(Self { plies: subject.moves.len(), played_on, accuracy, mistakes })
    }
}
