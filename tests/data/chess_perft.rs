//! The published perft suites for chess and Chess960.

use plywood::games;

/// The largest count that the quick test checks.
const QUICK_CEILING: u64 = 1_500_000;
const DEEPEST_CHESS960: u32 = 5;
/// Its counts include an en passant capture that no game could allow.
const LEFT_OUT: &str = "align-ep";

struct Count {
    game: &'static str,
    fen: String,
    depth: u32,
    leaves: u64,
}

impl Count {
    /// `figures` is the depth and the leaves, with a space between.
    fn new(game: &'static str, fen: &str, figures: &str) -> Self {
        let (depth, leaves) = figures.trim().split_once(' ').unwrap();
        let (depth, leaves) = (depth.parse().unwrap(), leaves.parse().unwrap());
        Self { game, fen: fen.to_owned(), depth, leaves }
    }
}

fn read(name: &str) -> String {
    std::fs::read_to_string(crate::folder().join("chess/perft").join(name)).unwrap()
}

/// Each line is `FEN ;D1 20 ;D2 400`.
fn epd_suite(name: &str, game: &'static str) -> Vec<Count> {
    let mut counts = Vec::new();
    for line in read(name).lines() {
        let mut fields = line.split(";D");
        let fen = fields.next().unwrap();
        counts.extend(fields.map(|figures| Count::new(game, fen, figures)));
    }
    counts
}

/// Each position has a line `id NAME`, a line `epd FEN`, and lines `perft 1 20`.
fn tricky_suite() -> Vec<Count> {
    let text = read("tricky.perft");
    let (mut id, mut fen, mut counts) = ("", "", Vec::new());
    for line in text.lines() {
        match line.split_once(' ') {
            Some(("id", name)) => id = name,
            Some(("epd", position)) => fen = position,
            Some(("perft", figures)) if id != LEFT_OUT => {
                counts.push(Count::new("chess960", fen, figures));
            }
            _ => {}
        }
    }
    counts
}

fn check_up_to(ceiling: u64) {
    let mut chess960 = epd_suite("chess960.epd", "chess960");
    chess960.retain(|count| count.depth <= DEEPEST_CHESS960);
    for mut suite in [epd_suite("standard.epd", "chess"), tricky_suite(), chess960] {
        suite.retain(|count| count.leaves <= ceiling);
        assert!(!suite.is_empty());
        for Count { game, fen, depth, leaves } in suite {
            let counted = games::find(game).unwrap().perft(Some(&fen), 0, depth);
            assert_eq!(counted, Ok(leaves), "{fen} at depth {depth}");
        }
    }
}

#[test]
#[ignore = "reads the shared test data"]
fn shallow_counts_match() {
    check_up_to(QUICK_CEILING);
}

#[test]
#[ignore = "reads the shared test data"]
fn deep_counts_match() {
    check_up_to(u64::MAX);
}
