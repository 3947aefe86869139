//! The number of a position within a part of a table.
//!
//! The pieces form groups. The leading group is placed up to symmetry: the pawns of one side, or
//! three different pieces, or else the kings. Each later group is like pieces on free squares. The
//! index has a digit for each group, in an order that the file chooses.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::MAX_PIECES;
use crate::games::chess::{Board, Piece, Role, Square};

type Squares = ArrayVec<u8, MAX_PIECES>;

/// The squares of the triangle a1-d1-d4: those off the diagonal first.
const TRIANGLE: [u8; 10] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];
const THREE_PIECE_PLACEMENTS: u64 = 31_332;
const KING_PLACEMENTS: u64 = 462;

/// The number of each legal pair of kings, by the first one's place in the triangle.
static KING_PAIRS: LazyLock<[[u16; 64]; 10]> = LazyLock::new(|| {
    let mut pairs =
        Vec::from_iter((0..10).flat_map(|place| (0..64).map(move |king| (place, king))));
    pairs.retain(|&(place, king)| {
        Square::from_index(TRIANGLE[place]).distance(Square::from_index(king)) > 1
            && (height(TRIANGLE[place]) != 0 || height(king) <= 0)
    });
    pairs.sort_by_key(|&(place, king)| height(TRIANGLE[place]) == 0 && height(king) == 0);
    let mut numbers = [[0; 64]; 10];
    for ((place, king), number) in pairs.into_iter().zip(0..) {
        numbers[place][usize::from(king)] = number;
    }
    numbers
});

pub struct Encoding {
    pub pieces: Vec<Piece>,
    groups: Vec<Group>,
    /// How many positions it numbers.
    pub size: u64,
}

struct Group {
    length: usize,
    /// The weight of its digit.
    factor: u64,
}

impl Encoding {
    /// `order` has the places of the leading group's digit and, if both sides have pawns, the next
    /// group's. `file` is the leading pawn's. Gives `None` if these make no encoding.
    pub fn new(pieces: Vec<Piece>, order: &[u8], file: u8) -> Option<Self> {
        let count = |piece: &Piece| pieces.iter().filter(|other| *other == piece).count();
        let has_pawns = pieces.iter().any(|piece| piece.role() == Role::Pawn);
        let (leading, placements) = if has_pawns {
            let leading = count(pieces.first().filter(|piece| piece.role() == Role::Pawn)?);
            (leading, pawn_placements(leading, file, 7))
        } else if pieces.iter().filter(|piece| count(piece) == 1).count() >= 3 {
            (3, THREE_PIECE_PLACEMENTS)
        } else {
            (2, KING_PLACEMENTS)
        };
        let later = pieces[leading..].chunk_by(|one, other| one == other).map(<[_]>::len);
        let mut groups = Vec::from_iter(
            [leading].into_iter().chain(later).map(|length| Group { length, factor: 0 }),
        );

        let (mut size, mut unordered) = (1_u64, order.len()..groups.len());
        for place in 0..groups.len() {
            let ordered = order.iter().position(|&it| usize::from(it) == place);
            let group = ordered.or_else(|| unordered.next())?;
            let (length, start) = (groups.get(group)?.length, start(&groups, group));
            groups[group].factor = size;
            size *= match pieces[start].role() {
                _ if group == 0 => placements,
                Role::Pawn => binomial(48 - start as u64, length),
                _ => binomial(64 - start as u64, length),
            };
        }
        Some(Self { pieces, groups, size })
    }

    /// The file, from a to d, whose part of the table has this position.
    pub fn file(&self, board: &Board, is_swapped: bool) -> usize {
        let pawns = squares_of(board, self.pieces[0], is_swapped);
        let has_pawns = self.pieces[0].role() == Role::Pawn;
        if has_pawns { pawns.map(edge_distance).min().unwrap_or(0).into() } else { 0 }
    }

    pub fn index(&self, board: &Board, is_swapped: bool) -> Option<u64> {
        let mut squares = Squares::new();
        for (slot, &piece) in self.pieces.iter().enumerate() {
            let earlier = self.pieces[..slot].iter().filter(|&&other| other == piece).count();
            squares.push(squares_of(board, piece, is_swapped).nth(earlier)?);
        }
        let leading = self.groups[0].length;
        let digit = if self.pieces[0].role() == Role::Pawn {
            leading_pawns(&mut squares, leading)
        } else {
            leading_pieces(&mut squares, leading)?
        };

        let (mut index, mut start) = (digit * self.groups[0].factor, leading);
        for group in &self.groups[1..] {
            let first_square = if self.pieces[start].role() == Role::Pawn { 8 } else { 0 };
            let (earlier, later) = squares.split_at_mut(start);
            later[..group.length].sort_unstable();
            for (&square, count) in later.iter().zip(1..=group.length) {
                let free = rank_among_free(square, earlier).checked_sub(first_square)?;
                index += binomial(free, count) * group.factor;
            }
            start += group.length;
        }
        (index < self.size).then_some(index)
    }
}

fn start(groups: &[Group], group: usize) -> usize {
    groups[..group].iter().map(|group| group.length).sum()
}

/// Where a table's piece stands, seen from the other side if the colours are swapped.
fn squares_of(board: &Board, piece: Piece, is_swapped: bool) -> impl Iterator<Item = u8> {
    let (side, mirror) = if is_swapped { (!piece.side(), 0o70) } else { (piece.side(), 0) };
    board.pieces(side, piece.role()).into_iter().map(move |square| square.index() as u8 ^ mirror)
}

fn binomial(from: u64, chosen: usize) -> u64 {
    (0..chosen as u64).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

/// A square's number if the taken ones are not counted.
fn rank_among_free(square: u8, taken: &[u8]) -> u64 {
    u64::from(square) - taken.iter().filter(|&&other| other < square).count() as u64
}

fn edge_distance(square: u8) -> u8 {
    (square % 8).min(7 - square % 8)
}

/// How far a square is above the diagonal a1-h8.
fn height(square: u8) -> i8 {
    (square / 8).cast_signed() - (square % 8).cast_signed()
}

fn mirror_if(squares: &mut [u8], bit: u8, mirror: u8) {
    if squares[0] & bit != 0 {
        squares.iter_mut().for_each(|square| *square ^= mirror);
    }
}

/// Numbers the pawns' squares from 47 down: by distance from the edge, then by rank, then by wing.
fn pawn_number(square: u8) -> u64 {
    u64::from(47 - 12 * edge_distance(square) - 2 * (square / 8 - 1) - square % 8 / 4)
}

/// The placements of some pawns whose leader is on this file and below this rank.
fn pawn_placements(pawns: usize, file: u8, rank: u8) -> u64 {
    (1..rank).map(|lower| binomial(pawn_number(8 * lower + file), pawns - 1)).sum()
}

fn leading_pawns(squares: &mut [u8], pawns: usize) -> u64 {
    squares[..pawns].sort_unstable_by_key(|&square| std::cmp::Reverse(pawn_number(square)));
    mirror_if(squares, 0o04, 0o07);
    squares[1..pawns].sort_unstable_by_key(|&square| pawn_number(square));
    let others = (1..pawns).map(|count| binomial(pawn_number(squares[count]), count));
    pawn_placements(pawns, squares[0] % 8, squares[0] / 8) + others.sum::<u64>()
}

fn leading_pieces(squares: &mut [u8], pieces: usize) -> Option<u64> {
    mirror_if(squares, 0o04, 0o07);
    mirror_if(squares, 0o40, 0o70);
    let first_off_diagonal = squares[..pieces].iter().position(|&square| height(square) != 0);
    if first_off_diagonal.is_some_and(|slot| height(squares[slot]) > 0) {
        squares.iter_mut().for_each(|square| *square = *square % 8 * 8 + *square / 8);
    }
    let place = TRIANGLE.iter().position(|&square| square == squares[0])?;
    if pieces == 2 {
        return Some(KING_PAIRS[place][usize::from(squares[1])].into());
    }

    let free = |slot: usize| rank_among_free(squares[slot], &squares[..slot]);
    let diagonal =
        |slot: usize| u64::from(squares[slot] / 8) - (u64::from(squares[slot]) - free(slot));
    // One of the 28 squares below the diagonal.
    let below = |slot: usize| {
        let rank = u64::from(squares[slot] / 8);
        u64::from(squares[slot]) - (rank + 1) * (rank + 2) / 2
    };
    const FIRST_OFF: u64 = 6 * 63 * 62;
    const SECOND_OFF: u64 = FIRST_OFF + 4 * 28 * 62;
    const THIRD_OFF: u64 = SECOND_OFF + 4 * 7 * 28;
    Some(match first_off_diagonal {
        Some(0) => (place as u64 * 63 + free(1)) * 62 + free(2),
        Some(1) => FIRST_OFF + (diagonal(0) * 28 + below(1)) * 62 + free(2),
        Some(_) => SECOND_OFF + (diagonal(0) * 7 + diagonal(1)) * 28 + below(2),
        None => THIRD_OFF + (diagonal(0) * 7 + diagonal(1)) * 6 + diagonal(2),
    })
}
