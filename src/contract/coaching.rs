//! What a game tells the coach.

use super::Diagram;
use crate::language::{Argument, Message};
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
    /// The same in a few plain words, for a beginner.
    pub short: Option<Message>,
    /// A sentence that names the better move and says what it does. It is used only if `line` begins
    /// with the mistake, and then neither of the other sentences may give that move away.
    pub better: Option<Message>,
    /// The moves that show it, from the position before the mistake.
    pub line: Vec<M>,
    /// The [motifs](super::Fact::motif) of the punishment or of the missed chance, the main one first.
    pub motifs: Vec<&'static str>,
    /// What to draw on the board after the mistake. The review adds the better move.
    pub diagram: Diagram,
}

impl<M: Clone> Reason<M> {
    /// A reason whose sentence is the message `why-{kind}`.
    pub fn new(kind: &'static str, line: &[M]) -> Self {
        Self {
            kind,
            message: Message::new(format!("why-{kind}")),
            short: None,
            better: None,
            line: line.to_vec(),
            motifs: Vec::new(),
            diagram: Diagram::default(),
        }
    }

    /// The same, with the message `short-{kind}` for beginners.
    pub fn with_short_form(kind: &'static str, line: &[M]) -> Self {
        Self { short: Some(Message::new(format!("short-{kind}"))), ..Self::new(kind, line) }
    }

    /// Sets a variable in each of its sentences.
    #[must_use]
    pub fn with(self, name: &'static str, value: impl Into<Argument>) -> Self {
        let value = value.into();
        let set = |message: Message| message.with(name, value.clone());
        Self {
            message: set(self.message),
            short: self.short.map(set),
            better: self.better.map(set),
            ..self
        }
    }

    /// The same reason, with its moves in another form.
    pub(super) fn with_line<N>(self, line: Vec<N>) -> Reason<N> {
        let Self { kind, message, short, better, motifs, diagram, .. } = self;
        Reason { kind, message, short, better, line, motifs, diagram }
    }
}
