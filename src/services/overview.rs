//! What a guest might do now in one game, gathered from the other services.

use std::sync::Arc;

use super::coach::{DrillCount, Progress, RepertoireSummary};
use super::lessons::Syllabus;
use super::library::Query;
use super::{GameSummary, Result, Services};
use crate::games;
use crate::learn::Rating;
use crate::learn::lessons::{Course, Lesson};
use crate::table::{Character, GameId, GuestId};

/// How many of the latest tables are looked at.
const RECENT_TABLES: usize = 20;
/// A motif that was missed so often is a habit.
const HABIT: i64 = 2;
/// A shorter game is not worth a review.
const FEWEST_PLIES: usize = 6;
/// The opponent for someone who has not played the computer: one who is learning the game here, and any other.
const LEARNERS_OPPONENT: Character = Character::LADDER[0];
const USUAL_OPPONENT: Character = Character::LADDER[4];

/// A guest's standing in one game.
pub struct Overview {
    /// The game's course, and what they have done in it.
    pub syllabus: Syllabus,
    /// Whom to play next: a step up the ladder after a win, and a step down after repeated losses.
    pub opponent: Character,
    /// Those on the ladder whom they have beaten from the game's own start, the weakest first.
    pub beaten: Vec<Character>,
    /// Their rating in its puzzles.
    pub puzzle_rating: Rating,
    /// Their drills, in every game.
    pub drills: DrillCount,
    /// Their repertoires, in every game.
    pub repertoires: Vec<RepertoireSummary>,
    /// What their results suggest.
    pub next_step: NextStep,
}

/// The one thing that a guest's results suggest.
pub enum NextStep {
    /// Their last game has no review.
    Review(GameId),
    /// They keep missing this motif, and have not finished its lesson.
    Lesson(String, Arc<Lesson>),
    /// They keep missing this motif, and its puzzles are what is left to try.
    Puzzles(String),
    /// They have finished no game, so nothing is known yet.
    FirstGame,
    /// Nothing stands out.
    Streak,
}

impl Services {
    /// A guest's standing in a course's game, or else in the game that they last played.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn overview(
        &self,
        guest: &GuestId,
        course: Option<&'static Course>,
    ) -> Result<Overview> {
        let tables = self.library.find(guest, &Query::own_tables(), 0, RECENT_TABLES).await?;
        let last_played = || Course::of(&tables.first()?.variant).ok();
        let course = course.or_else(last_played).unwrap_or(&Course::all()[0]);
        let (syllabus, progress) =
            (self.lessons.syllabus(Some(guest), course).await?, self.coach.progress(guest).await?);
        let is_learner = syllabus.standing.progress(&syllabus.lessons[0]).done > 0;
        let first_opponent = if is_learner { LEARNERS_OPPONENT } else { USUAL_OPPONENT };
        let is_finished_here = |game: &&GameSummary| {
            game.variant == course.game() && game.result.is_some() && game.side_of(guest).is_some()
        };
        let beaten = self.store.computers_beaten(guest, course.game()).await?;
        Ok(Overview {
            opponent: progress.opponents.get(course.game()).copied().unwrap_or(first_opponent),
            beaten: Character::LADDER
                .into_iter()
                .filter(|it| beaten.contains(&it.player()))
                .collect(),
            puzzle_rating: self.puzzles.rating(guest, &*games::find(course.game())?).await?,
            next_step: next_step(&syllabus, &progress, tables.iter().find(is_finished_here)),
            drills: progress.drills,
            repertoires: progress.repertoires,
            syllabus,
        })
    }
}

fn next_step(syllabus: &Syllabus, progress: &Progress, last: Option<&GameSummary>) -> NextStep {
    let needs_review = |game: &&GameSummary| {
        game.plies >= FEWEST_PLIES && progress.performances.iter().all(|it| it.id != game.id)
    };
    if let Some(game) = last.filter(needs_review) {
        return NextStep::Review(game.id.clone());
    }
    let game = syllabus.course.game();
    let habits = progress
        .missed_motifs
        .iter()
        .filter(|(variant, _, count)| variant == game && *count >= HABIT);
    let remedy = |(_, motif, _): &(String, String, i64)| {
        let lesson = syllabus.lessons.iter().find(|lesson| lesson.motifs.contains(motif));
        match lesson.filter(|lesson| syllabus.standing.progress(lesson).stars == 0) {
            Some(lesson) => Some(NextStep::Lesson(motif.clone(), lesson.clone())),
            None => syllabus.course.has_puzzles_on(motif).then(|| NextStep::Puzzles(motif.clone())),
        }
    };
    let otherwise = if last.is_some() { NextStep::Streak } else { NextStep::FirstGame };
    habits.filter_map(remedy).next().unwrap_or(otherwise)
}
