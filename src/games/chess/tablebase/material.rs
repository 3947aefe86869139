use std::fmt;

use crate::games::chess::{BLACK, Board, Piece, Role, WHITE};
use crate::rules::Side;

/// How many of each piece there are beside the kings: for each side, four bits to a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Material([u32; 2]);

/// The roles in the order of a table's name.
const ROLES: [Role; 5] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
/// A side's total is kept above its counts, so that more pieces compare as stronger.
const TOTAL_SHIFT: usize = 24;

impl Material {
    pub const KINGS: Self = Self([0; 2]);

    pub fn of(board: &Board) -> Self {
        board.iter().map(|(_, piece)| piece).collect()
    }

    /// Reads a name such as `KRPvKR`, of at most `max_pieces`.
    pub fn from_name(name: &str, max_pieces: usize) -> Option<Self> {
        let (white, black) = name.split_once('v').filter(|_| name.len() <= max_pieces + 1)?;
        let pieces = |side, letters: &str| {
            Vec::from_iter(
                letters.bytes().filter_map(Role::from_letter).map(|it| Piece::new(side, it)),
            )
        };
        let material = Self::from_iter([pieces(WHITE, white), pieces(BLACK, black)].concat());
        (material.to_string() == name).then_some(material)
    }

    fn unit(role: Role) -> u32 {
        if role == Role::King { 0 } else { 1 << TOTAL_SHIFT | 1 << (4 * role.index()) }
    }

    #[must_use]
    pub fn with(mut self, piece: Piece) -> Self {
        self.0[piece.side() as usize] += Self::unit(piece.role());
        self
    }

    #[must_use]
    pub fn without(mut self, piece: Piece) -> Self {
        self.0[piece.side() as usize] -= Self::unit(piece.role());
        self
    }

    /// How many there are of a piece.
    pub fn count(self, side: Side, role: Role) -> usize {
        if role == Role::King {
            1
        } else {
            self.0[side as usize] as usize >> (4 * role.index()) & 15
        }
    }

    /// The number of pieces, kings included.
    pub fn size(self) -> usize {
        2 + self.0.iter().map(|&counts| counts as usize >> TOTAL_SHIFT).sum::<usize>()
    }

    pub fn has_pawns(self) -> bool {
        self.count(WHITE, Role::Pawn) + self.count(BLACK, Role::Pawn) > 0
    }

    pub fn is_symmetric(self) -> bool {
        self.0[0] == self.0[1]
    }

    /// The same with White as the stronger side, as tables have it.
    #[must_use]
    pub fn normalized(self) -> Self {
        let [white, black] = self.0;
        Self([white.max(black), white.min(black)])
    }

    /// Every piece but the kings.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Side::BOTH
            .into_iter()
            .flat_map(move |side| self.roles(side).map(move |it| Piece::new(side, it)))
    }

    fn roles(self, side: Side) -> impl Iterator<Item = Role> {
        ROLES.into_iter().flat_map(move |role| std::iter::repeat_n(role, self.count(side, role)))
    }

    /// The normalized materials that a capture, a promotion or both in one move lead to.
    pub fn successors(self) -> Vec<Self> {
        let mut successors = Vec::from_iter(self.pieces().map(|victim| self.without(victim)));
        for pawn in self.pieces().filter(|piece| piece.role() == Role::Pawn) {
            for role in Role::PROMOTIONS {
                let promoted = self.without(pawn).with(Piece::new(pawn.side(), role));
                let victims =
                    self.pieces().filter(|it| it.side() != pawn.side() && it.role() != Role::Pawn);
                successors.extend(victims.map(|victim| promoted.without(victim)).chain([promoted]));
            }
        }
        successors.iter_mut().for_each(|material| *material = material.normalized());
        successors.sort();
        successors.dedup();
        successors
    }
}

impl FromIterator<Piece> for Material {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        pieces.into_iter().fold(Self::KINGS, Self::with)
    }
}

impl fmt::Display for Material {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = |side| String::from_iter(self.roles(side).map(Role::letter));
        write!(formatter, "K{}vK{}", letters(WHITE), letters(BLACK))
    }
}
