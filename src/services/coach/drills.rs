//! A guest's mistakes as exercises that come back until they are learnt.

use std::sync::Arc;

use super::{Asker, Coach};
use crate::learn::{Attempt, AttemptResult, Grade, Pupil, Step};
use crate::review::Hint;
use crate::services::{Result, ServiceError};
use crate::store::{Drill, wall_clock};
use crate::table::{GuestId, RefusalKind};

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
        Self::of_times(queue.iter().map(|&(_, due_at)| due_at), now)
    }

    /// The count of the drills that are due at these times.
    pub(super) fn of_times(times: impl ExactSizeIterator<Item = i64>, now: i64) -> Self {
        let (total, later) = (times.len(), Vec::from_iter(times.filter(|&due_at| due_at > now)));
        Self { total, due: total - later.len(), next_at: later.into_iter().min() }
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
            match self
                .check_position_is_not_live(asker, &*drill.mistake.exercise().at(&[])?.play)
                .await
            {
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
    ) -> Result<(Drill, Arc<Step>, Grade)> {
        let drill = self.drill(&asker.guest, key).await?;
        let step = Arc::new(drill.mistake.exercise().at(&[])?);
        let grade = self.grade(asker, step.clone(), text).await?;
        if let Some(result) = AttemptResult::of(&grade) {
            self.record_attempt(&asker.guest, &drill, result).await?;
        }
        Ok((drill, step, grade))
    }

    /// The hint in one of a guest's drills. If they are to see the move, that counts as a wrong attempt.
    ///
    /// # Errors
    /// If they have no such drill.
    pub async fn drill_hint(&self, asker: &Asker, key: &str, shows_move: bool) -> Result<Hint> {
        let drill = self.drill(&asker.guest, key).await?;
        let hint = self.hint_at(asker, Arc::new(drill.mistake.exercise().at(&[])?)).await?;
        self.record_attempt(&asker.guest, &drill, AttemptResult::of_hint(shows_move)).await?;
        Ok(hint)
    }

    /// Whether a drill's game shows that whoever made its mistake is a beginner.
    pub async fn is_beginners_drill(&self, drill: &Drill) -> Result<bool> {
        let (id, turn) = (&drill.source, drill.mistake.exercise().at(&[])?.play.turn());
        let (game, record) = (self.library.summary(id).await?, self.library.record(id).await?);
        super::reviews::is_beginner(Pupil::playing(|side| side == turn), &game, &record)
    }

    async fn drill(&self, guest: &GuestId, key: &str) -> Result<Drill> {
        Ok(self
            .store
            .drill(guest, key)
            .await?
            .ok_or(RefusalKind::Missing.because("no-such-drill"))?)
    }

    async fn record_attempt(
        &self,
        guest: &GuestId,
        drill: &Drill,
        result: AttemptResult,
    ) -> Result<()> {
        let mistake = drill.mistake.clone();
        let attempt = Attempt {
            key: mistake.key,
            variant: mistake.variant,
            puzzle: None,
            themes: Vec::from_iter(mistake.motif),
            rated_as: None,
            result,
        };
        Ok(self.store.record_attempt(guest, &attempt).await.map(drop)?)
    }
}
