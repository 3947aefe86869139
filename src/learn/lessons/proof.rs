//! Checks that an exercise is sound: by the rules alone, and then with the engine.

use super::{Fault, Task};
use crate::contract::{Playthrough, Searcher};
use crate::language::Message;
use crate::learn::goals::collect::{self, Way};
use crate::learn::goals::{best_line, find, play_out, win};
use crate::learn::puzzles::after;
use crate::learn::{Aim, Exercise, Goal, Requirements, Step};
use crate::search::Stop;

/// A proof's search takes so many times the nodes of a review's first, which is more than a judge's.
const EFFORT: u64 = 5;
/// By the proof's search, a move within this [deficit](find::deficit) of the solution must be accepted,
/// and one beyond the second must not.
const EQUAL: f64 = 0.5;
const CLEARLY_WORSE: f64 = 3.0;
/// An exercise with more good moves asks for nothing.
const MOST_GOOD_MOVES: usize = 10;

/// What the engine has confirmed of an exercise.
#[derive(Debug, Default)]
pub struct Proof {
    /// The moves that are accepted at each step of the solution, as players write them. It is empty for
    /// goals that any sound way reaches.
    pub accepted: Vec<Vec<String>>,
}

impl Task {
    /// Checks what the rules alone decide: that the solution reaches the goal, by a shortest way.
    ///
    /// # Errors
    /// Says what is wrong, and what would be right if that is known.
    pub fn check(&self) -> Result<(), Fault> {
        check(&self.exercise).map_err(|cause| Fault { line: self.line, cause })
    }

    /// Also checks that the solution holds against the best defence, and that no move as good is refused.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    pub fn prove(&self, engine: &mut dyn Searcher) -> Result<Proof, Fault> {
        let mut prover = Prover { exercise: &self.exercise, engine, stop: Stop::default() };
        prover.prove().map_err(|cause| Fault { line: self.line, cause })
    }

    /// Checks that the engine's hints alone get through a position that is played out, since a pupil who
    /// leaves the solution has nothing else.
    ///
    /// # Errors
    /// If they don't.
    pub fn check_hints(&self, engine: &mut dyn Searcher) -> Result<(), Fault> {
        if !matches!(self.exercise.goal, Goal::PlayOut(_)) {
            return Ok(());
        }
        let mut prover = Prover { exercise: &self.exercise, engine, stop: Stop::default() };
        prover.own_solution().map(drop).map_err(|cause| Fault { line: self.line, cause })
    }
}

/// Moves from a position as a lesson's file has them.
fn written(play: &dyn Playthrough, ids: &[String]) -> String {
    let plies = play.ahead_along(ids).unwrap_or_default().into_iter().take(ids.len());
    plies.map(|ply| ply.played.notation).collect::<Vec<_>>().join(" ")
}

fn offer(solution: String) -> Message {
    Message::new("lesson-offered-solution").with("solution", solution)
}

fn require(holds: bool, id: &'static str) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(Message::new(id)) }
}

/// Each step of the solution, with the solver's move there.
fn steps(exercise: &Exercise) -> Result<Vec<(Step, &String)>, Message> {
    let (root, solution) = (exercise.clone().at(&[])?.root, &exercise.solution);
    let (end, first) = (after(&*root, solution)?, root.plies());
    let is_chosen =
        |&ply: &usize| end.turn_at(first + ply) == root.turn() && !end.is_pass(first + ply);
    let step = |ply| Ok((exercise.clone().at(&solution[..ply])?, &solution[ply]));
    (0..solution.len()).filter(is_chosen).map(step).collect()
}

fn check(exercise: &Exercise) -> Result<(), Message> {
    let (start, solution) = (exercise.clone().at(&[])?, &exercise.solution);
    let play = &*start.play;
    match &exercise.goal {
        Goal::Tap(question) => {
            let name = |cells: Vec<_>| {
                Vec::from_iter(cells.into_iter().map(|it| play.game().layout().name(it)))
            };
            let answer = question.answer(play).map_or_else(|| solution.clone(), name);
            require(!answer.is_empty(), "lesson-no-answer")?;
            if answer == *solution { Ok(()) } else { Err(offer(answer.join(" "))) }
        }
        Goal::Collect { .. } => {
            let way = match collect::way_on(&start) {
                Way::Found(way) => way,
                Way::None => return Err(Message::new("lesson-no-answer")),
                Way::Unknown => return Err(Message::new("lesson-too-many-ways")),
            };
            let grades: Option<Vec<_>> =
                steps(exercise)?.iter().map(|(step, id)| collect::grade(step, id)).collect();
            let grades = grades.unwrap_or_default();
            let collects =
                grades.iter().all(|it| it.is_right) && grades.last().is_some_and(|it| it.is_over);
            if collects && solution.len() == way.len() {
                Ok(())
            } else {
                Err(offer(written(play, &way)))
            }
        }
        Goal::Find(asked) => {
            let moves = asked.moves(play);
            let first = moves.first().ok_or(Message::new("lesson-no-answer"))?;
            if !moves.iter().any(|option| Some(&option.id) == solution.first()) {
                return Err(if asked.is_good {
                    Message::new("lesson-misses-goal")
                } else {
                    offer(first.notation.clone())
                });
            }
            let passes = steps(exercise)?.len() * 2 != solution.len() + 1;
            require(!passes && (asked.is_good || solution.len() == 1), "lesson-ends-with-reply")
        }
        goal => {
            let (steps, outcome) = (steps(exercise)?, after(play, solution)?.outcome());
            let is_reached = match (goal, &outcome) {
                (Goal::WinIn(moves), Some(outcome)) => {
                    Aim::Win.is_met_by(outcome, play.turn()) && steps.len() <= *moves
                }
                (Goal::PlayOut(aim), Some(outcome)) => aim.is_met_by(outcome, play.turn()),
                (Goal::PlayOut(aim), None) => steps
                    .iter()
                    .position(|(step, id)| aim.is_completed_by(step, id))
                    .is_some_and(|last| last + 1 == steps.len()),
                _ => false,
            };
            require(is_reached, "lesson-misses-goal")
        }
    }
}

struct Prover<'a> {
    exercise: &'a Exercise,
    engine: &'a mut dyn Searcher,
    stop: Stop,
}

impl Prover<'_> {
    fn prove(&mut self) -> Result<Proof, Message> {
        let (exercise, start) = (self.exercise, self.exercise.clone().at(&[])?);
        let needs_engine = match &exercise.goal {
            Goal::Find(asked) => asked.is_good,
            goal => matches!(goal, Goal::WinIn(_) | Goal::PlayOut(_)),
        };
        if needs_engine && exercise.solution.is_empty() {
            return Err(offer(written(&*start.play, &self.own_solution()?)));
        }
        check(exercise)?;
        let accepted = match &exercise.goal {
            Goal::Find(asked) if asked.is_exact => Vec::new(),
            Goal::Find(asked) if asked.is_good => {
                let good = |(step, id): &(Step, &String)| self.good_moves(step, asked, id);
                steps(exercise)?.iter().map(good).collect::<Result<_, _>>()?
            }
            Goal::Find(asked) => {
                vec![asked.moves(&*start.play).into_iter().map(|option| option.notation).collect()]
            }
            Goal::WinIn(moves) => {
                let winning = |(step, id): &(Step, &String)| self.winning_moves(step, *moves, id);
                steps(exercise)?.iter().map(winning).collect::<Result<_, _>>()?
            }
            Goal::PlayOut(aim) => {
                for (step, id) in steps(exercise)? {
                    let ends = step.play.outcome_after(id)?.is_some();
                    if !ends
                        && play_out::is_sound(&step, aim, self.engine, id, &self.stop) != Some(true)
                    {
                        return Err(about("lesson-unsound-move", &step, id));
                    }
                }
                Vec::new()
            }
            _ => Vec::new(),
        };
        Ok(Proof { accepted })
    }

    /// The way that a pupil goes who takes every hint, against the engine's own replies.
    fn own_solution(&mut self) -> Result<Vec<String>, Message> {
        let exercise = Exercise { solution: Vec::new(), ..self.exercise.clone() };
        let mut progress = Vec::new();
        loop {
            let failure = || Message::new("lesson-engine-fails");
            let step = exercise.clone().at(&progress).map_err(|_| failure())?;
            let id = match &exercise.goal {
                Goal::Find(asked) => {
                    let only = Vec::from_iter(asked.moves(&*step.play).into_iter().map(|it| it.id));
                    let line = best_line(self.engine, &*step.play, (&only, EFFORT), &self.stop);
                    return Ok(vec![line.ok_or_else(failure)?.moves.swap_remove(0)]);
                }
                _ => step.hint(self.engine, &self.stop).ok_or_else(failure)?.best.id,
            };
            let grade = step.grade(self.engine, &id, &self.stop).filter(|grade| grade.is_right);
            match grade.ok_or_else(failure)? {
                grade if grade.is_over => return Ok(grade.line),
                grade => progress.extend(grade.line),
            }
        }
    }

    /// Goes through the other moves from the best down, until the judge rightly refuses one.
    fn good_moves(
        &mut self,
        step: &Step,
        asked: &Requirements,
        id: &String,
    ) -> Result<Vec<String>, Message> {
        let (play, stop) = (&*step.play, &self.stop.clone());
        let options = if step.progress.is_empty() { asked.moves(play) } else { play.options() };
        let mut others = Vec::from_iter(options.into_iter().map(|it| it.id).filter(|it| it != id));
        let search = |engine: &mut dyn Searcher, only: &[String]| {
            best_line(engine, play, (only, EFFORT), stop).ok_or(Message::new("lesson-engine-fails"))
        };
        let model = search(self.engine, std::slice::from_ref(id))?.evaluation;
        let mut accepted = vec![play.notation(id)];
        while !others.is_empty() {
            let line = search(self.engine, &others)?;
            let (other, deficit) =
                (&line.moves[0], find::deficit(play.coaching(), model, line.evaluation));
            if find::deficit(play.coaching(), line.evaluation, model) > 1.0 {
                return Err(about("lesson-better-move", step, other));
            }
            // Where only a proof counts, a large lead is not as good as one.
            let lacks_proof = model.proven && !line.evaluation.proven && !step.takes_a_lead();
            match find::is_good(step, self.engine, other, stop) == Some(true) {
                true if deficit > CLEARLY_WORSE
                    && !lacks_proof
                    && !find::wins_by_tables(play, other) =>
                {
                    return Err(about("lesson-accepts-worse", step, other));
                }
                true => accepted.push(play.notation(other)),
                false if deficit <= EQUAL && !lacks_proof => {
                    return Err(about("lesson-refuses-equal", step, other));
                }
                false => break,
            }
            others.retain(|it| it != other);
            // Once the point is made, it is no fault that many moves keep the gain.
            if accepted.len() > MOST_GOOD_MOVES {
                let fault = Message::new("lesson-too-many-good").with("moves", accepted.join(" "));
                return if step.progress.is_empty() { Err(fault) } else { Ok(accepted) };
            }
        }
        Ok(accepted)
    }

    fn winning_moves(
        &mut self,
        step: &Step,
        moves: usize,
        id: &str,
    ) -> Result<Vec<String>, Message> {
        let (play, stop) = (&*step.play, &self.stop.clone());
        let (mut others, mut accepted) = (play.legal(), Vec::new());
        let mut only = vec![id.to_owned()];
        while let Some(line) = best_line(self.engine, play, (&only, EFFORT.max(win::EFFORT)), stop)
        {
            let first = &line.moves[0];
            if !win::is_in_time(step, moves, &line) {
                break;
            }
            if !step.grade(self.engine, first, stop).is_some_and(|grade| grade.is_right) {
                return Err(about("lesson-refuses-equal", step, first));
            }
            accepted.push(play.notation(first));
            others.retain(|other| other != first);
            if others.is_empty() || accepted.len() > MOST_GOOD_MOVES {
                break;
            }
            only.clone_from(&others);
        }
        if accepted.is_empty() { Err(about("lesson-unsound-move", step, id)) } else { Ok(accepted) }
    }
}

/// A fault that names a move, after the solution's moves before it.
fn about(fault: &'static str, step: &Step, id: &str) -> Message {
    let line = [&step.progress[..], &[id.to_owned()]].concat();
    Message::new(fault).with("moves", written(&*step.root, &line))
}
