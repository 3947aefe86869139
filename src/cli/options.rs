use clap::Args;

use crate::language::Message;

/// Settings for the engines at a table.
#[derive(Args)]
pub struct EngineOptions {
    /// An option for the first player's engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    first_option: Vec<(String, String)>,

    /// An option for the second player's engine; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    second_option: Vec<(String, String)>,
}

impl EngineOptions {
    /// The first player's, and the second's.
    pub fn both(&self) -> [&[(String, String)]; 2] {
        [&self.first_option, &self.second_option]
    }
}

pub fn name_and_value(text: &str) -> Result<(String, String), Message> {
    let (name, value) = text
        .split_once('=')
        .ok_or_else(|| Message::new("engine-bad-option").quoting("text", text))?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}
