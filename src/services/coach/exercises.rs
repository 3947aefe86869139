//! Trying a mistake's position again, in a review or as a drill.

use std::sync::Arc;

use super::{Asker, Coach, ONE_MOVE};
use crate::contract::{Playthrough, Searcher};
use crate::language::Message;
use crate::learn::{Grade, Mistake};
use crate::review::{self, Finding, Hint, explain};
use crate::search::Stop;
use crate::services::Result;
use crate::services::engines::Priority;
use crate::services::tasks::blocking;
use crate::table::{GameId, RefusalKind};

impl Coach {
    /// The mistake that a game's review has found after so many plies, whoever made it.
    ///
    /// # Errors
    /// If there is none, or the asker may not read the review.
    pub async fn mistake(&self, asker: &Asker, id: &GameId, ply: usize) -> Result<Mistake> {
        let reviewable = self.reviewable(id).await?;
        let (subject, plies) = (reviewable.findings.subject, reviewable.findings.plies);
        self.check_review_is_no_help(asker, &reviewable.game, &subject).await?;
        let finding = plies.into_iter().nth(ply).flatten().filter(|it| it.label().is_some());
        let finding = finding.ok_or(RefusalKind::Missing.because("no-such-mistake"))?;
        let mistake = blocking(move || -> std::result::Result<_, Message> {
            let (play, best) = (subject.before(ply)?, &finding.best.moves[0]);
            Ok(Mistake::new(&*play, &subject.moves[ply], best, &explain(&*play, &finding)))
        });
        Ok(mistake.await?)
    }

    /// Grades a move in a mistake's position or, without a move, shows the solution.
    ///
    /// # Errors
    /// If the move is illegal, or the engine may not help the asker.
    pub async fn grade(
        &self,
        asker: &Asker,
        mistake: &Mistake,
        text: Option<&str>,
    ) -> Result<Grade> {
        let attempt = text.map(|text| mistake.begin()?.identify(text)).transpose()?;
        self.search_mistake(asker, mistake, move |mistake, searcher, play, stop| {
            let id = attempt.as_ref().unwrap_or(&mistake.best);
            let finding = Finding::search_with(searcher, play, id, stop)?;
            Some(match attempt {
                Some(_) => mistake.grade(play, &finding),
                None => mistake.solution(play, &finding),
            })
        })
        .await
    }

    /// The hint that leads to the better move in a mistake's position.
    ///
    /// # Errors
    /// If the engine may not help the asker.
    pub async fn hint_at(&self, asker: &Asker, mistake: &Mistake) -> Result<Hint> {
        self.search_mistake(asker, mistake, Mistake::hint).await
    }

    /// Runs a search in a mistake's position, if fair play and the asker's quota allow it.
    async fn search_mistake<T: Send + 'static>(
        &self,
        asker: &Asker,
        mistake: &Mistake,
        search: impl FnOnce(&Mistake, &mut dyn Searcher, &dyn Playthrough, &Stop) -> Option<T>
        + Send
        + 'static,
    ) -> Result<T> {
        let play: Arc<dyn Playthrough> = mistake.begin()?.into();
        self.check_position_is_not_live(asker, &*play).await?;
        self.engines.charge(&asker.guest, ONE_MOVE)?;
        let mistake = mistake.clone();
        let found = self.engines.search(
            &asker.guest,
            Priority::Hint,
            (play, review::TABLE_BYTES),
            move |searcher, play, stop| search(&mistake, searcher, play, stop),
        );
        Ok(found.await.ok_or(RefusalKind::Missing.because("no-such-mistake"))?)
    }
}
