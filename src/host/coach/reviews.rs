//! Asking for reviews, and what a finished one teaches.

use std::sync::Arc;

use super::position_key;
use crate::host::{Host, Result};
use crate::language::Message;
use crate::players::joined;
use crate::record::{Record, Tags, tags};
use crate::review::{Label, Review, Subject};
use crate::rules::Side;
use crate::store::{Filter, Findings, Lesson, Mistake, Pupil, Shelved, wall_clock};
use crate::table::{GameId, GuestId, Stage};

/// The most games in one guest's queue.
const MOST_QUEUED: usize = 1_000;
/// How many of a guest's latest games are looked through for those to queue.
const MOST_SEARCHED: u32 = 20_000;

impl Host {
    /// A game, and the part of it that a review depends on.
    ///
    /// # Errors
    /// If there is none, it is too long, two people are still playing it, or the store fails.
    pub async fn subject(&self, id: &GameId) -> Result<(Record, Subject)> {
        self.allow_help_in(id).await?;
        let record = self.record(id).await?;
        let subject = Subject::of(&record)?;
        Ok((record, subject))
    }

    /// The stored review of a game, unless the game has changed since.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn review(&self, id: &GameId, subject: &Subject) -> Result<Option<Review>> {
        let Some(Findings { subject, plies }) = self.findings(id, subject).await? else {
            return Ok(None);
        };
        Ok(Some(joined(tokio::task::spawn_blocking(move || Review::new(&subject, &plies))).await?))
    }

    /// Puts a game at the head of a guest's queue. Unless they say who they are in it, they are
    /// whoever they were before, or whoever they sat as.
    ///
    /// # Errors
    /// If it can't be reviewed, the queue is full, or the store fails.
    pub async fn ask_for_review(
        self: &Arc<Self>,
        guest: &GuestId,
        id: &GameId,
        pupil: Option<Pupil>,
    ) -> Result<()> {
        let (record, subject) = self.subject(id).await?;
        if let Ok(end) = subject.before(subject.moves.len()) {
            self.allow_help_with(guest, &*end).await?;
        }
        let queued = self.store.queued_reviews(guest).await?;
        if queued.len() >= MOST_QUEUED && !queued.contains(id) {
            return Err(Message::new("review-queue-full").with("most", MOST_QUEUED).into());
        }
        let (before, table) = (self.store.study(guest, id).await?, self.store.summary(id).await?);
        let seated = Pupil::playing(|side| {
            table.as_ref().is_some_and(|table| table.seats[side].guest() == Some(guest))
        });
        let pupil = pupil.or(before.map(|study| study.pupil)).unwrap_or(seated);
        self.store.queue_reviews(guest, &[(id.clone(), pupil)]).await?;
        self.stir_reviews(guest);
        match self.findings(id, &subject).await? {
            Some(findings) => self.teach(guest, id, &record, findings).await,
            None => Ok(()),
        }
    }

    /// Queues a guest's latest unreviewed games, as far as there is room: those that they finished
    /// here, and the imported ones in which `player` took part. Says how many.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn ask_for_all_reviews(
        self: &Arc<Self>,
        guest: &GuestId,
        player: &str,
    ) -> Result<usize> {
        let is_player = |name: &Option<String>| {
            name.as_ref()
                .is_some_and(|name| name.trim().to_lowercase() == player.trim().to_lowercase())
        };
        let (queued, reviewed) =
            (self.store.queued_reviews(guest).await?, self.store.performances(guest).await?);
        let known: std::collections::HashSet<_> =
            reviewed.iter().map(|it| &it.id).chain(&queued).collect();
        let shelf = self.store.shelf(guest, &Filter::default(), 0, MOST_SEARCHED).await?;
        let games = shelf.into_iter().map(|game| match game {
            Shelved::Table(table) => {
                let is_played = table.stage == Stage::Over && table.plies > 1;
                (
                    table.id,
                    Pupil::playing(|side| is_played && table.seats[side].guest() == Some(guest)),
                )
            }
            Shelved::Record(record) => {
                (record.id, Pupil::playing(|side| is_player(&record.players[side])))
            }
        });
        let wanted = games.filter(|(id, pupil)| *pupil != Pupil::Nobody && !known.contains(id));
        let wanted: Vec<_> = wanted.take(MOST_QUEUED.saturating_sub(queued.len())).collect();
        self.store.queue_reviews(guest, &wanted).await?;
        self.stir_reviews(guest);
        Ok(wanted.len())
    }

    pub(super) async fn findings(
        &self,
        id: &GameId,
        subject: &Subject,
    ) -> Result<Option<Findings>> {
        Ok(self.store.findings(id).await?.filter(|findings| findings.subject == *subject))
    }

    /// Stores a review, with what it says of the guest who asked for it.
    pub(super) async fn teach(
        &self,
        guest: &GuestId,
        id: &GameId,
        record: &Record,
        findings: Findings,
    ) -> Result<()> {
        let Some(study) = self.store.study(guest, id).await? else { return Ok(()) };
        let mut today = Tags::default();
        today.set_date(wall_clock().cast_unsigned());
        let date = record.tags.known(tags::DATE).or(today.get(tags::DATE)).unwrap_or_default();
        let is_on = record.tags.verdict().is_none() && self.store.summary(id).await?.is_some();
        let (id, played_on) =
            (id.clone(), date.trim_end_matches(['?', '.']).chars().take(10).collect());
        let work =
            move || Ok::<_, Message>((lesson(&id, &findings, study.pupil, played_on)?, findings));
        let (mut lesson, findings) = joined(tokio::task::spawn_blocking(work)).await?;
        // Without an accuracy it counts as unreviewed, which it will be once it is over.
        lesson.accuracy.take_if(|_| is_on);
        Ok(self.store.finish_study(&study, &findings, &lesson).await?)
    }
}

fn lesson(
    id: &GameId,
    findings: &Findings,
    pupil: Pupil,
    played_on: String,
) -> std::result::Result<Lesson, Message> {
    let (subject, mut mistakes) = (&findings.subject, Vec::new());
    let review = Review::new(subject, &findings.plies)?;
    for (ply, verdict) in review.verdicts.iter().enumerate() {
        let is_drilled = pupil.plays(verdict.side) && verdict.label >= Some(Label::Mistake);
        let Some(explanation) = verdict.explanation.as_ref().filter(|_| is_drilled) else {
            continue;
        };
        let play = subject.before(ply)?;
        mistakes.push(Mistake {
            source: id.clone(),
            ply,
            drill: position_key(&*play),
            game: subject.game.clone(),
            kind: explanation.kind.to_owned(),
            position: play.position_at(play.plies()),
            played: verdict.id.clone(),
            best: verdict.best[0].clone(),
        });
    }
    let own = Side::BOTH.into_iter().filter(|&side| pupil.plays(side));
    let accuracy = own.filter_map(|side| review.accuracy[side]).reduce(f64::midpoint);
    Ok(Lesson { game: subject.game.clone(), played_on, accuracy, mistakes })
}
