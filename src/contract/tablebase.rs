//! What a game's endgame tables say of a position.

use serde::{Deserialize, Serialize};

use super::Playthrough;
use crate::search::{Evaluation, Line, Score};

/// The score of a win whose length the tables don't hold.
const WIN_OF_UNKNOWN_LENGTH: Score = Score(20_000);
/// How far a line is followed where the tables give no distance to the end.
const OPEN_PLIES: usize = 8;

/// Whether the tables hold a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    /// They don't.
    Outside,
    /// Its table has to be made or loaded first, which may take seconds.
    Pending,
    /// A look-up is quick.
    Ready,
}

/// How a game ends for one side with best play, the worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Prospect {
    /// It loses.
    Loss,
    /// It draws.
    Draw,
    /// It wins.
    Win,
}

impl Prospect {
    /// What a proven evaluation promises the side to move.
    pub fn of(evaluation: Evaluation) -> Self {
        match evaluation.score.0 {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// The rule that makes a draw of what would be a win or a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    /// The move repeats a position too often or lets the opponent do so.
    Repetition,
    /// The limit on moves without progress comes first.
    MoveLimit,
}

/// The value of a move for its maker. Distances count the move itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableValue {
    /// The result.
    pub prospect: Prospect,
    /// The plies until a win or a loss, if the tables hold them.
    pub plies: Option<u16>,
    /// The plies until the count for the move limit starts again, if the tables hold them.
    pub zeroing_plies: Option<u16>,
    /// The rule that makes it a draw, if one does.
    pub caveat: Option<Caveat>,
}

impl TableValue {
    /// The same as an engine would give it.
    pub fn evaluation(self) -> Evaluation {
        let win = self.plies.map_or(WIN_OF_UNKNOWN_LENGTH, |plies| Score::win_in(plies.into()));
        let score = match self.prospect {
            Prospect::Win => win,
            Prospect::Draw => Score::DRAW,
            Prospect::Loss => -win,
        };
        Evaluation::new(score, true)
    }
}

/// Every legal move of a position with its value, the best first. It is never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableMoves(pub(super) Vec<(String, TableValue)>);

impl TableMoves {
    /// The ids and the values.
    pub fn all(&self) -> &[(String, TableValue)] {
        &self.0
    }

    /// The best move's id.
    pub fn best_move(&self) -> &str {
        &self.0[0].0
    }

    /// The best move's value, which is the position's.
    pub fn best(&self) -> TableValue {
        self.0[0].1
    }

    /// The value of a legal move.
    pub fn value_of(&self, id: &str) -> Option<TableValue> {
        self.0.iter().find(|(other, _)| other == id).map(|&(_, value)| value)
    }

    /// A legal move and the best play after it. `play` is the position that was looked up.
    pub fn line(&self, play: &dyn Playthrough, id: &str) -> Option<Line<String>> {
        let value = self.value_of(id)?;
        let (mut end, mut moves) = (play.duplicate(), vec![id.to_owned()]);
        end.play(id).ok()?;
        while moves.len() < value.plies.map_or(OPEN_PLIES, usize::from) {
            let Some(next) = end.table_moves() else { break };
            end.play(next.best_move()).ok()?;
            moves.push(next.best_move().to_owned());
        }
        Some(Line { moves, evaluation: value.evaluation() })
    }
}
