//! Why a move was a mistake, in a game's own terms where it has them.

use super::{Finding, exact};
use crate::contract::{Case, Diagram, Meaning, Playthrough, Reason};
use crate::language::Message;

/// The kind of a mistake for which its game has no reason.
pub(super) const WORSE: &str = "worse";
/// How much of the better line is shown where there is no other reason.
const BETTER_PLIES: usize = 7;

/// Why a move was worse than another.
pub type Explanation = Reason<String>;

/// Why a move was a mistake: the game's own reason, or else just the better line. A reason whose
/// line begins with the mistake doesn't name the better move.
pub fn explain(play: &dyn Playthrough, finding: &Finding) -> Explanation {
    let (best, played) = (&finding.best, &finding.played);
    foul(play, &played.moves[0])
        .or_else(|| exact::reason(play, finding))
        .or_else(|| play.reason(Case { best, played }))
        .unwrap_or_else(|| Reason::new(WORSE, &best.moves[..best.moves.len().min(BETTER_PLIES)]))
        .with("move", play.notation(&played.moves[0]))
        .with("best", play.notation(&best.moves[0]))
}

/// The reason and the better move, which is drawn, and named unless the reason has named it.
pub(super) fn explain_in_full(play: &dyn Playthrough, finding: &Finding) -> Explanation {
    let (mut explanation, best) = (explain(play, finding), &finding.best.moves[0]);
    explanation.diagram = explanation.diagram.with_move(play, best, Meaning::Better);
    if explanation.line[0] == *best && explanation.kind != WORSE {
        return explanation;
    }
    let plain = Message::new("review-better").with("best", play.notation(best));
    Explanation {
        message: explanation
            .message
            .followed_by(explanation.better.take().unwrap_or(plain.clone())),
        short: explanation.short.map(|short| short.followed_by(plain)),
        ..explanation
    }
}

pub(super) fn foul(play: &dyn Playthrough, id: &str) -> Option<Explanation> {
    let message = play.identify(id).err()?;
    let cell = play.game().layout().named(id);
    Some(Reason {
        message,
        diagram: Diagram::default().cells(cell, Meaning::Victim),
        ..Reason::new("foul", &[id.to_owned()])
    })
}
