//! What a game tells the coach.

use crate::language::Message;
use crate::search::{Evaluation, Line};

/// A review's settings for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coaching {
    /// The lead, in the engine's units, at which a win is `e` times as likely as a loss.
    pub logit: i32,
    /// How many nodes a review's first search takes. `None` means that it is solved outright.
    pub nodes: Option<u64>,
    /// Whether scores are final margins, which players want to see on every move.
    pub counts_margin: bool,
}

impl Coaching {
    /// The mover's expected score, from 0 to 100.
    pub fn chance(self, evaluation: Evaluation) -> f64 {
        let lead = f64::from(evaluation.score.0);
        match evaluation.proven {
            true => 50.0 + 50.0 * f64::from(evaluation.score.0.signum()),
            false => 100.0 / (1.0 + (-lead / f64::from(self.logit)).exp()),
        }
    }
}

/// A mistake, as the engine sees it. Both lines are legal from the position before it.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a, M> {
    /// The best play.
    pub best: &'a Line<M>,
    /// The best play after the move that was made, which is its first.
    pub played: &'a Line<M>,
}

/// Why a move was a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason<M> {
    /// A stable code in snake case. The message `kind-{code}` names such mistakes.
    pub kind: &'static str,
    /// The sentence. It may use `$move` and `$best`, which the review fills in.
    pub message: Message,
    /// The moves that show it, from the position before the mistake.
    pub line: Vec<M>,
}

impl<M: Clone> Reason<M> {
    /// A reason whose sentence is the message `why-{kind}`.
    pub fn new(kind: &'static str, line: &[M]) -> Self {
        Self { kind, message: Message::new(format!("why-{kind}")), line: line.to_vec() }
    }

    /// Sets one of the sentence's variables.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<crate::language::Argument>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }
}
