//! The conditions of play that `plywood match` and `plywood tune` share.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::Args;

use crate::cli::files;
use crate::contract::{Game, Playthrough};
use crate::language::{Language, Message};
use crate::matches::{Adjudication, Match, Participant, openings};
use crate::search::{Limits, Score};
use crate::table::TimeControl;

#[derive(Args)]
pub struct Conditions {
    /// A clock for each side, as in 8s+0.08s
    #[arg(long, value_name = "C", conflicts_with = "move_time")]
    clock: Option<TimeControl>,

    /// Time for each move [default: 0.1, if nothing else limits a player]
    #[arg(long, value_name = "SECONDS", value_parser = Limits::parse_seconds)]
    move_time: Option<Duration>,

    /// Plies to search for each move
    #[arg(long, value_name = "N")]
    depth: Option<NonZero<u32>>,

    /// Nodes to search for each move
    #[arg(long, value_name = "N")]
    nodes: Option<NonZero<u64>>,

    /// Begin from the games or positions of this file, in any format, instead of made-up openings
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,

    #[command(flatten)]
    letters: files::LettersOption,

    /// How long a made-up opening is
    #[arg(long, value_name = "N", conflicts_with = "openings")]
    opening_plies: Option<u8>,

    /// Repeat the made-up openings and the computer's choices; shuffle a file's openings
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many games to play side by side
    #[arg(long, value_name = "N", default_value = "1")]
    concurrency: NonZero<u8>,

    /// Call a game won once both players see this lead, in the game's own unit, for three moves
    #[arg(long, value_name = "LEAD", value_parser = lead)]
    adjudicate_win: Option<Score>,

    /// Call a game drawn, from move 30, once both see no greater lead for eight moves
    #[arg(long, value_name = "LEAD", value_parser = lead)]
    adjudicate_draw: Option<Score>,

    /// Call a game drawn after this many plies
    #[arg(long, value_name = "N")]
    max_plies: Option<usize>,

    /// How long an engine may stay silent beyond its time before it has lost
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = Limits::parse_seconds)]
    timeout: Duration,
}

impl Conditions {
    /// What a player may spend on a move, apart from the clock.
    pub fn limits(&self) -> Limits {
        Limits {
            depth: self.depth.map(NonZero::get),
            nodes: self.nodes.map(NonZero::get),
            move_time: self.move_time,
            clock: None,
        }
    }

    /// A match of the game with this name, without a test that would end it early.
    pub fn build(
        &self,
        (name, game): (&str, Arc<dyn Game>),
        participants: [Participant; 2],
        games: usize,
        language: Language,
    ) -> Result<Match, Message> {
        Ok(Match {
            participants,
            games,
            openings: self.openings.as_deref().map_or(Ok(Vec::new()), |path| {
                self.read_openings(path, (name, &game), games.div_ceil(2), language)
            })?,
            opening_plies: self
                .opening_plies
                .map_or_else(|| openings::default_plies(&*game), usize::from),
            clock: self.clock,
            adjudication: Adjudication {
                win: self.adjudicate_win,
                draw: self.adjudicate_draw,
                max_plies: self.max_plies,
            },
            sprt: None,
            concurrency: self.concurrency.get().into(),
            timeout: self.timeout,
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
            game,
        })
    }

    /// The first `wanted` of a file's openings, or as many drawn from all of it.
    fn read_openings(
        &self,
        path: &Path,
        (name, game): (&str, &Arc<dyn Game>),
        wanted: usize,
        language: Language,
    ) -> Result<Vec<Box<dyn Playthrough>>, Message> {
        let (mut records, _) = files::games(path, Some(name), &self.letters, language)?;
        let numbered = std::iter::from_fn(|| Some((records.next()?, records.number())));
        let chosen = match self.seed.map(fastrand::Rng::with_seed) {
            Some(mut rng) => {
                let mut chosen = rng.choose_multiple(numbered, wanted);
                rng.shuffle(&mut chosen);
                chosen
            }
            None => numbered.take(wanted).collect(),
        };
        let open = |(record, number): (Result<_, Message>, usize)| {
            let place = Message::new("record-fault")
                .with("game", Message::new("record-game").with("number", number));
            openings::from_record(game, &record?).map_err(|cause| place.with("cause", cause))
        };
        let openings: Vec<_> = chosen.into_iter().map(open).collect::<Result<_, _>>()?;
        if openings.is_empty() { Err(Message::new("file-empty")) } else { Ok(openings) }
    }
}

fn lead(text: &str) -> Result<Score, Message> {
    let lead = text.parse().ok().filter(|lead: &f32| *lead >= 0.0);
    lead.map(|lead| Score::estimate((lead * 100.0).round() as i32))
        .ok_or_else(|| Message::new("not-an-amount").quoting("text", text))
}
