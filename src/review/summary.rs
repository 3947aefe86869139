use serde::Serialize;

use super::{Label, Review};
use crate::language::Language;
use crate::rules::{BySide, Side};

/// A review, for scripts and pages.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct ReviewSummary {
    /// From 0 to 100. Null for a side that chose no move.
    pub accuracy: BySide<Option<f64>>,
    /// The place in `moves` at which the game turned against its loser.
    pub turning_point: Option<usize>,
    /// The first side's winning chances at the start, and after each move.
    pub chances: Vec<f64>,
    /// Every move, forced passes included.
    pub moves: Vec<MoveSummary>,
}

/// One move of a review.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct MoveSummary {
    /// Its id.
    #[serde(rename = "move")]
    pub id: String,
    /// Who made it.
    pub side: Side,
    /// The best move: this one, if there is no better.
    pub best: String,
    /// What it cost: of the final margin in a game that counts one, and otherwise `chance_loss`.
    pub loss: f64,
    /// The points of winning chances that it gave away.
    pub chance_loss: f64,
    /// How bad it was, if it was.
    pub label: Option<Label>,
    /// The reason's code.
    pub kind: Option<&'static str>,
    /// Why, for a person.
    pub reason: Option<String>,
    /// The moves that show the reason, from the position before this one.
    pub line: Vec<String>,
}

impl Review {
    /// The review, with its reasons in words and its figures rounded.
    pub fn summary(&self, language: Language) -> ReviewSummary {
        // Figures are rounded down, so that a loss just short of a label doesn't seem to reach it.
        let rounded = |figure: f64| (figure * 10.0 + 1e-9).floor() / 10.0;
        let moves = self.verdicts.iter().map(|verdict| {
            let explanation = verdict.explanation.as_ref();
            MoveSummary {
                id: verdict.id.clone(),
                side: verdict.side,
                best: verdict.best.first().unwrap_or(&verdict.id).clone(),
                loss: rounded(verdict.margin_lost.unwrap_or(verdict.loss)),
                chance_loss: rounded(verdict.loss),
                label: verdict.label,
                kind: explanation.map(|it| it.kind),
                reason: explanation.map(|it| language.say(&it.message)),
                line: explanation.map(|it| it.line.clone()).unwrap_or_default(),
            }
        });
        ReviewSummary {
            accuracy: self.accuracy.map(|accuracy| accuracy.map(rounded)),
            turning_point: self.turning_point,
            chances: self.chances.iter().copied().map(rounded).collect(),
            moves: moves.collect(),
        }
    }
}
