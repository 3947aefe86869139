//! Judges a position without searching, by a few rules of thumb that players also use.

use super::tapered::Tapered;
use crate::games::chess::square::forward;
use crate::games::chess::{Bitboard, Board, Piece, Position, Role, Square, WHITE, attacks};
use crate::rules::{Position as _, Side};

/// What is valued in one role.
struct Weights {
    material: Tapered,
    /// For each step towards the centre.
    centrality: Tapered,
    /// For each safe square that it attacks.
    mobility: Tapered,
}

const fn weights(material: (i32, i32), centrality: (i32, i32), mobility: (i32, i32)) -> Weights {
    Weights {
        material: Tapered::new(material.0, material.1),
        centrality: Tapered::new(centrality.0, centrality.1),
        mobility: Tapered::new(mobility.0, mobility.1),
    }
}

const PAWN: Weights = weights((85, 110), (3, 0), (0, 0));
const KNIGHT: Weights = weights((285, 275), (8, 6), (4, 4));
const BISHOP: Weights = weights((300, 295), (3, 3), (4, 4));
const ROOK: Weights = weights((450, 510), (1, 0), (2, 4));
const QUEEN: Weights = weights((930, 940), (0, 5), (1, 3));
const KING: Weights = weights((0, 0), (-12, 10), (0, 0));
const WEIGHTS: [Weights; 6] = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING];

const TEMPO: i32 = 10;
const BISHOP_PAIR: Tapered = Tapered::new(25, 45);
const UNDEVELOPED_MINOR: Tapered = Tapered::new(-12, 0);
/// For a rook's file being free of its own pawns, and again if it is free of all.
const OPEN_FILE: Tapered = Tapered::new(14, 5);
/// For each attack on a square beside the enemy king.
const KING_PRESSURE: Tapered = Tapered::new(7, 1);
/// For each file at the king with a pawn close in front, and again if it is right in front.
const SHELTER: Tapered = Tapered::new(10, 0);

const PAWN_ADVANCE: Tapered = Tapered::new(0, 4);
const CENTRE_PAWN: Tapered = Tapered::new(16, 0);
const DOUBLED_PAWN: Tapered = Tapered::new(-10, -18);
const ISOLATED_PAWN: Tapered = Tapered::new(-10, -12);
/// Times the square of the ranks that it has advanced.
const PASSED_PAWN: Tapered = Tapered::new(2, 4);
/// For each rank advanced and each step that its king is nearer than the other.
const PASSED_PAWN_ESCORT: Tapered = Tapered::new(0, 3);

/// The least material lead that wins without pawns.
const WINNING_LEAD: i32 = 400;
/// What a lead that can't win is divided by.
const DRAWISH_DIVISOR: i32 = 8;
/// For each step of the losing king towards a corner.
const CORNERING: i32 = 14;
/// For each step of the winning king towards the other.
const APPROACH: i32 = 12;

const MOST_CENTRAL: i32 = 6;
/// The files and ranks between opposite corners.
const WIDEST_GAP: i32 = 14;

/// The value for the side to move, in hundredths of a pawn.
pub(super) fn evaluate(position: &Position) -> i32 {
    let (board, us) = (position.board(), position.turn());
    let score = (assets(board, us) - assets(board, !us)).blend(board) + TEMPO;
    if score >= 0 { as_lead(board, us, score) } else { -as_lead(board, !us, -score) }
}

pub(super) fn material(role: Role) -> Tapered {
    WEIGHTS[role.index()].material
}

fn assets(board: &Board, side: Side) -> Tapered {
    let safe = !board.side(side) & !attacks::pawns(!side, board.pieces(!side, Role::Pawn));
    let of_role = |role: Role| {
        let weights = &WEIGHTS[role.index()];
        let value = |square| {
            let particular = match role {
                Role::Pawn => pawn(board, side, square),
                Role::King => shelter(board, side, square),
                _ => activity(board, Piece::new(side, role), square, safe),
            };
            weights.material + weights.centrality * centrality(square) + particular
        };
        board.pieces(side, role).into_iter().map(value).sum::<Tapered>()
    };
    let has_pair = board.pieces(side, Role::Bishop).has_several();
    Role::ALL.into_iter().map(of_role).sum::<Tapered>() + BISHOP_PAIR * has_pair.into()
}

fn activity(board: &Board, piece: Piece, square: Square, safe: Bitboard) -> Tapered {
    let (side, role) = (piece.side(), piece.role());
    let attacked = attacks::of(piece, square, board.occupied());
    let pressure = attacked & attacks::king(board.king(!side));
    let placement = match role {
        Role::Knight | Role::Bishop => UNDEVELOPED_MINOR * (square.rank_for(side) == 0).into(),
        Role::Rook => {
            let pawns = board.role(Role::Pawn) & Bitboard::file(square.file());
            let is_half_open = !pawns.intersects(board.side(side));
            OPEN_FILE * (i32::from(is_half_open) + i32::from(pawns.is_empty()))
        }
        _ => Tapered::default(),
    };
    WEIGHTS[role.index()].mobility * (attacked & safe).count() as i32
        + KING_PRESSURE * pressure.count() as i32
        + placement
}

fn pawn(board: &Board, side: Side, square: Square) -> Tapered {
    let (ours, theirs) = (board.pieces(side, Role::Pawn), board.pieces(!side, Role::Pawn));
    let file = Bitboard::file(square.file());
    let ahead = file & ranks_ahead(side, square);
    let advance = i32::from(square.rank_for(side)) - 1;
    let value = PAWN_ADVANCE * advance
        + CENTRE_PAWN * (centrality(square) == MOST_CENTRAL).into()
        + DOUBLED_PAWN * ours.intersects(ahead).into()
        + ISOLATED_PAWN * (!ours.intersects(file.beside())).into();
    if ours.intersects(ahead) || theirs.intersects(ahead | ahead.beside()) {
        return value;
    }
    let steps =
        |side_of_king| i32::from(board.king(side_of_king).distance(square.offset(forward(side))));
    value + (PASSED_PAWN * advance + PASSED_PAWN_ESCORT * (steps(!side) - steps(side))) * advance
}

fn shelter(board: &Board, side: Side, king: Square) -> Tapered {
    let pawns = board.pieces(side, Role::Pawn);
    let front = (king.bit() | king.bit().beside()).shift(forward(side));
    let near = pawns & front;
    let covered = near | pawns.shift(-forward(side)) & front;
    SHELTER * (near.count() + covered.count()) as i32
}

/// Corrects the leader's score in endings where the usual terms mislead.
fn as_lead(board: &Board, leader: Side, score: i32) -> i32 {
    let has_pawns = |side| !board.pieces(side, Role::Pawn).is_empty();
    if has_pawns(leader) && has_pawns(!leader) {
        return score;
    }
    let force = |side| -> i32 {
        let roles = board.officers(side).into_iter().filter_map(|square| board.role_at(square));
        roles.map(|role| material(role).end).sum()
    };
    let only_knights = board.officers(leader) == board.pieces(leader, Role::Knight);
    let is_winning = force(leader) - force(!leader) >= WINNING_LEAD && !only_knights;
    match (is_winning, has_pawns(leader)) {
        (true, _) => score + mop_up(board, leader),
        (false, true) => score,
        (false, false) => score / DRAWISH_DIVISOR,
    }
}

/// A king is mated at the edge, with the other king's help.
fn mop_up(board: &Board, leader: Side) -> i32 {
    let (hunter, hunted) = (board.king(leader), board.king(!leader));
    let gap = hunter.file().abs_diff(hunted.file()) + hunter.rank().abs_diff(hunted.rank());
    CORNERING * (MOST_CENTRAL - centrality(hunted)) + APPROACH * (WIDEST_GAP - i32::from(gap))
}

/// From 0 in a corner to [`MOST_CENTRAL`] on the four middle squares.
fn centrality(square: Square) -> i32 {
    let from_edge = |line: u8| i32::from(line.min(7 - line));
    from_edge(square.file()) + from_edge(square.rank())
}

fn ranks_ahead(side: Side, square: Square) -> Bitboard {
    let ranks = 8 * (square.rank_for(side) + 1);
    Bitboard(if side == WHITE { u64::MAX << ranks } else { u64::MAX >> ranks })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::Variant;

    fn value(fen: &str) -> i32 {
        evaluate(&Position::from_fen(fen, Variant::Standard).unwrap())
    }

    #[test]
    fn both_colours_are_judged_alike() {
        assert_eq!(
            value("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w"),
            value("r3k2r/pppbbppp/2n2q1P/1P2p3/3pn3/BN2PNP1/P1PPQPB1/R3K2R b"),
        );
    }

    #[test]
    fn a_pawn_is_worth_more_than_a_bishop_that_cannot_mate() {
        assert!(value("4k3/8/8/8/8/8/4P3/4K3 w") > value("4k3/8/8/8/8/8/4B3/4K3 w"));
    }
}
