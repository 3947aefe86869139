//! What people of some rating play. `docs/training.md` says how the network is made.

pub(super) mod features;
mod lookahead;
pub(super) mod network;
mod rows;
mod step;

use std::sync::LazyLock;

use self::features::Features;
use self::network::Network;
use super::coach::material::balance;
use super::coach::threats::{exchange, is_en_prise, reach};
use super::engine::evaluation::Evaluator;
use super::{Move, MoveKind, Position};
use crate::contract::{Calibration, Intent, Prior, Priors};
use crate::rules::{History, Position as _};
use crate::search::{Elo, Simd};

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

/// For each 200 points from 400, fitted to people's rates of blunders by `examples/people`.
const SHARPNESS: [f32; 10] = [0.44, 0.7, 0.9, 1.0, 1.0, 1.0, 1.0, 1.0, 1.05, 1.25];
const CAUTION: [f32; 10] = [0.0, 0.0, 0.0018, 0.0047, 0.009, 0.016, 0.027, 0.048, 0.068, 0.12];
const DEPTH: [f32; 10] = [2.0, 2.0, 3.0, 3.0, 3.0, 4.0, 4.0, 4.0, 5.0, 5.0];

/// A capture is a gift if it wins so many pawns.
const GIFT: i32 = 3;
/// A game is won with a lead of so many pawns, if the other side has no piece, or if nothing has
/// been taken or pushed for so many plies.
const WINNING_LEAD: i32 = 4;
const AIMLESS_PLIES: u32 = 14;

/// Popular openings, as far as the move that gives each its name and a little beyond.
pub const NAMED_LINES: &[(&str, &str)] = &[
    ("italian", "e4 e5 Nf3 Nc6 Bc4 Bc5"),
    ("spanish", "e4 e5 Nf3 Nc6 Bb5 a6"),
    ("scotch", "e4 e5 Nf3 Nc6 d4 exd4"),
    ("kings-gambit", "e4 e5 f4 exf4"),
    ("sicilian", "e4 c5 Nf3 d6"),
    ("french", "e4 e6 d4 d5"),
    ("caro-kann", "e4 c6 d4 d5"),
    ("scandinavian", "e4 d5"),
    ("queens-gambit", "d4 d5 c4 e6"),
    ("london", "d4 d5 Bf4 Nf6 e3 e6 Nf3"),
    ("kings-indian", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6"),
    ("english", "c4 e5 Nc3 Nf6"),
];

pub fn priors(history: &History<Position>, elo: Elo) -> Priors<Move> {
    let position = history.current();
    let moves = position.legal_moves();
    let [logits] = logits(history, &moves, [elo.points()]);
    let prior = |(mv, logit)| Prior { mv, logit, intent: intent(position, mv) };
    Priors {
        moves: moves.into_iter().zip(logits).map(prior).collect(),
        calibration: Calibration {
            sharpness: elo.interpolate(&SHARPNESS),
            caution: elo.interpolate(&CAUTION),
            depth: elo.interpolate(&DEPTH).round() as u32,
        },
        is_learnt: true,
        is_won: is_won(position),
    }
}

/// For each rating, the network's logit of each legal move at the end of a history.
pub fn logits<const COUNT: usize>(
    history: &History<Position>,
    moves: &[Move],
    ratings: [u16; COUNT],
) -> [Vec<f32>; COUNT] {
    let features = Features::new(history, moves, false, &mut Evaluator::new(Simd::best()));
    ratings.map(|rating| NETWORK.logits(&features, rating))
}

fn intent(position: &Position, mv: Move) -> Intent {
    let (after, us) = (position.play(mv), position.turn());
    let targets = reach(&after, mv.to()) & after.board().side(!us);
    if mv.kind() == MoveKind::Castle {
        Intent::Defend
    } else if after.is_checkmate()
        || position.victim(mv).is_some() && exchange(position, mv) >= GIFT
    {
        Intent::Gift
    } else if position.victim(mv).is_some() {
        Intent::Take
    } else if after.is_check() || targets.into_iter().any(|target| is_en_prise(&after, target)) {
        Intent::Attack
    } else if mv.to().rank_for(us) <= mv.from().rank_for(us) {
        Intent::Defend
    } else {
        Intent::Other
    }
}

fn is_won(position: &Position) -> bool {
    let (board, us) = (position.board(), position.turn());
    let is_aimless = u32::from(position.setup().halfmove_clock) >= AIMLESS_PLIES;
    let is_helpless = board.non_pawn_pieces(!us).is_empty();
    !board.side(!us).has_several()
        || balance(position, us) >= WINNING_LEAD && (is_helpless || is_aimless)
}
