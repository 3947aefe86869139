//! Our own endgame tables against Syzygy's.

use plywood::games::chess::tablebase::{OwnTables, Syzygy, Wdl};
use plywood::games::chess::{Position, Role};
use plywood::rules::Position as _;

use super::materials;

fn syzygy() -> Syzygy {
    let (syzygy, report) = Syzygy::open(super::folder().join("chess/syzygy").to_str().unwrap());
    assert_eq!((report.tables, report.max_pieces, report.problems), (35, 4, Vec::new()));
    syzygy
}

#[test]
#[ignore = "reads the shared test data"]
fn a_million_random_positions_have_the_same_result() {
    let (own, syzygy, mut rng) = (OwnTables::default(), syzygy(), fastrand::Rng::with_seed(1));
    let names = materials::names();
    for name in &names {
        for _ in 0..1_000_000_usize.div_ceil(names.len()) {
            let position = materials::random(name, &mut rng);
            let results = [own.probe(&position), syzygy.probe(&position)].map(|it| it.unwrap().wdl);
            assert_eq!(results[0], results[1], "{position:?}");
        }
    }
}

#[test]
#[ignore = "reads the shared test data"]
fn both_apply_the_fifty_move_rule_alike() {
    let (own, syzygy, mut rng) = (OwnTables::default(), syzygy(), fastrand::Rng::with_seed(2));
    let (mut spoiled, mut undecided) = (0, 0);
    for name in materials::names() {
        for _ in 0..2000 {
            let fresh = materials::random(&name, &mut rng);
            let position = materials::with_clock(&fresh, rng.u16(60..=100));
            let ours = own.probe(&position).unwrap();
            spoiled += usize::from(ours.wdl != own.probe(&fresh).unwrap().wdl);
            let Some(theirs) = syzygy.probe(&position) else {
                let least = syzygy.probe(&fresh).unwrap().zeroing_plies.unwrap();
                assert_eq!(least + position.setup().halfmove_clock, 100, "{position:?}");
                undecided += 1;
                continue;
            };
            assert_eq!(ours.wdl, theirs.wdl, "{position:?}");
            if let (Some(exact), Some(rounded)) = (ours.zeroing_plies, theirs.zeroing_plies) {
                assert!((rounded..=rounded + 1).contains(&exact), "{position:?}");
            }
        }
    }
    assert!(spoiled > 5000 && undecided < 1000, "{spoiled} {undecided}");
}

#[test]
#[ignore = "reads the shared test data"]
fn en_passant_is_counted_before_and_after_the_double_step() {
    let (own, syzygy, mut rng) = (OwnTables::default(), syzygy(), fastrand::Rng::with_seed(3));
    let result = |position: &Position| -> Wdl {
        let wdl = own.probe(position).unwrap().wdl;
        assert_eq!(wdl, syzygy.probe(position).unwrap().wdl, "{position:?}");
        wdl
    };
    let mut decisive = 0;
    while decisive < 100 {
        let before = materials::random("KPvKP", &mut rng);
        for mv in
            before.legal_moves().into_iter().filter(|&mv| before.mover(mv).role() == Role::Pawn)
        {
            let after = before.play(mv);
            if after.setup().en_passant.is_some() {
                let too_late = after.play_null().and_then(|it| it.play_null()).unwrap_or(after);
                result(&before);
                decisive += usize::from(result(&after) != result(&too_late));
            }
        }
    }
}
