//! Judges answers to drills, and spaces their repetitions.

use chrono::DateTime;
use rs_fsrs::{Card, FSRS, Rating, State};

use crate::contract::Playthrough;
use crate::games;
use crate::host::{Host, Result};
use crate::language::Message;
use crate::players::Urgency;
use crate::review::{Finding, explain};
use crate::store::{Drill, Mistake, Schedule, wall_clock};
use crate::table::{GuestId, RefusalKind};

/// How much is shown of a line that has no reason to end it.
const SHOWN_PLIES: usize = 6;

/// What came of trying a drill.
pub struct Answer {
    /// What was drilled.
    pub mistake: Mistake,
    /// Whether the move was about as good as the best.
    pub is_right: bool,
    /// What to say. After a wrong move it doesn't give the right one away.
    pub message: Message,
    /// The move and what follows: its refutation, if it is wrong.
    pub line: Vec<String>,
}

impl Mistake {
    /// The position to find a better move in.
    ///
    /// # Errors
    /// If the game refuses it.
    pub fn begin(&self) -> std::result::Result<Box<dyn Playthrough>, Message> {
        games::find(&self.game)?.begin(Some(&self.position), 0)
    }
}

impl Host {
    /// Judges a move in one of a guest's drills, or without one shows the solution. Only the first
    /// try since the drill fell due counts towards when it comes again.
    ///
    /// # Errors
    /// If they have no such drill, the move is illegal, or the store fails.
    pub async fn answer_drill(
        &self,
        guest: &GuestId,
        drill: &str,
        text: Option<&str>,
    ) -> Result<Answer> {
        let missing = || RefusalKind::Missing.because("no-such-drill");
        let Drill { mistake, schedule } =
            self.store.drill(guest, drill).await?.ok_or_else(missing)?;
        let play = mistake.begin()?;
        self.allow_help_with(guest, &*play).await?;
        let attempt = text.map(|text| play.identify(text)).transpose()?;
        self.charge(guest, super::ONE_MOVE)?;
        let judging = self.search_for(guest, Urgency::Unhurried, move |stop| {
            let finding =
                Finding::search(&*play, attempt.as_ref().unwrap_or(&mistake.best), &stop)?;
            Some(judge(&*play, mistake, &finding, attempt.is_some()))
        });
        let (answer, now) = (judging.await.ok_or_else(missing)?, wall_clock());
        if schedule.is_none_or(|schedule| schedule.due_at <= now) {
            self.store.schedule(guest, drill, reschedule(schedule, answer.is_right, now)).await?;
        }
        Ok(answer)
    }
}

fn judge(play: &dyn Playthrough, mistake: Mistake, finding: &Finding, was_tried: bool) -> Answer {
    let (moves, explanation) = (&finding.played.moves, explain(play, finding));
    // The review's word stands on its own two moves.
    let is_good =
        moves[0] == mistake.best || moves[0] != mistake.played && finding.label().is_none();
    let shown = moves[..moves.len().min(SHOWN_PLIES)].to_vec();
    let spoiler = |line: &[String]| {
        (0..line.len()).step_by(2).find(|&ply| line[ply] == mistake.best).unwrap_or(line.len())
    };
    let refutes = explanation.line.first() == moves.first()
        && spoiler(&explanation.line) == explanation.line.len();
    let (message, line) = match (was_tried, is_good) {
        (false, _) => {
            (Message::new("drill-solution").with("move", play.notation(&moves[0])), shown)
        }
        (true, true) => (Message::new("drill-right").with("move", play.notation(&moves[0])), shown),
        (true, false) if refutes => (explanation.message, explanation.line),
        (true, false) => {
            let line = shown[..spoiler(&shown)].to_vec();
            (Message::new("drill-wrong").with("move", play.notation(&moves[0])), line)
        }
    };
    Answer { mistake, is_right: was_tried && is_good, message, line }
}

fn reschedule(last: Option<Schedule>, was_right: bool, now: i64) -> Schedule {
    let time = |millis| DateTime::from_timestamp_millis(millis).unwrap_or_default();
    let card = last.map_or_else(Card::new, |last| Card {
        due: time(last.due_at),
        last_review: time(last.tried_at),
        stability: last.stability,
        difficulty: last.difficulty,
        reps: last.tries,
        lapses: last.lapses,
        state: [State::Learning, State::Review, State::Relearning]
            .into_iter()
            .find(|&state| state as u8 == last.stage)
            .unwrap_or_default(),
        ..Card::default()
    });
    let card = FSRS::default()
        .next(card, time(now), if was_right { Rating::Good } else { Rating::Again })
        .card;
    Schedule {
        due_at: card.due.timestamp_millis(),
        tried_at: now,
        stability: card.stability,
        difficulty: card.difficulty,
        tries: card.reps,
        lapses: card.lapses,
        stage: card.state as u8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn right_answers_lengthen_the_wait_and_a_wrong_one_shortens_it() {
        const DAY: i64 = 24 * 60 * 60 * 1000;
        let mut last = None;
        let waits = [true, true, true, true, false].map(|was_right| {
            let now = last.map_or(1_800_000_000_000, |last: Schedule| last.due_at);
            let next = reschedule(last, was_right, now);
            last.insert(next).due_at - now
        });
        assert!(waits[..4].is_sorted() && waits[3] > 10 * DAY && waits[4] < DAY, "{waits:?}");
    }
}
