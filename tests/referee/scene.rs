//! A table with the people and the time around it.

use plywood::games;
use plywood::rules::{BySide, Outcome, Side};
use plywood::search::Level;
use plywood::table::{
    Action, Context, Event, Fact, GameId, GuestId, Millis, Player, Policy, Sender, Setup,
    Submission, Table, Venue,
};

pub const TAKEBACK: Action = Action::Takeback { plies: None };
pub const REDO: Action = Action::Redo { plies: None };

/// Someone who may sit at a table or send it actions. Ann makes every table, and Eve sits at none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Ann,
    Bob,
    Eve,
    Bot,
    Computer(Side),
    Nobody,
}

impl Who {
    pub fn id(self) -> GuestId {
        GuestId(if self == Self::Bot { "bot-1".to_owned() } else { format!("{self:?}") })
    }

    pub fn sender(self) -> Sender {
        match self {
            Self::Computer(side) => Sender::Program(side),
            _ => Sender::Guest(self.id()),
        }
    }

    pub fn player(self) -> Player {
        match self {
            Self::Computer(_) => Player::Computer(Level::all().next().unwrap()),
            Self::Nobody => Player::Open,
            _ => Player::Person(self.id()),
        }
    }
}

pub const FIRST_COMPUTER: Who = Who::Computer(Side::First);
pub const SECOND_COMPUTER: Who = Who::Computer(Side::Second);

pub fn play(text: &str) -> Action {
    Action::Move { text: text.to_owned() }
}

pub fn seconds(first: u64, second: u64) -> Option<BySide<Millis>> {
    Some(BySide { first, second }.map(Millis::seconds))
}

/// The id of a refusal's message.
pub type Verdict = Result<(), String>;

pub struct Scene {
    pub table: Table,
    pub events: Vec<Event>,
    pub context: Context,
}

impl Scene {
    pub fn new(game: &str, players: [Who; 2]) -> Self {
        Self::set_up(game, players, None, None)
    }

    pub fn timed(clock: &str, players: [Who; 2]) -> Self {
        Self::set_up("chess", players, Some(clock), None)
    }

    pub fn set_up(
        game: &str,
        [first, second]: [Who; 2],
        clock: Option<&str>,
        position: Option<&str>,
    ) -> Self {
        let (players, context) = (BySide { first, second }, Context::default());
        let setup = Setup {
            policy: None,
            id: GameId("table".into()),
            game: game.into(),
            start: games::find(game).unwrap().begin(position, 0).unwrap().position_at(0),
            is_custom_start: position.is_some(),
            given: Vec::new(),
            line: Vec::new(),
            opening: None,
            invited: None,
            seats: players.map(|who| who.player().into()),
            clock: clock.map(|clock| clock.parse().unwrap()),
            maker: Who::Ann.id(),
            listed: false,
            code: None,
            seed: 0,
            venue: Venue::Server,
            rematch: GameId("rematch".into()),
            tournament: None,
        };
        let events = vec![Event::opening(context.now, setup)];
        Self { table: Table::replay(&events).unwrap(), events, context }
    }

    /// The same new table, made with this policy instead of the default.
    pub fn with_policy(mut self, policy: Option<Policy>) -> Self {
        let Fact::Opened(setup) = &mut self.events[0].facts[0] else { unreachable!() };
        setup.policy = policy;
        Self { table: Table::replay(&self.events).unwrap(), ..self }
    }

    /// The same new table, with an opening rule.
    pub fn with_opening(mut self, rule: &str) -> Self {
        let Fact::Opened(setup) = &mut self.events[0].facts[0] else { unreachable!() };
        setup.opening = Some(rule.to_owned());
        Self { table: Table::replay(&self.events).unwrap(), ..self }
    }

    /// Plays these moves, each by whoever is on move, in no time.
    #[track_caller]
    pub fn after(mut self, moves: &str) -> Self {
        self.play_all(moves);
        self
    }

    #[track_caller]
    pub fn play_all(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.act(self.on_move(), play(text));
        }
    }

    pub fn on_move(&self) -> Who {
        self.player(self.table.turn())
    }

    /// Who plays this side now.
    pub fn player(&self, side: Side) -> Who {
        let everyone = [Who::Ann, Who::Bob, Who::Eve, Who::Bot, Who::Computer(side), Who::Nobody];
        everyone.into_iter().find(|who| who.player() == self.table.seats()[side].player).unwrap()
    }

    /// Puts a submission before the referee as a host does: again, if time had run out first.
    pub fn submit(&mut self, who: Who, submission: &Submission) -> Verdict {
        loop {
            let ruling = self.table.decide(&who.sender(), submission, self.context);
            let Some(event) = ruling.map_err(|refusal| refusal.message.id().to_owned())? else {
                return Ok(());
            };
            let is_answer = event.cause.is_some();
            self.record(event);
            if is_answer {
                return Ok(());
            }
        }
    }

    /// An action by someone who sees the table as it is now.
    pub fn current(&self, action: Action) -> Submission {
        Submission::new(self.table.version(), action)
    }

    #[track_caller]
    pub fn act(&mut self, who: Who, action: Action) {
        let submission = self.current(action);
        assert_eq!(self.submit(who, &submission), Ok(()), "{who:?} sends {submission:?}");
        assert_eq!(self.table.version(), submission.version + 1);
    }

    #[track_caller]
    pub fn refuses(&mut self, who: Who, action: Action, cause: &str) {
        let submission = self.current(action);
        assert_eq!(self.submit(who, &submission), Err(cause.to_owned()), "{submission:?}");
    }

    pub fn join(&mut self, who: Who) -> Verdict {
        let ruling = self.table.join(&who.id(), None, self.context);
        if let Some(event) = ruling.map_err(|refusal| refusal.message.id().to_owned())? {
            self.record(event);
        }
        Ok(())
    }

    /// Has the seats change sides, if they can now. A deadline that has passed comes first.
    pub fn swap_sides(&mut self) {
        self.wait(0);
        if let Some(event) = self.table.swap_sides(self.context.now) {
            self.record(event);
        }
    }

    /// Lets time pass, with nobody watching the deadline.
    pub fn drift(&mut self, span: Millis) {
        self.context.now = self.context.now + span;
    }

    /// Lets time pass, and ends the game if its deadline does.
    pub fn wait(&mut self, seconds: u64) {
        self.drift(Millis::seconds(seconds));
        if let Some(expiry) = self.table.expire(Venue::Server, self.context.now) {
            self.record(expiry);
        }
    }

    pub fn clocks(&self) -> Option<BySide<Millis>> {
        self.table.clocks(self.context.now)
    }

    pub fn moves(&self) -> String {
        self.table.play().moves().join(" ")
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.table.outcome().cloned()
    }

    fn record(&mut self, event: Event) {
        self.table.apply(&event).unwrap();
        self.events.push(event);
    }
}
