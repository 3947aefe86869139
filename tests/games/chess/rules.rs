use plywood::games::chess::{BLACK, Position, Variant, WHITE};
use plywood::games::find;
use plywood::rules::{Outcome, Termination};

use super::{KIWIPETE, START, after, begin};

fn tidied(fen: &str) -> String {
    begin("chess", fen).position_at(0)
}

#[test]
fn perft_matches_the_published_counts() {
    for (game, fen, depth, count) in [
        ("chess", START, 4, 197_281),
        ("chess", KIWIPETE, 3, 97_862),
        ("chess", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("chess", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 3, 62_379),
        ("chess960", "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf -", 4, 326_672),
    ] {
        assert_eq!(find(game).unwrap().perft(Some(fen), 0, depth), Ok(count), "{fen}");
    }
}

#[test]
fn only_a_legal_en_passant_capture_tells_positions_apart() {
    let moves = "d5 Ng3 Kh8 Nh1 Kg8 Ng3 Kh8 Nh1 Kg8";
    let pinned = after("4r1k1/3p4/8/4P3/8/8/8/4K2N b - - 0 1", moves);
    assert_eq!(pinned.outcome(), Some(Outcome::draw("repetition")));
    assert_eq!(after("r5k1/3p4/8/4P3/8/8/8/4K2N b - - 0 1", moves).outcome(), None);
}

#[test]
fn mate_outranks_the_fifty_moves() {
    let fen = "6k1/8/6K1/8/8/8/8/1R6 w - - 99 90";
    assert_eq!(after(fen, "Rb8").outcome(), Some(Outcome::win(WHITE, "checkmate")));
    assert_eq!(after(fen, "Rb2").outcome(), Some(Outcome::draw("fifty_moves")));
    assert_eq!(after(fen, "Rb2 Kh8 Rb8").outcome(), Some(Outcome::win(WHITE, "checkmate")));
}

#[test]
fn play_stops_when_nobody_can_move_or_mate() {
    let dead = Some(Outcome::draw("insufficient_material"));
    for (fen, outcome) in [
        ("7k/5Q2/8/8/8/8/8/K7 b", Some(Outcome::draw("stalemate"))),
        ("7k/8/8/8/8/8/8/K7", dead.clone()),
        ("7k/8/8/8/8/8/8/KN6", dead.clone()),
        ("6bk/8/8/8/8/8/8/KB1B4", dead),
        ("5b1k/8/8/8/8/8/8/KB6", None),
        ("6nk/8/8/8/8/8/8/KN6", None),
        ("7k/8/8/8/8/8/8/KNN5", None),
    ] {
        assert_eq!(after(fen, "").outcome(), outcome, "{fen}");
    }
}

#[test]
fn a_flag_fall_loses_only_to_a_side_that_could_mate() {
    let draw = Outcome::draw(Termination::TimeVsInsufficientMaterial);
    for (fen, outcome) in [
        ("7k/7p/8/8/8/8/8/KB6 b", Outcome::win(WHITE, Termination::Time)),
        ("7k/7r/8/8/8/8/8/KN6 b", Outcome::win(WHITE, Termination::Time)),
        ("7k/7r/8/8/8/8/8/KB6 w", Outcome::win(BLACK, Termination::Time)),
        ("7k/7r/8/8/8/8/8/KB6 b", draw.clone()),
        ("7k/7q/8/8/8/8/8/KN6 b", draw.clone()),
        ("7k/7p/8/8/8/8/8/K7 b", draw),
    ] {
        assert_eq!(after(fen, "").flag_fall(), outcome, "{fen}");
    }
}

#[test]
fn en_passant_may_not_uncover_the_king() {
    let game = after("7k/8/8/K1pP3r/8/8/8/8 w - c6 0 2", "");
    assert!(game.identify("dxc6").is_err());
    assert_eq!(game.legal().len(), 5);
}

#[test]
fn impossible_rights_are_dropped() {
    let game = after("7k/8/8/1pP5/8/8/8/r3K3 w - b6 0 2", "");
    assert_eq!(game.position_at(0), "7k/8/8/1pP5/8/8/8/r3K3 w - - 0 2");
    assert_eq!(game.legal(), ["e1d2", "e1e2", "e1f2"]);
    assert_eq!(tidied("8/8/8/1k6/3Pp3/8/8/4KQ2 b - d3"), "8/8/8/1k6/3Pp3/8/8/4KQ2 b - - 0 1");

    let fen = "4k3/8/8/8/8/8/8/4K1R1 w K - 0 1";
    assert_eq!(tidied(fen), "4k3/8/8/8/8/8/8/4K1R1 w - - 0 1");
    assert_eq!(begin("chess960", fen).position_at(0), fen);
}

#[test]
fn unplayable_positions_are_refused_with_the_reason() {
    for (fen, reason) in [
        ("3k4/8/8/8/8/8/8/3RK3 w - - 0 1", "Black is in check, but it is White’s move."),
        ("k7/8/8/8/8/8/8/K6K w - - 0 1", "White has 2 kings"),
        ("8/8/8/8/8/8/8/K7", "Black has no king."),
        ("k6P/8/8/8/8/8/8/K7", "pawn on h8"),
        ("k7/8/8/8/PPPPPPPP/PPPPPPPP/8/K7", "White has 17"),
    ] {
        let refusal = Position::from_fen(fen, Variant::Standard).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn untidy_fens_give_the_same_position() {
    let board = START.split(' ').next().unwrap();
    for rest in [" w KQkq -", "   w  KQkq\t-  0 1\r\n", " w KQkq", " W HAha – 0 0", "_w_KQkq_0_1"]
    {
        assert_eq!(tidied(&format!("{board}{rest}")), START);
    }
    assert_eq!(tidied(&format!(" \"{START}\" ")), START);
    assert_eq!(tidied(board), format!("{board} w - - 0 1"));
}

#[test]
fn huge_counters_stop_growing() {
    let game = after("k7/8/8/8/8/8/8/KR6 b - - 99999999999999999999999 4294967296", "Ka7 Rb2");
    assert_eq!(game.position_at(2), "8/k7/8/8/8/8/1R6/K7 b - - 65535 65535");
}

#[test]
fn a_null_move_passes_the_turn_except_in_check() {
    let read = |fen| Position::from_fen(fen, Variant::Standard).unwrap();
    let passed = read("k7/8/8/3pP3/8/8/8/K7 w - d6 0 9").play_null();
    assert_eq!(passed, Some(read("k7/8/8/3pP3/8/8/8/K7 b - - 1 9")));
    assert_eq!(read("k7/8/8/8/8/8/8/K6r w").play_null(), None);
}

#[test]
fn chess960_starts_by_number_or_by_seed() {
    let start = |name, seed| find(name).unwrap().begin(None, seed).unwrap().position_at(0);
    assert_eq!(start("chess960:518", 1), START);
    assert_eq!(start("chess960", 1), start("chess960", 1));
    assert_ne!(start("chess960", 1), start("chess960", 2));
    assert_eq!(find("Chess960:007").unwrap().name(), "chess960:7");
    for name in ["chess960:960", "chess960:", "chess960:-1"] {
        assert_eq!(find(name).err().unwrap().id(), "chess-unknown-start");
    }
}
