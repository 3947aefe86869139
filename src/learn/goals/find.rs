//! Finding a move that meets some requirements, or that is as good as the solution.

use super::{JUDGE_EFFORT, Requirements, best_line, ending, reason, refutation, solved_by};
use crate::contract::{Coaching, Diagram, Playthrough, Prospect, Searcher};
use crate::language::Message;
use crate::learn::puzzles::{after, wins_at_once};
use crate::learn::{Grade, Step};
use crate::review::Finding;
use crate::search::{Evaluation, Score, Stop};

/// How much worse than the solution a good move may be: in points of winning chances, and in the
/// game's logits, which still tell two leads apart where both are likely to win.
const TOLERANCE: (f64, f64) = (6.0, 0.7);
/// Beyond so many logits, all leads are alike.
const DECISIVE_LOGITS: i32 = 4;

/// How far an evaluation is below another, where 1 is the most that a good move may be.
pub fn deficit(coaching: Coaching, model: Evaluation, other: Evaluation) -> f64 {
    let most = DECISIVE_LOGITS * coaching.logit;
    let lead = |Evaluation { score, proven, .. }| match proven {
        true => score.0.signum() * most,
        false => score.0.clamp(-most, most),
    };
    let chance = |it| coaching.chance(Evaluation::new(Score(lead(it)), false));
    let logits = f64::from(lead(model) - lead(other)) / f64::from(coaching.logit);
    f64::max((chance(model) - chance(other)) / TOLERANCE.0, logits / TOLERANCE.1)
}

pub fn grade(
    step: &Step,
    asked: &Requirements,
    engine: &mut dyn Searcher,
    id: &str,
    stop: &Stop,
) -> Option<Grade> {
    let (play, line) = (&*step.play, [id.to_owned()]);
    let option = play.options().into_iter().find(|option| option.id == id)?;
    if let Some(shortfall) = asked.shortfall(play, &option).filter(|_| step.progress.is_empty()) {
        // A shortfall that is drawn is one that the opponent can punish, and the coach knows how.
        let is_punished = !step.exercise.is_solo && shortfall.diagram != Diagram::default();
        let reason = is_punished
            .then(|| reason(play, &Finding::search_with(engine, play, id, stop)?))
            .flatten();
        let own =
            Grade { diagram: shortfall.diagram, ..Grade::plain(false, shortfall.message, &line) };
        return Some(reason.filter(|it| it.diagram != Diagram::default()).unwrap_or(own));
    }
    if !asked.is_good {
        let praise = Message::new("lesson-right");
        let outcome = play.outcome_after(id).ok()?.filter(|_| !step.exercise.is_solo);
        let end = after(play, &line).ok()?;
        let message =
            outcome.map(|it| ending(&*end, &it)).into_iter().fold(praise, Message::followed_by);
        return Some(solved_by(step, &line, message));
    }
    if step.expects(id) {
        return step.advance(engine, step.rest()).ok();
    }
    if wins_at_once(play, id) || !asked.is_exact && is_good(step, engine, id, stop)? {
        return step.advance(engine, &line).ok();
    }
    let verdict = if asked.is_exact { "lesson-other-line" } else { "drill-wrong" };
    refutation(play, engine, (id, verdict), stop)
}

/// Whether a legal move is about as good as the solution's. Returns `None` once `stop` is raised.
pub fn is_good(step: &Step, engine: &mut dyn Searcher, id: &str, stop: &Stop) -> Option<bool> {
    let play = &*step.play;
    if step.expects(id) || wins_at_once(play, id) {
        return Some(true);
    }
    let expected = step.rest().get(..1).unwrap_or_default();
    let model = best_line(engine, play, (expected, JUDGE_EFFORT), stop)?.evaluation;
    let other = best_line(engine, play, (&[id.to_owned()], JUDGE_EFFORT), stop)?.evaluation;
    let needs_proof = model.proven && model.score > Score::DRAW && !step.takes_a_lead();
    if !needs_proof && expected.first().is_some_and(|solution| wins_by_tables(play, solution)) {
        return Some(wins_by_tables(play, id));
    }
    Some(match needs_proof && !other.proven {
        true => step.proven_win(engine, vec![id.to_owned()], stop).is_some(),
        false => deficit(play.coaching(), model, other) <= 1.0,
    })
}

/// Whether the endgame tables show that a move wins. A short search may take a long win for a draw.
pub fn wins_by_tables(play: &dyn Playthrough, id: &str) -> bool {
    let value = play.table_moves().and_then(|moves| moves.value_of(id));
    value.is_some_and(|value| value.prospect == Prospect::Win)
}
