//! Where endgame tables come from, and telling the host what is wrong with their files.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;

use crate::games;
use crate::language::{Language, Message};

/// The folder of the tables that are made here, in the data folder or the user's cache folder.
const FOLDER: &str = "tables";

#[derive(Args)]
pub struct Tablebases {
    /// Use the Syzygy endgame tables in this folder; separate several as in PATH
    #[arg(long, value_name = "DIR", env = "PLYWOOD_SYZYGY")]
    syzygy: Option<String>,
}

impl Tablebases {
    /// Sets the tables up for this process, and gives the problems with the host's files.
    pub fn open(&self, data_folder: Option<PathBuf>) -> Vec<Message> {
        if let Some(folder) = data_folder.or_else(cache_folder) {
            games::set_cache_folder(folder.join(FOLDER));
        }
        self.syzygy.as_deref().map(|path| games::set_syzygy_path(path).problems).unwrap_or_default()
    }

    /// The same for a command that has no log. It goes on without the files that it can't use.
    pub fn open_for_command(&self, language: Language) {
        print(self.open(None), language);
    }
}

/// Prints the problems that reading the files has shown since the last call.
pub fn print_problems(language: Language) {
    print(games::take_syzygy_problems(), language);
}

/// Logs the problems that [`Tablebases::open`] gave, and from then on those that reading the files shows.
#[cfg(feature = "server")]
pub async fn log_problems(mut problems: Vec<Message>, language: Language) {
    loop {
        problems.iter().for_each(|problem| tracing::warn!("{}", language.say(problem)));
        tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        problems = games::take_syzygy_problems();
    }
}

fn print(problems: Vec<Message>, language: Language) {
    for problem in problems {
        let _ = writeln!(io::stderr(), "plywood: {}", language.say(&problem));
    }
}

#[cfg(feature = "services")]
fn cache_folder() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "plywood")?.cache_dir().to_owned())
}

/// A build that stores nothing keeps its tables in memory.
#[cfg(not(feature = "services"))]
fn cache_folder() -> Option<PathBuf> {
    None
}
