//! Grades each move of an ending by its exact value. A move that lets the aim go is taken back.
//!
//! Every function returns `None` once `stop` is raised, and in a position where the aim can't be reached.

use super::opponent;
use super::solver::{Solver, Valued};
use crate::contract::{Diagram, EndingAim, Meaning, Playthrough, Prospect, Searcher};
use crate::language::Message;
use crate::learn::goals::{ending, play_out};
use crate::learn::grade::outlook;
use crate::learn::puzzles::after;
use crate::learn::{Grade, Step};
use crate::review::{Hint, consequence};
use crate::search::Stop;

/// How much is shown of the play after a mistake, and of a draw that is given up.
const REFUTATION_PLIES: usize = 2;
const DRAW_PLIES: usize = 10;
/// How many of the moves that kept the result are named.
const NAMED_MOVES: usize = 4;

fn wanted(aim: EndingAim) -> Prospect {
    if aim == EndingAim::Win { Prospect::Win } else { Prospect::Draw }
}

/// The best move, if it reaches the aim.
fn best(solver: &mut Solver, play: &dyn Playthrough, aim: EndingAim) -> Option<Valued> {
    solver.best(play).filter(|best| best.keeps(wanted(aim)))
}

/// Those of a table's values for `moves` that reach the aim, the best first.
fn keeping(
    solver: &mut Solver,
    play: &dyn Playthrough,
    aim: EndingAim,
    moves: Vec<Valued>,
) -> Vec<Valued> {
    let (repeating, sound): (Vec<_>, Vec<_>) = moves
        .into_iter()
        .filter(|it| it.keeps(wanted(aim)))
        .partition(|it| aim == EndingAim::Win && must_repeat(solver, play, &it.id) == Some(true));
    if sound.is_empty() { repeating } else { sound }
}

/// The best move that [`grade`] accepts.
fn best_accepted(solver: &mut Solver, play: &dyn Playthrough, aim: EndingAim) -> Option<Valued> {
    let best = solver.best(play)?;
    if aim != EndingAim::Win
        || best.table.is_none()
        || must_repeat(solver, play, &best.id) != Some(true)
    {
        return Some(best);
    }
    let all = solver.all(play)?;
    keeping(solver, play, aim, all).into_iter().next()
}

/// Whether a winning move and its reply leave no win but by repeating a position. A table's value
/// sees a repetition only one move ahead.
fn must_repeat(solver: &mut Solver, play: &dyn Playthrough, id: &str) -> Option<bool> {
    let mut next = after(play, &[id.to_owned()]).ok().filter(|it| it.outcome().is_none())?;
    let reply = opponent::reply(solver, &*next)?;
    next.play(&reply).ok()?;
    Some(!solver.best(&*next)?.keeps(Prospect::Win))
}

/// What is to be done, for a person.
pub fn task(
    step: &Step,
    aim: EndingAim,
    engine: &mut dyn Searcher,
    stop: &Stop,
) -> Option<Message> {
    let play = &*step.play;
    let best =
        best(&mut Solver { engine, stop }, play, aim).filter(|it| it.prospect() == wanted(aim))?;
    let task = match (aim, best.evaluation.score.moves_to_end()) {
        (EndingAim::Win, Some(moves)) => Message::new("ending-task-win-in").with("count", moves),
        (EndingAim::Win, None) => Message::new("ending-task-win"),
        (EndingAim::Hold(Some(moves)), _) => {
            Message::new("ending-task-hold-for").with("count", moves)
        }
        (EndingAim::Hold(None), _) => Message::new("ending-task-hold"),
    };
    Some(task.with("side", play.game().side_name(play.turn())))
}

pub fn grade(
    step: &Step,
    aim: EndingAim,
    engine: &mut dyn Searcher,
    id: &str,
    stop: &Stop,
) -> Option<Grade> {
    let (play, solver) = (&*step.play, &mut Solver { engine, stop });
    let tried = solver.value(play, id)?;
    if !tried.keeps(wanted(aim)) {
        return refute(solver, play, aim, &tried);
    }
    let mut next = after(play, &[id.to_owned()]).ok()?;
    let left = match aim {
        EndingAim::Hold(Some(moves)) => Some(moves.saturating_sub(step.moves_made() + 1)),
        _ => None,
    };
    // There is more than one reply where the solver has to pass.
    while left != Some(0) && next.turn() != play.turn() && next.outcome().is_none() {
        let reply = opponent::reply(solver, &*next)?;
        next.play(&reply).ok()?;
    }
    if left == Some(0) || next.outcome().is_some() {
        return Some(Grade::solved(summary(solver, step, aim, &*next)?, &next.moves()));
    }
    let line = next.moves().split_off(play.plies());
    let replies = play_out::replies(play, &line)?;
    let remark = match (left, tried.evaluation.score.moves_to_end()) {
        (Some(left), _) => Message::new("ending-moves-to-hold").with("count", left),
        (None, Some(moves)) => {
            if !solver.best(&*next)?.keeps(wanted(aim)) {
                let verdict = Message::new("ending-must-repeat").with("move", play.notation(id));
                return Some(Grade::plain(false, verdict, &line));
            }
            let best = best_accepted(solver, play, aim)?;
            let lost = moves - best.evaluation.score.moves_to_end()?;
            let slower = (lost > 0).then(|| {
                Message::new("ending-slower")
                    .with("best", play.notation(&best.id))
                    .with("count", lost)
            });
            let to_go = Message::new("ending-moves-to-win").with("count", moves - 1);
            slower.into_iter().fold(to_go, Message::followed_by)
        }
        (None, None) if aim == EndingAim::Win => Message::new("ending-still-won"),
        (None, None) => Message::new("ending-still-drawn"),
    };
    Some(Grade { short: replies.clone(), ..Grade::plain(true, replies.followed_by(remark), &line) })
}

/// How the solver did, against the best play from the start.
fn summary(
    solver: &mut Solver,
    step: &Step,
    aim: EndingAim,
    end: &dyn Playthrough,
) -> Option<Message> {
    let result = end.outcome().map(|outcome| ending(end, &outcome));
    let (praise, comparison) = match aim {
        EndingAim::Hold(_) => ("ending-held", None),
        EndingAim::Win => ("lesson-reached", Some(comparison(solver, step, end)?)),
    };
    Some(result.into_iter().chain(comparison).fold(Message::new(praise), Message::followed_by))
}

fn comparison(solver: &mut Solver, step: &Step, end: &dyn Playthrough) -> Option<Message> {
    let (best, side) = (solver.best(&*step.root)?.evaluation.score, step.root.turn());
    if let Some(fewest) = best.moves_to_end() {
        let moves = step.moves_made() + 1;
        let id = if moves as i32 <= fewest { "ending-fewest-moves" } else { "ending-moves-used" };
        return Some(Message::new(id).with("count", moves).with("best", fewest));
    }
    let (score, widest) = (end.final_score()?, best.0.unsigned_abs() / 100);
    let margin = score[side].saturating_sub(score[!side]);
    let id = if margin >= widest { "ending-widest-margin" } else { "ending-margin" };
    Some(Message::new(id).with("count", margin).with("best", widest))
}

/// The grade of a move that lets the aim go, with what would have kept it.
fn refute(
    solver: &mut Solver,
    play: &dyn Playthrough,
    aim: EndingAim,
    tried: &Valued,
) -> Option<Grade> {
    // A search for every move would take too long.
    let mut keeping = if tried.table.is_some() {
        let all = solver.all(play)?;
        keeping(solver, play, aim, all)
    } else {
        vec![solver.best(play)?]
    };
    keeping.retain(|it| it.keeps(wanted(aim)));
    keeping.truncate(NAMED_MOVES);
    let best = keeping.first()?;
    let verdict = Message::new(match (aim, tried.prospect()) {
        (EndingAim::Win, Prospect::Loss) => "why-win_to_loss",
        (EndingAim::Win, _) => "why-win_to_draw",
        (EndingAim::Hold(_), _) => "why-draw_to_loss",
    });
    let verdict = verdict.with("move", play.notation(&tried.id));
    let detail = match tried.table {
        Some(value) => consequence(play, &tried.id, value),
        None => (tried.prospect() == Prospect::Loss).then(|| outlook(play, tried.evaluation)),
    };
    let names: Vec<_> = keeping.iter().map(|it| play.notation(&it.id)).collect();
    let kept = Message::new(if aim == EndingAim::Win {
        "ending-win-kept-by"
    } else {
        "ending-draw-kept-by"
    });
    let kept = kept.with("moves", names.join(", "));
    let message =
        detail.into_iter().chain([kept.clone()]).fold(verdict.clone(), Message::followed_by);
    Some(Grade {
        short: verdict.followed_by(kept),
        diagram: Diagram::default().with_move(play, &best.id, Meaning::Better),
        ..Grade::plain(false, message, &solver.line(play, tried, REFUTATION_PLIES)?.moves)
    })
}

/// The grade of someone who asks to be shown the rest.
pub fn give_up(
    step: &Step,
    aim: EndingAim,
    engine: &mut dyn Searcher,
    stop: &Stop,
) -> Option<Grade> {
    let (mut end, solver) = (step.play.duplicate(), &mut Solver { engine, stop });
    best(solver, &*end, aim)?;
    let most = if matches!(aim, EndingAim::Hold(Some(_))) { DRAW_PLIES } else { usize::MAX };
    while end.outcome().is_none() && end.plies() - step.play.plies() < most {
        let is_own = end.turn() == step.play.turn();
        let id = if is_own {
            best_accepted(solver, &*end, aim)?.id
        } else {
            opponent::reply(solver, &*end)?
        };
        end.play(&id).ok()?;
    }
    Some(Grade { is_right: false, ..Grade::solved(Message::new("lesson-solution"), &end.moves()) })
}

/// The hint for the best move.
pub fn hint(step: &Step, aim: EndingAim, engine: &mut dyn Searcher, stop: &Stop) -> Option<Hint> {
    let (play, solver) = (&*step.play, &mut Solver { engine, stop });
    let best = best(solver, play, aim)?;
    if best.table.is_none() {
        return Hint::of_line(play, &solver.line(play, &best, usize::MAX)?);
    }
    let all = solver.all(play)?;
    let (total, keeping) = (all.len(), keeping(solver, play, aim, all));
    let best = keeping.first()?;
    let idea = match best.evaluation.score.moves_to_end() {
        Some(1) => Message::new("hint-wins-at-once"),
        _ if aim == EndingAim::Win => Message::new("ending-hint-winning"),
        _ => Message::new("ending-hint-holding"),
    };
    Hint::of_move(play, &best.id, idea.with("count", keeping.len()).with("total", total), None)
}
