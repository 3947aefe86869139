//! An exercise, the grade of an attempt, and hints.

use serde::Serialize;
use utoipa::ToSchema;

use super::Picture;
use crate::contract::{Cell, Diagram, Gesture, Layout, MoveOption};
use crate::language::{Language, Message};
use crate::learn::{Goal, Grade, Question, Step};
use crate::review::{Hint, HintStep};
use crate::rules::Side;

/// It holds nothing that gives the answer away.
#[derive(Serialize, ToSchema)]
#[schema(as = Exercise)]
pub struct ExerciseView {
    /// The game's name for a person.
    title: String,
    /// What to do, for a person.
    task: String,
    /// The move that led here as it would be read aloud, if it is shown.
    last_move: Option<String>,
    turn: Side,
    picture: Picture,
    /// The legal moves or, where cells are to be tapped, one without effects for each cell.
    options: Vec<MoveOption>,
    /// The ids of the answers so far and of their replies, if there are any. The next answer is sent with it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    progress: Vec<String>,
    /// The stars that are still to be collected, if that is the goal.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stars: Vec<Cell>,
    /// The cells that have been found, if the goal is to tap some.
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Vec<Cell>>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Grade)]
pub struct GradeView {
    right: bool,
    /// Whether the exercise has been solved or given up.
    over: bool,
    /// Why, for a person.
    message: String,
    /// The same in a few plain words, for a beginner.
    short_message: String,
    /// What shows it on the board after the first move of `line`.
    diagram: Diagram,
    /// The move and its reply or its refutation. Once the exercise is over, it is the solution from
    /// the exercise's start.
    line: Vec<MoveOption>,
    /// The same as a book prints it. It is empty unless the goal is a best move.
    line_text: String,
    /// The position after `line`, if another move is to be found.
    next: Option<ExerciseView>,
    /// The page of the game that it comes from, once the exercise is over.
    source: Option<String>,
}

/// A good move, and the steps that lead to it.
#[derive(Serialize, ToSchema)]
#[schema(as = Hint)]
pub struct HintView {
    #[serde(flatten)]
    best: MoveOption,
    /// The idea, the piece or the place, and the move.
    steps: Vec<HintStepView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = HintStep)]
pub struct HintStepView {
    /// For a person.
    message: String,
    /// What to draw on the board.
    diagram: Diagram,
}

impl ExerciseView {
    /// The message `task` is given the side to move and, if there was one, the move that was made.
    pub fn new(step: &Step, task: &'static str, language: Language) -> Self {
        let play = &*step.play;
        let mut task = Message::new(task).with("side", play.game().side_name(play.turn()));
        if let Goal::Improve { played } = &step.exercise.goal {
            task = task.with("move", play.notation(played));
        }
        let (game, tally) = (play.game(), play.scene_at(play.plies()).tally);
        let is_counted = match &step.exercise.goal {
            Goal::Find(asked) => asked.is_good,
            goal => matches!(goal, Goal::Solve | Goal::PlayOut(_) | Goal::Ending(_)),
        };
        if let Some((own, other)) = tally.first.count.zip(tally.second.count).filter(|_| is_counted)
        {
            let counts = Message::new("exercise-counts").with("own", own).with("other", other);
            let [first, second] = Side::BOTH.map(|side| game.side_name(side));
            task = task.followed_by(counts.with("first", first).with("second", second));
        }
        let last = play.plies().checked_sub(1).map(|ply| play.describe(ply));
        let picture = Picture::new(play, play.last_move_cells(play.plies()), language);
        let (layout, found) = (game.layout(), step.cells_found());
        Self {
            title: language.say(&play.game().title()),
            task: language.say(&task),
            last_move: last.map(|ply| language.say(&ply.spoken)),
            turn: play.turn(),
            picture: match step.exercise.goal {
                Goal::Tap(Question::Forbidden) => picture.unmarked(),
                _ => picture,
            },
            options: match found {
                Some(_) => layout.cells().map(|cell| tap(layout, cell)).collect(),
                None => play.options(),
            },
            progress: step.progress.clone(),
            stars: step.stars_left(),
            found,
        }
    }
}

/// A tap on a cell, as a move that changes nothing.
fn tap(layout: &Layout, cell: Cell) -> MoveOption {
    let (id, gestures) = (layout.name(cell), vec![Gesture::place(cell)]);
    MoveOption { notation: id.clone(), id, gestures, effects: Vec::new() }
}

impl GradeView {
    /// The grade of an answer at `step`. `source` is the page of the game that the exercise is from.
    pub fn new(
        grade: Grade,
        step: &Step,
        source: Option<String>,
        language: Language,
    ) -> Result<Self, Message> {
        let next = (grade.is_right && !grade.is_over)
            .then(|| step.exercise.clone().at(&[&step.progress[..], &grade.line].concat()))
            .transpose()?;
        let (game, goal) = (step.play.game(), &step.exercise.goal);
        let line = match goal {
            Goal::Tap(_) => {
                let cells = grade.line.iter().filter_map(|name| game.layout().named(name));
                cells.map(|cell| tap(game.layout(), cell)).collect()
            }
            _ => step
                .origin(&grade)
                .ahead_along(&grade.line)?
                .into_iter()
                .map(|it| it.played)
                .collect(),
        };
        let task = if *goal == Goal::Solve { "puzzle-task" } else { "lesson-turn" };
        Ok(Self {
            right: grade.is_right,
            over: grade.is_over,
            message: language.say(&grade.message),
            short_message: language.say(&grade.short),
            line,
            line_text: if step.is_about_best_play() {
                step.numbered(&grade)?
            } else {
                String::new()
            },
            next: next.map(|next| ExerciseView::new(&next, task, language)),
            source: source.filter(|_| grade.is_over),
            diagram: grade.diagram,
        })
    }
}

impl HintView {
    pub fn new(Hint { best, steps, .. }: Hint, language: Language) -> Self {
        Self { best, steps: steps.iter().map(|step| HintStepView::new(step, language)).collect() }
    }
}

impl HintStepView {
    pub fn new(step: &HintStep, language: Language) -> Self {
        Self { message: language.say(&step.message), diagram: step.diagram.clone() }
    }
}
