//! The judges of the goals that lessons set, one for each kind.

pub(super) mod collect;
pub(super) mod find;
pub(super) mod play_out;
mod requirements;
pub(super) mod tap;
pub(super) mod win;

pub use play_out::Aim;
pub use requirements::Requirements;
pub use tap::Question;

use unicode_normalization::UnicodeNormalization;

use super::grade::{SHOWN_PLIES, outlook};
use super::puzzles::after;
use super::{Goal, Grade, Step};
use crate::contract::{Cell, Diagram, Meaning, Playthrough, Searcher, latin_files};
use crate::language::Message;
use crate::review::{Finding, explain};
use crate::rules::Outcome;
use crate::search::{Limits, Line, Request, Stop};
use crate::table::wording;

/// A judge's search takes so many times the nodes of a review's first.
const JUDGE_EFFORT: u64 = 2;

/// The cell that a person has named.
pub(super) fn cell_named(play: &dyn Playthrough, text: &str) -> Result<Cell, Message> {
    let name = latin_files(&text.trim().nfkc().collect::<String>()).to_lowercase();
    let cell = play.game().layout().named(&name);
    cell.ok_or_else(|| Message::new("lesson-not-a-square").quoting("text", text))
}

/// The best line that begins with one of some moves, or with any if there are none. The engine is
/// cleared first, so that a move's grade doesn't depend on what was asked before.
pub(super) fn best_line(
    engine: &mut dyn Searcher,
    play: &dyn Playthrough,
    (only, effort): (&[String], u64),
    stop: &Stop,
) -> Option<Line<String>> {
    let nodes = play.coaching().nodes.map(|nodes| nodes * effort);
    let limits = Limits { nodes, ..Limits::default() };
    let request = Request { limits, only: only.to_vec(), stop: stop.clone(), ..Request::default() };
    engine.clear();
    let line = engine.search(play, &request, &mut |_| {}).lines.into_iter().next();
    line.filter(|_| !stop.is_raised())
}

/// The grade of someone who asks to be shown the solution.
pub(super) fn shown_solution(step: &Step) -> Grade {
    let (message, solution) = (Message::new("lesson-solution"), &step.exercise.solution);
    let grade = match step.exercise.goal {
        Goal::Tap(_) => {
            let diagram = Diagram::default().cells(tap::cells(step, solution), Meaning::Better);
            Grade { diagram, ..Grade::solved(message, solution.get(..1).unwrap_or_default()) }
        }
        _ => Grade::solved(message, solution),
    };
    Grade { is_right: false, ..grade }
}

/// The grade of a move that ends the exercise, along with any replies.
fn solved_by(step: &Step, line: &[String], message: Message) -> Grade {
    Grade::solved(message, &[&step.progress[..], line].concat())
}

/// The coach's reason against a move, if that is something which the opponent does after it. Unlike a puzzle,
/// a lesson would rather explain than keep its answer secret.
fn reason(play: &dyn Playthrough, finding: &Finding) -> Option<Grade> {
    let explanation = finding.label().map(|_| explain(play, finding))?;
    (explanation.line.first() == finding.played.moves.first())
        .then(|| Grade::of_reason(explanation))
}

/// The grade of a wrong move: the coach's reason or else, after `verdict`, the best reply and what comes of it.
fn refutation(
    play: &dyn Playthrough,
    engine: &mut dyn Searcher,
    (id, verdict): (&str, &'static str),
    stop: &Stop,
) -> Option<Grade> {
    let finding = Finding::search_with(engine, play, id, stop)?;
    if let Some(grade) = reason(play, &finding) {
        return Some(grade);
    }
    let Line { moves, evaluation } = &finding.played;
    let (shown, next) = (&moves[..moves.len().min(SHOWN_PLIES)], after(play, &moves[..1]).ok()?);
    let verdict = Message::new(verdict).with("move", play.notation(id));
    if let Some(outcome) = next.outcome() {
        return Some(Grade::plain(false, verdict.followed_by(ending(&*next, &outcome)), shown));
    }
    let reply = moves.get(1).filter(|_| next.turn() != play.turn() && finding.label().is_some());
    let answer = reply.map(|reply| {
        let message = Message::new("lesson-best-reply").with("reply", next.notation(reply));
        message
            .with("side", play.game().side_name(next.turn()))
            .followed_by(outlook(play, *evaluation))
    });
    Some(Grade {
        diagram: reply
            .map(|reply| Diagram::default().with_move(&*next, reply, Meaning::Threat))
            .unwrap_or_default(),
        ..Grade::plain(false, answer.into_iter().fold(verdict, Message::followed_by), shown)
    })
}

/// How a game has ended, in a sentence.
pub(super) fn ending(play: &dyn Playthrough, outcome: &Outcome) -> Message {
    wording::result_with_reason(&*play.game(), outcome, play.final_score())
}
