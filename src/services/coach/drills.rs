//! A guest's mistakes as exercises that come back until they are learnt.

use std::sync::Arc;

use super::{Asker, Coach, ONE_MOVE};
use crate::contract::Playthrough;
use crate::learn::{Grade, Schedule};
use crate::review::{self, Finding};
use crate::services::engines::Priority;
use crate::services::{Result, ServiceError};
use crate::store::{Drill, wall_clock};
use crate::table::RefusalKind;

/// How many drills a guest has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct DrillCount {
    /// All of them.
    pub total: usize,
    /// How many are to be done now.
    pub due: usize,
    /// When the next of the others falls due, in milliseconds since 1970.
    pub next_at: Option<i64>,
}

impl DrillCount {
    pub(super) fn of(queue: &[(String, i64)], now: i64) -> Self {
        let later = || queue.iter().map(|&(_, due_at)| due_at).filter(|&due_at| due_at > now);
        Self { total: queue.len(), due: queue.len() - later().count(), next_at: later().min() }
    }
}

/// What a guest is to practise.
pub struct NextDrill {
    /// How many drills they have.
    pub count: DrillCount,
    /// The first that is due.
    pub drill: Option<Drill>,
    /// How many were passed over because they would help in a live game. They don't count as due.
    pub withheld: usize,
}

impl Coach {
    /// A guest's next drill.
    pub async fn next_drill(&self, asker: &Asker) -> Result<NextDrill> {
        let (queue, now) = (self.store.drill_queue(&asker.guest).await?, wall_clock());
        let mut next = NextDrill { count: DrillCount::of(&queue, now), drill: None, withheld: 0 };
        for (key, _) in queue.iter().filter(|(_, due_at)| *due_at <= now) {
            let Some(drill) = self.store.drill(&asker.guest, key).await? else { continue };
            match self.check_position_is_not_live(asker, &*drill.mistake.begin()?).await {
                Err(ServiceError::Refused(_)) => {
                    next.withheld += 1;
                    next.count.due -= 1;
                }
                checked => return checked.map(|()| NextDrill { drill: Some(drill), ..next }),
            }
        }
        Ok(next)
    }

    /// Grades a move in one of a guest's drills or, without a move, shows the solution. Only the first
    /// attempt since the drill fell due counts towards when it comes again.
    ///
    /// # Errors
    /// If they have no such drill, or the move is illegal.
    pub async fn attempt_drill(
        &self,
        asker: &Asker,
        key: &str,
        text: Option<&str>,
    ) -> Result<(Drill, Grade)> {
        let guest = &asker.guest;
        let missing = || RefusalKind::Missing.because("no-such-drill");
        let drill = self.store.drill(guest, key).await?.ok_or_else(missing)?;
        let play: Arc<dyn Playthrough> = drill.mistake.begin()?.into();
        self.check_position_is_not_live(asker, &*play).await?;
        let (attempt, mistake) =
            (text.map(|text| play.identify(text)).transpose()?, drill.mistake.clone());
        self.engines.charge(guest, ONE_MOVE)?;
        let search = self.engines.search(
            guest,
            Priority::Hint,
            (play, review::TABLE_BYTES),
            move |searcher, play, stop| {
                let finding = Finding::search_with(
                    searcher,
                    play,
                    attempt.as_ref().unwrap_or(&mistake.best),
                    stop,
                )?;
                Some(if attempt.is_some() {
                    mistake.grade(play, &finding)
                } else {
                    mistake.solution(play, &finding)
                })
            },
        );
        let (grade, now) = (search.await.ok_or_else(missing)?, wall_clock());
        if drill.schedule.is_none_or(|schedule| schedule.due_at <= now) {
            self.store
                .save_schedule(
                    guest,
                    key,
                    Schedule::after_attempt(drill.schedule, grade.is_right, now),
                )
                .await?;
        }
        Ok((drill, grade))
    }
}
