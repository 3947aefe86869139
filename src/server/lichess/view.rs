//! Tables as lichess describes games and challenges. White is the side whose pieces are the lighter.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::games::lichess::{Described, RATED_BY_SPEED, status_by_rules};
use crate::games::menu_item;
use crate::language::Language;
use crate::learn::Rating;
use crate::rules::{BySide, Side, Termination};
use crate::server::Shared;
use crate::server::error::ApiError;
use crate::services::bots::Ratings;
use crate::services::tables::LiveTable;
use crate::table::{GuestId, Millis, OfferKind, Seat, Stage, Table, TimeControl};

/// Each speed, and the expected length in seconds that it is under.
pub const SPEEDS: [(&str, u64); 5] = [
    ("ultraBullet", 30),
    ("bullet", 180),
    ("blitz", 480),
    ("rapid", 1500),
    ("classical", u64::MAX),
];
pub const UNTIMED: &str = "correspondence";

/// A table as one of its players sees it.
pub struct Seen {
    live: Arc<LiveTable>,
    pub table: Arc<Table>,
    viewer: GuestId,
}

/// What the API calls a guest: a bot by its name, and a person by their id.
pub fn user_id(guest: &GuestId, name: &str) -> String {
    if guest.is_bot() { name.to_lowercase() } else { guest.0.clone() }
}

/// Adds the fields of one object to another.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}

impl Seen {
    pub fn new(live: Arc<LiveTable>, viewer: &GuestId) -> Self {
        Self { table: live.snapshot(), live, viewer: viewer.clone() }
    }

    /// The viewer's side, or the one that is kept for them.
    fn own_side(&self) -> Side {
        let turn = self.table.turn();
        let held =
            [turn, !turn].into_iter().find(|&it| self.seat(it).guest() == Some(&self.viewer));
        held.unwrap_or(Side::First)
    }

    fn seat(&self, side: Side) -> &Seat {
        let seat = &self.table.seats()[side];
        self.table.invited().filter(|_| seat.is_open()).unwrap_or(seat)
    }

    fn white(&self) -> Side {
        self.table.play().game().layout().light_side()
    }

    fn colour(&self, side: Side) -> &'static str {
        if side == self.white() { "white" } else { "black" }
    }

    fn is_viewers_turn(&self) -> bool {
        self.table.awaited() == Some(self.own_side())
    }

    fn speed(&self) -> &'static str {
        let Some(seconds) = self.table.setup().clock.map(|it| it.expected_length().0 / 1000) else {
            return UNTIMED;
        };
        SPEEDS.into_iter().find(|&(_, most)| seconds < most).map_or(UNTIMED, |(name, _)| name)
    }

    fn clocks(&self) -> BySide<Millis> {
        let now = self.live.context(&self.table).now;
        self.table.clocks(now).unwrap_or(BySide::from_fn(|_| Table::BOT_MOVE_WAIT))
    }

    fn status(&self) -> &'static str {
        let Some(outcome) = self.table.outcome() else {
            return if self.table.stage() == Stage::Open { "created" } else { "started" };
        };
        match &outcome.reason {
            Termination::Aborted => "aborted",
            Termination::NoShow => "noStart",
            Termination::Abandoned => "timeout",
            reason if reason.is_flag_fall() => "outoftime",
            Termination::Rules(code) => status_by_rules(code, outcome.winner.is_some()),
            _ if outcome.winner.is_some() => "resign",
            _ => "draw",
        }
    }

    fn winner(&self) -> Value {
        let winner = self.table.outcome().and_then(|outcome| outcome.winner);
        winner.map_or(json!({}), |side| json!({"winner": self.colour(side)}))
    }

    /// The fields that games and challenges share.
    fn terms(&self) -> Result<Value, ApiError> {
        let setup = self.table.setup();
        let described = Described::new(&setup.game, &setup.start)?;
        let perf =
            if setup.game == RATED_BY_SPEED { self.speed() } else { &described.variant.name };
        let terms = json!({
            "id": setup.id, "rated": self.table.policy().rated, "speed": self.speed(), "perf": {"name": perf},
        });
        Ok(merged(terms, json!(described)))
    }

    async fn players(&self, app: &Shared) -> Result<BySide<Value>, ApiError> {
        let nobody = GuestId::default();
        let guests = Side::BOTH.map(|side| self.seat(side).guest().unwrap_or(&nobody));
        let ratings = app.services.bots.ratings(&guests).await?;
        // A club may keep ratings from its pupils, and its members' ratings are not for outsiders.
        let shown = |side: Side| guests[side as usize].is_bot().then(|| &ratings[side as usize]);
        Ok(BySide::from_fn(|side| self.player(side, shown(side))))
    }

    fn player(&self, side: Side, ratings: Option<&Ratings>) -> Value {
        let (seat, game) = (self.seat(side), &self.table.setup().game);
        let name_of = |seat: &Seat| match (&seat.name, seat.guest()) {
            (None, Some(guest)) => guest.0.clone(),
            _ => Language::ENGLISH.say(&seat.label(self.table.play().game().side_name(side))),
        };
        let mut name = name_of(seat);
        // A client finds its side by its name.
        if side != self.own_side()
            && name.to_lowercase() == name_of(self.seat(!side)).to_lowercase()
        {
            name += " (2)";
        }
        let item = menu_item(game).map_or(game.as_str(), |item| item.name);
        let rating =
            ratings.and_then(|it| it.get(item)).map_or_else(Rating::of_new_player, |it| it.0);
        json!({
            "id": seat.guest().map_or_else(|| seat.player.to_string(), |guest| user_id(guest, &name_of(seat))),
            "name": name,
            "username": name,
            "title": seat.guest().filter(|guest| guest.is_bot()).map(|_| "BOT"),
            "rating": rating.points(),
            "provisional": rating.is_provisional(),
        })
    }

    /// A `gameState`, with what a bot needs in order to play without rules of its own.
    pub fn state(&self) -> Value {
        let (table, white, clocks) = (&self.table, self.white(), self.clocks());
        let increment = table.setup().clock.map_or(Millis::ZERO, |control| control.increment);
        let offers = |kind, side| table.offers().iter().any(|it| (it.kind, it.by) == (kind, side));
        let state = table.state();
        let state = json!({
            "type": "gameState", "moves": state.moves.join(" "), "status": self.status(),
            "wtime": clocks[white], "btime": clocks[!white], "winc": increment, "binc": increment,
            "wdraw": offers(OfferKind::Draw, white), "bdraw": offers(OfferKind::Draw, !white),
            "wtakeback": offers(OfferKind::Takeback, white), "btakeback": offers(OfferKind::Takeback, !white),
            "position": state.position, "legal": state.legal, "turn": state.turn.map(|side| self.colour(side)),
            "isMyTurn": self.is_viewers_turn(),
        });
        merged(state, self.winner())
    }

    pub async fn game_full(&self, app: &Shared) -> Result<Value, ApiError> {
        let (players, white, setup) = (self.players(app).await?, self.white(), self.table.setup());
        let mut game = json!({
            "type": "gameFull", "white": players[white], "black": players[!white], "state": self.state(),
            "createdAt": app.services.library.summary(&setup.id).await?.created_at,
        });
        if let Some(TimeControl { base, increment }) = setup.clock {
            game["clock"] = json!({"initial": base, "increment": increment});
        }
        if let Some(tournament) = &setup.tournament {
            game["tournamentId"] = json!(tournament.id);
        }
        Ok(merged(self.terms()?, game))
    }

    /// The `game` of a `gameStart` or a `gameFinish`.
    pub async fn summary(&self, app: &Shared) -> Result<Value, ApiError> {
        let (own, play) = (self.own_side(), self.table.play());
        let terms = self.terms()?;
        let game = json!({
            "gameId": terms["id"], "fullId": terms["id"], "perf": terms["perf"]["name"], "color": self.colour(own),
            "isMyTurn": self.is_viewers_turn(), "secondsLeft": self.clocks()[own].0 / 1000,
            "hasMoved": (0..play.plies()).any(|ply| play.turn_at(ply) == own),
            "lastMove": play.moves().pop().unwrap_or_default(), "status": {"name": self.status()},
            "opponent": self.players(app).await?[!own], "compat": {"bot": true, "board": true},
        });
        Ok(merged(merged(terms, game), self.winner()))
    }

    pub async fn challenge(&self, app: &Shared) -> Result<Value, ApiError> {
        let (table, players) = (&self.table, self.players(app).await?);
        let invited = table.setup().invited.as_ref().and_then(Seat::guest);
        let challenger = Side::BOTH.into_iter().find(|&side| self.seat(side).guest() != invited);
        let challenger = challenger.unwrap_or(Side::First);
        let time_control = table.setup().clock.map_or(json!({"type": "unlimited"}), |control| {
            let [limit, increment] = [control.base, control.increment].map(|time| time.0 / 1000);
            json!({"type": "clock", "limit": limit, "increment": increment, "show": control.to_string()})
        });
        let mut challenge = json!({
            "url": format!("{}/t/{}", app.address.for_sharing().0, table.id()),
            "status": if table.invited().is_none() { "accepted" } else if table.outcome().is_none() { "created" } else { "canceled" },
            "challenger": players[challenger], "destUser": players[!challenger], "timeControl": time_control,
            "color": self.colour(challenger), "finalColor": self.colour(challenger),
            "direction": if challenger == self.own_side() { "out" } else { "in" },
        });
        if let Some(reason) = table.declined() {
            let words = Language::ENGLISH.say(&reason.explanation());
            let declined = json!({"status": "declined", "declineReason": words, "declineReasonKey": reason.key()});
            challenge = merged(challenge, declined);
        }
        Ok(merged(self.terms()?, challenge))
    }
}
