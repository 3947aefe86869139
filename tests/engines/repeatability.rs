//! The same search gives the same result: in every release of an engine version, and after `clear`.

use plywood::contract::Searcher;
use plywood::games::{self, FAMILIES, chess, othello, rows};
use plywood::search::{Engine, Limits, Line, Request};

use crate::run;

/// A change to a search changes its count. A refactoring must not.
#[test]
fn each_engine_version_has_its_pinned_bench_count() {
    let printed = String::from_utf8(run(&["bench"]).stdout).unwrap();
    let counts = printed.lines().map(|line| line.split(',').next().unwrap());
    let versions = [chess::ChessEngine::VERSION, othello::Engine::VERSION, rows::Engine::VERSION];
    assert_eq!(printed.lines().count(), versions.len());
    assert_eq!(
        counts.zip(versions).collect::<Vec<_>>(),
        [("chess: 28315 nodes", 2), ("othello: 12417 nodes", 1), ("rows: 244170 nodes", 1)],
        "if a count changes, raise that engine's `Engine::VERSION`, which stored reviews name, \
         and pin both here"
    );
}

#[test]
fn a_cleared_engine_searches_exactly_as_a_new_one() {
    const TABLE_BYTES: usize = 1 << 20;
    // The bench positions don't reach every table: this one needs the exhaustive row solver.
    let benches = FAMILIES.iter().flat_map(|family| family.bench);
    for &(name, moves, depth) in benches.chain(&[("mnk:5x5x4", "", 6)]) {
        let game = games::find(name).unwrap();
        let mut play = game.clone().begin(None, 0).unwrap();
        play.play_all(&game.layout().split_moves(moves)).unwrap();
        for is_proving in [false, true] {
            let limits = Limits { depth: Some(depth), nodes: Some(30_000), ..Limits::default() };
            let request = Request { limits, is_proving, ..Request::default() };
            let search = |searcher: &mut dyn Searcher| -> (u64, Vec<Line<String>>) {
                let report = searcher.search(&*play, &request, &mut |_| {});
                (report.nodes, report.lines)
            };
            let mut searcher = game.searcher(TABLE_BYTES);
            let when_new = search(&mut *searcher);
            assert_ne!(search(&mut *searcher), when_new, "{name} {moves}: nothing was cached");
            searcher.clear();
            assert_eq!(search(&mut *searcher), when_new, "{name} {moves}");
        }
    }
}
