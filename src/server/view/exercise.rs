//! A position in which to find a better move, the grade of an attempt, and hints.

use serde::Serialize;
use utoipa::ToSchema;

use super::Picture;
use crate::contract::{Diagram, MoveOption};
use crate::language::{Language, Message};
use crate::learn::{Grade, Mistake};
use crate::review::{Hint, HintStep};
use crate::rules::Side;
use crate::table::GameId;

/// It holds nothing that gives the answer away.
#[derive(Serialize, ToSchema)]
#[schema(as = Exercise)]
pub struct ExerciseView {
    /// The game's name for a person.
    title: String,
    /// What to do, for a person.
    task: String,
    turn: Side,
    picture: Picture,
    options: Vec<MoveOption>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Grade)]
pub struct GradeView {
    right: bool,
    /// Why, for a person.
    message: String,
    /// The same in a few plain words, for a beginner.
    short_message: String,
    /// What shows it on the board after the move.
    diagram: Diagram,
    /// The move and what follows it: its refutation, if it is wrong.
    line: Vec<MoveOption>,
    /// The same as a book prints it.
    line_text: String,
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
    /// `task` is given the side to move and the move that was made.
    pub fn new(mistake: &Mistake, task: Message, language: Language) -> Result<Self, Message> {
        let play = mistake.begin()?;
        let task = task
            .with("side", play.game().side_name(play.turn()))
            .with("move", play.notation(&mistake.played));
        Ok(Self {
            title: language.say(&play.game().title()),
            task: language.say(&task),
            turn: play.turn(),
            picture: Picture::new(&*play, Vec::new(), language),
            options: play.options(),
        })
    }
}

impl GradeView {
    /// The grade of an attempt at a mistake in the game `source`, or of giving up.
    pub fn new(
        grade: Grade,
        (source, mistake): (&GameId, &Mistake),
        has_given_up: bool,
        language: Language,
    ) -> Result<Self, Message> {
        let play = mistake.begin()?;
        Ok(Self {
            right: grade.is_right,
            message: language.say(&grade.message),
            short_message: language.say(&grade.short),
            diagram: grade.diagram,
            line: play.ahead_along(&grade.line)?.into_iter().map(|ply| ply.played).collect(),
            line_text: play.numbered_from(mistake.move_number(&*play), &grade.line)?,
            source: (grade.is_right || has_given_up)
                .then(|| format!("/r/{source}#{}", mistake.ply + 1)),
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
