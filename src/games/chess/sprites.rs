//! The pieces for a large terminal board.

use crate::contract::Piece;

/// By role, from the pawn to the king.
#[rustfmt::skip]
pub(super) const SPRITES: [[u8; 8]; 6] = [
    Piece::sprite(["        ", "        ", "   ##   ", "  ####  ", "   ##   ", "   ##   ", "  ####  ", "        "]),
    Piece::sprite(["        ", "   ##   ", "  ####  ", " ###### ", " #  ### ", "   ###  ", "  ##### ", "        "]),
    Piece::sprite(["        ", "   ##   ", "  ## #  ", "  ####  ", "   ##   ", "   ##   ", " ###### ", "        "]),
    Piece::sprite(["        ", " # ## # ", " ###### ", "  ####  ", "  ####  ", "  ####  ", " ###### ", "        "]),
    Piece::sprite(["        ", "# #  # #", "# #### #", " ###### ", "  ####  ", "  ####  ", " ###### ", "        "]),
    Piece::sprite(["   ##   ", "  ####  ", "   ##   ", " ###### ", " ###### ", "  ####  ", " ###### ", "        "]),
];
