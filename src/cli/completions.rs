use std::io::{self, Write};

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;

const EXAMPLES: &str = "Examples:
  plywood completions bash > ~/.local/share/bash-completion/completions/plywood
  plywood completions fish > ~/.config/fish/completions/plywood.fish";

/// Print a script that makes a shell complete Plywood's commands and options
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// Which shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<()> {
        // The generator panics on a closed pipe, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "plywood", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
