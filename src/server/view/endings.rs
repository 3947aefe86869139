//! A game's endings, and one position of an ending.

use serde::Serialize;
use utoipa::ToSchema;

use super::{ExerciseView, GradeView};
use crate::contract::{Difficulty, Ending, EndingAim, Game};
use crate::language::{Language, Message};
use crate::learn::Step;
use crate::learn::endings::{MASTERY_STREAK, Mastery, endings_of};
use crate::table::Refusal;

#[derive(Serialize, ToSchema)]
#[schema(as = Endings)]
pub struct EndingsView {
    pub game: String,
    /// The game's name for a person.
    pub title: String,
    /// In each, the easiest ending comes first.
    pub groups: Vec<EndingGroup>,
}

#[derive(Serialize, ToSchema)]
pub struct EndingGroup {
    pub title: String,
    pub endings: Vec<EndingCard>,
}

/// An ending, and how far the caller has come in it.
#[derive(Serialize, ToSchema)]
pub struct EndingCard {
    pub id: String,
    pub title: String,
    /// How it is played, for a person.
    pub advice: String,
    /// Whether it is played for a win, and not for a draw.
    pub to_win: bool,
    pub page: String,
    /// From easy to hard.
    pub levels: Vec<EndingLevel>,
}

#[derive(Serialize, ToSchema)]
pub struct EndingLevel {
    pub difficulty: Difficulty,
    /// Its name for a person.
    pub name: String,
    /// How many positions in a row were solved without a mistake or a hint.
    pub streak: usize,
    /// The streak that masters it.
    pub needed: usize,
    pub mastered: bool,
}

/// A position to play out.
#[derive(Serialize, ToSchema)]
pub struct EndingPosition {
    pub ending: EndingCard,
    pub difficulty: Difficulty,
    /// The position as text. Each answer is sent with it.
    pub position: String,
    pub exercise: ExerciseView,
    /// The aim and the length of the best play, for a person.
    pub task: String,
}

#[derive(Serialize, ToSchema)]
pub struct EndingGrade {
    #[serde(flatten)]
    pub grade: GradeView,
    pub ending: EndingCard,
}

impl EndingsView {
    pub fn new(game: &dyn Game, mastery: &Mastery, language: Language) -> Result<Self, Refusal> {
        let (list, name) = (endings_of(game)?.list(), game.name());
        let groups =
            list.chunk_by(|one, other| one.group == other.group).map(|endings| EndingGroup {
                title: language.say(&endings[0].group),
                endings: endings
                    .iter()
                    .map(|it| EndingCard::new(&name, it, mastery, language))
                    .collect(),
            });
        Ok(Self { groups: groups.collect(), title: language.say(&game.title()), game: name })
    }

    pub fn endings(&self) -> impl Iterator<Item = &EndingCard> {
        self.groups.iter().flat_map(|group| &group.endings)
    }
}

impl EndingCard {
    pub fn new(game: &str, ending: &Ending, mastery: &Mastery, language: Language) -> Self {
        let level = |difficulty: Difficulty| {
            let streak = mastery.streak(&ending.id, difficulty);
            let name = language.text(&format!("ending-level-{}", difficulty.id()));
            EndingLevel {
                difficulty,
                name,
                streak,
                needed: MASTERY_STREAK,
                mastered: streak == MASTERY_STREAK,
            }
        };
        Self {
            id: ending.id.clone(),
            title: language.say(&ending.title),
            advice: language.say(&ending.advice),
            to_win: ending.aim == EndingAim::Win,
            page: format!("/endings/{game}/{}", ending.id),
            levels: Difficulty::ALL.map(level).into(),
        }
    }

    /// How many of its levels are mastered.
    pub fn stars(&self) -> usize {
        self.levels.iter().filter(|level| level.mastered).count()
    }
}

impl EndingPosition {
    pub fn new(
        ending: EndingCard,
        difficulty: Difficulty,
        (step, task): (&Step, &Message),
        language: Language,
    ) -> Self {
        Self {
            ending,
            difficulty,
            position: step.exercise.start.clone(),
            exercise: ExerciseView::new(step, "lesson-turn", language),
            task: language.say(task),
        }
    }
}
