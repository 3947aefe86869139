use std::io::{self, Write};

use clap::{Args, Subcommand};

use super::data::Data;
use crate::language::Language;
use crate::services::bots::Roster;

const EXAMPLES: &str = "Examples:
  plywood bot add Robbie
  plywood bot list --data /srv/plywood";

/// Make and remove bots, which play over the network by lichess's Bot API
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bot {
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Make a bot, and print its token
    Add(Named),
    /// Print a new token for a bot, and revoke the one that it had
    Token(Named),
    /// Revoke a bot's token and free its name; its games are kept
    Remove(Named),
    /// List the bots, and say which are connected
    List(Data),
}

#[derive(Args)]
struct Named {
    /// The bot's name
    name: String,

    #[command(flatten)]
    data: Data,
}

impl Bot {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self, language: Language) -> anyhow::Result<()> {
        let (Task::Add(Named { data, .. })
        | Task::Token(Named { data, .. })
        | Task::Remove(Named { data, .. })
        | Task::List(data)) = &self.task;
        let store = data.open().await?;
        let lines = self.task.run(&store.bots(), language).await;
        store.close().await;
        Ok(lines?.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
    }
}

impl Task {
    /// Gives the lines to print.
    async fn run(&self, roster: &Roster, language: Language) -> anyhow::Result<Vec<String>> {
        Ok(match self {
            Self::Add(bot) => vec![roster.add(&bot.name).await?.reveal().to_owned()],
            Self::Token(bot) => vec![roster.replace_token(&bot.name).await?.reveal().to_owned()],
            Self::Remove(bot) => roster.remove(&bot.name).await.map(|()| Vec::new())?,
            Self::List(_) => Vec::from_iter(roster.list().await?.iter().map(|bot| {
                let state = if bot.is_online { "bot-online" } else { "bot-not-connected" };
                format!("{}\t{}", bot.name(), language.text(state))
            })),
        })
    }
}
