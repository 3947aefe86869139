//! The engine's part in any exercise, and a review's mistakes as exercises.

use std::sync::Arc;

use super::analysis::priority_of;
use super::{Asker, Coach, ONE_MOVE};
use crate::contract::Searcher;
use crate::language::Message;
use crate::learn::{Exercise, Grade, Step};
use crate::review::{self, Hint, HintStep};
use crate::search::Stop;
use crate::services::Result;
use crate::services::tasks::blocking;
use crate::table::{GameId, RefusalKind};

impl Coach {
    /// The mistake that a game's review has found after so many plies, whoever made it.
    ///
    /// # Errors
    /// If there is none, or the asker may not read the review.
    pub async fn mistake(&self, asker: &Asker, id: &GameId, ply: usize) -> Result<Arc<Step>> {
        let reviewable = self.reviewable(id).await?;
        let (subject, plies) = (reviewable.findings.subject, reviewable.findings.plies);
        self.check_review_is_no_help(asker, &reviewable.game, &subject).await?;
        let finding = plies.into_iter().nth(ply).flatten().filter(|it| it.label().is_some());
        let finding = finding.ok_or(RefusalKind::Missing.because("no-such-mistake"))?;
        let step = blocking(move || -> std::result::Result<_, Message> {
            let play = subject.before(ply)?;
            let advised = review::advised_move(&reviewable.record, &*play, &finding);
            Exercise::of_mistake(
                &subject.game,
                (&play.position_at(ply), ply),
                &subject.moves[ply],
                &advised,
            )
            .at(&[])
        });
        Ok(Arc::new(step.await?))
    }

    /// Grades a move in an exercise or, without a move, shows the solution.
    ///
    /// # Errors
    /// If the move is illegal, or the engine may not help the asker.
    pub async fn grade(&self, asker: &Asker, step: Arc<Step>, text: Option<&str>) -> Result<Grade> {
        let id = text.map(|text| step.identify(text)).transpose()?;
        let is_free = id.as_deref().is_some_and(|id| step.expects(id));
        self.search_step(asker, step, is_free, move |step, engine, stop| match id {
            Some(id) => step.grade(engine, &id, stop),
            None => step.give_up(engine, stop),
        })
        .await
    }

    /// The hint that leads to an exercise's solution.
    ///
    /// # Errors
    /// If the engine may not help the asker.
    pub async fn hint_at(&self, asker: &Asker, step: Arc<Step>) -> Result<Hint> {
        self.search_step(asker, step, false, Step::hint).await
    }

    /// The steps of that hint, which an exercise without moves has too.
    ///
    /// # Errors
    /// If the engine may not help the asker.
    pub async fn hint_steps_at(&self, asker: &Asker, step: Arc<Step>) -> Result<[HintStep; 3]> {
        self.search_step(asker, step, false, Step::hint_steps).await
    }

    /// Runs a search in an exercise, if fair play and the asker's quota allow it.
    async fn search_step<T: Send + 'static>(
        &self,
        asker: &Asker,
        step: Arc<Step>,
        is_free: bool,
        search: impl FnOnce(&Step, &mut dyn Searcher, &Stop) -> Option<T> + Send + 'static,
    ) -> Result<T> {
        let found = self.try_search_step(asker, step, is_free, search).await?;
        Ok(found.ok_or(RefusalKind::Missing.because("no-such-mistake"))?)
    }

    /// The same, for a caller that knows what it means if nothing is found.
    pub(super) async fn try_search_step<T: Send + 'static>(
        &self,
        asker: &Asker,
        step: Arc<Step>,
        is_free: bool,
        search: impl FnOnce(&Step, &mut dyn Searcher, &Stop) -> Option<T> + Send + 'static,
    ) -> Result<Option<T>> {
        self.check_position_is_not_live(asker, &*step.play).await?;
        if !is_free {
            self.engines.charge(&asker.guest, ONE_MOVE)?;
        }
        let priority = priority_of(&*step.play);
        let position = (step.play.duplicate().into(), review::TABLE_BYTES);
        let found =
            self.engines.search(&asker.guest, priority, position, move |engine, _, stop| {
                search(&step, engine, stop)
            });
        Ok(found.await)
    }
}
