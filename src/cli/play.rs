use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read, Write};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::completion_hints::CompletionHints;
use super::data::Data;
use super::options::EngineOptions;
use super::start::read_position;
use super::{shutdown, signals};
use crate::contract::Playthrough;
use crate::games;
use crate::language::{Language, Message};
use crate::players::{EngineCommand, OutsideEngine, Program};
use crate::rules::{BySide, Side};
use crate::search::{Level, Stop};
use crate::services::library::Query;
use crate::services::tables::{LiveTable, NewTable, OutsideEngines, Pace};
use crate::services::{
    GameSummary, Guest, Options, ServiceError, Services, Storage, random_number,
};
use crate::table::{GameId, Name, Player, Policy, Seat, Stage, Table, Venue};
use crate::terminal::screen::Colours;
use crate::terminal::{Session, plain, screen};

/// How many of the owner's unfinished games `--resume` looks among.
const MOST_SEARCHED: usize = 1000;

const TIME_TO_LEAVE: Duration = Duration::from_secs(3);

/// The keyboard, whatever standard input is.
const TERMINAL: &str = if cfg!(windows) { "CONIN$" } else { "/dev/tty" };

const EXAMPLES: &str = "Examples:
  plywood play chess
  plywood play chess --second elo:800 --line sicilian
  plywood play othello --first computer:6 --second human --clock 5+3
  plywood play tictactoe:4 --second human --plain
  plywood play renju --opening taraguchi10
  plywood play --resume";

/// Play in the terminal
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    #[arg(required_unless_present = "resume", value_parser = CompletionHints::games(), hide_possible_values = true)]
    #[arg(help = format!("The game: {}", games::name_forms()))]
    game: Option<String>,

    /// Who begins: human, computer, computer:1 to computer:10, elo:400 to elo:2200, or PROTOCOL:COMMAND [default: human]
    #[arg(long, value_name = "PLAYER", value_parser = CompletionHints::players(), hide_possible_values = true)]
    first: Option<String>,

    /// Who answers [default: computer:4, or human if --first is a computer]
    #[arg(long, value_name = "PLAYER", value_parser = CompletionHints::players(), hide_possible_values = true)]
    second: Option<String>,

    #[command(flatten)]
    options: EngineOptions,

    /// What to call the first player
    #[arg(long, value_name = "NAME")]
    first_name: Option<String>,

    /// What to call the second player
    #[arg(long, value_name = "NAME")]
    second_name: Option<String>,

    /// Begin from this position instead of the game's start; - reads it from standard input
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Begin after a random balanced opening, in a game that has them
    #[arg(long, conflicts_with = "position")]
    balanced: bool,

    /// Begin by an opening rule, in a game that has them
    #[arg(long, value_name = "NAME", value_parser = CompletionHints::opening_rules())]
    #[arg(conflicts_with_all = ["position", "balanced"])]
    opening: Option<String>,

    /// Ask the computer to play this opening: a name such as sicilian, or both sides' moves
    #[arg(long, value_name = "NAME or M M ...", conflicts_with_all = ["balanced", "opening"])]
    line: Option<String>,

    /// Minutes for each side and seconds for each move, as in 5+3
    #[arg(long, value_name = "M+S")]
    clock: Option<String>,

    /// Repeat a random start and the computer's choices
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Play line by line, as when input or output is not a terminal
    #[arg(long)]
    plain: bool,

    /// Continue your latest unfinished game; name a game or a table's id to choose another
    ///
    /// An outside engine must be named again, with --first or --second.
    #[arg(long, conflicts_with_all = [
        "first_name", "second_name", "position", "balanced", "opening", "line", "clock", "seed", "no_save",
    ])]
    resume: bool,

    /// Keep nothing on disk
    #[arg(long)]
    no_save: bool,

    #[command(flatten)]
    data: Data,

    #[command(flatten)]
    tablebases: super::tablebases::Tablebases,
}

impl Play {
    #[tokio::main]
    pub async fn run(mut self, language: Language) -> anyhow::Result<()> {
        self.tablebases.open_for_command(language);
        let input = self.read_position_and_open_input()?;
        let (interrupted, stop) = (interrupted()?, signals::interruption()?);
        let is_capable = std::env::var_os("TERM").is_none_or(|kind| kind != "dumb");
        let is_full_screen =
            !self.plain && is_capable && io::stdin().is_terminal() && io::stdout().is_terminal();

        let store =
            if self.no_save { Storage::in_memory().await? } else { self.data.open().await? };
        let pace = if is_full_screen { Pace::WATCHABLE } else { Pace::default() };
        let venue = Venue::Terminal(random_number() as u32);
        let engines = ShutDownOnDrop(OutsideEngines::default());
        let options = Options { outside_engines: engines.0.clone(), ..Options::new(venue, pace) };
        let services = Services::start(&store, options).await?;
        let owner = services.people.owner().await?;
        let live = if self.resume {
            let live = self.unfinished(&services, &owner).await?;
            self.restart_engines(&live.snapshot(), &engines.0, &stop)?;
            live
        } else {
            services.tables.create(self.new_table(&owner, &engines.0, &stop)?).await?
        };
        let session = Session { engines: services.engines, live, guest: owner.id, language };
        let first_ply = if self.resume { session.live.snapshot().play().plies() } else { 0 };
        if self.resume {
            session.take_over().await?;
        }

        let played = tokio::select! {
            played = screen::run(&session, colours()), if is_full_screen => played,
            played = plain::run(&session, first_ply, BufReader::new(input), io::stdout()), if !is_full_screen => played,
            () = interrupted => Err(Message::new("interrupted").into()),
        };
        let table = session.live.leave().await?;
        store.close().await;
        match session.verdict(&table) {
            Some(verdict) if is_full_screen => writeln!(io::stdout(), "{verdict}")?,
            None if !self.no_save => {
                let arguments = format!("{}{}", table.id(), self.data.as_argument());
                writeln!(
                    io::stderr(),
                    "{}",
                    language.say(&Message::new("game-saved").with("id", arguments))
                )?;
            }
            _ => {}
        }
        played
    }

    /// Replaces `--position -` by its text, and returns where the moves are typed. That is the
    /// terminal if the position has used up a pipe or a file.
    fn read_position_and_open_input(&mut self) -> anyhow::Result<Box<dyn Read + Send>> {
        let is_used_up = self.position.as_deref() == Some("-") && !io::stdin().is_terminal();
        self.position = read_position(self.position.as_deref())?;
        let has_person = [&self.first, &self.second]
            .iter()
            .any(|player| player.as_deref().is_none_or(|player| player == "human"));
        if !is_used_up || !has_person {
            return Ok(Box::new(io::stdin()));
        }
        // A bad position is the more useful fault to hear of.
        games::find(self.game.as_deref().unwrap_or_default())?
            .begin(self.position.as_deref(), 0)?;
        Ok(Box::new(File::open(TERMINAL).map_err(|_| Message::new("position-took-input"))?))
    }

    fn new_table(
        &self,
        owner: &Guest,
        engines: &OutsideEngines,
        stop: &Stop,
    ) -> Result<NewTable, Message> {
        let (game, seed) =
            (self.game.clone().unwrap_or_default(), self.seed.unwrap_or_else(random_number));
        let start = games::find(&game)?.begin(self.position.as_deref(), seed)?;
        let first = self.first.as_deref().unwrap_or("human");
        let usual_second = if first == "human" {
            format!("computer:{}", Level::MIDDLING)
        } else {
            "human".to_owned()
        };
        let seat = |side, text: &str, name: &Option<String>| {
            let (player, own_name) = match Player::parse_computer(text) {
                None if text != "human" => {
                    (Player::Engine, self.start_engine(side, text, &*start, engines, stop)?)
                }
                _ if !self.options.both()[side as usize].is_empty() => {
                    return Err(Message::new("options-need-engine"));
                }
                Some(computer) => (computer?, None),
                None => (Player::Person(owner.id.clone()), None),
            };
            Ok(Seat {
                player,
                name: Name::parse(name.as_deref().unwrap_or_default())?.or(own_name),
            })
        };
        let seats = BySide {
            first: seat(Side::First, first, &self.first_name)?,
            second: seat(
                Side::Second,
                self.second.as_deref().unwrap_or(&usual_second),
                &self.second_name,
            )?,
        };
        Ok(NewTable {
            invited: None,
            game,
            position: self.position.clone(),
            balanced: self.balanced,
            opening: self.opening.clone(),
            line: self.line.clone(),
            policy: Policy::default_for(&seats),
            seats,
            clock: self.clock.as_deref().map(str::parse).transpose()?,
            maker: owner.id.clone(),
            listed: false,
            seed: Some(seed),
        })
    }

    /// Gives the engine's own name for itself.
    fn start_engine(
        &self,
        side: Side,
        text: &str,
        play: &dyn Playthrough,
        engines: &OutsideEngines,
        stop: &Stop,
    ) -> Result<Option<Name>, Message> {
        let family = games::find_with_family(&play.game().name())?.0;
        let unknown = || {
            Err(Message::new("unknown-player")
                .quoting("text", text)
                .with("known", family.protocol_names()))
        };
        let command = EngineCommand::parse(text, family).unwrap_or_else(unknown)?;
        let mut engine = OutsideEngine::new(
            command,
            self.options.both()[side as usize].to_vec(),
            OutsideEngine::DEFAULT_TIMEOUT,
        );
        engine.begin(play, stop).map_err(|forfeit| forfeit.explanation())?;
        let name = engine.seat_name();
        engines.seat(side, Box::new(engine));
        Ok(name)
    }

    /// A saved game keeps its players, but not an engine's command.
    fn restart_engines(
        &self,
        table: &Table,
        engines: &OutsideEngines,
        stop: &Stop,
    ) -> Result<(), Message> {
        for (side, named) in Side::BOTH.into_iter().zip([&self.first, &self.second]) {
            match (table.seats()[side].player == Player::Engine, named) {
                (true, Some(text)) => {
                    drop(self.start_engine(side, text, table.play(), engines, stop)?)
                }
                (true, None) => {
                    return Err(Message::new("resume-needs-engine").with("side", side.name()));
                }
                (false, Some(_)) => return Err(Message::new("resume-keeps-players")),
                (false, None) => {}
            }
        }
        Ok(())
    }

    async fn unfinished(
        &self,
        services: &Services,
        owner: &Guest,
    ) -> Result<Arc<LiveTable>, ServiceError> {
        let game = match self.game.as_deref().map(|name| (name, games::find(name))) {
            Some((id, Err(_))) => {
                return services.tables.get(&GameId(id.to_owned())).await.map_err(
                    |error| match error {
                        ServiceError::Refused(_) => {
                            Message::new("unknown-saved-game").quoting("text", id).into()
                        }
                        failure => failure,
                    },
                );
            }
            Some((_, Ok(game))) => Some(game.name()),
            None => None,
        };
        let is_wanted = |summary: &&GameSummary| {
            summary.stage == Stage::Playing
                && summary.guests().all(|guest| *guest == owner.id)
                && game.as_ref().is_none_or(|game| *game == summary.variant)
        };
        let tables = services.library.find(&owner.id, &Query::playing(), 0, MOST_SEARCHED).await?;
        services
            .tables
            .get(&tables.iter().find(is_wanted).ok_or(Message::new("nothing-to-resume"))?.id)
            .await
    }
}

/// Ends the engines' processes on every way out.
struct ShutDownOnDrop(OutsideEngines);

impl Drop for ShutDownOnDrop {
    fn drop(&mut self) {
        self.0.shut_down();
    }
}

/// Completes at a signal to stop.
fn interrupted() -> io::Result<impl Future<Output = ()>> {
    let (asked, insisted) = (shutdown::interrupted()?, shutdown::interrupted()?);
    let hung_up = signals::is_sighup_enabled().then(shutdown::hung_up).transpose()?;
    // A write to a full pipe can't be cancelled. Every move is on disk already.
    tokio::spawn(async {
        insisted.await;
        tokio::time::sleep(TIME_TO_LEAVE).await;
        std::process::exit(1);
    });
    Ok(async {
        match hung_up {
            Some(hung_up) => tokio::select! { () = asked => {}, () = hung_up => {} },
            None => asked.await,
        }
    })
}

/// See <https://no-color.org>.
fn colours() -> Colours {
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        Colours::Off
    } else {
        Colours::On
    }
}
