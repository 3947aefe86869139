//! Making tables, and acting at them over HTTP.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, State};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{Answer, Body, DONE, Done};
use crate::club::Aid;
use crate::games;
use crate::language::Message;
use crate::rules::{BySide, Side};
use crate::search::Limits;
use crate::server::Shared;
use crate::server::browser::Sharers;
use crate::server::clients::Caller;
use crate::server::error::{ApiError, Problem};
use crate::server::view::TableView;
use crate::server::visitor::{Author, Visitor};
use crate::services::tables::{LiveTable, NewTable};
use crate::services::{Guest, wall_clock};
use crate::table::{
    Action, DeclineReason, GameId, GuestId, Name, Player, Policy, RefusalKind, Seat, Sender, Stage,
    Submission, Table,
};

type TableResponse = Result<Json<TableView>, ApiError>;

/// A table to make.
#[derive(Deserialize, ToSchema)]
pub struct NewTableRequest {
    /// The game's name.
    game: String,
    /// `me`, `open`, `computer:N`, `elo:RATING`, `bot:NAME` or `engine:NAME`.
    first: String,
    /// `me`, `open`, `computer:N`, `elo:RATING`, `bot:NAME` or `engine:NAME`.
    second: String,
    /// Where to begin, if not at the game's own start.
    position: Option<String>,
    /// Whether to begin after a random balanced opening, in a game that has them.
    #[serde(default)]
    balanced: bool,
    /// An opening rule of the game: `swap2`, `taraguchi10` or `soosyrv8`.
    opening: Option<String>,
    /// The opening that the computer is to play: a name such as `sicilian`, or both sides' moves.
    line: Option<String>,
    /// A time control such as `5+3`.
    clock: Option<String>,
    /// What to call the players at the caller's seats and the computer's.
    names: Option<Names>,
    /// Whether the lobby shows the table.
    #[serde(default)]
    listed: bool,
    /// Whether a game against a bot counts for ratings, which only bots and a club's members have.
    #[serde(default)]
    rated: bool,
    /// Repeats an earlier game's start and computer moves.
    seed: Option<u64>,
}

#[derive(Default, Deserialize, ToSchema)]
struct Names {
    first: Option<String>,
    second: Option<String>,
}

impl NewTableRequest {
    /// Who a seat's text stands for. A bot and an engine have names of their own.
    async fn seat(&self, text: &str, app: &Shared, maker: &Guest) -> Result<Seat, ApiError> {
        let unknown = || Err(Message::new("unknown-seat").quoting("text", text));
        Ok(match text.split_once(':') {
            None if ["me", "human"].contains(&text) => Player::Person(maker.id.clone()).into(),
            None if text == "open" => Player::Open.into(),
            Some(("bot", name)) => app.services.bots.online(name).await?.into(),
            Some(("engine", name)) => {
                let name = app.services.engines.hosted_for(name, &self.game)?.name.clone();
                Seat { player: Player::Hosted(name.clone()), name: Some(name) }
            }
            _ => Player::parse_computer(text).unwrap_or_else(unknown)?.into(),
        })
    }

    async fn into_new_table(self, app: &Shared, maker: &Guest) -> Result<NewTable, ApiError> {
        let (first, second) =
            (self.seat(&self.first, app, maker).await?, self.seat(&self.second, app, maker).await?);
        let mut seats = BySide { first, second };
        let names = self.names.unwrap_or_default();
        for (side, typed) in [(Side::First, names.first), (Side::Second, names.second)] {
            let typed = Name::parse(&typed.unwrap_or_default())?;
            let name = match &seats[side].player {
                Player::Open => None,
                Player::Person(_) if seats.first.player != seats.second.player => {
                    typed.or(maker.name.clone())
                }
                _ => typed,
            };
            seats[side].name = seats[side].name.take().or(name);
        }
        let has_bot = seats.first.is_bot() || seats.second.is_bot();
        // Of two bots only one is asked, so their game must cost the other nothing.
        let can_be_rated = seats.first.is_bot() != seats.second.is_bot()
            && self.position.is_none()
            && games::menu_item(&self.game).is_some();
        RefusalKind::Invalid.unless(!self.rated || can_be_rated, "challenge-cannot-be-rated")?;
        RefusalKind::Invalid.unless(
            !has_bot || !seats.first.is_open() && !seats.second.is_open(),
            "bot-needs-opponent",
        )?;
        let policy = if self.rated { Policy::RATED } else { Policy::default_for(&seats) };
        // A bot is asked first. Of two, the second is.
        let challenged = [Side::Second, Side::First].into_iter().find(|&side| seats[side].is_bot());
        Ok(NewTable {
            invited: challenged
                .map(|side| std::mem::replace(&mut seats[side], Player::Open.into())),
            game: self.game,
            position: self.position,
            balanced: self.balanced,
            opening: self.opening,
            line: self.line,
            policy,
            seats,
            clock: self.clock.map(|clock| clock.parse()).transpose()?,
            maker: maker.id.clone(),
            listed: self.listed && !has_bot,
            seed: self.seed,
        })
    }
}

/// Makes a table.
#[utoipa::path(post, path = "/api/tables", operation_id = "create_table", request_body = NewTableRequest,
    responses((status = OK, body = TableView), (status = "4XX", body = Problem)))]
pub async fn create(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    caller: Caller,
    sharers: Sharers,
    Body(mut request): Body<NewTableRequest>,
) -> TableResponse {
    // Others would read them, and pupils can't write to each other.
    request.names.take_if(|_| visitor.is_pupil());
    let new = request.into_new_table(&app, &guest).await?;
    let has_program = new.seats.first.is_program() || new.seats.second.is_program();
    if let Some(directory) = &visitor.club {
        let wanted = (Some(&*new.game), has_program.then_some(Aid::Computer));
        directory.check_is_open(&guest.id, wanted, wall_clock())?;
        if new.seats.first.is_bot() {
            // The other seat is a bot's too, and this one is not asked.
            directory.require_teacher(&guest.id)?;
        }
    }
    app.services.coach.check_new_table(&sharers.with(&guest), &new).await?;
    app.rate_limits.tables.spend(caller.address)?;
    if has_program {
        app.services.engines.charge(&new.maker, Limits::USUAL_TIME)?;
    }
    for side in Side::BOTH {
        if let Player::Hosted(name) = &new.seats[side].player {
            let hosted = app.services.engines.hosted_for(name.as_str(), &new.game)?;
            let start = games::find(&new.game)?.begin(new.position.as_deref(), 0)?;
            app.services.engines.check_hosted(&guest.id, hosted, start.into()).await?;
        }
    }
    let live = match new.invited {
        Some(_) => answered(app.services.bots.challenge(new).await?).await,
        None => app.services.tables.create(new).await?,
    };
    Ok(Json(TableView::whole(&live, &live.snapshot(), &visitor, &app.address)))
}

/// Waits a moment for a bot to answer a challenge, as nearly all do at once.
async fn answered(live: Arc<LiveTable>) -> Arc<LiveTable> {
    const PATIENCE: Duration = Duration::from_millis(500);
    let mut changes = live.changes();
    let answer = async {
        while live.snapshot().stage() == Stage::Open {
            changes.next().await;
        }
    };
    let _ = tokio::time::timeout(PATIENCE, answer).await;
    live
}

/// A table. Whoever knows its id may read it, unless it is a club member's.
#[utoipa::path(get, path = "/api/tables/{id}", params(("id" = String, Path)),
    responses((status = OK, body = TableView), (status = "4XX", body = Problem)))]
pub async fn read(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> TableResponse {
    let live = app.services.tables.get(&id).await?;
    let table = live.refresh().await?;
    Ok(Json(TableView::whole(&live, &table, &visitor, &app.address)))
}

/// Takes the open seat.
#[utoipa::path(post, path = "/api/tables/{id}/join", params(("id" = String, Path)),
    responses((status = OK, body = TableView), (status = "4XX", body = Problem)))]
pub async fn join(
    State(app): State<Shared>,
    Author { guest, visitor }: Author,
    Path(id): Path<GameId>,
) -> TableResponse {
    let live = app.services.tables.get(&id).await?;
    app.services.club.check_may_play(&guest.id, &live.snapshot()).await?;
    let table = live.join(guest).await?;
    Ok(Json(TableView::whole(&live, &table, &visitor, &app.address)))
}

/// Declines a challenge.
#[utoipa::path(post, path = "/api/tables/{id}/decline", params(("id" = String, Path)),
    responses((status = OK, body = Done), (status = "4XX", body = Problem)))]
pub async fn decline(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
) -> Answer<Done> {
    app.services.bots.decline(visitor.asker()?, &id, DeclineReason::Generic).await?;
    DONE
}

/// Acts at a table. The answer comes once the action is on disk, and sending it again is safe.
#[utoipa::path(post, path = "/api/tables/{id}/actions", params(("id" = String, Path)),
    request_body = Submission,
    responses((status = OK, body = TableView), (status = "4XX", body = Problem)))]
pub async fn act(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    Body(submission): Body<Submission>,
) -> TableResponse {
    let guest = visitor.signed_in()?.id.clone();
    let live = app.services.tables.get(&id).await?;
    // A request counts as presence, so that a client without a socket is not taken to have left.
    let _visit = live.visit(guest.clone());
    let table = submit(&app, &live, guest, submission).await?;
    Ok(Json(TableView::whole(&live, &table, &visitor, &app.address)))
}

/// Passes a guest's action to the referee. A rematch is a new game, which the club must allow.
pub(super) async fn submit(
    app: &Shared,
    live: &Arc<LiveTable>,
    guest: GuestId,
    submission: Submission,
) -> Result<Arc<Table>, ApiError> {
    if submission.action != Action::Rematch {
        return Ok(live.act(Sender::Guest(guest), submission).await?);
    }
    // It is boxed, so that each idle socket doesn't keep room for it.
    Box::pin(async {
        app.services.club.check_may_play(&guest, &live.snapshot()).await?;
        live.act(Sender::Guest(guest.clone()), submission).await?;
        app.services.bots.answer_rematch(live, &guest).await?;
        Ok(live.snapshot())
    })
    .await
}
