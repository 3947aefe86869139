//! A position, a goal, and the judge of answers. Drills, puzzles and the steps of a lesson are all this.

use std::sync::Arc;

use super::endings::judge;
use super::goals::{self, Aim, Question, Requirements};
use super::grade::{self, Grade};
use super::puzzles::{after, line_after, wins_at_once};
use super::refutation::refute;
use super::repertoire::Recall;
use crate::contract::{Cell, EndingAim, Game, Playthrough, Searcher, replay};
use crate::games;
use crate::language::Message;
use crate::review::{Finding, Hint, HintStep};
use crate::rules::Side;
use crate::search::{Limits, Line, Request, Score, Stop};

/// The proof that another move wins too may take so many times the generator's nodes, so that it
/// finds every win that the generator did.
const PROOF_EFFORT: u64 = 12;
/// With these winning chances a move is good, whatever the solution is.
const CLEARLY_WINNING: f64 = 80.0;
/// No exercise is played for longer.
const MOST_PLIES: usize = 200;
/// An ending has no set length, and only the game's own rules end it.
const MOST_ENDING_PLIES: usize = 1_500;

/// What a solver is to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Do better than this move. Any move that a review would not mark will do.
    Improve {
        /// The id of the move that was played.
        played: String,
    },
    /// Play the whole solution. Any other move that wins will do too.
    Solve,
    /// Land on each of these cells, in solo play.
    Collect {
        /// The cells.
        stars: Vec<Cell>,
        /// Whether no move may end where the piece is attacked.
        is_guarded: bool,
    },
    /// Name each cell that answers a question. The solution and the progress are names of cells.
    Tap(Question),
    /// Make any move that meets the requirements.
    Find(Requirements),
    /// Make a move that one's repertoire has.
    Recall(Recall),
    /// Win in so many moves against any defence.
    WinIn(usize),
    /// Play on against the engine.
    PlayOut(Aim),
    /// Play on against exact play.
    Ending(EndingAim),
}

/// Something to find on a board.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The name of its game.
    pub variant: String,
    /// Whether it is in that game's [solo](Game::solo) form.
    pub is_solo: bool,
    /// Its position as text or, if there is a `last_move`, the one before.
    pub start: String,
    /// The id of the move that led to its position, if that is to be shown.
    pub last_move: Option<String>,
    /// How many plies came before it in its game, if that is known. Not every game's positions hold a
    /// move number.
    pub earlier_plies: Option<usize>,
    /// What is to be done.
    pub goal: Goal,
    /// The ids of the solver's moves and of the replies between them.
    pub solution: Vec<String>,
}

/// An exercise after the moves that have been found so far, and their replies.
pub struct Step {
    /// The exercise.
    pub exercise: Exercise,
    /// Its own position.
    pub root: Box<dyn Playthrough>,
    /// The position in which the solver is now to move.
    pub play: Box<dyn Playthrough>,
    /// The ids of the moves between the two.
    pub progress: Vec<String>,
}

impl Exercise {
    /// To find `best` or a move as good, where `played` was played in a position after so many plies.
    pub fn of_mistake(
        variant: &str,
        (position, ply): (&str, usize),
        played: &str,
        best: &str,
    ) -> Self {
        Self {
            variant: variant.to_owned(),
            is_solo: false,
            start: position.to_owned(),
            last_move: None,
            earlier_plies: Some(ply),
            goal: Goal::Improve { played: played.to_owned() },
            solution: vec![best.to_owned()],
        }
    }

    /// The game whose rules it has.
    ///
    /// # Errors
    /// If there is no such game.
    pub fn game(&self) -> Result<Arc<dyn Game>, Message> {
        find_game(&self.variant, self.is_solo)
    }

    /// The exercise after `progress`, which is empty at its start.
    ///
    /// # Errors
    /// If those moves are not legal, or could not have been accepted.
    pub fn at(self, progress: &[String]) -> Result<Step, Message> {
        let root = replay(&self.game()?, &self.start, self.last_move.as_slice())?;
        let refusal = || Message::new("exercise-bad-progress");
        let longest = match self.goal {
            Goal::Improve { .. } => 0,
            Goal::Ending(_) => MOST_ENDING_PLIES,
            _ => MOST_PLIES,
        };
        let progress = Some(progress).filter(|it| it.len() <= longest).ok_or_else(refusal)?;
        if let Goal::Tap(_) = self.goal {
            let progress =
                self.solution.iter().filter(|it| progress.contains(it)).cloned().collect();
            return Ok(Step { exercise: self, play: root.clone(), root, progress });
        }
        let play = after(&*root, progress)?;
        let progress = play.moves().split_off(root.plies());
        let is_past_end = !self.solution.is_empty() && progress.starts_with(&self.solution);
        if play.turn() != root.turn() || play.outcome().is_some() || is_past_end {
            return Err(refusal());
        }
        Ok(Step { exercise: self, root, play, progress })
    }
}

/// The game with this name, or its solo form.
pub(super) fn find_game(name: &str, is_solo: bool) -> Result<Arc<dyn Game>, Message> {
    let game = games::find(name)?;
    if is_solo { game.solo().ok_or(Message::new("lesson-no-solo")) } else { Ok(game) }
}

impl Step {
    /// The id of the move, or the name of the cell, that an answer's text stands for.
    ///
    /// # Errors
    /// Says why it is neither.
    pub fn identify(&self, text: &str) -> Result<String, Message> {
        match &self.exercise.goal {
            Goal::Tap(question) => question.identify(&*self.play, text),
            _ => self.play.identify(text),
        }
    }

    /// The position from which a grade's line is played.
    pub fn origin(&self, grade: &Grade) -> &dyn Playthrough {
        if grade.is_over { &*self.root } else { &*self.play }
    }

    /// A grade's line as a book prints it.
    ///
    /// # Errors
    /// If the grade is not of this step.
    pub fn numbered(&self, grade: &Grade) -> Result<String, Message> {
        self.numbered_at(self.origin(grade), &grade.line)
    }

    /// Moves from one of its positions as a book prints them.
    pub(super) fn numbered_at(
        &self,
        play: &dyn Playthrough,
        moves: &[String],
    ) -> Result<String, Message> {
        let placed = || play.board_at(play.plies()).into_iter().flatten().count();
        let counted = || if play.game().layout().sliding { 0 } else { placed() };
        let plies = self.exercise.earlier_plies.unwrap_or_else(counted);
        let number = 1 + (plies + usize::from(play.turn() == Side::First)) / 2;
        play.numbered_from(play.move_number_at(play.plies()).max(number as u32), moves)
    }

    /// Whether a legal move is the solution's, so that grading it takes next to no search.
    pub fn expects(&self, id: &str) -> bool {
        !matches!(self.exercise.goal, Goal::Improve { .. })
            && self.rest().first().is_some_and(|next| next == id)
    }

    /// Grades an answer that has been [identified](Self::identify). Returns `None` once `stop` is raised.
    pub fn grade(&self, engine: &mut dyn Searcher, id: &str, stop: &Stop) -> Option<Grade> {
        match &self.exercise.goal {
            Goal::Improve { .. } | Goal::Solve => self.grade_best_move(engine, id, stop),
            Goal::Collect { .. } => goals::collect::grade(self, id),
            Goal::Recall(recall) => Some(recall.grade(&*self.play, Some(id))),
            Goal::Tap(question) => Some(goals::tap::grade(self, question, id)),
            Goal::Find(requirements) => goals::find::grade(self, requirements, engine, id, stop),
            Goal::WinIn(moves) => goals::win::grade(self, *moves, engine, id, stop),
            Goal::PlayOut(aim) => goals::play_out::grade(self, aim, engine, id, stop),
            Goal::Ending(aim) => judge::grade(self, *aim, engine, id, stop),
        }
    }

    /// What is to be done in an ending. Returns `None` if it is none, or its position has another value.
    pub fn ending_task(&self, engine: &mut dyn Searcher, stop: &Stop) -> Option<Message> {
        let Goal::Ending(aim) = self.exercise.goal else { return None };
        judge::task(self, aim, engine, stop)
    }

    /// The finding on a move. A drill is judged as a review is, and so by the endgame tables too.
    fn finding(&self, engine: &mut dyn Searcher, id: &str, stop: &Stop) -> Option<Finding> {
        match self.exercise.goal {
            Goal::Improve { .. } => Finding::examine(engine, &*self.play, id, stop),
            _ => Finding::search_with(engine, &*self.play, id, stop),
        }
    }

    /// The endgame tables' finding on a drill's solution. That is their own best move if the stored one,
    /// which an engine may have chosen, lets the result go.
    fn table_solution(&self) -> Option<Finding> {
        let is_drill = matches!(self.exercise.goal, Goal::Improve { .. });
        let stored = Finding::look_up(&*self.play, self.rest().first().filter(|_| is_drill)?)?;
        match stored.label() {
            Some(_) => Finding::look_up(&*self.play, &stored.best.moves[0]),
            None => Some(stored),
        }
    }

    fn grade_best_move(&self, engine: &mut dyn Searcher, id: &str, stop: &Stop) -> Option<Grade> {
        let (play, expected) = (&*self.play, self.rest().first());
        let good_line = match &self.exercise.goal {
            Goal::Improve { .. } => None,
            _ if self.expects(id) => Some(self.rest().to_vec()),
            _ if wins_at_once(play, id) => Some(vec![id.to_owned()]),
            _ => self.proven_win(engine, vec![id.to_owned()], stop),
        };
        if let Some(line) = good_line {
            return self.advance(engine, &line).ok();
        }
        let (finding, exact) = (self.finding(engine, id, stop)?, self.table_solution());
        let best = exact.as_ref().map(|it| &it.played.moves[0]).or(expected);
        let best = best.unwrap_or(&finding.best.moves[0]);
        let is_unmarked = finding.label().is_none();
        match &self.exercise.goal {
            // The review has graded the best move and the mistake, and a new search doesn't overrule it.
            Goal::Improve { played } if best == id || played != id && is_unmarked => {
                let message = Message::new("drill-right").with("move", play.notation(id));
                Some(grade::over(play, &finding.played, 1, message))
            }
            // A file's puzzle, or a deeper search than the generator's, may show a second way to win.
            Goal::Solve
                if is_unmarked && finding.chance >= CLEARLY_WINNING && self.takes_a_lead() =>
            {
                self.advance(engine, &[id.to_owned()]).ok()
            }
            _ => Some(refute(play, &finding, best, || self.best_but(engine, best, stop))),
        }
    }

    /// How many moves the solver has made.
    pub fn moves_made(&self) -> usize {
        let is_own = |&ply: &usize| self.play.turn_at(ply) == self.root.turn();
        (self.root.plies()..self.play.plies()).filter(is_own).count()
    }

    /// Whether a large lead solves the exercise, so that no proof is needed.
    pub(super) fn takes_a_lead(&self) -> bool {
        self.play.puzzle_search().is_none_or(|settings| !settings.needs_proof)
    }

    /// The best play that doesn't begin with this move.
    fn best_but(&self, engine: &mut dyn Searcher, id: &str, stop: &Stop) -> Option<Line<String>> {
        let only = self.play.legal().into_iter().filter(|other| other != id).collect();
        let limits = Limits { nodes: self.play.coaching().nodes, ..Limits::default() };
        let request = Request { limits, only, stop: stop.clone(), ..Request::default() };
        engine.search(&*self.play, &request, &mut |_| {}).lines.into_iter().next()
    }

    /// The grade of someone who gives up. Returns `None` once `stop` is raised.
    pub fn give_up(&self, engine: &mut dyn Searcher, stop: &Stop) -> Option<Grade> {
        if let Goal::Ending(aim) = self.exercise.goal {
            return judge::give_up(self, aim, engine, stop);
        }
        if !self.is_about_best_play() {
            return Some(goals::shown_solution(self));
        }
        let rest = self.way_on(engine, stop)?;
        let moves = [&self.progress[..], &rest].concat();
        let line = match self.exercise.goal {
            Goal::Improve { .. } => self.finding(engine, &rest[0], stop)?.played,
            _ => line_after(engine, &*self.root, &moves).ok()?,
        };
        // A fact begins with the line's first move, which need not be named twice.
        let message = match self.progress.is_empty() && !self.root.facts(&line).is_empty() {
            true => Message::new("drill-solution-follows"),
            false => Message::new("drill-solution").with("move", self.play.notation(&rest[0])),
        };
        let grade = grade::over(&*self.root, &line, moves.len(), message);
        Some(Grade { is_right: false, short: grade.message.clone(), ..grade })
    }

    /// Whether the solution is a short line of best play, which the coach's facts explain.
    pub fn is_about_best_play(&self) -> bool {
        match &self.exercise.goal {
            Goal::Improve { .. } | Goal::Solve | Goal::WinIn(_) | Goal::Ending(_) => true,
            Goal::Recall(_) => false,
            Goal::Find(requirements) => requirements.is_good,
            Goal::Collect { .. } | Goal::Tap(_) | Goal::PlayOut(_) => false,
        }
    }

    /// The steps of the hint that leads to the solution.
    pub fn hint_steps(&self, engine: &mut dyn Searcher, stop: &Stop) -> Option<[HintStep; 3]> {
        match self.exercise.goal {
            Goal::Tap(_) => goals::tap::hint(self),
            _ => Some(self.hint(engine, stop)?.steps),
        }
    }

    /// The hint for the solution's next move. A free search might prefer another good move, and then
    /// the hint and the solution would differ.
    pub fn hint(&self, engine: &mut dyn Searcher, stop: &Stop) -> Option<Hint> {
        let play = &*self.play;
        if let Some(finding) = self.table_solution() {
            return Hint::of_line(play, &finding.played);
        }
        match &self.exercise.goal {
            Goal::Ending(aim) => judge::hint(self, *aim, engine, stop),
            Goal::Recall(recall) => recall.hint(play),
            Goal::Tap(_) => None,
            Goal::Collect { .. } => goals::collect::hint(self),
            Goal::Find(requirements) if !requirements.is_good => Hint::of_move(
                play,
                self.rest().first()?,
                Message::new("lesson-hint-try-each"),
                None,
            ),
            Goal::Improve { .. } | Goal::WinIn(_) | Goal::PlayOut(_) => {
                Hint::search_among(engine, play, self.rest().get(..1).unwrap_or_default(), stop)
            }
            _ => {
                let rest = self.way_on(engine, stop)?;
                Hint::of_line(play, &line_after(engine, play, &rest).ok()?)
            }
        }
    }

    /// What is left of the solution. It is empty if play has gone another way.
    pub(super) fn rest(&self) -> &[String] {
        self.exercise.solution.strip_prefix(&self.progress[..]).unwrap_or_default()
    }

    /// What is left of the solution, or else a win from here.
    fn way_on(&self, engine: &mut dyn Searcher, stop: &Stop) -> Option<Vec<String>> {
        if let Some(mut finding) = self.table_solution() {
            return Some(vec![finding.played.moves.swap_remove(0)]);
        }
        let rest = Some(self.rest().to_vec()).filter(|rest| !rest.is_empty());
        rest.or_else(|| self.proven_win(engine, Vec::new(), stop)).or_else(|| {
            Some(vec![Finding::hint_with(engine, &*self.play, stop)?.moves.swap_remove(0)])
        })
    }

    /// A win that begins with one of some moves, or with any, up to where its point is plain.
    pub(super) fn proven_win(
        &self,
        engine: &mut dyn Searcher,
        only: Vec<String>,
        stop: &Stop,
    ) -> Option<Vec<String>> {
        let nodes = self.play.puzzle_search()?.nodes.map(|nodes| nodes * PROOF_EFFORT);
        let limits = Limits { nodes, ..Limits::default() };
        let request = Request { limits, only, is_proving: true, ..Request::default() };
        engine.clear();
        let report = engine.search(&*self.play, &request, &mut |report| {
            if stop.is_raised() || report.lines.iter().any(|line| line.evaluation.proven) {
                request.stop.raise();
            }
        });
        let is_win =
            |line: &Line<String>| line.evaluation.proven && line.evaluation.score > Score::DRAW;
        let mut line = report.lines.into_iter().next().filter(is_win)?;
        let plies = self.play.puzzle_plies(&line).map_or(usize::MAX, |plies| *plies.end());
        line.moves.truncate(plies);
        Some(line.moves)
    }

    /// The grade of the first move of a good line: its reply follows, or the exercise is over.
    pub(super) fn advance(
        &self,
        engine: &mut dyn Searcher,
        line: &[String],
    ) -> Result<Grade, Message> {
        let next = after(&*self.play, &line[..line.len().min(2)])?;
        if line.len() > 2 && next.turn() == self.play.turn() && next.outcome().is_none() {
            return grade::goes_on(&*self.play, next.moves().split_off(self.play.plies()));
        }
        let moves = [&self.progress[..], &line[..1]].concat();
        let whole = line_after(engine, &*self.root, &moves)?;
        Ok(grade::over(&*self.root, &whole, moves.len(), Message::new("exercise-solved")))
    }
}
