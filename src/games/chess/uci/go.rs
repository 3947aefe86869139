//! The `go` command, and the lines that answer it.

use std::time::Duration;

use crate::contract::Playthrough;
use crate::rules::{BySide, Side};
use crate::search::{Limits, Report, Score, TimeLeft};

pub const CLOCKS: BySide<&str> = BySide { first: "wtime", second: "btime" };
pub const INCREMENTS: BySide<&str> = BySide { first: "winc", second: "binc" };
/// Reductions may hide a mate until the search is this much deeper than it.
const MATE_DEPTH_MARGIN: u64 = 10;

#[derive(Clone, Default)]
pub struct Go {
    pub limits: Limits,
    pub only: Vec<String>,
    pub is_infinite: bool,
    pub is_ponder: bool,
    pub wants_mate: bool,
}

impl Go {
    /// Unknown words are ignored, as the protocol requires.
    pub fn parse(words: &[&str], play: &dyn Playthrough, overhead: Duration) -> Self {
        let number = |name| {
            let value = words.windows(2).find(|pair| pair[0] == name)?[1];
            // A clock that has run out may be negative.
            Some(value.parse::<i128>().ok()?.clamp(0, u32::MAX.into()) as u64)
        };
        let time = |name| number(name).map(Duration::from_millis);
        let turn: Side = play.turn();
        let clock = time(CLOCKS[turn]).map(|remaining| TimeLeft {
            remaining: remaining.saturating_sub(overhead),
            increment: time(INCREMENTS[turn]).unwrap_or_default(),
            moves_to_go: number("movestogo").filter(|&moves| moves > 0).map(|moves| moves as u32),
        });
        let depth = number("depth").or(number("mate").map(|moves| 2 * moves + MATE_DEPTH_MARGIN));
        let limits = Limits {
            depth: depth.map(|depth| depth.min(1000) as u32),
            nodes: number("nodes"),
            move_time: time("movetime"),
            clock,
        };
        let listed = words.iter().skip_while(|&&word| word != "searchmoves");
        Self {
            limits,
            only: listed.filter_map(|word| play.identify(word).ok()).collect(),
            is_infinite: words.contains(&"infinite"),
            wants_mate: words.contains(&"mate"),
            is_ponder: words.contains(&"ponder"),
        }
    }
}

/// `table_hits` is given if there are endgame tables.
pub fn info_lines(
    report: &Report<String>,
    table_hits: Option<u64>,
    shows_chances: bool,
) -> impl Iterator<Item = String> {
    let hits = table_hits.map(|hits| format!(" tbhits {hits}")).unwrap_or_default();
    let Report { depth, nodes, elapsed, .. } = report;
    let (time, speed) =
        (elapsed.as_millis(), u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1));
    report.lines.iter().zip(1..).map(move |(line, rank)| {
        let (score, moves) = (write_score(line.evaluation.score), line.moves.join(" "));
        let chances = if shows_chances { write_chances(line.evaluation.score) } else { String::new() };
        format!("info depth {} multipv {rank} score {score}{chances} nodes {nodes} nps {speed}{hits} time {time} pv {moves}", depth.max(&1))
    })
}

pub fn best_move(report: &Report<String>) -> String {
    match report.lines.first().map(|line| &line.moves[..]) {
        Some([best, reply, ..]) => format!("bestmove {best} ponder {reply}"),
        Some([best]) => format!("bestmove {best}"),
        _ => "bestmove 0000".to_owned(),
    }
}

/// The chances of a win, a draw and a loss, in thousandths. The logistic curve is the likeliest for the scores
/// and results of 400 games that the engine played against itself at 6,000 nodes a move.
fn write_chances(score: Score) -> String {
    const WINS_HALF: f64 = 100.0;
    const SPREAD: f64 = 80.0;
    let of_win = |lead: f64| (1000.0 / (1.0 + ((WINS_HALF - lead) / SPREAD).exp())).round();
    let [win, loss] = [f64::from(score.0), -f64::from(score.0)].map(of_win);
    format!(" wdl {win} {} {loss}", 1000.0 - win - loss)
}

fn write_score(score: Score) -> String {
    match score.moves_to_end() {
        Some(moves) => format!("mate {moves}"),
        None => format!("cp {}", score.0),
    }
}

/// The score of the best line, if this `info` line has it.
pub fn read_score(words: &[&str]) -> Option<Score> {
    if words.contains(&"string")
        || words.windows(2).any(|pair| pair[0] == "multipv" && pair[1] != "1")
    {
        return None;
    }
    let &[_, kind, value] = words.windows(3).find(|three| three[0] == "score")? else {
        return None;
    };
    match (kind, value.parse::<i16>().ok()?) {
        ("cp", centipawns) => Some(Score::estimate(centipawns.into())),
        ("mate", moves @ 1..500) => Some(Score::win_in(2 * moves as u32 - 1)),
        ("mate", moves @ -499..=0) => Some(Score::loss_in(2 * u32::from(moves.unsigned_abs()))),
        _ => None,
    }
}
