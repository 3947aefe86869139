use std::fmt::Write as _;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use indicatif::ProgressBar;

use super::completion_hints::CompletionHints;
use super::files;
use super::tablebases::{self, Tablebases};
use crate::language::{Language, Message};
use crate::record::Record;
use crate::review::{Finding, Review, Subject, TABLE_BYTES, annotate};
use crate::rules::Side;
use crate::search::{self, Stop};
use crate::{exchange, games};

const EXAMPLES: &str = "Examples:
  plywood review club.pgn
  plywood review club.pgn --to pgn > annotated.pgn
  echo f5 d6 c3 d3 c4 b3 | plywood review - --json";

/// Find the mistakes in games, and say why they were
///
/// A game that can't be read is named on standard error, the others are reviewed, and the exit
/// status is 1.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewGames {
    /// The file to read, or - for standard input; its format is told from its content
    file: PathBuf,

    /// Which game it is, for a file that doesn't say
    #[arg(long, value_parser = CompletionHints::games(), hide_possible_values = true)]
    game: Option<String>,

    #[command(flatten)]
    letters: files::LettersOption,

    /// Print one line of JSON for each game
    #[arg(long)]
    json: bool,

    /// Write the games in this format, with the review in their notes
    #[arg(long, value_name = "FORMAT", conflicts_with = "json", ignore_case = true,
        value_parser = PossibleValuesParser::new(formats_with_notes()))]
    to: Option<String>,

    /// Give the reasons in a few plain words, for a beginner
    #[arg(long, conflicts_with = "json")]
    short: bool,

    /// Blame nobody for this many plies, which were a given opening
    #[arg(long, value_name = "PLIES")]
    given: Option<usize>,

    #[command(flatten)]
    tablebases: Tablebases,
}

fn formats_with_notes() -> impl Iterator<Item = &'static str> {
    exchange::format_names()
        .into_iter()
        .filter(|name| exchange::format(name).is_ok_and(|it| it.holds_notes))
}

impl ReviewGames {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        self.tablebases.open_for_command(language);
        let (mut games, reading) =
            files::games(&self.file, self.game.as_deref(), &self.letters, language)?;
        reading.finish_and_clear();
        let mut failed = 0;
        while let Some(game) = games.next() {
            let named = Message::new("record-game").with("number", games.number());
            let placed =
                |cause| Message::new("record-fault").with("game", named).with("cause", cause);
            match game.and_then(|record| self.review(record, language).map_err(placed)) {
                Ok(text) => io::stdout().write_all(text.as_bytes())?,
                Err(fault) => {
                    writeln!(io::stderr(), "plywood: {}", language.say(&fault))?;
                    failed += 1;
                }
            }
            tablebases::print_problems(language);
        }
        Ok(files::all_read(&games, failed)?)
    }

    fn review(&self, mut record: Record, language: Language) -> Result<String, Message> {
        let mut subject = Subject::of(&record)?;
        subject.given = self.given.unwrap_or(subject.given);
        let bar = files::bar(subject.moves.len() as u64, "{wide_bar} {pos}/{len}");
        let mut review = Review::of_record(&record, &subject, &examine(&subject, &bar)?)?;
        bar.finish_and_clear();
        if self.short {
            review.shorten();
        }
        if let Some(format) = &self.to {
            annotate(&mut record, &review, language)?;
            exchange::write(exchange::format(format)?, &record)
        } else if self.json {
            Ok(serde_json::to_string(&review.summary(language)).expect("its keys are text") + "\n")
        } else {
            in_words(&record, &subject, &review, language)
        }
    }
}

/// Every ply's finding, searched on all cores with one engine for each.
fn examine(subject: &Subject, bar: &ProgressBar) -> Result<Vec<Option<Finding>>, Message> {
    let mut findings = vec![Ok(None); subject.moves.len()];
    let plies = std::sync::Mutex::new(findings.iter_mut().enumerate());
    let game = games::find(&subject.game)?;
    let work = || {
        let mut searcher = game.searcher(TABLE_BYTES);
        while let Some((ply, finding)) = plies.lock().ok().and_then(|mut plies| plies.next()) {
            *finding = subject.examine_with(ply, &mut *searcher, &Stop::default());
            bar.inc(1);
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, NonZero::get) {
            search::thread().spawn_scoped(scope, work).expect("a thread can be started");
        }
    });
    findings.into_iter().collect()
}

fn in_words(
    record: &Record,
    subject: &Subject,
    review: &Review,
    language: Language,
) -> Result<String, Message> {
    let (family, game) = games::find_with_family(&record.game)?;
    let mut text = String::new();
    for (side, tag) in Side::BOTH.into_iter().zip(family.player_tags) {
        let heading = Message::new("review-player")
            .with("side", game.side_name(side))
            .with(
                "name",
                record.tags.known(tag).map(|name| format!(" ({name})")).unwrap_or_default(),
            )
            .with(
                "accuracy",
                review.accuracy[side].map_or("–".to_owned(), |it| format!("{it:.0}%")),
            );
        let _ = writeln!(text, "{}", language.say(&heading));
    }
    for sentence in &review.story {
        let _ = writeln!(text, "{}", language.say(sentence));
    }
    for (ply, verdict) in review.verdicts.iter().enumerate() {
        let remarks: Vec<_> = review.remarks(ply).map(|remark| language.say(&remark)).collect();
        if remarks.is_empty() {
            continue;
        }
        let before = subject.before(ply)?;
        let symbol = verdict.symbol();
        let _ = writeln!(
            text,
            "\n{}{symbol} {}",
            before.numbered(&subject.moves[ply..=ply])?,
            remarks.join(" ")
        );
        let praised = verdict.praise.as_ref().map(|it| &it.line).filter(|line| line.len() > 1);
        if let Some(line) = verdict.explanation.as_ref().map(|it| &it.line).or(praised) {
            let _ = writeln!(text, "    {}", before.numbered(line)?);
        }
    }
    Ok(text + "\n")
}
