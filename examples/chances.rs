//! Fits the scale from an engine's score to winning chances: the lead at which, in a file of
//! finished games, a win is `e` times as likely as a loss. A game that has a scale for
//! each of its stages gets a fit for each.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::PathBuf;

use clap::Parser;
use plywood::exchange::Reader;
use plywood::review::Subject;
use plywood::search::{Limits, Request};

const TABLE_BYTES: usize = 4 << 20;
/// Only every fifth position is used, because consecutive ones are highly correlated. The step is
/// odd, so that both sides get to move.
const STRIDE: usize = 5;

#[derive(Parser)]
struct Options {
    /// The games
    file: PathBuf,
    /// How many of them to leave out at the start
    #[arg(long, default_value_t = 0)]
    skip: usize,
}

fn main() -> anyhow::Result<()> {
    let (options, mut stages) = (Options::parse(), BTreeMap::<_, Vec<_>>::new());
    for record in Reader::open(File::open(options.file)?, None, &|_| None)?.skip(options.skip) {
        let record = record?;
        let (Some(verdict), subject) = (record.tags.verdict(), Subject::of(&record)?) else {
            continue;
        };
        for ply in (0..subject.moves.len()).step_by(STRIDE) {
            let play = subject.before(ply)?;
            let limits = Limits { nodes: play.coaching().nodes, ..Limits::default() };
            let request = Request { limits, ..Request::default() };
            let report = play.game().searcher(TABLE_BYTES).search(&*play, &request, &mut |_| {});
            let result = verdict.0.map_or(0.5, |winner| f64::from(winner == play.turn()));
            let estimate = report.lines.first().filter(|line| !line.evaluation.proven);
            let samples = stages.entry(play.coaching().logit).or_default();
            samples.extend(estimate.map(|line| (f64::from(line.evaluation.score.0), result)));
        }
    }
    for (in_use, samples) in stages {
        println!("{} positions: {}, where {in_use} is in use", samples.len(), best_logit(&samples));
    }
    Ok(())
}

/// The least-squares fit to pairs of a lead and a result.
fn best_logit(samples: &[(f64, f64)]) -> u32 {
    let error = |logit: u32| {
        let expected = |lead: f64| 1.0 / (1.0 + (-lead / f64::from(logit)).exp());
        samples.iter().map(|&(lead, result)| (expected(lead) - result).powi(2)).sum::<f64>()
    };
    let logit =
        (1..500).map(|tens| 10 * tens).min_by(|&one, &other| error(one).total_cmp(&error(other)));
    logit.unwrap_or_default()
}
