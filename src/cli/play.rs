use std::io::{self, BufReader, IsTerminal, Write};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use super::data::Data;
use super::suggesting::Suggesting;
use crate::games;
use crate::host::{self, Host, HostError, LiveTable, NewTable, Options, Pace};
use crate::language::{Language, Message};
use crate::rules::BySide;
use crate::search::Level;
use crate::store::{Guest, Store, random_number};
use crate::table::{Name, Player, Seat, Stage, Summary, TableId, Venue};
use crate::terminal::screen::Colours;
use crate::terminal::{Sitting, plain, screen};

/// How many of the owner's unfinished games `--resume` looks among.
const MOST_SEARCHED: u32 = 1000;

const TIME_TO_LEAVE: Duration = Duration::from_secs(3);

const EXAMPLES: &str = "Examples:
  plywood play chess
  plywood play othello --first computer:6 --second human --clock 5+3
  plywood play tictactoe:4 --second human --plain
  plywood play --resume";

/// Play in the terminal
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Play {
    #[arg(required_unless_present = "resume", value_parser = Suggesting::games(), hide_possible_values = true)]
    #[arg(help = format!("The game: {}", games::name_forms()))]
    game: Option<String>,

    /// Who begins: human, computer, or computer:1 to computer:10 [default: human]
    #[arg(long, value_name = "PLAYER", value_parser = Suggesting::players(), hide_possible_values = true)]
    first: Option<String>,

    /// Who answers [default: computer:4, or human if --first is a computer]
    #[arg(long, value_name = "PLAYER", value_parser = Suggesting::players(), hide_possible_values = true)]
    second: Option<String>,

    /// What to call the first player
    #[arg(long, value_name = "NAME")]
    first_name: Option<String>,

    /// What to call the second player
    #[arg(long, value_name = "NAME")]
    second_name: Option<String>,

    /// Begin from this position instead of the game's start
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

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
    #[arg(long, conflicts_with_all = [
        "first", "second", "first_name", "second_name", "position", "clock", "seed", "no_save",
    ])]
    resume: bool,

    /// Keep nothing on disk
    #[arg(long)]
    no_save: bool,

    #[command(flatten)]
    data: Data,
}

impl Play {
    #[tokio::main]
    pub async fn run(self, language: Language) -> anyhow::Result<()> {
        let interrupted = interrupted()?;
        let is_capable = std::env::var_os("TERM").is_none_or(|kind| kind != "dumb");
        let is_full_screen =
            !self.plain && is_capable && io::stdin().is_terminal() && io::stdout().is_terminal();

        let store = if self.no_save { Store::in_memory().await? } else { self.data.open().await? };
        let pace = if is_full_screen { Pace::WATCHABLE } else { Pace::default() };
        let venue = Venue::Terminal(random_number() as u32);
        let host = Host::start(store.clone(), Options::new(venue, pace)).await?;
        let owner = store.owner().await?;
        let live = if self.resume {
            self.unfinished(&host, &owner).await?
        } else {
            host.create(self.new_table(&owner)?).await?
        };
        let sitting = Sitting { host, live, guest: owner.id, language };
        let first_ply = if self.resume { sitting.live.snapshot().play().plies() } else { 0 };
        if self.resume {
            sitting.take_up().await?;
        }

        let played = tokio::select! {
            played = screen::run(&sitting, colours()), if is_full_screen => played,
            played = plain::run(&sitting, first_ply, BufReader::new(io::stdin()), io::stdout()), if !is_full_screen => played,
            () = interrupted => Err(Message::new("interrupted").into()),
        };
        let table = sitting.live.leave().await?;
        store.close().await;
        match sitting.verdict(&table) {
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

    fn new_table(&self, owner: &Guest) -> Result<NewTable, Message> {
        let person = Player::Person(owner.id.clone());
        let read = |text: &str| match text {
            "human" => Ok(person.clone()),
            _ => Player::parse_computer(text)
                .unwrap_or_else(|| Err(Message::new("unknown-player").quoting("text", text))),
        };
        let first = read(self.first.as_deref().unwrap_or("human"))?;
        let second = match &self.second {
            Some(text) => read(text)?,
            None if first == person => Player::Computer(Level::MIDDLING),
            None => person.clone(),
        };
        let seat = |player, name: &Option<String>| {
            Name::parse(name.as_deref().unwrap_or_default()).map(|name| Seat { player, name })
        };
        Ok(NewTable {
            game: self.game.clone().unwrap_or_default(),
            position: self.position.clone(),
            seats: BySide {
                first: seat(first, &self.first_name)?,
                second: seat(second, &self.second_name)?,
            },
            clock: self.clock.as_deref().map(str::parse).transpose()?,
            maker: owner.id.clone(),
            listed: false,
            seed: self.seed,
        })
    }

    async fn unfinished(
        &self,
        host: &Arc<Host>,
        owner: &Guest,
    ) -> Result<Arc<LiveTable>, HostError> {
        let game = match self.game.as_deref().map(|name| (name, games::find(name))) {
            Some((id, Err(_))) => {
                return host.table(&TableId(id.to_owned())).await.map_err(|error| match error {
                    HostError::Refused(_) => {
                        Message::new("unknown-saved-game").quoting("text", id).into()
                    }
                    failure => failure,
                });
            }
            Some((_, Ok(game))) => Some(game.name()),
            None => None,
        };
        let is_wanted = |summary: &&Summary| {
            summary.stage == Stage::Playing
                && summary.guests().all(|guest| *guest == owner.id)
                && game.as_ref().is_none_or(|game| *game == summary.game)
        };
        let tables = host.store().tables_of(&owner.id, 0, MOST_SEARCHED).await?;
        host.table(&tables.iter().find(is_wanted).ok_or(Message::new("nothing-to-resume"))?.id)
            .await
    }
}

/// Completes at a signal to stop. Where there is no terminal to lose, `nohup` is left to work.
fn interrupted() -> io::Result<impl Future<Output = ()>> {
    let (asked, insisted) = (host::interrupted()?, host::interrupted()?);
    let hung_up = io::stdin().is_terminal().then(host::hung_up).transpose()?;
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
