//! Making tables.

use std::sync::Arc;

use super::{LiveTable, Tables};
use crate::club::Terms;
use crate::contract::{Opening, OpeningRule, Playthrough};
use crate::games;
use crate::language::Message;
use crate::rules::{BySide, Outcome, Side, Termination};
use crate::services::Result;
use crate::store::{Appended, Change, random_id, random_number};
use crate::table::{
    Event, GameId, GuestId, Moment, Policy, RefusalKind, Seat, Setup, ShortCode, Table,
    TimeControl, TournamentGame, Venue,
};

/// How often to draw a short code before concluding that they are all in use.
const CODE_ATTEMPTS: usize = 20;
/// The longest opening that the computer can be asked for, in plies.
const LONGEST_LINE: usize = 80;

/// What someone chooses when they make a table.
#[derive(Clone, Debug)]
pub struct NewTable {
    /// The game's name.
    pub game: String,
    /// Where to begin, if not at the game's own start.
    pub position: Option<String>,
    /// Whether to begin after a random balanced opening.
    pub balanced: bool,
    /// The name of the opening rule, if there is to be one.
    pub opening: Option<String>,
    /// The opening that the built-in computer is to play: one of the game's names, or both sides' moves.
    pub line: Option<String>,
    /// Who sits where.
    pub seats: BySide<Seat>,
    /// Whom the open seat is kept for, in a challenge.
    pub invited: Option<Seat>,
    /// The time control, if any.
    pub clock: Option<TimeControl>,
    /// What the table allows.
    pub policy: Policy,
    /// Who makes it.
    pub maker: GuestId,
    /// Whether the lobby shows it.
    pub listed: bool,
    /// Repeats an earlier game's start and computer moves.
    pub seed: Option<u64>,
}

impl NewTable {
    /// A table on agreed terms. One of its players is its maker, so it is in nobody else's games.
    ///
    /// # Errors
    /// If the clock is none.
    pub fn on_terms(
        terms: &Terms,
        seats: BySide<Seat>,
        policy: Policy,
        listed: bool,
    ) -> Result<Self> {
        Ok(Self {
            game: terms.game.clone(),
            position: terms.position.clone(),
            balanced: false,
            opening: terms.opening.clone(),
            line: None,
            invited: None,
            clock: terms.time_control()?,
            policy,
            maker: seats.first.guest().or(seats.second.guest()).cloned().unwrap_or_default(),
            seats,
            listed,
            seed: None,
        })
    }

    fn open(
        self,
        id: GameId,
        tournament: Option<TournamentGame>,
        venue: Venue,
        now: Moment,
    ) -> Result<(Event, Table)> {
        let game = games::find(&self.game)?;
        let seed = self.seed.unwrap_or_else(random_number);
        let play = game.clone().begin(self.position.as_deref(), seed)?;
        RefusalKind::Invalid.unless(play.outcome().is_none(), "start-is-over")?;
        let given = match (self.balanced, &self.position) {
            (false, _) => Vec::new(),
            (true, None) => {
                game.balanced_opening(seed).ok_or(Message::new("no-balanced-openings"))?
            }
            (true, Some(_)) => return Err(Message::new("balanced-or-position").into()),
        };
        let rule = self.opening.map(|name| OpeningRule::find(&*game, &name)).transpose()?;
        if rule.is_some() {
            let has_engine = Side::BOTH.iter().any(|&it| self.seats[it].is_engine());
            RefusalKind::Invalid
                .unless(!self.balanced && self.position.is_none(), "opening-or-start")?;
            RefusalKind::Invalid.unless(!has_engine, "opening-no-engines")?;
        }
        let line = self.line.map_or(Ok(Vec::new()), |text| read_line(&text, &*play))?;
        if !line.is_empty() {
            let has_computer =
                Side::BOTH.iter().any(|&it| self.seats[it].player.strength().is_some());
            RefusalKind::Invalid.unless(has_computer, "asked-line-needs-computer")?;
            RefusalKind::Invalid
                .unless(!self.balanced && rule.is_none(), "asked-line-or-opening")?;
        }
        let has_open_seat = Side::BOTH.iter().any(|&side| self.seats[side].is_open());
        let draw_code =
            || ShortCode(fastrand::Rng::with_seed(random_number()).u32(ShortCode::RANGE));
        let setup = Setup {
            id,
            game: game.name(),
            start: play.position_at(0),
            is_custom_start: self.position.is_some(),
            given,
            line,
            opening: rule.map(|rule| rule.name.to_owned()),
            seats: self.seats,
            code: (has_open_seat && self.invited.is_none()).then(draw_code),
            invited: self.invited,
            clock: self.clock,
            policy: Some(self.policy),
            maker: self.maker,
            listed: self.listed,
            seed,
            venue,
            rematch: GameId(random_id()),
            tournament,
        };
        let opening = Event::opening(now, setup);
        let table = Table::open(&opening)?;
        Ok((opening, table))
    }
}

/// The ids of an opening that is given by its name or its moves.
fn read_line(text: &str, start: &dyn Playthrough) -> Result<Vec<String>> {
    let (game, mut play) = (start.game(), start.duplicate());
    let named = game.named_lines().iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    let moves = game.layout().split_moves(named.map_or(text, |(_, moves)| moves));
    if moves.len() > LONGEST_LINE {
        return Err(Message::new("asked-line-too-long").with("most", LONGEST_LINE).into());
    }
    play.play_all(&moves).map_err(|cause| {
        let names = Vec::from_iter(game.named_lines().iter().map(|(name, _)| *name));
        match play.plies() == start.plies() && named.is_none() && !names.is_empty() {
            true => Message::new("asked-line-unknown")
                .quoting("text", text)
                .with("known", names.join(", ")),
            false => Message::new("asked-line-unplayable").with("cause", cause),
        }
    })?;
    Ok(play.moves())
}

impl Tables {
    /// The same game again, with the sides swapped.
    pub(super) async fn rematch(&self, table: &Table, now: Moment) -> Result<(Event, Table)> {
        let (setup, mut seats) = (table.setup(), table.seats().clone());
        // Under an opening rule the other player is to begin, whichever sides they ended with.
        if !table.opening().is_some_and(Opening::is_swapped) {
            seats.swap();
        }
        // A finished game keeps the names that it had. Two people at one screen have no others.
        for side in Side::BOTH {
            if let Some(id) = seats[side].guest().filter(|&id| seats[!side].guest() != Some(id)) {
                let name = self.store.guest(id).await?.and_then(|guest| guest.name);
                seats[side].name = name.or(seats[side].name.take());
            }
        }
        let again = NewTable {
            game: setup.game.clone(),
            position: setup.is_custom_start.then(|| setup.start.clone()),
            balanced: !setup.given.is_empty(),
            opening: setup.opening.clone(),
            line: Some(setup.line.join(" ")),
            seats,
            invited: None,
            clock: setup.clock,
            policy: table.policy(),
            maker: table.maker().clone(),
            listed: setup.listed,
            // The seed picks the opening, which people should get to play from both sides. With the
            // same seed, two computers would play the same game again.
            seed: (!setup.given.is_empty() && table.seats_a_person()).then_some(setup.seed),
        };
        again.open(setup.rematch.clone(), None, table.venue(), now)
    }

    /// The first events of a tournament's tables, for the transaction that stores their boards.
    pub(in crate::services) async fn prepare(
        &self,
        tournament: TournamentGame,
        tables: Vec<(GameId, NewTable)>,
    ) -> Result<Vec<Change>> {
        let now = self.time.now().await?;
        let change = |(id, new): (GameId, NewTable)| {
            let (opening, table) = new.open(id, Some(tournament.clone()), self.venue, now)?;
            Ok(Change::new(&opening, &table))
        };
        tables.into_iter().map(change).collect()
    }

    /// Ends a table without a result, unless it is over. Its moves are kept.
    pub(in crate::services) async fn call_off(self: &Arc<Self>, id: &GameId) -> Result<()> {
        let abort =
            |table: &Table, now| Ok(table.force_end(Outcome::draw(Termination::Aborted), now));
        self.get(id).await?.update(abort).await.map(drop)
    }

    /// Makes and stores a table, to be played where this process is.
    ///
    /// # Errors
    /// If the game, the position or the opening rule is refused, or the store fails.
    pub async fn create(self: &Arc<Self>, new: NewTable) -> Result<Arc<LiveTable>> {
        for _ in 0..CODE_ATTEMPTS {
            let now = self.time.now().await?;
            let (opening, table) = new.clone().open(GameId(random_id()), None, self.venue, now)?;
            if self.store.append(&[Change::new(&opening, &table)]).await? == Appended::Committed {
                self.notify_lobby(&table);
                return Ok(self.add_to_cache(table, true));
            }
        }
        Err(Message::new("no-free-code").into())
    }
}
