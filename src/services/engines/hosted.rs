//! The outside engines that a server's host has named. Each search borrows a process, so their number
//! follows from the scheduler's.

use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{Engines, Priority};
use crate::contract::{EngineError, Family, MoveLimits, Playthrough, Suggestion};
use crate::games::{self, FAMILIES};
use crate::language::Message;
use crate::players::{Choice, EngineCommand, Forfeit, OutsideEngine, Program, move_limits_at};
use crate::search::{Level, Limits, Stop};
use crate::services::Result;
use crate::services::tasks::lock;
use crate::table::{EngineFault, GuestId, Name, Table};

/// How many processes are kept while nobody uses them.
const MOST_IDLE: usize = 4;
/// How long an engine may be silent beyond its time. It holds a core meanwhile.
const TIMEOUT: Duration = Duration::from_secs(5);
/// No move gets more time, however long the clock.
const LONGEST_MOVE: Duration = Duration::from_secs(5);

/// An outside engine in a server's configuration.
#[derive(Clone, Debug)]
pub struct HostedEngine {
    /// What players call it.
    pub name: Name,
    /// The games that its protocol is for.
    pub family: &'static Family,
    /// The options that it is started with.
    pub options: Vec<(String, String)>,
    command: EngineCommand,
}

impl HostedEngine {
    /// Whether its protocol is for this game.
    pub fn plays(&self, game: &str) -> bool {
        games::find_with_family(game).is_ok_and(|(family, _)| family.name == self.family.name)
    }
}

/// Reads `NAME=PROTOCOL:COMMAND`.
impl FromStr for HostedEngine {
    type Err = Message;

    fn from_str(text: &str) -> std::result::Result<Self, Message> {
        let known = FAMILIES.iter().flat_map(|family| family.protocols).map(|it| it.name);
        let known = Vec::from_iter(known).join(", ");
        let refusal = || Message::new("hosted-engine-form").with("known", known.as_str());
        let (name, command) = text.split_once('=').ok_or_else(refusal)?;
        let (protocol, _) = command.split_once(':').ok_or_else(refusal)?;
        let family = FAMILIES.iter().find(|family| family.protocol(Some(protocol)).is_ok());
        let family = *family.ok_or_else(refusal)?;
        Ok(Self {
            name: Name::parse(name)?.ok_or_else(refusal)?,
            family,
            options: Vec::new(),
            command: EngineCommand::parse(command, family).ok_or_else(refusal)??,
        })
    }
}

/// The processes that are not in use, the least recently used first.
#[derive(Default)]
pub(super) struct Processes(Mutex<Vec<Idle>>);

struct Idle {
    /// The engine's name and the game's, since an engine is set up for one game.
    kind: (Name, String),
    /// The table or the board that it last worked for, whose searches it remembers.
    last_job: String,
    engine: OutsideEngine,
}

impl Processes {
    /// Lends a process that is ready for a job. One that fails is ended, and the next search starts another.
    fn with<T>(
        &self,
        (hosted, job): (&HostedEngine, &str),
        play: &dyn Playthrough,
        work: impl FnOnce(&mut OutsideEngine) -> std::result::Result<T, Forfeit>,
    ) -> std::result::Result<T, Forfeit> {
        let kind = (hosted.name.clone(), play.game().name());
        let mut idle = lock(&self.0);
        let fitting = idle.iter().enumerate().filter(|(_, it)| it.kind == kind);
        let place = fitting.max_by_key(|(_, it)| it.last_job == job).map(|(place, _)| place);
        let kept = place.map(|place| idle.remove(place));
        drop(idle);

        let is_ready = kept.as_ref().is_some_and(|it| it.last_job == job);
        let new = || OutsideEngine::new(hosted.command.clone(), hosted.options.clone(), TIMEOUT);
        let mut engine = kept.map_or_else(new, |it| it.engine);
        if !is_ready {
            engine.begin(play, &Stop::default())?;
        }
        let done = work(&mut engine)?;

        let mut idle = lock(&self.0);
        idle.push(Idle { kind, last_job: job.to_owned(), engine });
        let surplus = (idle.len() > MOST_IDLE).then(|| idle.remove(0));
        // An engine takes a moment to quit, for which nobody else should wait.
        drop((idle, surplus));
        Ok(done)
    }
}

impl Engines {
    /// The outside engines that the host has named.
    pub fn hosted(&self) -> &[Arc<HostedEngine>] {
        &self.hosted
    }

    /// The one with this name, in any case.
    ///
    /// # Errors
    /// If there is none, or it is for other games.
    pub fn hosted_for(
        &self,
        name: &str,
        game: &str,
    ) -> std::result::Result<Arc<HostedEngine>, Message> {
        let title = games::find(game)?.title();
        let is_it = |it: &&Arc<HostedEngine>| {
            it.name.as_str().to_lowercase() == name.trim().to_lowercase() && it.plays(game)
        };
        let refusal = Message::new("no-such-engine").quoting("name", name).with("game", title);
        self.hosted.iter().find(is_it).cloned().ok_or(refusal)
    }

    /// Starts an engine for a game, to see that it can play it.
    ///
    /// # Errors
    /// Says why it can't.
    pub async fn check_hosted(
        &self,
        guest: &GuestId,
        hosted: Arc<HostedEngine>,
        play: Arc<dyn Playthrough>,
    ) -> Result<()> {
        let job = (hosted.clone(), String::new());
        let started = self.run_hosted(guest, Priority::Hint, job, play, |_, _, _| Ok(())).await;
        Ok(started.map_err(|failure| failed(&hosted, &failure))?)
    }

    /// The move of the engine with this name at a table. If it fails, the built-in computer's is given with the
    /// fault, so that the game goes on.
    pub(in crate::services) async fn hosted_move_or_own(
        &self,
        table: &Table,
        name: &Name,
        priority: Priority,
    ) -> (std::result::Result<Choice, Forfeit>, Option<EngineFault>) {
        let clock = move_limits_at(table, Limits::default()).limits.clock;
        let time = clock.map_or(Limits::USUAL_TIME, |clock| clock.share().min(LONGEST_MOVE));
        self.charge_when_possible(table.maker(), time).await;
        let choose = move |engine: &mut OutsideEngine, play: &dyn Playthrough, stop: &Stop| {
            engine.choose(play, limited_to(time), stop)
        };
        let choice = match self.hosted_for(name.as_str(), &table.setup().game) {
            Ok(hosted) => {
                let (job, play) = ((hosted, table.id().0.clone()), table.play().duplicate().into());
                self.run_hosted(table.maker(), priority, job, play, choose).await
            }
            Err(cause) => Err(EngineError::Unsuitable(cause).into()),
        };
        match choice {
            Ok(_) | Err(Forfeit::Failed(EngineError::Resigned)) => (choice, None),
            Err(failure) => {
                let own = self.computer_move(table, priority, Level::FULL.into(), limited_to(time));
                (own.await, Some(failure.fault()))
            }
        }
    }

    /// An engine's best lines after so long. The time is short, so it is not interrupted, which would end its process.
    ///
    /// # Errors
    /// Says how the engine failed.
    pub(in crate::services) async fn hosted_lines(
        &self,
        (guest, priority): (&GuestId, Priority),
        hosted: Arc<HostedEngine>,
        play: Arc<dyn Playthrough>,
        (time, lines): (Duration, usize),
    ) -> Result<Vec<Suggestion>> {
        let analyse = move |engine: &mut OutsideEngine, play: &dyn Playthrough, _: &Stop| {
            engine.analyse(play, limited_to(time), lines)
        };
        let job = (hosted.clone(), format!("{} {}", guest.0, play.position_at(0)));
        let found = self.run_hosted(guest, priority, job, play, analyse).await;
        Ok(found.map_err(|failure| failed(&hosted, &failure))?)
    }

    async fn run_hosted<T: Send + 'static>(
        &self,
        guest: &GuestId,
        priority: Priority,
        (hosted, job): (Arc<HostedEngine>, String),
        play: Arc<dyn Playthrough>,
        work: impl FnOnce(
            &mut OutsideEngine,
            &dyn Playthrough,
            &Stop,
        ) -> std::result::Result<T, Forfeit>
        + Send
        + 'static,
    ) -> std::result::Result<T, Forfeit> {
        let processes = self.processes.clone();
        let search = move |stop: &Stop| {
            let done = processes.with((&hosted, &job), &*play, |engine| work(engine, &*play, stop));
            if let (Err(failure), false) = (&done, stop.is_raised()) {
                let (engine, cause) = (hosted.name.as_str(), failure.explanation());
                tracing::warn!(engine, %cause, "an outside engine failed");
            }
            done
        };
        self.run(guest, priority, search).await
    }
}

fn limited_to(time: Duration) -> MoveLimits {
    MoveLimits { limits: Limits { move_time: Some(time), ..Limits::default() }, clocks: None }
}

/// The exact cause may name the host's files, so only the log has it.
fn failed(hosted: &HostedEngine, failure: &Forfeit) -> Message {
    failure.fault().explanation(hosted.name.as_str())
}
