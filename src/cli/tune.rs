use std::io::{self, Write};
use std::num::NonZero;

use clap::Args;

use super::completion_hints::CompletionHints;
use super::engine_match::Conditions;
use super::options::name_and_value;
use super::{files, signals};
use crate::contract::Game;
use crate::games;
use crate::language::{Language, Message};
use crate::matches::{Participant, Spsa};
use crate::players::EngineCommand;
use crate::search::Parameter;

const EXAMPLES: &str = "Examples:
  plywood tune chess --list
  plywood tune chess --games 20000 --clock 2s+0.02s --concurrency 2 --openings book.pgn
  plywood tune gomoku --only RAZOR_MARGIN --nodes 20000";

/// Tune the constants of an engine's search by SPSA, and print their new values
///
/// When it is interrupted, it prints the values so far. To go on from them, pass them to --set.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Tune {
    #[arg(value_parser = CompletionHints::games(), hide_possible_values = true, help = format!("The game: {}", games::name_forms()))]
    game: String,

    /// Only list the constants, with their values and ranges
    #[arg(long)]
    list: bool,

    /// Only the constants whose names contain this; may be repeated
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,

    #[command(flatten)]
    settings: Settings,

    /// How many games
    #[arg(long, value_name = "N", default_value = "10000")]
    games: NonZero<usize>,

    /// How far a won game moves a value at the end of the run, in thousandths of its perturbation
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
    learning_rate: u16,

    #[command(flatten)]
    conditions: Conditions,
}

/// Values for an engine's constants.
#[derive(Args)]
pub struct Settings {
    /// Give constants of the search other values; `plywood tune GAME --list` names them
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value, num_args = 1..)]
    set: Vec<(String, String)>,
}

impl Settings {
    pub const NONE: Self = Self { set: Vec::new() };

    /// Sets them for this process.
    pub fn apply(&self, game: &dyn Game) -> Result<(), Message> {
        self.set.iter().try_for_each(|(name, value)| {
            let parameter = game.engine_parameters().into_iter().find(|it| it.name() == name);
            let parameter =
                parameter.ok_or_else(|| Message::new("tune-unknown").quoting("text", name))?;
            value.parse().ok().and_then(|value| parameter.set(value)).ok_or_else(|| {
                let refusal = Message::new("tune-bad-value").with("name", parameter.name());
                refusal
                    .with("min", parameter.min.to_string())
                    .with("max", parameter.max.to_string())
            })
        })
    }
}

impl Tune {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let (family, game) = games::find_with_family(&self.game)?;
        self.settings.apply(&*game)?;
        let is_chosen = |it: &Parameter| {
            self.only.is_empty() || self.only.iter().any(|text| it.name().contains(text))
        };
        let (chosen, others): (Vec<_>, Vec<_>) =
            game.engine_parameters().into_iter().partition(is_chosen);
        let is_known = |text: &&String| chosen.iter().any(|it| it.name().contains(*text));
        if let Some(text) = self.only.iter().find(|text| !is_known(text)) {
            return Err(Message::new("tune-unknown").quoting("text", text).into());
        }
        if chosen.is_empty() {
            return Err(Message::new("tune-nothing").into());
        }
        if self.list {
            let describe =
                |it: &Parameter| format!("{} ({} to {})", setting((*it, it.get())), it.min, it.max);
            return Ok(chosen
                .iter()
                .try_for_each(|it| writeln!(io::stdout(), "{}", describe(it)))?);
        }

        // The constants belong to a whole process, so each player is a process of its own.
        let program = std::env::current_exe()?.to_string_lossy().into_owned();
        let fixed: Vec<_> = others
            .iter()
            .map(|&it| (it, it.get()))
            .filter(|(it, value)| *value != it.default)
            .collect();
        let protocol = family.protocol(None)?;
        let player = |values: &[(Parameter, i32)]| {
            let words = [program.as_str(), "engine", &self.game, "--set"].map(String::from);
            let words = words.into_iter().chain(values.iter().chain(&fixed).copied().map(setting));
            Participant::outside(
                EngineCommand::new(protocol, words.collect()),
                self.conditions.limits(),
            )
        };
        let trials = self.games.get().div_ceil(2);
        let template = self.conditions.build(
            (&self.game, game),
            [player(&[]), player(&[])],
            2 * trials,
            language,
        )?;
        let learning_rate = f64::from(self.learning_rate) / 1000.0;
        let mut spsa = Spsa::new(&chosen, trials, learning_rate, template.seed);

        let (stop, interrupted) = (signals::interruption()?, signals::interruption()?);
        let bar = files::bar(2 * trials as u64, "{bar:24} {pos}/{len} {elapsed}");
        let result = spsa.run(&template, player, &stop, || bar.inc(2));
        bar.finish_and_clear();
        // The games so far are not wasted, whatever ended the run.
        for value in spsa.values().into_iter().chain(fixed.iter().copied()) {
            writeln!(io::stdout(), "{}", setting(value))?;
        }
        if interrupted.is_raised() { Err(Message::new("interrupted").into()) } else { Ok(result?) }
    }
}

fn setting((parameter, value): (Parameter, i32)) -> String {
    format!("{}={value}", parameter.name())
}
