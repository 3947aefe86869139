//! Playing on against the engine until an aim is reached. A move that lets it go is taken back.

use super::{JUDGE_EFFORT, Requirements, best_line, ending, refutation, solved_by};
use crate::contract::{Playthrough, Searcher};
use crate::language::Message;
use crate::learn::puzzles::after;
use crate::learn::{Grade, Step};
use crate::rules::{Outcome, Side};
use crate::search::Stop;

/// Endings need a deeper search than tactics do.
pub const EFFORT: u64 = 6;
/// With lower winning chances, a win or a draw has been let go.
const KEEPS_WIN: f64 = 62.0;
const KEEPS_DRAW: f64 = 25.0;
/// A draw is let go only by a move that is so many points worse than the best, since an engine may
/// think little of a position that can be held.
const CLEAR_LOSS: f64 = 8.0;

/// What a position is played out for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Aim {
    /// To win.
    Win,
    /// Not to lose for so many moves.
    Hold(usize),
    /// To make such a move, with the game still won.
    Reach(Requirements),
}

impl Aim {
    /// Whether the game's end does what was asked of `side`.
    pub(in crate::learn) fn is_met_by(&self, outcome: &Outcome, side: Side) -> bool {
        outcome.winner.map_or(matches!(self, Self::Hold(_)), |winner| winner == side)
    }

    /// Whether a move at a step ends the exercise before the game ends, provided that it is sound.
    pub(in crate::learn) fn is_completed_by(&self, step: &Step, id: &str) -> bool {
        match self {
            Self::Win => false,
            Self::Hold(moves) => step.moves_made() + 1 >= *moves,
            Self::Reach(asked) => asked.moves(&*step.play).iter().any(|option| option.id == id),
        }
    }
}

pub fn grade(
    step: &Step,
    aim: &Aim,
    engine: &mut dyn Searcher,
    id: &str,
    stop: &Stop,
) -> Option<Grade> {
    let (play, side, tried) = (&*step.play, step.play.turn(), [id.to_owned()]);
    let mut next = after(play, &tried).ok()?;
    if next.outcome().is_none() {
        if !step.expects(id) && !is_sound(step, aim, engine, id, stop)? {
            return refutation(play, engine, (id, "lesson-slipped"), stop);
        }
        if aim.is_completed_by(step, id) {
            let praise = if matches!(aim, Aim::Hold(_)) { "lesson-held" } else { "lesson-reached" };
            return Some(solved_by(step, &tried, Message::new(praise)));
        }
    }
    // There is more than one reply where the solver has to pass.
    while next.turn() != side && next.outcome().is_none() {
        let reply = reply(step, &*next, engine, stop)?;
        next.play(&reply).ok()?;
    }
    let line = next.moves().split_off(play.plies());
    Some(match next.outcome() {
        Some(outcome) if aim.is_met_by(&outcome, side) => {
            let message = Message::new("lesson-reached").followed_by(ending(&*next, &outcome));
            solved_by(step, &line, message)
        }
        Some(outcome) => Grade::plain(false, ending(&*next, &outcome), &line),
        None => Grade::plain(true, replies(play, &line)?, &line),
    })
}

/// Whether the aim can still be reached after a move, as far as the engine sees.
pub fn is_sound(
    step: &Step,
    aim: &Aim,
    engine: &mut dyn Searcher,
    id: &str,
    stop: &Stop,
) -> Option<bool> {
    let (play, only) = (&*step.play, [id.to_owned()]);
    let evaluation = best_line(engine, play, (&only, EFFORT), stop)?.evaluation;
    let chance = play.coaching().chance(evaluation);
    Some(match aim {
        Aim::Hold(_) if chance >= KEEPS_DRAW || evaluation.proven => chance >= KEEPS_DRAW,
        Aim::Hold(_) => {
            let best = best_line(engine, play, (&[], EFFORT), stop)?.evaluation;
            play.coaching().chance(best) - chance < CLEAR_LOSS
        }
        _ if step.takes_a_lead() || evaluation.proven => chance >= KEEPS_WIN,
        _ => step.proven_win(engine, only.to_vec(), stop).is_some(),
    })
}

/// The solution's reply while play follows it, and then the engine's.
fn reply(
    step: &Step,
    play: &dyn Playthrough,
    engine: &mut dyn Searcher,
    stop: &Stop,
) -> Option<String> {
    let played = play.moves().split_off(step.root.plies());
    match step.exercise.solution.strip_prefix(&played[..]).and_then(<[_]>::first) {
        Some(reply) => Some(reply.clone()),
        None => Some(best_line(engine, play, (&[], JUDGE_EFFORT), stop)?.moves.swap_remove(0)),
    }
}

/// A sentence on what followed the first move of a line.
pub fn replies(play: &dyn Playthrough, line: &[String]) -> Option<Message> {
    let plies = play.ahead_along(line).ok()?;
    let answers = plies.iter().skip(1).step_by(2).filter(|ply| !ply.played.gestures.is_empty());
    let answers = Vec::from_iter(answers.map(|ply| ply.played.notation.as_str()));
    let id = match answers.len() {
        0 => "lesson-they-pass",
        _ if plies.len() > 2 => "lesson-you-pass",
        _ => "lesson-they-answer",
    };
    let side = play.game().side_name(!play.turn());
    Some(Message::new(id).with("side", side).with("reply", answers.join(", ")))
}
