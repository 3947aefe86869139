//! The row games' rules, notation and engine, through the registry where it reaches them.

use std::collections::{HashMap, HashSet};

use plywood::contract::{Playthrough, Searcher};
use plywood::exchange::Reader;
use plywood::games;
use plywood::games::rows::{Engine, Overline, Point, Position, Shape};
use plywood::rules::{Outcome, Position as _, Side};
use plywood::search::{Engine as _, Evaluation, Level, Limits, Report, Request, Score};

const TABLE_BYTES: usize = 1 << 20;
const BEFORE_SIX: &str = "c8 a1 d8 c1 e8 e1 g8 g1 h8 j1";

fn after(name: &str, moves: &str) -> Box<dyn Playthrough> {
    let mut game = games::find(name).unwrap().begin(None, 0).unwrap();
    game.play_all(&moves.split_whitespace().collect::<Vec<_>>()).unwrap();
    game
}

fn marked(game: &dyn Playthrough) -> String {
    let marks = game.scene_at(game.plies()).marks;
    let names: Vec<_> = marks.iter().map(|mark| game.game().layout().name(mark.cell)).collect();
    names.join(" ")
}

fn to_depth<M>(depth: u32) -> Request<M> {
    Request { limits: Limits { depth: Some(depth), ..Limits::default() }, ..Request::default() }
}

fn at_level<M>(level: u8, seed: u64) -> Request<M> {
    Request { level: Level::try_from(level).unwrap(), seed, ..Request::default() }
}

fn think(game: &dyn Playthrough, request: &Request<String>) -> Report<String> {
    game.game().searcher(TABLE_BYTES).search(game, request, &mut |_| {})
}

/// The value of perfect play, in which the winner hurries and the loser delays.
fn minimax(position: Position, known: &mut HashMap<Position, Score>) -> Score {
    if position.winner().is_some() {
        return Score::loss_in(0);
    }
    if let Some(&score) = known.get(&position) {
        return score;
    }
    let values = position.legal_moves().into_iter().map(|mv| value_of(position, mv, known));
    let score = values.max().unwrap_or(Score::DRAW);
    known.insert(position, score);
    score
}

fn value_of(position: Position, mv: Point, known: &mut HashMap<Position, Score>) -> Score {
    let reply = minimax(position.play(mv), known).0;
    Score(reply.signum() - reply)
}

fn has_row_by_scanning(position: &Position, side: Side) -> bool {
    let shape = position.shape();
    let length = shape.length() as isize;
    shape.points().iter().any(|start| {
        let (column, row) = shape.coordinates(start);
        [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(|(across, down)| {
            let holds = |steps: isize| {
                let column = column.wrapping_add_signed(across * steps);
                let point = shape.point(column, row.wrapping_add_signed(down * steps));
                point.is_some_and(|point| position.owner(point) == Some(side))
            };
            let is_too_long = shape.overline() == Overline::Ignored && (holds(-1) || holds(length));
            (0..length).all(holds) && !is_too_long
        })
    })
}

#[test]
fn six_in_a_row_wins_gomoku_but_not_exact_gomoku() {
    let mut game = after("gomoku", BEFORE_SIX);
    game.play("f8").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Side::First, "row")));
    assert_eq!(marked(&*game), "c8 d8 e8 f8 g8 h8");

    let mut game = after("gomoku-exact", BEFORE_SIX);
    game.play("f8").unwrap();
    assert_eq!((game.outcome(), marked(&*game)), (None, String::new()));
}

#[test]
fn a_row_made_with_the_last_square_wins() {
    let game = after("tictactoe", "a1 b1 c1 a2 b2 c2 b3 a3 c3");
    assert_eq!(game.outcome(), Some(Outcome::win(Side::First, "row")));
    assert_eq!((marked(&*game), game.position_at(9)), ("c3 b2 a1".into(), "OXX/OXO/XOX O".into()));

    let drawn = after("tictactoe", "b2 a1 a3 c1 b1 b3 a2 c2 c3");
    assert_eq!(drawn.outcome(), Some(Outcome::draw("board_full")));
}

#[test]
fn both_rows_of_a_double_win_are_marked() {
    let game = after("tictactoe", "a2 a1 c2 a3 b1 c1 b3 c3 b2");
    assert_eq!(marked(&*game), "b3 a2 b2 c2 b1");
}

#[test]
fn a_named_side_to_move_allows_any_counts() {
    let game = games::find("tictactoe").unwrap().begin(Some("XX./.../... X"), 0).unwrap();
    assert_eq!((game.turn(), game.legal().len()), (Side::First, 7));
}

#[test]
fn titles_give_an_unusual_size() {
    let title = |name| games::find(name).unwrap().title().to_string();
    assert_eq!(title("gomoku:15"), "Gomoku");
    assert_eq!(title("TicTacToe:4"), "Tic-tac-toe 4×4");
    assert_eq!(title("mnk:7x6x4"), "4-in-a-row 7×6");
}

#[test]
fn perft_matches_the_published_counts() {
    assert_eq!(games::find("tictactoe").unwrap().perft(None, 0, 9), Ok(127_872));
    assert_eq!(games::find("mnk:4x3x3").unwrap().perft(None, 0, 6), Ok(622_944));
}

#[test]
fn rows_are_found_as_a_plain_scan_finds_them() {
    let mut rng = fastrand::Rng::with_seed(11);
    for overline in [Overline::Wins, Overline::Ignored].repeat(30) {
        let (width, height) = (rng.usize(3..=26), rng.usize(3..=26));
        let length = rng.usize(3..=width.max(height).min(6));
        let mut position = Position::start(Shape::new(width, height, length, overline).unwrap());
        while let Some(point) = rng.choice(position.legal_moves()) {
            let mover = position.turn();
            position = position.play(point);
            let expected = has_row_by_scanning(&position, mover).then_some(mover);
            assert_eq!(position.winner(), expected, "{position}");
        }
        let rebuilt = Position::new(position.shape(), |at| position.owner(at), position.turn());
        assert_eq!(rebuilt, Ok(position));
    }
}

#[test]
fn the_full_engine_never_loses_tic_tac_toe() {
    fn face_every_reply(game: &dyn Playthrough, engine: Side, searcher: &mut dyn Searcher) {
        if let Some(outcome) = game.outcome() {
            return assert_ne!(outcome.winner, Some(!engine), "{:?}", game.moves());
        }
        let moves = if game.turn() == engine {
            Vec::from_iter(searcher.search(game, &at_level(10, 9), &mut |_| {}).best().cloned())
        } else {
            game.legal()
        };
        assert!(!moves.is_empty());
        for mv in moves {
            let mut next = game.duplicate();
            next.play(&mv).unwrap();
            face_every_reply(&*next, engine, searcher);
        }
    }
    let game = after("tictactoe", "");
    for engine in Side::BOTH {
        face_every_reply(&*game, engine, &mut *game.game().searcher(TABLE_BYTES));
    }
}

#[test]
fn the_lowest_level_often_walks_into_a_fork() {
    let game = after("tictactoe", "a1");
    let loses = |&seed: &u64| {
        let mut game = game.duplicate();
        game.play(think(&*game, &at_level(1, seed)).best().unwrap()).unwrap();
        think(&*game, &at_level(10, 0)).lines[0].evaluation.score > Score::DRAW
    };
    assert!((1..=20).filter(loses).count() >= 10);
}

#[test]
fn small_boards_agree_with_minimax_whatever_was_searched_before() {
    let mut rng = fastrand::Rng::with_seed(5);
    let mut engine = Engine::new(TABLE_BYTES);
    let mut known = HashMap::new();
    for (width, height, length, overline) in [
        (3, 3, 3, Overline::Wins),
        (4, 3, 3, Overline::Wins),
        (4, 4, 4, Overline::Wins),
        (5, 3, 3, Overline::Ignored),
    ]
    .repeat(25)
    {
        let mut root = Position::start(Shape::new(width, height, length, overline).unwrap());
        while let Some(point) = rng.choice(root.legal_moves()) {
            if root.count_moves() <= 9 {
                engine.search(&[root], &to_depth(2), &mut |_| {});
                engine.search(&[root], &at_level(5, 1), &mut |_| {});
                let lines = rng.usize(1..=9);
                let request = Request { lines, ..at_level(10, rng.u64(..)) };
                let report = engine.search(&[root], &request, &mut |_| {});
                assert_eq!(report.lines[0].evaluation.score, minimax(root, &mut known), "{root}");
                for line in report.lines {
                    let score = value_of(root, line.moves[0], &mut known);
                    assert_eq!(line.evaluation, Evaluation::new(score, true), "{root}");
                }
            }
            root = root.play(point);
        }
    }
}

#[test]
fn crowded_renju_boards_agree_with_minimax() {
    let (mut rng, shape) =
        (fastrand::Rng::with_seed(8), Shape::new(6, 6, 5, Overline::Foul).unwrap());
    let (mut engine, mut known) = (Engine::new(TABLE_BYTES), HashMap::new());
    for _ in 0..300 {
        let mut root = Position::start(shape);
        while let Some(point) = rng.choice(root.legal_moves()) {
            if root.empties().count() <= 6 {
                let report = engine.search(&[root], &at_level(10, 0), &mut |_| {});
                assert_eq!(report.lines[0].evaluation.score, minimax(root, &mut known), "{root}");
            }
            root = root.play(point);
        }
    }
}

#[test]
fn every_level_takes_a_win_and_blocks_a_loss() {
    let must_block = after("gomoku:26", "a1 m13 b1 n14 c1 m14 d1");
    let can_win = after("gomoku:26", "a1 z26 b1 z25 c1 z24 d1 z23");
    for level in 1..=10 {
        let request = Request { limits: to_depth::<()>(3).limits, ..at_level(level, 4) };
        assert_eq!(think(&*must_block, &request).best().unwrap(), "e1");
        assert_eq!(think(&*can_win, &request).best().unwrap(), "e1");
    }
}

#[test]
fn the_engine_knows_that_six_is_not_exactly_five() {
    let report = think(&*after("gomoku", BEFORE_SIX), &to_depth(1));
    assert_eq!(report.lines[0].evaluation, Evaluation::new(Score::win_in(1), true));
    let report = think(&*after("gomoku-exact", BEFORE_SIX), &to_depth(1));
    assert!(!report.lines[0].evaluation.score.is_decisive());
}

#[test]
fn a_double_three_is_proven_to_win() {
    let game = after("gomoku", BEFORE_DOUBLE_THREE);
    let report = think(&*game, &to_depth(5));
    assert_eq!(report.best().unwrap(), "h8");
    assert_eq!(report.lines[0].evaluation, Evaluation::new(Score::win_in(5), true));
}

#[test]
fn a_large_board_is_opened_near_its_centre() {
    let game = after("gomoku", "");
    for seed in 1..=12 {
        let report = think(&*game, &at_level(1 + seed as u8 % 6, seed));
        assert!(["h8", "g8", "i8", "h7", "h9"].contains(&report.best().unwrap().as_str()));
        assert_eq!(think(&*after("renju", ""), &at_level(3, seed)).best().unwrap(), "h8");
    }
}

#[test]
fn an_open_three_becomes_an_open_four() {
    for (game, moves) in [("gomoku", "g9 i6 f8 k11 g8 j5 g7 i10"), ("mnk:15x15x4", "h8 a15 g8 a13")]
    {
        let report = think(&*after(game, moves), &to_depth(2));
        assert_eq!(report.lines[0].evaluation, Evaluation::new(Score::win_in(3), true), "{game}");
    }
}

#[test]
fn a_high_level_beats_a_low_one_with_either_colour() {
    for (seed, strong) in (1..=4).zip(Side::BOTH.into_iter().cycle()) {
        let mut game = after("gomoku", "");
        while game.outcome().is_none() {
            let report = think(&*game, &at_level(if game.turn() == strong { 7 } else { 2 }, seed));
            let line: Vec<_> = report.lines[0].moves.iter().map(String::as_str).collect();
            game.duplicate().play_all(&line).expect("the whole line is legal");
            game.play(line[0]).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(strong));
    }
}

const BEFORE_DOUBLE_THREE: &str = "f8 a1 g8 o1 h7 a15 h6 o15";

#[test]
fn a_foul_is_marked_and_refused_for_black_alone() {
    let mut game = after("renju", BEFORE_DOUBLE_THREE);
    assert_eq!(marked(&*game), "h8");
    assert!(!game.legal().contains(&"h8".to_owned()));
    assert_eq!(
        game.play("H8").unwrap_err().to_string(),
        "Black may not play h8: it makes two open threes."
    );

    let mut game = after("renju", &format!("m13 {BEFORE_SIX}"));
    game.play("f8").unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Side::Second, "row")));
}

#[test]
fn a_record_may_end_on_a_foul() {
    let sgf = "(;GM[4]SZ[15]RU[Renju];B[fh];W[ao];B[gh];W[oo];B[hi];W[aa];B[hj];W[oa];B[hh])";
    let read = |text: &str| Reader::open(text.as_bytes(), None, &|_| None).unwrap().next().unwrap();
    let record = read(sgf).unwrap();
    assert_eq!((record.game.as_str(), record.moves().last()), ("renju", Some("h8")));
    assert_eq!(record.tags.verdict().unwrap().0, Some(Side::Second));
    assert!(read(&sgf.replace(")", ";W[bb])")).is_err());
}

#[test]
fn white_wins_with_a_four_whose_block_is_a_foul() {
    let mut game = after("renju", "f8 i9 g8 j10 h7 k11 h6 a1 m13 o1 g7");
    let line = think(&*game, &to_depth(3)).lines.remove(0);
    assert_eq!((line.moves[0].as_str(), line.evaluation.score), ("l12", Score::win_in(3)));
    game.play_all(&line.moves.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::win(Side::Second, "row")));
}

#[test]
fn the_balanced_openings_are_distinct_and_undecided() {
    for name in ["gomoku", "gomoku-exact", "renju"] {
        let game = games::find(name).unwrap();
        let openings: HashSet<_> =
            (0..400).map(|seed| game.balanced_opening(seed).unwrap().join(" ")).collect();
        assert!(openings.len() > 100, "{name}");
        for opening in openings {
            let score = think(&*after(name, &opening), &to_depth(4)).lines[0].evaluation.score;
            assert!(score.0.abs() < 400, "{name} after {opening}: {score:?}");
        }
    }
}
