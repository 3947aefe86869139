use std::io::{self, Write};

use clap::Args;

use super::data::Data;
use super::serve::DEFAULT_LISTEN;
use crate::language::{Language, Message};
use crate::server::sign_in_link;
use crate::services::People;

const EXAMPLES: &str = "Examples:
  plywood login
  plywood login --data /srv/plywood";

/// Print a link that signs a browser in as the owner of the saved games
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Login {
    #[command(flatten)]
    data: Data,
}

impl Login {
    #[tokio::main(flavor = "current_thread")]
    pub async fn run(self, language: Language) -> anyhow::Result<()> {
        let store = self.data.open().await?;
        let origin = store.address().await?.unwrap_or_else(|| format!("http://{DEFAULT_LISTEN}"));
        let link = sign_in_link(&origin, &store.owners_link().await?);
        store.close().await;
        eprintln!(
            "{}",
            language.say(&Message::new("login-hint").with("minutes", People::LINK_MINUTES))
        );
        Ok(writeln!(io::stdout(), "{link}")?)
    }
}
