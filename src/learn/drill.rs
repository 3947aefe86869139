//! A mistake as an exercise: find a better move.

use super::position_key;
use crate::contract::{Diagram, Meaning, Playthrough};
use crate::games;
use crate::language::Message;
use crate::review::{Explanation, Finding, explain};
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
    /// Its reason's main motif, if one is known.
    pub motif: Option<String>,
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
    /// The same in a few plain words, for a beginner.
    pub short: Message,
    /// What to draw on the board after the move.
    pub diagram: Diagram,
    /// The move and what follows: its refutation, if it is wrong.
    pub line: Vec<String>,
}

impl Grade {
    /// A grade that has no reason.
    fn plain(is_right: bool, message: Message, line: &[String]) -> Self {
        let (short, diagram) = (message.clone(), Diagram::default());
        Self { is_right, message, short, diagram, line: line.to_vec() }
    }

    /// A good move's grade, which says what the move achieves if the game knows.
    fn of_good_move(play: &dyn Playthrough, finding: &Finding, message: Message) -> Self {
        let moves = &finding.played.moves;
        let Some(fact) = play.facts(&finding.played).into_iter().next() else {
            return Self::plain(true, message, &moves[..moves.len().min(SHOWN_PLIES)]);
        };
        let plain = Self::plain(true, message.clone(), &moves[..fact.plies.clamp(1, moves.len())]);
        Self { message: message.followed_by(fact.message), diagram: fact.diagram, ..plain }
    }
}

impl Mistake {
    /// The move `played` at the cursor of `play`, where `best` was better for this reason.
    pub fn new(play: &dyn Playthrough, played: &str, best: &str, reason: &Explanation) -> Self {
        Self {
            ply: play.plies(),
            key: position_key(play),
            variant: play.game().name(),
            kind: reason.kind.to_owned(),
            motif: reason.motifs.first().map(|&motif| motif.to_owned()),
            position: play.position_at(play.plies()),
            played: played.to_owned(),
            best: best.to_owned(),
        }
    }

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
            let message = Message::new("drill-right").with("move", notation);
            return Grade::of_good_move(play, finding, message);
        }
        let Explanation { message, short, line, mut diagram, .. } = explain(play, finding);
        if line.first() != moves.first() || self.before_solution(&line) != line {
            let message = Message::new("drill-wrong").with("move", notation);
            return Grade::plain(false, message, self.before_solution(shown));
        }
        diagram.arrows.retain(|&(.., meaning)| meaning != Meaning::Better);
        diagram.cells.retain(|&(_, meaning)| meaning != Meaning::Better);
        let short = short.unwrap_or_else(|| message.clone());
        Grade { is_right: false, message, short, diagram, line }
    }

    /// The grade of someone who gives up, given the finding about the best move.
    pub fn solution(&self, play: &dyn Playthrough, finding: &Finding) -> Grade {
        let message = Message::new("drill-solution").with("move", play.notation(&self.best));
        Grade { is_right: false, ..Grade::of_good_move(play, finding, message) }
    }

    /// The start of a line, up to where the solver's side would play the solution.
    fn before_solution<'a>(&self, line: &'a [String]) -> &'a [String] {
        &line
            [..(0..line.len()).step_by(2).find(|&ply| line[ply] == self.best).unwrap_or(line.len())]
    }
}
