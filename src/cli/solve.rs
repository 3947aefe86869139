use std::cmp::Ordering;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use indicatif::ProgressBar;
use serde::Serialize;

use super::files;
use super::start::Start;
use crate::contract::{Playthrough, Searcher, replay};
use crate::games;
use crate::language::{Language, Message};
use crate::record::Record;
use crate::rules::Side;
use crate::search::{Evaluation, Limits, Report, Request, Score};

const TABLE_BYTES: usize = 64 << 20;
/// How often the time shown is brought up to date.
const TICK: Duration = Duration::from_millis(500);
/// The search stops at the first proof of a win that is longer than this, in plies.
const QUICK_WIN: u32 = 6;

const EXAMPLES: &str = "Examples:
  plywood solve othello --file endings.obf --threads 2
  plywood solve mnk:6x5x4
  plywood solve othello --time 10 --position '--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X'";

/// Prove who wins a position with perfect play, and by how much
///
/// In chess only mates are proven.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    start: Start,

    /// Solve each position of this file, or the end of each game; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "position")]
    file: Option<PathBuf>,

    #[command(flatten)]
    letters: files::LettersOption,

    /// How many threads may search
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZero<u8>,

    /// Give up on a position after this long
    #[arg(long, value_name = "SECONDS", value_parser = Limits::parse_seconds)]
    time: Option<Duration>,

    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
}

/// What is proven, for the side that the position names.
#[derive(Serialize)]
struct Solution {
    #[serde(skip)]
    side: Side,
    value: &'static str,
    /// The final margin, where the game counts one.
    score: Option<i32>,
    best: Option<String>,
    line: Vec<String>,
    nodes: u64,
    seconds: f64,
}

impl Solve {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let game = games::find(&self.start.game)?;
        let mut searcher = game.searcher(TABLE_BYTES);
        let print = |solution: Solution, number: Option<usize>| {
            let line = if self.json {
                serde_json::to_string(&solution)?
            } else {
                let prefix = number.map(|number| format!("{number}. ")).unwrap_or_default();
                prefix + &solution.describe(game.side_name(solution.side), language)
            };
            anyhow::Ok(writeln!(io::stdout(), "{line}")?)
        };
        let Some(path) = &self.file else {
            return print(self.solve(&mut *searcher, &*self.start.begin()?, 0, language), None);
        };

        let (mut records, _) = files::games(path, Some(&self.start.game), &self.letters, language)?;
        let mut solve_end = |record: Record| {
            let play = replay(&game, &record.start, &record.moves().collect::<Vec<_>>())?;
            // A lone position is solved for the side that it names, even if that side must pass.
            let ply = if play.plies() == 1 && play.is_pass(0) { 0 } else { play.plies() };
            Ok::<_, Message>(self.solve(&mut *searcher, &*play, ply, language))
        };
        let mut failed = 0;
        while let Some(record) = records.next() {
            match record.and_then(&mut solve_end) {
                Ok(solution) => print(solution, Some(records.number()))?,
                Err(fault) => {
                    writeln!(io::stderr(), "plywood: {}", language.say(&fault))?;
                    failed += 1;
                }
            }
        }
        Ok(files::all_read(&records, failed)?)
    }

    /// Solves the position at `ply`, from which only a forced pass leads to the cursor.
    fn solve(
        &self,
        searcher: &mut dyn Searcher,
        play: &dyn Playthrough,
        ply: usize,
        language: Language,
    ) -> Solution {
        let side = play.turn_at(ply);
        let request = Request {
            limits: Limits { move_time: self.time, ..Limits::default() },
            threads: self.threads.get().into(),
            is_proving: true,
            ..Request::default()
        };
        let (bar, mut proof) = (files::bar(0, "{elapsed} {wide_msg}"), None);
        bar.enable_steady_tick(TICK);
        let report = searcher.search(play, &request, &mut |report| {
            show_progress(&bar, report, language);
            let Some(line) = report.lines.first().filter(|line| line.evaluation.proven) else {
                return;
            };
            if line.evaluation.score.plies_to_end().is_some_and(|plies| plies > QUICK_WIN) {
                request.stop.raise();
            }
            proof = Some(line.clone());
        });
        bar.finish_and_clear();

        let evaluation = final_value(play).or(proof.as_ref().map(|line| line.evaluation));
        let seen = |it: Evaluation| if side == play.turn() { it.score } else { -it.score };
        let margin = evaluation.filter(|it| it.exact && play.coaching().counts_margin).map(seen);
        let line = proof.map_or_else(Vec::new, |line| [&play.moves()[ply..], &line.moves].concat());
        Solution {
            side,
            value: match evaluation.map(|it| seen(it).cmp(&Score::DRAW)) {
                Some(Ordering::Greater) => "win",
                Some(Ordering::Equal) => "draw",
                Some(Ordering::Less) => "loss",
                None => "unknown",
            },
            score: margin.map(|margin| margin.0 / 100),
            best: line.first().cloned(),
            line,
            nodes: report.nodes,
            seconds: report.elapsed.as_secs_f64(),
        }
    }
}

/// The value of a finished game, for the side that would be to move.
fn final_value(play: &dyn Playthrough) -> Option<Evaluation> {
    let (winner, side) = (play.outcome()?.winner, play.turn());
    let score = match (play.final_score(), winner) {
        (Some(count), _) => Score(100 * (count[side].cast_signed() - count[!side].cast_signed())),
        (None, Some(winner)) if winner == side => Score::win_in(0),
        (None, Some(_)) => Score::loss_in(0),
        (None, None) => Score::DRAW,
    };
    Some(Evaluation::new(score, true))
}

fn show_progress(bar: &ProgressBar, report: &Report<String>, language: Language) {
    let Some(line) = report.lines.first() else { return };
    let message = Message::new("solve-progress")
        .with("move", line.moves[0].as_str())
        .with("score", format!("{:+.1}", f64::from(line.evaluation.score.0) / 100.0))
        .with("nodes", report.nodes);
    bar.set_message(language.say(&message));
}

impl Solution {
    fn describe(&self, side: Message, language: Language) -> String {
        let verdict = Message::new(format!("solve-{}", self.value)).with("side", side);
        let effort = Message::new("solve-effort")
            .with("nodes", self.nodes)
            .with("seconds", format!("{:.2}", self.seconds));
        let margin = self.score.filter(|&score| score != 0).map(|score| format!(" ({score:+})"));
        let line = (!self.line.is_empty()).then(|| format!(": {}", self.line.join(" ")));
        format!(
            "{}{}{}; {}",
            language.say(&verdict),
            margin.unwrap_or_default(),
            line.unwrap_or_default(),
            language.say(&effort)
        )
    }
}
