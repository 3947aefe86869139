//! A repertoire's positions as exercises that come back until they are learnt.

use std::collections::HashMap;
use std::sync::Arc;

use crate::contract::Playthrough;
use crate::learn::repertoire::{Drills, Key, Recall, Repertoire};
use crate::learn::{Attempt, AttemptResult, Goal, Grade, Step};
use crate::review::Hint;
use crate::services::coach::{Asker, Coach, DrillCount};
use crate::services::{Result, ServiceError};
use crate::store::{RepertoireId, wall_clock};
use crate::table::{GuestId, RefusalKind};

/// How many due positions are passed over for a live game before the rest are taken to be held back too.
const MOST_WITHHELD: usize = 20;

/// A repertoire, and how many of its positions are due.
pub struct RepertoireSummary {
    /// The repertoire.
    pub repertoire: Arc<Repertoire>,
    /// Its drills.
    pub drills: DrillCount,
}

/// Which position is to be drilled next.
#[derive(Clone, Copy, Debug, Default)]
pub struct DrillChoice {
    /// The one that was drilled last. The next follows it in the order of the lines.
    pub after: Option<Key>,
    /// Only this position and those that can follow it are wanted.
    pub from: Option<Key>,
    /// Whether positions that are not due are wanted too. There is then none after the last.
    pub is_early: bool,
}

/// One position to drill.
pub struct RepertoireDrill {
    /// Its key.
    pub position: Key,
    /// The moves that lead to it.
    pub line: Box<dyn Playthrough>,
    /// The exercise.
    pub step: Step,
    /// The repertoire that it is from.
    pub repertoire: Arc<Repertoire>,
}

impl RepertoireDrill {
    fn new(repertoire: &Arc<Repertoire>, drills: &Drills, position: Key) -> Result<Self> {
        RefusalKind::Missing.unless(drills.positions.contains(&position), "no-such-drill")?;
        let (line, exercise) = drills.exercise(position)?;
        Ok(Self { position, line, step: exercise.at(&[])?, repertoire: repertoire.clone() })
    }

    fn recall(&self) -> &Recall {
        match &self.step.exercise.goal {
            Goal::Recall(recall) => recall,
            _ => unreachable!("a repertoire sets no other goal"),
        }
    }
}

/// A position that has never been tried is due.
fn count(drills: &Drills, schedules: &HashMap<Key, i64>) -> DrillCount {
    let times = drills.positions.iter().map(|it| schedules.get(it).copied().unwrap_or_default());
    DrillCount::of_times(times, wall_clock())
}

impl Coach {
    /// Each of a guest's repertoires that is not empty.
    pub async fn repertoire_summaries(&self, guest: &GuestId) -> Result<Vec<RepertoireSummary>> {
        let mut summaries = Vec::new();
        for id in self.store.repertoires(guest).await? {
            summaries.push(self.repertoire_summary(&id).await?);
        }
        Ok(summaries)
    }

    /// One repertoire, which may be empty.
    pub async fn repertoire_summary(&self, id: &RepertoireId) -> Result<RepertoireSummary> {
        let (repertoire, schedules) =
            (self.load_repertoire(id).await?.1, self.store.repertoire_schedules(id).await?);
        Ok(RepertoireSummary { drills: count(&repertoire.drills(), &schedules), repertoire })
    }

    /// How many of the chosen positions there are, how many of them are left to do, and the next.
    ///
    /// # Errors
    /// If all that is left would help in a live game.
    pub async fn next_repertoire_drill(
        &self,
        asker: &Asker,
        id: &RepertoireId,
        choice: DrillChoice,
    ) -> Result<(DrillCount, usize, Option<RepertoireDrill>)> {
        let (repertoire, schedules) =
            (self.load_repertoire(id).await?.1, self.store.repertoire_schedules(id).await?);
        let (mut drills, now) = (repertoire.drills(), wall_clock());
        if let Some(position) = choice.from {
            drills.keep_from(position);
        }
        let done =
            drills.positions.iter().position(|&it| Some(it) == choice.after).map_or(0, |it| it + 1);
        let (earlier, later) = drills.positions.split_at(done);
        let is_due = |position: &&Key| schedules.get(position).is_none_or(|&due_at| due_at <= now);
        let left: Vec<_> = match choice.is_early {
            true => later.to_vec(),
            false => later.iter().chain(earlier).filter(is_due).copied().collect(),
        };
        let mut refusal = None;
        for &position in left.iter().take(MOST_WITHHELD) {
            let drill = RepertoireDrill::new(&repertoire, &drills, position)?;
            match self.check_position_is_not_live(asker, &*drill.line).await {
                Err(error @ ServiceError::Refused(_)) => refusal = Some(error),
                checked => {
                    return checked.map(|()| (count(&drills, &schedules), left.len(), Some(drill)));
                }
            }
        }
        refusal.map_or(Ok((count(&drills, &schedules), 0, None)), Err)
    }

    /// Grades a move in a repertoire's position or, without a move, shows the answers. Only the first
    /// attempt since the position fell due counts towards when it comes again.
    ///
    /// # Errors
    /// If the position is not drilled or is in a live game, or the move is illegal.
    pub async fn attempt_repertoire_drill(
        &self,
        asker: &Asker,
        (id, position): (&RepertoireId, Key),
        text: Option<&str>,
    ) -> Result<(RepertoireDrill, Grade)> {
        let drill = self.repertoire_drill(asker, id, position).await?;
        let (play, answer) =
            (&*drill.step.play, text.map(|it| drill.step.identify(it)).transpose()?);
        let grade = drill.recall().grade(play, answer.as_deref());
        let is_kept = answer.is_some_and(|answer| drill.recall().is_kept(play, &answer));
        if let Some(result) = AttemptResult::of(&grade).filter(|_| !is_kept) {
            self.record_recall(id, position, result).await?;
        }
        Ok((drill, grade))
    }

    /// The hint in a repertoire's position. If the asker is to see the move, that counts as a wrong attempt.
    ///
    /// # Errors
    /// If the position is not drilled, or is in a live game.
    pub async fn repertoire_hint(
        &self,
        asker: &Asker,
        (id, position): (&RepertoireId, Key),
        shows_move: bool,
    ) -> Result<Hint> {
        let drill = self.repertoire_drill(asker, id, position).await?;
        let hint = drill
            .recall()
            .hint(&*drill.line)
            .ok_or(RefusalKind::Missing.because("no-such-drill"))?;
        self.record_recall(id, position, AttemptResult::of_hint(shows_move)).await?;
        Ok(hint)
    }

    async fn repertoire_drill(
        &self,
        asker: &Asker,
        id: &RepertoireId,
        position: Key,
    ) -> Result<RepertoireDrill> {
        let repertoire = self.load_repertoire(id).await?.1;
        let drill = RepertoireDrill::new(&repertoire, &repertoire.drills(), position)?;
        self.check_position_is_not_live(asker, &*drill.line).await?;
        Ok(drill)
    }

    async fn record_recall(
        &self,
        id: &RepertoireId,
        position: Key,
        result: AttemptResult,
    ) -> Result<()> {
        let attempt = Attempt {
            key: id.exercise_key(position),
            variant: id.variant.clone(),
            puzzle: None,
            themes: Vec::new(),
            rated_as: None,
            result,
        };
        Ok(self.store.record_attempt(&id.guest, &attempt).await.map(drop)?)
    }
}
