//! Othello's rules, notation and engine, through the registry where it reaches them.

use std::collections::HashSet;
use std::time::Duration;

use plywood::contract::{Playthrough, Rulebook};
use plywood::games;
use plywood::games::othello::{Board, Engine, Move, Othello, Position};
use plywood::rules::{BySide, Outcome, Position as _, Side};
use plywood::search::{Engine as _, Evaluation, Level, Limits, Request, Score};

const TABLE_BYTES: usize = 1 << 20;
const MUST_PASS: &str = "OOOXXXXOOOOOOOOOOOOOOXOXOOOOXOXXOOOOXX-XOOOOOXX-OOXXXOXXOOOOOOOO X";
const WINS_BY_32: &str = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";

fn begin(position: Option<&str>) -> Box<dyn Playthrough> {
    games::find("othello").unwrap().begin(position, 0).unwrap()
}

fn after(moves: &str) -> Box<dyn Playthrough> {
    let mut game = begin(None);
    game.play_all(&moves.split_whitespace().collect::<Vec<_>>()).unwrap();
    game
}

fn to_depth<M>(depth: u32) -> Request<M> {
    Request { limits: Limits { depth: Some(depth), ..Limits::default() }, ..Request::default() }
}

fn at_level<M>(level: u8, seed: u64) -> Request<M> {
    Request { level: Level::try_from(level).unwrap(), seed, ..Request::default() }
}

fn exactly(discs: i32) -> Evaluation {
    Evaluation::new(Score(discs * 100), true)
}

fn minimax(position: Position) -> i32 {
    let values = position.legal_moves().into_iter().map(|mv| -minimax(position.play(mv)));
    values.max().unwrap_or_else(|| position.board().final_margin())
}

#[test]
fn perft_matches_the_published_counts() {
    let game = games::find("othello").unwrap();
    let counts: Vec<_> = (1..=9).map(|depth| game.perft(None, 0, depth).unwrap()).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1_396, 8_200, 55_092, 390_216, 3_005_288]);
}

#[test]
fn a_forced_pass_is_played_and_taken_back_with_the_move_before() {
    let mut game = after("e6 f6 d3 e7 e8 d8 g6 f8");
    assert_eq!(game.moves().last().unwrap(), "pass");
    assert_eq!((game.turn(), game.legal()), (Side::Second, vec!["e3".into(), "g5".into()]));

    game.shift(-1).unwrap();
    assert_eq!((game.plies(), game.turn()), (7, Side::Second));
    game.shift(-1).unwrap();
    assert_eq!((game.moves().join(" "), game.turn()), ("e6 f6 d3 e7 e8 d8".into(), Side::First));
}

#[test]
fn a_pass_may_be_written_or_left_out() {
    let expected = after("e6 f6 d3 e7 e8 d8 g6 f8 e3").moves();
    for pass in ["pass", "PA", "ps"] {
        assert_eq!(after(&format!("E6 f6 D3 e7 e8 d8 g6 f8 {pass} e3")).moves(), expected);
    }
}

#[test]
fn a_wipeout_scores_64_to_nothing_and_survives_as_text() {
    let game = after("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_eq!(game.scene_at(9).tally.map(|tally| tally.count.unwrap()).first, 13);
    let reread = begin(Some(&game.position_at(9)));
    assert_eq!(reread.position_at(0), game.position_at(9));
    for game in [game, reread] {
        assert_eq!(game.outcome(), Some(Outcome::win(Side::First, "no_moves")));
        assert_eq!(game.final_score(), Some(BySide { first: 64, second: 0 }));
        assert!(game.legal().is_empty());
    }
}

#[test]
fn a_level_game_is_32_all_even_with_empty_squares() {
    let game = begin(Some(&format!("X{}O X", "-".repeat(62))));
    assert_eq!(game.outcome(), Some(Outcome::draw("no_moves")));
    assert_eq!(game.final_score(), Some(BySide { first: 32, second: 32 }));
}

#[test]
fn moves_are_spoken_with_their_flips() {
    let plies = after("e6 f6 d3 e7 e8 d8 g6 f8").played(0);
    assert_eq!(plies[0].spoken.to_string(), "e6, flipping 1 disc");
    assert_eq!(plies[8].spoken.to_string(), "pass, having no move");
}

#[test]
fn a_position_that_opens_with_a_pass_is_not_over() {
    let mut game = begin(Some(MUST_PASS));
    assert_eq!(game.outcome(), None);
    game.play_all(&["pass", "g5", "pass", "h6"]).unwrap();
    assert_eq!(game.final_score(), Some(BySide { first: 8, second: 56 }));

    let root = [MUST_PASS.parse().unwrap()];
    let report = Engine::new(TABLE_BYTES).search(&root, &Request::default(), &mut |_| {});
    let line: Vec<_> = report.lines[0].moves.iter().map(ToString::to_string).collect();
    assert_eq!(line, ["pass", "g5", "pass", "h6"]);
    assert_eq!(report.lines[0].evaluation, exactly(-48));
}

#[test]
fn an_ending_is_solved_whatever_was_searched_before() {
    let game = begin(Some(WINS_BY_32));
    for earlier in [None, Some(to_depth(3)), Some(at_level(9, 3))] {
        let mut searcher = game.game().searcher(TABLE_BYTES);
        if let Some(request) = earlier {
            assert!(!searcher.search(&*game, &request, &mut |_| {}).lines[0].evaluation.exact);
        }
        let report = searcher.search(&*game, &Request::default(), &mut |_| {});
        assert_eq!(report.best().unwrap(), "g7");
        assert_eq!(report.lines[0].evaluation, exactly(32));
    }
}

#[test]
fn every_move_of_an_ending_agrees_with_minimax() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut engine = Engine::new(TABLE_BYTES);
    for _ in 0..40 {
        let mut root = Position::start();
        while root.board().empties().count() > 9
            && let Some(mv) = rng.choice(root.legal_moves())
        {
            root = root.play(mv);
        }
        engine.search(&[root], &to_depth(3), &mut |_| {});
        let request = Request { lines: 64, seed: rng.u64(..), ..Request::default() };
        let report = engine.search(&[root], &request, &mut |_| {});
        assert_eq!(report.lines.len(), root.legal_moves().len());
        for line in report.lines {
            let margin = -minimax(root.play(line.moves[0]));
            assert_eq!(line.evaluation, exactly(margin), "{root}");

            let end = line.moves.iter().fold(root, |position, &mv| {
                assert!(position.legal_moves().contains(&mv), "{mv} in {position}");
                position.play(mv)
            });
            let score = end.final_score().expect("a solved line runs to the end");
            assert_eq!(score[root.turn()] as i32 - score[!root.turn()] as i32, margin);
        }
    }
}

#[test]
fn a_search_that_is_cut_short_is_not_exact() {
    let root = [WINS_BY_32.parse().unwrap()];
    let full = Engine::new(TABLE_BYTES).search(&root, &Request::default(), &mut |_| {});
    let limits = Limits { nodes: Some(full.nodes - 1), ..Limits::default() };
    let request = Request { limits, ..Request::default() };
    let report = Engine::new(TABLE_BYTES).search(&root, &request, &mut |_| {});
    assert!(!report.lines[0].evaluation.exact);
}

#[test]
fn every_level_sees_a_win_in_one() {
    let game = after("e6 f4 e3 f6 g5 d6 e7 f5");
    let mut searcher = game.game().searcher(TABLE_BYTES);
    for level in 1..=10 {
        let report = searcher.search(&*game, &at_level(level, level.into()), &mut |_| {});
        assert_eq!(report.best().unwrap(), "c5");
    }
}

#[test]
fn a_level_repeats_its_move_whatever_was_searched_before() {
    let game = after("f5 d6 c3 d3 c4");
    let mut searcher = game.game().searcher(TABLE_BYTES);
    let first = searcher.search(&*game, &at_level(6, 5), &mut |_| {});
    searcher.search(&*game, &to_depth(6), &mut |_| {});
    assert_eq!(searcher.search(&*game, &at_level(6, 5), &mut |_| {}).lines, first.lines);
}

#[test]
fn a_high_level_beats_a_low_one_with_either_colour() {
    for (seed, strong) in (1..=4).zip(Side::BOTH.into_iter().cycle()) {
        let mut game = begin(None);
        let mut searcher = game.game().searcher(TABLE_BYTES);
        while game.outcome().is_none() {
            let request = at_level(if game.turn() == strong { 7 } else { 2 }, seed);
            let report = searcher.search(&*game, &request, &mut |_| {});
            game.play(report.best().unwrap()).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(strong));
    }
}

/// Large enough for every step from a rough solve to a proof, with and without a clock or helpers.
#[test]
fn selective_searches_leave_nothing_wrong_behind_for_a_proof() {
    fn negamax(board: Board, mut alpha: i32, beta: i32) -> i32 {
        if board.moves().is_empty() {
            return if board.is_over() {
                board.final_margin()
            } else {
                -negamax(board.pass(), -beta, -alpha)
            };
        }
        let mut boards: Vec<_> = board.moves().iter().map(|square| board.place(square)).collect();
        boards.sort_by_cached_key(|board| board.moves().count());
        for next in boards {
            alpha = alpha.max(-negamax(next, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
    let (mut rng, mut engine) = (fastrand::Rng::with_seed(3), Engine::new(TABLE_BYTES));
    for (threads, move_time) in [(1, None), (3, None), (1, Some(Duration::from_secs(3600)))] {
        let mut root = Position::start();
        while root.board().empties().count() > 16 {
            root = root.play(rng.choice(root.legal_moves()).unwrap());
        }
        let request = Request {
            threads,
            limits: Limits { move_time, ..Limits::default() },
            ..Request::default()
        };
        let mut claims = Vec::new();
        engine.search(&[root], &request, &mut |report| claims.push(report.lines[0].evaluation));
        let margin = claims.last().unwrap().score.0 / 100;
        assert_eq!(negamax(root.board(), margin - 1, margin + 1), margin, "{root}");
        assert_eq!(
            Vec::from_iter(claims.into_iter().filter(|claim| claim.exact)),
            [exactly(margin)]
        );
    }
}

#[test]
fn the_balanced_openings_are_distinct_and_level() {
    let openings: Vec<_> = Othello.balanced_openings().lines().collect();
    let plays: Vec<_> = openings
        .iter()
        .map(|line| after(&begin(None).game().layout().split_moves(line).join(" ")))
        .collect();
    assert!(plays.iter().all(|play| play.plies() == 8 && play.turn() == Side::First));
    assert_eq!(plays.iter().map(|play| play.position_at(8)).collect::<HashSet<_>>().len(), 1000);
    let mut searcher = begin(None).game().searcher(TABLE_BYTES);
    for play in plays.iter().step_by(50) {
        assert!(
            searcher.search(&**play, &to_depth(6), &mut |_| {}).lines[0].evaluation.score.0.abs()
                < 500
        );
    }
}

#[test]
fn the_lowest_level_grabs_discs_and_a_high_one_does_not() {
    let mean_flips = |level| {
        let (mut engine, mut flips) = (Engine::new(TABLE_BYTES), 0);
        for seed in 1..=40 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let root = (0..24).fold(Position::start(), |now, _| {
                rng.choice(now.legal_moves()).map_or(now, |mv| now.play(mv))
            });
            if let Some(&Move::Place(square)) =
                engine.search(&[root], &at_level(level, seed), &mut |_| {}).best()
            {
                flips += root.flips(square).count();
            }
        }
        f64::from(flips) / 40.0
    };
    assert!(mean_flips(1) > mean_flips(8) + 0.7, "{} {}", mean_flips(1), mean_flips(8));
}
