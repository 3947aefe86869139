//! A mistake as an exercise: find a better move.

use crate::contract::Playthrough;
use crate::games;
use crate::language::Message;
use crate::review::{Finding, explain};
use crate::rules::Side;

/// How much is shown of a line that has no reason to end it.
const SHOWN_PLIES: usize = 6;

/// A move to do better than.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// How many plies came before it.
    pub ply: usize,
    /// The [key](super::position_key) of its position.
    pub key: String,
    /// The name of the game that was played.
    pub variant: String,
    /// Its reason's code.
    pub kind: String,
    /// The position before it, as text.
    pub position: String,
    /// The move's id.
    pub played: String,
    /// The better move's id.
    pub best: String,
}

/// What came of an attempt at a drill.
#[derive(Clone, Debug)]
pub struct Grade {
    /// Whether the move was about as good as the best.
    pub is_right: bool,
    /// What to say. After a wrong move it doesn't give the right one away.
    pub message: Message,
    /// The move and what follows: its refutation, if it is wrong.
    pub line: Vec<String>,
}

impl Mistake {
    /// The position to find a better move in.
    ///
    /// # Errors
    /// If the game refuses it.
    pub fn begin(&self) -> Result<Box<dyn Playthrough>, Message> {
        games::find(&self.variant)?.begin(Some(&self.position), 0)
    }

    /// The number that its game's score sheet gives it, where `play` is its position. Not every
    /// game's positions hold one.
    pub fn move_number(&self, play: &dyn Playthrough) -> u32 {
        let earlier = (self.ply + usize::from(play.turn() == Side::First)) / 2;
        play.move_number_at(0).max(1 + earlier as u32)
    }

    /// Grades the move that `finding` is about, in the position `play`.
    pub fn grade(&self, play: &dyn Playthrough, finding: &Finding) -> Grade {
        let moves = &finding.played.moves;
        let (notation, shown) = (play.notation(&moves[0]), &moves[..moves.len().min(SHOWN_PLIES)]);
        // The review has graded the best move and the mistake, and a new search doesn't overrule it.
        if moves[0] == self.best || moves[0] != self.played && finding.label().is_none() {
            return Grade {
                is_right: true,
                message: Message::new("drill-right").with("move", notation),
                line: shown.to_vec(),
            };
        }
        let explanation = explain(play, finding);
        let is_refutation = explanation.line.first() == moves.first();
        let (message, line) =
            if is_refutation && self.before_solution(&explanation.line) == explanation.line {
                (explanation.message, explanation.line)
            } else {
                (
                    Message::new("drill-wrong").with("move", notation),
                    self.before_solution(shown).to_vec(),
                )
            };
        Grade { is_right: false, message, line }
    }

    /// The grade of someone who gives up, given the finding about the best move.
    pub fn solution(&self, play: &dyn Playthrough, finding: &Finding) -> Grade {
        let message = Message::new("drill-solution").with("move", play.notation(&self.best));
        Grade { is_right: false, message, ..self.grade(play, finding) }
    }

    /// The start of a line, up to where the solver's side would play the solution.
    fn before_solution<'a>(&self, line: &'a [String]) -> &'a [String] {
        &line
            [..(0..line.len()).step_by(2).find(|&ply| line[ply] == self.best).unwrap_or(line.len())]
    }
}
