//! Seeded random games, checked at every ply against shakmaty and against our own slow paths.

use std::collections::BTreeSet;

use plywood::games::chess::{
    Bitboard, Move, MoveSink, Portable, Position, Scope, StartNumber, Variant,
};
use plywood::rules::Position as _;
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::uci::UciMove;
use shakmaty::{CastlingMode, EnPassantMode, Position as _};

const MAX_PLIES: usize = 250;

fn play_randomly(start: Position, seed: u64, mut check: impl FnMut(&Position, Option<Move>)) {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut position = start;
    for _ in 0..MAX_PLIES {
        let chosen = rng.choice(position.legal_moves());
        check(&position, chosen);
        let Some(mv) = chosen else { break };
        position = position.play(mv);
    }
}

fn agree_throughout(start: Position, variant: Variant, seed: u64) {
    let mode = CastlingMode::from_chess960(variant == Variant::Chess960);
    let mut theirs: shakmaty::Chess =
        start.fen().parse::<Fen>().unwrap().into_position(mode).unwrap();
    play_randomly(start, seed, |ours, chosen| {
        agree(ours, &theirs, variant, mode);
        if let Some(mv) = chosen {
            let mv = mv.uci(variant).parse::<UciMove>().unwrap().to_move(&theirs).unwrap();
            theirs.play_unchecked(mv);
        }
    });
}

fn agree(ours: &Position, theirs: &shakmaty::Chess, variant: Variant, mode: CastlingMode) {
    assert_eq!(ours.fen(), Fen::from_position(theirs, EnPassantMode::Legal).to_string());
    assert_eq!(ours.is_check(), theirs.is_check(), "{ours:?}");
    assert_eq!(ours.is_checkmate(), theirs.is_checkmate(), "{ours:?}");
    let is_dead =
        ours.outcome([].iter()).is_some_and(|end| end.reason.code() == "insufficient_material");
    assert_eq!(is_dead, theirs.is_insufficient_material() && !theirs.is_stalemate(), "{ours:?}");

    let our_moves: BTreeSet<_> =
        ours.legal_moves().into_iter().map(|mv| (mv.uci(variant), ours.san(mv))).collect();
    let their_moves = theirs.legal_moves().into_iter().map(|mv| {
        (mv.to_uci(mode).to_string(), SanPlus::from_move(theirs.clone(), mv).to_string())
    });
    assert_eq!(our_moves, their_moves.collect(), "{ours:?}");
    assert_eq!(ours.count_moves(), our_moves.len() as u64, "{ours:?}");
}

#[test]
fn standard_games_agree_with_shakmaty() {
    for seed in 0..25 {
        agree_throughout(StartNumber::STANDARD.position(), Variant::Standard, seed);
    }
}

#[test]
fn chess960_games_agree_with_shakmaty() {
    for seed in 0..40 {
        agree_throughout(StartNumber::from_seed(seed).position(), Variant::Chess960, seed);
    }
}

#[test]
fn positions_and_moves_survive_every_form() {
    for seed in 0..40 {
        play_randomly(StartNumber::from_seed(seed).position(), seed, |position, _| {
            // Both build the position afresh, so they also check the incremental hash.
            let reread = Position::from_fen(&position.fen(), Variant::Chess960).unwrap();
            assert_eq!((reread, reread.hash()), (*position, position.hash()));
            assert_eq!(Position::unpack(&position.pack()), Ok(*position));
            for mv in position.legal_moves() {
                for text in [position.san(mv), mv.uci(Variant::Chess960)] {
                    assert_eq!(position.read_move(text.as_bytes()), Ok(mv), "{position:?}");
                    assert_eq!(position.parse_move(&text), Ok(mv), "{position:?}");
                }
            }
        });
    }
}

#[test]
fn reading_accepts_no_illegal_move() {
    for seed in 0..4 {
        play_randomly(StartNumber::from_seed(seed).position(), seed, |position, _| {
            let legal = position.legal_moves();
            for from in position.board().occupied() {
                for to in Bitboard::ALL {
                    if let Ok(mv) = position.read_move(format!("{from}{to}").as_bytes()) {
                        assert!(legal.contains(&mv), "{mv:?} in {position:?}");
                    }
                }
            }
        });
    }
}

#[test]
fn the_scopes_divide_the_moves_into_tactical_and_quiet() {
    struct List(Vec<Move>);
    impl MoveSink for List {
        fn single(&mut self, mv: Move) {
            self.0.push(mv);
        }
    }
    for seed in 0..20 {
        play_randomly(StartNumber::from_seed(seed).position(), seed, |position, _| {
            let (tactical, quiet): (Vec<_>, Vec<_>) = (position.legal_moves().into_iter())
                .partition(|&mv| position.victim(mv).is_some() || mv.promotion().is_some());
            for (scope, expected) in [(Scope::Tactical, tactical), (Scope::Quiet, quiet)] {
                let mut list = List(Vec::new());
                position.generate(Portable, scope, &mut list);
                assert_eq!(list.0, expected, "{position:?}");
            }
        });
    }
}

#[test]
fn a_move_from_any_position_is_judged_as_the_generator_would() {
    for seed in 0..20 {
        let mut seen = BTreeSet::new();
        play_randomly(StartNumber::from_seed(seed).position(), seed, |position, _| {
            let legal = position.legal_moves();
            seen.extend(legal.iter().map(|mv| mv.bits()));
            for &bits in &seen {
                let expected = legal.iter().copied().find(|mv| mv.bits() == bits);
                assert_eq!(position.legal_move(Portable, bits), expected, "{position:?}");
            }
        });
    }
}

#[test]
fn the_portable_path_counts_as_this_processors_does() {
    for seed in 0..3 {
        play_randomly(StartNumber::from_seed(seed).position(), seed, |position, _| {
            assert_eq!(position.perft_with(Portable, 2), position.perft(2), "{position:?}");
        });
    }
}
