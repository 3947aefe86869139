//! Prints games that the engine plays against itself, from which `book_pack` makes an opening book.
//!
//! A game begins with one of the named openings. Its first moves are drawn from the
//! best few of a deep search, which all games share, and the rest is played out at full strength.

use std::collections::HashMap;

use clap::Parser;
use plywood::contract::{Playthrough, Searcher, record_of, tag_result};
use plywood::record::Tags;
use plywood::search::{Limits, Request};
use plywood::{exchange, games};

const TABLE_BYTES: usize = 16 << 20;
const CANDIDATES: usize = 4;
/// A move that gives away so many points of winning chances is drawn e times less often than the best.
const TEMPERATURE: f64 = 3.0;

#[derive(Parser)]
struct Options {
    game: String,
    /// How many
    #[arg(long)]
    games: u64,
    /// The number of the first, to go on after a stop
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// How many plies are drawn from the deep search
    #[arg(long)]
    plies: usize,
    /// The nodes of a search in those plies
    #[arg(long)]
    deep_nodes: u64,
    /// The nodes of a later search
    #[arg(long)]
    nodes: u64,
}

fn main() -> anyhow::Result<()> {
    let options = Options::parse();
    let game = games::find(&options.game)?;
    let (layout, mut searcher) = (game.layout(), game.searcher(TABLE_BYTES));
    // The canonical id and the weight of each move, by the position's key.
    let mut candidates = HashMap::<u64, Vec<(String, f64)>>::new();
    for number in options.first..options.first + options.games {
        let (mut rng, mut play) = (fastrand::Rng::with_seed(number), game.clone().begin(None, 0)?);
        if let Some((_, moves)) = rng.choice(game.named_lines()) {
            play.play_all(&layout.split_moves(moves))?;
        }
        while play.outcome().is_none() {
            let orientation = play.orientation_at(play.plies());
            let id = if play.plies() < options.plies {
                let moves = candidates.entry(orientation.key).or_insert_with(|| {
                    let moves = best_moves(&mut *searcher, &*play, options.deep_nodes, CANDIDATES);
                    let canonical =
                        |(id, weight): (String, _)| (orientation.to_canonical(layout, &id), weight);
                    moves.into_iter().map(canonical).collect()
                });
                orientation.from_canonical(layout, draw(moves, &mut rng))
            } else {
                best_moves(&mut *searcher, &*play, options.nodes, 1).swap_remove(0).0
            };
            play.play(&id)?;
        }
        let mut tags = Tags::default();
        tag_result(&*play, &mut tags);
        println!("{}", exchange::to_json(&record_of(&*play, tags)?));
    }
    Ok(())
}

/// Each move's id, and how likely it is to be drawn beside the best.
fn best_moves(
    searcher: &mut dyn Searcher,
    play: &dyn Playthrough,
    nodes: u64,
    lines: usize,
) -> Vec<(String, f64)> {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let report =
        searcher.search(play, &Request { limits, lines, ..Request::default() }, &mut |_| {});
    let chances = report.lines.iter().map(|line| play.coaching().chance(line.evaluation));
    let best = chances.clone().fold(0.0, f64::max);
    let weights = chances.map(|chance| ((chance - best) / TEMPERATURE).exp());
    report.lines.iter().map(|line| line.moves[0].clone()).zip(weights).collect()
}

fn draw<'a>(moves: &'a [(String, f64)], rng: &mut fastrand::Rng) -> &'a str {
    let mut left = rng.f64() * moves.iter().map(|(_, weight)| weight).sum::<f64>();
    let drawn = moves.iter().find(|(_, weight)| {
        left -= weight;
        left <= 0.0
    });
    &drawn.unwrap_or(&moves[0]).0
}
