//! Reviews games with the engine's findings kept in a folder, so that explanations can be changed
//! and measured without searching again. It prints what `plywood review --json` does.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use clap::Parser;
use plywood::exchange::Reader;
use plywood::language::Language;
use plywood::review::{Review, Subject};
use plywood::search::Stop;

#[derive(Parser)]
struct Options {
    /// A file of games
    file: PathBuf,
    /// The folder for findings; empty it after any change to an engine or to a review's searches
    #[arg(long)]
    findings: PathBuf,
    /// Which game it is, for a file that doesn't say
    #[arg(long)]
    game: Option<String>,
    /// Leave out this many games at the start
    #[arg(long, default_value = "0")]
    skip: usize,
    /// Review this many games
    #[arg(long)]
    count: Option<usize>,
    #[arg(long, default_value = "en")]
    lang: Language,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    fs::create_dir_all(&options.findings)?;
    let records = Reader::open(File::open(&options.file)?, options.game.as_deref(), &|_| None)?;
    for record in records.skip(options.skip).take(options.count.unwrap_or(usize::MAX)) {
        let record = record?;
        let (subject, mut hasher) = (Subject::of(&record)?, DefaultHasher::new());
        (&subject.game, &subject.start, &subject.moves).hash(&mut hasher);
        let kept = options.findings.join(format!("{:016x}.json", hasher.finish()));
        if !kept.exists() {
            let plies = (0..subject.moves.len()).map(|ply| subject.examine(ply, &Stop::default()));
            fs::write(&kept, serde_json::to_vec(&plies.collect::<Result<Vec<_>, _>>()?)?)?;
        }
        let findings: Vec<_> = serde_json::from_slice(&fs::read(kept)?)?;
        let review = Review::of_record(&record, &subject, &findings)?;
        println!("{}", serde_json::to_string(&review.summary(options.lang))?);
    }
    Ok(())
}
