use plywood::contract::Playthrough;
use plywood::games::chess::WHITE;
use plywood::rules::Outcome;
use plywood::search::{Level, Limits, Line, Request, Score};

use super::{KIWIPETE, START, after};

const TABLE_BYTES: usize = 1 << 20;

fn to_depth(depth: u32) -> Request<String> {
    Request { limits: Limits { depth: Some(depth), ..Limits::default() }, ..Request::default() }
}

fn at_level(level: u8, seed: u64) -> Request<String> {
    Request { level: Level::try_from(level).unwrap(), seed, ..Request::default() }
}

fn best_line(game: &dyn Playthrough, request: &Request<String>) -> Line<String> {
    game.game().searcher(TABLE_BYTES).search(game, request, &mut |_| ()).lines.remove(0)
}

#[test]
fn mates_are_found_with_their_lines() {
    for (fen, plies) in [
        ("6k1/8/6K1/8/8/8/8/1R6 w - - 99 90", 1),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 3),
        ("r6k/6pp/8/4N3/2Q5/8/8/7K w", 7),
    ] {
        let line = best_line(&*after(fen, ""), &to_depth(14));
        assert_eq!(line.evaluation.score, Score::win_in(plies), "{fen}");
        assert!(line.evaluation.exact);
        let end = after(fen, &line.moves.join(" "));
        assert_eq!(end.outcome(), Some(Outcome::win(WHITE, "checkmate")));
    }
}

#[test]
fn an_estimate_is_not_exact_and_its_line_is_legal() {
    let line = best_line(&*after(KIWIPETE, ""), &to_depth(6));
    assert!(!line.evaluation.exact);
    assert!(after(KIWIPETE, &line.moves.join(" ")).plies() >= 6);
}

#[test]
fn it_underpromotes_to_avoid_stalemate() {
    let line = best_line(&*after("8/k1P5/8/1K6/8/8/8/8 w", ""), &to_depth(1));
    assert_ne!(line.moves[0], "c7c8q");
    let line = best_line(&*after("8/k1P5/2K5/8/8/8/8/8 w", ""), &to_depth(6));
    assert_eq!(line.moves[0], "c7c8r");
}

#[test]
fn the_loser_takes_a_draw_by_rule() {
    let game = after("6nk/8/8/8/8/8/8/KQR5 w", "Qb2 Kh7 Qb1 Kh8 Qb2 Kh7 Qb1");
    let line = best_line(&*game, &to_depth(4));
    assert_eq!((line.moves[0].as_str(), line.evaluation.score), ("h7h8", Score::DRAW));
    let line = best_line(&*after("8/8/8/4k3/8/8/8/KQ6 b - - 97 80", ""), &to_depth(4));
    assert_eq!(line.evaluation.score, Score::DRAW);
}

#[test]
fn it_mates_a_bare_king_with_a_queen_a_rook_or_two_bishops() {
    let limits = Limits { nodes: Some(8000), ..Limits::default() };
    let request = Request { limits, ..Request::default() };
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/8/KBB5 w"] {
        let mut game = after(fen, "");
        let mut searcher = game.game().searcher(TABLE_BYTES);
        while game.outcome().is_none() {
            let report = searcher.search(&*game, &request, &mut |_| ());
            game.play(report.best().unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), Some(Outcome::win(WHITE, "checkmate")), "{fen}");
    }
}

#[test]
fn the_weakest_level_recaptures_and_mates_in_one() {
    let exchange = after(START, "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6");
    let mate = after(START, "f3 e5 g4");
    for seed in 1..=30 {
        assert!(best_line(&*exchange, &at_level(1, seed)).moves[0].ends_with("c6"));
        assert_eq!(best_line(&*mate, &at_level(1, seed)).moves[0], "d8h4");
    }
}

#[test]
fn a_level_plays_the_same_whatever_was_searched_before() {
    let game = after(KIWIPETE, "");
    let mut searcher = game.game().searcher(TABLE_BYTES);
    searcher.search(&*game, &to_depth(6), &mut |_| ());
    let report = searcher.search(&*game, &at_level(4, 7), &mut |_| ());
    assert_eq!(report.lines[0], best_line(&*game, &at_level(4, 7)));
}

#[test]
fn a_higher_level_beats_a_lower_one() {
    let mut game = after(START, "");
    while game.outcome().is_none() {
        let level = if game.turn() == WHITE { 5 } else { 1 };
        game.play(&best_line(&*game, &at_level(level, 3)).moves[0]).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::win(WHITE, "checkmate")));
}

#[test]
fn a_board_full_of_queens_stays_within_bounds() {
    let game = after("kn6/nn1qqqqq/1qqqqqq1/8/8/1QQQQQQ1/QQQQQ1NN/6NK w", "");
    let report = game.game().searcher(TABLE_BYTES).search(&*game, &at_level(1, 1), &mut |_| ());
    assert_eq!(report.depth, 1);
    assert!(report.nodes < 100_000, "{}", report.nodes);
}

#[test]
fn only_the_quickest_mate_is_exact() {
    for (fen, plies) in [("8/8/k3K3/3R4/3Q4/8/8/8 w", 3), ("8/8/8/7k/8/4K3/1Q6/8 w", 5)] {
        let line = best_line(&*after(fen, ""), &to_depth(60));
        assert_eq!((line.evaluation.score, line.evaluation.exact), (Score::win_in(plies), true));
    }
}

#[test]
fn the_weakest_level_takes_back_in_the_middlegame_too() {
    let game = after("r2q1rk1/pp3ppp/2n1pn2/1B1p4/3P4/2N2N2/PP3PPP/R2Q1RK1 w - - 0 20", "Bxc6");
    assert!((1..=30).all(|seed| best_line(&*game, &at_level(1, seed)).moves[0] == "b7c6"));
}

#[test]
fn a_mate_is_kept_when_the_nodes_run_out_before_it_is_proven_shortest() {
    let game = after("5rk1/p1Q2pp1/1pN1p3/3p3p/3q2n1/PP6/6PP/2R1R2K b - - 5 25", "");
    let limits = Limits { nodes: Some(20_000), ..Limits::default() };
    let Line { evaluation, .. } = best_line(&*game, &Request { limits, ..Request::default() });
    assert_eq!((evaluation.score, evaluation.exact), (Score::win_in(7), false));
}
