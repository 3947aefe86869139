//! Practice in endings: a position, the answers to it, and what they add up to.

use std::sync::Arc;
use std::time::Duration;

use super::{Asker, Coach};
use crate::contract::{Coverage, Difficulty};
use crate::language::Message;
use crate::learn::endings::{Mastery, Practice};
use crate::learn::{AttemptResult, Grade, Step, position_key};
use crate::review::HintStep;
use crate::services::Result;
use crate::services::engines::Priority;
use crate::services::tasks::blocking;
use crate::table::GuestId;

/// What looking for a position takes from a guest's quota.
const ONE_POSITION: Duration = Duration::from_millis(500);

/// Where a person is in an ending.
pub struct Place {
    /// The ending.
    pub practice: Practice,
    /// The difficulty that the position counts for.
    pub difficulty: Difficulty,
    /// The position that play began in, as text.
    pub position: String,
    /// The ids of the moves since.
    pub progress: Vec<String>,
}

impl Place {
    async fn step(&self) -> Result<Arc<Step>> {
        let (exercise, progress) = (self.practice.exercise(&self.position)?, self.progress.clone());
        Ok(Arc::new(blocking(move || exercise.at(&progress)).await?))
    }
}

impl Coach {
    /// What a guest has mastered of a game's endings.
    pub async fn mastery(&self, guest: Option<&GuestId>, variant: &str) -> Result<Mastery> {
        match guest {
            Some(guest) => Ok(self.store.mastery(guest, variant).await?),
            None => Ok(Mastery::default()),
        }
    }

    /// A random position of an ending. It may have to make a table, so it gives way to moves and hints.
    ///
    /// # Errors
    /// If the guest's quota is used up.
    pub async fn pick_ending(
        &self,
        guest: &GuestId,
        practice: &Practice,
        difficulty: Difficulty,
        seed: u64,
    ) -> Result<String> {
        self.engines.charge(guest, ONE_POSITION)?;
        let Practice { endings, ending, .. } = practice.clone();
        let pick = move |stop: &_| endings.position(&ending.id, difficulty, seed, stop);
        let position = self.engines.run(guest, Priority::Analysis, pick).await;
        Ok(position.ok_or(Message::new("no-such-ending"))?)
    }

    /// The exercise at a place, and what is to be done in it.
    ///
    /// # Errors
    /// If the position is not of the ending, or the engine may not help the asker with it.
    pub async fn ending_task(&self, asker: &Asker, place: &Place) -> Result<(Arc<Step>, Message)> {
        let step = place.step().await?;
        let task = self.try_search_step(asker, step.clone(), false, Step::ending_task).await?;
        Ok((step, task.ok_or(Message::new("ending-other-position"))?))
    }

    /// Grades a move or, without one, shows the rest. A position's first mistake or success is stored.
    ///
    /// # Errors
    /// If the move is illegal, the place can't be reached, or the engine may not help the asker.
    pub async fn answer_ending(
        &self,
        asker: &Asker,
        place: &Place,
        text: Option<&str>,
    ) -> Result<(Arc<Step>, Grade)> {
        let step = place.step().await?;
        let id = text.map(|text| step.identify(text)).transpose()?;
        // A look-up in a table takes next to no time, and an ending takes dozens.
        let is_free = id.is_some() && step.play.coverage() == Coverage::Ready;
        let grade = self.try_search_step(
            asker,
            step.clone(),
            is_free,
            move |step, engine, stop| match id {
                Some(id) => step.grade(engine, &id, stop),
                None => step.give_up(engine, stop),
            },
        );
        let grade = grade.await?.ok_or(Message::new("exercise-bad-progress"))?;
        if let Some(result) = AttemptResult::of(&grade) {
            self.record_ending(asker, place, &step, result).await?;
        }
        Ok((step, grade))
    }

    /// The steps of the hint. A position in which one is asked for doesn't count towards mastery.
    ///
    /// # Errors
    /// If the place can't be reached, or the engine may not help the asker.
    pub async fn ending_hint(&self, asker: &Asker, place: &Place) -> Result<[HintStep; 3]> {
        let step = place.step().await?;
        let steps = self.try_search_step(asker, step.clone(), false, Step::hint_steps).await?;
        let steps = steps.ok_or(Message::new("exercise-bad-progress"))?;
        self.record_ending(asker, place, &step, AttemptResult::Helped).await?;
        Ok(steps)
    }

    async fn record_ending(
        &self,
        asker: &Asker,
        place: &Place,
        step: &Step,
        result: AttemptResult,
    ) -> Result<()> {
        let (Practice { variant, ending, .. }, key) = (&place.practice, position_key(&*step.root));
        let (who, what) =
            ((&asker.guest, variant.as_str()), (ending.id.as_str(), place.difficulty));
        Ok(self.store.record_ending(who, what, &key, result).await?)
    }
}
