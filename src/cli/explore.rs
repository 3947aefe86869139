use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::files::{self, LettersOption};
use super::start::Start;
use crate::contract::Playthrough;
use crate::explorer::{Book, MoveCount, Scan, opening_name};
use crate::games::find_with_family;
use crate::language::{Language, Message};
use crate::rules::Side;

const EXAMPLES: &str = "Examples:
  plywood explore chess --moves 'e4 c5' --rating 1400
  plywood explore chess --moves 'd4 Nf6' --file games.pgn
  plywood explore othello --moves f5d6 --file WTH_2025.wtb --json";

/// Count the moves that were played in a position, in the built-in book or in a file of games
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Explore {
    #[command(flatten)]
    start: Start,

    /// Play these moves first, in any usual notation
    #[arg(long, value_name = "M M ...", default_value = "", hide_default_value = true)]
    moves: String,

    /// Count this file's games instead of the book's; - reads standard input
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,

    #[command(flatten)]
    letters: LettersOption,

    /// Count only the book's band that has this rating
    #[arg(long, value_name = "R", conflicts_with = "file")]
    rating: Option<u16>,

    /// Print one line of JSON for each move
    #[arg(long)]
    json: bool,
}

impl Explore {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let mut play = self.start.begin()?;
        let game = play.game();
        play.play_all(&game.layout().split_moves(&self.moves))?;
        if let Some(path) = &self.file {
            return self.scan(path, &*play, language);
        }
        let no_book = || Message::new("explorer-no-book").with("game", game.title());
        let book = Book::of(&game).ok_or_else(no_book)?;
        self.print(&*play, &book.moves(&*play, self.rating), language)?;
        if !self.json {
            writeln!(io::stdout(), "{}", language.say(&book.origin.description()))?;
        }
        Ok(())
    }

    fn scan(&self, path: &Path, play: &dyn Playthrough, language: Language) -> anyhow::Result<()> {
        let (mut games, progress) =
            files::games(path, Some(&self.start.game), &self.letters, language)?;
        let (mut scan, mut failed) = (Scan::new(play), 0);
        let family = |name: &str| find_with_family(name).map(|(family, _)| family.name).ok();
        let (wanted, mut is_of_game) = (family(&play.game().name()), None);
        for game in games.by_ref() {
            if let (Ok(record), None | Some(false)) = (&game, is_of_game) {
                is_of_game = Some(family(&record.game) == wanted);
            }
            if let Err(fault) = game.and_then(|record| scan.add(&record)) {
                failed += 1;
                progress.suspend(|| writeln!(io::stderr(), "{}", language.say(&fault)))?;
            }
        }
        progress.finish_and_clear();
        if is_of_game == Some(false) {
            return Err(Message::new("explorer-other-game")
                .with("game", play.game().title())
                .into());
        }
        self.print(play, &scan.moves(), language)?;
        Ok(files::all_read(&games, failed)?)
    }

    fn print(
        &self,
        play: &dyn Playthrough,
        moves: &[MoveCount],
        language: Language,
    ) -> anyhow::Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            for count in moves {
                writeln!(out, "{}", serde_json::to_string(count)?)?;
            }
            return Ok(());
        }
        if let Some(name) = opening_name(play) {
            writeln!(out, "{}", language.say(&name))?;
        }
        let [first, second] = Side::BOTH.map(|side| play.game().side_name(side));
        let heading =
            Message::new(if moves.is_empty() { "explore-none" } else { "explore-columns" });
        writeln!(out, "{}", language.say(&heading.with("first", first).with("second", second)))?;
        for MoveCount { id, games, first, draws, second } in moves {
            let decided = f64::from((first + draws + second).max(1));
            let [first, draws, second] =
                [first, draws, second].map(|&part| 100.0 * f64::from(part) / decided);
            let notation = play.notation(id);
            writeln!(out, "{notation:<7}{games:>9}{first:>6.0}%{draws:>5.0}%{second:>5.0}%")?;
        }
        Ok(())
    }
}
