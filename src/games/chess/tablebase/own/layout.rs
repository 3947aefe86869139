//! The numbering of a material's positions.
//!
//! A *placement* has six bits for the square of each piece: the pawns in the highest, then the white
//! king, the other pieces, and the black king in the lowest. A *row* is the 64 placements that differ
//! only in the black king's square, so that one bitboard says something of each.
//!
//! The board is mirrored to bring the first piece to the queenside, and without pawns to White's
//! half too. No position is its own image under these reflections, so they need no special cases.

use arrayvec::ArrayVec;

use crate::games::chess::tablebase::material::Material;
use crate::games::chess::{BLACK, Piece, Role, Square, WHITE};
use crate::rules::Side;

pub const MAX_PIECES: usize = 4;
pub const BLACK_KING: Piece = Piece::new(BLACK, Role::King);
pub const WHITE_KING: Piece = Piece::new(WHITE, Role::King);

/// What a square's number is XORed with to mirror its file, and its rank.
pub const MIRROR_FILE: usize = 0o07;
pub const MIRROR_RANK: usize = 0o70;

pub type Pieces = ArrayVec<(Square, Piece), MAX_PIECES>;

pub struct Layout {
    pub material: Material,
    /// Each piece, and the shift of its square in a placement.
    pub slots: ArrayVec<(Piece, usize), MAX_PIECES>,
    /// The shift of the first piece.
    pub top: usize,
    /// The lowest bit of every piece's square.
    ones: usize,
    has_pawns: bool,
}

impl Layout {
    pub fn new(material: Material) -> Self {
        let (pawns, others): (Vec<_>, Vec<_>) =
            material.pieces().partition(|piece| piece.role() == Role::Pawn);
        let pieces = pawns.into_iter().chain([WHITE_KING]).chain(others).chain([BLACK_KING]);
        let slots = ArrayVec::from_iter(pieces.zip((0..material.size()).rev().map(|it| 6 * it)));
        let ones = slots.iter().map(|(_, shift)| 1 << shift).sum();
        Self { material, top: slots[0].1, ones, slots, has_pawns: material.has_pawns() }
    }

    /// The number of positions with one side to move.
    pub fn len(&self) -> usize {
        (if self.has_pawns { 7 * 4 } else { 4 * 4 }) << self.top
    }

    /// What each square must be XORed with before the placement has an index.
    #[inline(always)]
    pub fn mirror(&self, placement: usize) -> usize {
        let first = placement >> self.top;
        let is_far = first & 32 != 0 && !self.has_pawns;
        (if first & 4 != 0 { MIRROR_FILE } else { 0 }) | if is_far { MIRROR_RANK } else { 0 }
    }

    #[inline(always)]
    pub fn index(&self, placement: usize) -> usize {
        let mirrored = placement ^ (self.mirror(placement) * self.ones);
        // The highest bit of the first piece's file is now zero, and is left out.
        let below = (4 << self.top) - 1;
        mirrored & below | mirrored >> 1 & !below
    }

    /// The inverse of [`index`](Self::index).
    #[inline(always)]
    pub fn placement(&self, index: usize) -> usize {
        let below = (4 << self.top) - 1;
        index & below | (index & !below) << 1
    }

    pub fn pieces(&self, placement: usize) -> Pieces {
        let square = |shift: usize| Square::from_index((placement >> shift) as u8);
        self.slots.iter().map(|&(piece, shift)| (square(shift), piece)).collect()
    }

    /// Where a position of this material is, whichever side is the stronger.
    pub fn locate(&self, pieces: &Pieces, turn: Side) -> Location {
        let is_swapped = Material::from_iter(pieces.iter().map(|it| it.1)) != self.material;
        let side = |side: Side| if is_swapped { !side } else { side };
        let mut location = Location { placement: 0, turn: side(turn), black_king_shift: 0 };
        let mut free = self.slots.clone();
        for &(square, piece) in pieces {
            let wanted = Piece::new(side(piece.side()), piece.role());
            let slot = free.iter().position(|slot| slot.0 == wanted);
            let (_, shift) = free.swap_remove(slot.expect("the table is of this material"));
            location.placement |=
                (square.index() ^ if is_swapped { MIRROR_RANK } else { 0 }) << shift;
            if piece == BLACK_KING {
                location.black_king_shift = shift;
            }
        }
        location
    }
}

pub struct Location {
    pub placement: usize,
    pub turn: Side,
    /// Where the black king went, which is the white king's place if the colours were swapped.
    pub black_king_shift: usize,
}
