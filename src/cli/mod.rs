//! The command line: one file for each command.
//!
//! Results go to standard output, and progress and messages to standard error.

#[cfg(feature = "services")]
mod backup;
mod bench;
#[cfg(feature = "server")]
mod bot;
mod completion_hints;
mod completions;
mod convert;
#[cfg(feature = "services")]
mod data;
mod engine;
mod engine_match;
mod explore;
mod files;
mod lessons;
#[cfg(feature = "server")]
mod login;
mod options;
mod pair;
mod perft;
#[cfg(feature = "terminal")]
mod play;
mod puzzles;
mod review;
#[cfg(feature = "server")]
mod serve;
mod show;
#[cfg(feature = "services")]
mod shutdown;
mod signals;
mod solve;
mod standings;
mod start;
mod tablebases;
#[cfg(feature = "train")]
mod tune;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::language::{Language, Message};

const EXAMPLES: &str = "Examples:
  plywood                      play in the browser
  plywood serve --lan          let phones on the same network play too
  plywood play othello         play in the terminal";

/// Play and get better at chess, Othello and tic-tac-toe up to gomoku.
///
/// With no command, Plywood serves its pages and opens them in the browser.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    /// The language of messages: en, ru or ja [default: the locale's]
    #[arg(long, global = true, value_name = "L", env = "PLYWOOD_LANG", display_order = 100)]
    lang: Option<Language>,

    #[cfg(feature = "server")]
    #[command(flatten)]
    serve: serve::Serve,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "server")]
    Serve(serve::Serve),
    #[cfg(feature = "terminal")]
    Play(play::Play),
    Show(show::Show),
    Perft(perft::Perft),
    Solve(solve::Solve),
    Convert(convert::Convert),
    Review(review::ReviewGames),
    Explore(explore::Explore),
    Puzzles(puzzles::Puzzles),
    Lessons(lessons::Lessons),
    Pair(pair::Pair),
    Standings(standings::Standings),
    Engine(engine::Engine),
    Match(engine_match::EngineMatch),
    #[cfg(feature = "train")]
    Tune(tune::Tune),
    Bench(bench::Bench),
    #[cfg(feature = "server")]
    Login(login::Login),
    #[cfg(feature = "server")]
    Bot(bot::Bot),
    #[cfg(feature = "services")]
    Backup(backup::Backup),
    #[cfg(feature = "services")]
    Restore(backup::Restore),
    Completions(completions::Completions),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    let cli = parse();
    let language = cli.lang.or_else(|| sys_locale::get_locale()?.parse().ok()).unwrap_or_default();
    match dispatch(cli, language) {
        Ok(()) => ExitCode::SUCCESS,
        // A closed pipe is not an error: its reader, such as `head`, has all that it wanted.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // A failure to report the error is ignored, since the terminal may have closed.
            let _ = writeln!(io::stderr(), "plywood: {}", explain(&error, language));
            ExitCode::FAILURE
        }
    }
}

/// Only a global option may come before a command. The others belong to the bare `plywood`.
fn parse() -> Cli {
    let matches = Cli::command().get_matches();
    let is_typed = |option: &&Arg| {
        matches.value_source(option.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    if matches.subcommand().is_some()
        && Cli::command()
            .get_arguments()
            .filter(|option| !option.is_global_set())
            .any(|option| is_typed(&option))
    {
        Cli::command().args_conflicts_with_subcommands(true).get_matches();
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

fn dispatch(cli: Cli, language: Language) -> anyhow::Result<()> {
    match cli.command.or_else(|| engine::Engine::by_alias().map(Command::Engine)) {
        #[cfg(feature = "server")]
        None => cli.serve.run(serve::Browser::Open, language),
        #[cfg(not(feature = "server"))]
        None => Ok(Cli::command().print_help()?),
        #[cfg(feature = "server")]
        Some(Command::Serve(serve)) => serve.run(serve::Browser::LeaveAlone, language),
        #[cfg(feature = "terminal")]
        Some(Command::Play(play)) => play.run(language),
        Some(Command::Completions(completions)) => completions.run(),
        Some(Command::Show(show)) => show.run(language),
        Some(Command::Convert(convert)) => convert.run(language),
        Some(Command::Review(review)) => review.run(language),
        Some(Command::Explore(explore)) => explore.run(language),
        Some(Command::Puzzles(puzzles)) => puzzles.run(language),
        Some(Command::Lessons(lessons)) => lessons.run(language),
        Some(Command::Pair(pair)) => pair.run(),
        Some(Command::Standings(standings)) => standings.run(language),
        Some(Command::Engine(engine)) => engine.run(),
        Some(Command::Match(engine_match)) => engine_match.run(language),
        #[cfg(feature = "train")]
        Some(Command::Tune(tune)) => tune.run(language),
        Some(Command::Bench(bench)) => bench.run(language),
        Some(Command::Solve(solve)) => solve.run(language),
        #[cfg(feature = "services")]
        Some(Command::Backup(backup)) => backup.run(language),
        #[cfg(feature = "services")]
        Some(Command::Restore(restore)) => restore.run(language),
        Some(Command::Perft(perft)) => perft.run(),
        #[cfg(feature = "server")]
        Some(Command::Login(login)) => login.run(language),
        #[cfg(feature = "server")]
        Some(Command::Bot(bot)) => bot.run(language),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn explain(error: &anyhow::Error, language: Language) -> String {
    #[cfg(feature = "services")]
    if let Some(crate::services::ServiceError::Refused(refusal)) = error.downcast_ref() {
        return language.say(&refusal.message);
    }
    error
        .downcast_ref::<Message>()
        .map_or_else(|| format!("{error:#}"), |message| language.say(message))
}
