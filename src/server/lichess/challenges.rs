//! The event stream, and the ways to begin a game: challenges, seeks and tournaments.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::Deserialize;
use serde_json::{Value, json};

use super::client::{Client, Fields, is_yes};
use super::view::Seen;
use super::{Answer, ok, stream};
use crate::club::Terms;
use crate::games;
use crate::games::lichess::Requested;
use crate::language::Message;
use crate::rules::{BySide, Side};
use crate::search::{Level, Limits};
use crate::server::Shared;
use crate::server::error::ApiError;
use crate::services::bots::Update;
use crate::services::coach::Asker;
use crate::services::tables::{LiveTable, NewTable};
use crate::services::{Tables, random_number};
use crate::table::{
    Action, DeclineReason, GameId, GuestId, Player, Policy, RefusalKind, Seat, Stage, Table,
};
use crate::tournament::TournamentId;

pub async fn events(State(app): State<Shared>, client: Client) -> Result<Response, ApiError> {
    let (mut updates, guest) = (app.services.bots.listen(client.id()).await?, client.id().clone());
    let shared = app.clone();
    stream::respond(&app, &client, |lines| async move {
        while let Some(update) = updates.recv().await {
            for event in describe(&shared, &guest, update).await? {
                lines.send(event).await;
            }
        }
        Ok(())
    })
}

async fn describe(app: &Shared, guest: &GuestId, update: Update) -> Result<Vec<Value>, ApiError> {
    let live = match app.services.bots.own_table(guest, &update.id).await {
        // It has been deleted, or the guest only made it.
        Err(error) if error.is(RefusalKind::Missing) => return Ok(Vec::new()),
        live => live?,
    };
    live.refresh().await?;
    let seen = Seen::new(live, guest);
    let was_never_accepted = seen.table.invited().is_some();
    let kinds: &[_] = match update.stage {
        Stage::Open => &["challenge"],
        Stage::Playing => &["gameStart"],
        Stage::Over if seen.table.declined().is_some() => &["challengeDeclined"],
        Stage::Over if was_never_accepted => &["challengeCanceled"],
        Stage::Over if update.before == Some(Stage::Playing) => &["gameFinish"],
        Stage::Over if update.before == Some(Stage::Open) => &["gameStart", "gameFinish"],
        Stage::Over => &[],
    };
    let mut events = Vec::new();
    for &kind in kinds {
        events.push(match kind.starts_with("game") {
            true => json!({"type": kind, "game": seen.summary(app).await?}),
            false => json!({"type": kind, "challenge": seen.challenge(app).await?}),
        });
    }
    Ok(events)
}

/// What a challenge or a seek asks for.
#[derive(Deserialize)]
pub struct Asked {
    #[serde(flatten)]
    game: Requested,
    #[serde(default)]
    rated: String,
    #[serde(default)]
    color: String,
    /// In seconds.
    #[serde(rename = "clock.limit")]
    limit: Option<String>,
    /// A seek's time, in minutes.
    time: Option<String>,
    #[serde(rename = "clock.increment", alias = "increment")]
    increment: Option<String>,
    level: Option<String>,
}

impl Asked {
    /// The table, with the client in one seat and this player in the other.
    fn table(&self, client: &Client, opponent: Player) -> Result<NewTable, ApiError> {
        let base = self.limit.as_ref().map(|seconds| format!("{seconds}s")).or(self.time.clone());
        let terms = Terms {
            game: self.game.game().to_owned(),
            clock: base.map(|base| format!("{base}+{}", self.increment.as_deref().unwrap_or("0"))),
            rated: is_yes(&self.rated),
            position: self.game.position(),
            opening: None,
        };
        let (terms, white) = (terms.checked()?, games::find(&terms.game)?.layout().light_side());
        let own = match self.color.as_str() {
            "white" => white,
            "black" => !white,
            "" | "random" => Side::BOTH[(random_number() % 2) as usize],
            other => {
                return Err(Message::new("challenge-bad-colour").quoting("text", other).into());
            }
        };
        let seats = BySide::from_fn(|side| match side == own {
            true => Seat::from(client.guest.clone()),
            false => opponent.clone().into(),
        });
        let policy = if terms.rated { Policy::RATED } else { Policy::default_for(&seats) };
        Ok(NewTable::on_terms(&terms, seats, policy, false)?)
    }
}

async fn open(app: &Shared, client: &Client, new: NewTable) -> Result<Seen, ApiError> {
    let asker = Asker { guest: client.id().clone(), sharers: Vec::new() };
    app.services.coach.check_new_table(&asker, &new).await?;
    app.client_limits.tables.spend(client.id().clone())?;
    Ok(Seen::new(app.services.bots.challenge(new).await?, client.id()))
}

pub async fn create(
    State(app): State<Shared>,
    client: Client,
    Path(name): Path<String>,
    Fields(asked): Fields<Asked>,
) -> Answer {
    let invited = Some(app.services.bots.opponent(&name).await?.into());
    let new = NewTable { invited, ..asked.table(&client, Player::Open)? };
    Ok(Json(open(&app, &client, new).await?.challenge(&app).await?))
}

pub async fn play_computer(
    State(app): State<Shared>,
    client: Client,
    Fields(asked): Fields<Asked>,
) -> Answer {
    let level = asked.level.as_deref().map_or(Ok(Level::MIDDLING), str::parse)?;
    let new = asked.table(&client, Player::Computer(level))?;
    app.services.engines.charge(client.id(), Limits::USUAL_TIME)?;
    Ok(Json(open(&app, &client, new).await?.summary(&app).await?))
}

pub async fn list(State(app): State<Shared>, client: Client) -> Answer {
    let (mut incoming, mut outgoing) = (Vec::new(), Vec::new());
    for game in app.services.bots.challenges_of(client.id()).await? {
        let seen = Seen::new(app.services.tables.get(&game.id).await?, client.id());
        let list = if seen.table.invites(client.id()) { &mut incoming } else { &mut outgoing };
        list.push(seen.challenge(&app).await?);
    }
    Ok(Json(json!({"in": incoming, "out": outgoing})))
}

pub async fn accept(State(app): State<Shared>, client: Client, Path(id): Path<GameId>) -> Answer {
    Ok(ok(app.services.bots.accept(client.guest, &id).await?))
}

#[derive(Deserialize)]
pub struct Declining {
    #[serde(default)]
    reason: String,
}

pub async fn decline(
    State(app): State<Shared>,
    client: Client,
    Path(id): Path<GameId>,
    Fields(Declining { reason }): Fields<Declining>,
) -> Answer {
    Ok(ok(app.services.bots.decline(client.id(), &id, DeclineReason::from_key(&reason)).await?))
}

/// Takes a seat in the lobby that is on these terms, or else offers one there until the response is closed.
pub async fn seek(
    State(app): State<Shared>,
    client: Client,
    Fields(asked): Fields<Asked>,
) -> Result<Response, ApiError> {
    RefusalKind::Forbidden.unless(!client.id().is_bot(), "bots-cannot-seek")?;
    RefusalKind::Invalid.unless(!is_yes(&asked.rated), "challenge-cannot-be-rated")?;
    let new = NewTable { listed: true, ..asked.table(&client, Player::Open)? };
    let is_colour_free = ["", "random"].contains(&asked.color.as_str());
    for game in app.services.tables.listed(Stage::Open, Tables::MOST_LISTED).await? {
        let clock = game.table.as_ref().and_then(|table| table.clock.clone());
        if game.variant != new.game || clock != new.clock.map(|it| it.to_string()) {
            continue;
        }
        let live = app.services.tables.get(&game.id).await?;
        let table = live.snapshot();
        let is_plain = !table.setup().is_custom_start && table.opening().is_none();
        let has_side =
            table.open_seat().is_some_and(|it| is_colour_free || !new.seats[it].is_open());
        if is_plain
            && has_side
            && app.services.club.check_may_play(client.id(), &table).await.is_ok()
            && live.join(client.guest.clone()).await.is_ok()
        {
            return stream::respond(&app, &client, |_| async { Ok(()) });
        }
    }
    app.services.club.check_is_open(client.id(), &new.game).await?;
    app.client_limits.tables.spend(client.id().clone())?;
    let seek = Seek { live: app.services.tables.create(new).await?, app: app.clone() };
    stream::respond(&app, &client, |_| async move {
        let (mut changes, _visit) =
            (seek.live.changes(), seek.live.visit(seek.live.snapshot().maker().clone()));
        while seek.live.snapshot().stage() == Stage::Open {
            changes.next().await;
        }
        drop(seek);
        Ok(())
    })
}

/// A table in the lobby, which is called off if it is still open when this is dropped.
struct Seek {
    app: Shared,
    live: Arc<LiveTable>,
}

impl Drop for Seek {
    fn drop(&mut self) {
        let (app, live) = (self.app.clone(), self.live.clone());
        tokio::spawn(async move {
            let abort = |table: &Table| (table.stage() == Stage::Open).then_some(Action::Abort);
            app.services.bots.act(live.snapshot().maker(), &live, abort).await
        });
    }
}

pub async fn join_tournament(
    State(app): State<Shared>,
    client: Client,
    Path(id): Path<TournamentId>,
) -> Answer {
    Ok(ok(app.services.tournaments.attend(&client.guest, &id, true).await?))
}

pub async fn leave_tournament(
    State(app): State<Shared>,
    client: Client,
    Path(id): Path<TournamentId>,
) -> Answer {
    Ok(ok(app.services.tournaments.attend(&client.guest, &id, false).await?))
}
