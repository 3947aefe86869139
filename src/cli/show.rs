use std::io::{self, Write};

use clap::Args;

use super::start::Start;
use crate::language::{Language, Message};
use crate::table::wording;

const EXAMPLES: &str = "Examples:
  plywood show chess --moves 'e4 e5 Nf3'
  plywood show othello --moves f5d6c3 --json
  plywood show tictactoe --position 'X../.O./... X'";

/// Show a position, with its legal moves or its result
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Show {
    #[command(flatten)]
    start: Start,

    /// Play these moves first, in any usual notation
    #[arg(long, value_name = "M M ...", default_value = "", hide_default_value = true)]
    moves: String,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let mut play = self.start.begin()?;
        let game = play.game();
        play.play_all(&game.layout().split_moves(&self.moves))?;
        let state = play.state(play.outcome());

        let mut out = io::stdout().lock();
        if self.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&state)?)?);
        }
        writeln!(
            out,
            "{}\n{}",
            game.layout().diagram(&play.board_at(play.plies())),
            state.position
        )?;
        if let Some(forbidden) = wording::forbidden(&*game, &play.scene_at(play.plies())) {
            writeln!(out, "{}", language.say(&forbidden))?;
        }
        let summary = match &state.outcome {
            Some(outcome) => wording::result_with_reason(&*game, outcome, state.score),
            None => {
                let legal: Vec<_> =
                    play.options().into_iter().map(|option| option.notation).collect();
                let turn = Message::new("status-turn").with("side", game.side_name(play.turn()));
                Message::new("show-legal").with("turn", turn).with("moves", legal.join(" "))
            }
        };
        Ok(writeln!(out, "{}", language.say(&summary))?)
    }
}
