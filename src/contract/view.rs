//! What a front end needs to draw a game without knowing its rules.

use serde::{Deserialize, Serialize, Serializer};

use crate::language::Message;
use crate::rules::{BySide, Side};

/// A place on the board, counted in reading order from the top left of the unflipped board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Cell(pub u16);

/// A kind of thing that stands on a cell. In JSON it is its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Unique across games. Stylesheets draw it, and the message `piece-{id}` names it.
    pub id: &'static str,
    /// Whose it is.
    pub side: Side,
    /// How a plain text board shows it.
    pub letter: char,
    /// How a terminal shows it where colour tells the sides apart: one column wide.
    pub glyph: char,
    /// How a terminal shows it where there is room: a byte for each row of 8 by 8 pixels.
    pub sprite: [u8; 8],
}

impl Piece {
    /// The sprite of a disc or a stone.
    #[rustfmt::skip]
    pub const ROUND: [u8; 8] =
        Self::sprite(["        ", "  ####  ", " ###### ", " ###### ", " ###### ", " ###### ", "  ####  ", "        "]);

    /// The sprite that is drawn by these rows of `#` and spaces.
    pub const fn sprite(rows: [&str; 8]) -> [u8; 8] {
        let (mut sprite, mut pixel) = ([0; 8], 0);
        while pixel < 64 {
            let (row, column) = (pixel / 8, pixel % 8);
            sprite[row] |= ((rows[row].as_bytes()[column] == b'#') as u8) << (7 - column);
            pixel += 1;
        }
        sprite
    }

    /// What a person calls it.
    pub fn name(self) -> Message {
        Message::new(format!("piece-{}", self.id))
    }
}

impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

/// The shape and look of a game's board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    /// The label of each column, from the left.
    pub columns: Vec<String>,
    /// The label of each row, from the top.
    pub rows: Vec<String>,
    /// Chooses the board's art in the family's stylesheet.
    pub theme: &'static str,
    /// The colours of empty cells in a terminal, as `0xRRGGBB`: the top left one, then its neighbour.
    pub cell_colours: [u32; 2],
    /// The colours of each side's glyphs in a terminal.
    pub side_colours: BySide<u32>,
    /// Every piece that can appear. Each side's last piece is its [`emblem`](Self::emblem).
    pub pieces: &'static [Piece],
    /// Whether pieces slide, so that each side has its own edge of the board. Otherwise they are
    /// placed, and both sides look at the board the same way up.
    pub sliding: bool,
}

impl Layout {
    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        (0..self.columns.len() * self.rows.len()).map(|index| Cell(index as u16))
    }

    /// The cell in this column and row, both counted from 0 at the top left.
    pub fn cell(&self, column: usize, row: usize) -> Option<Cell> {
        let width = self.columns.len();
        (column < width && row < self.rows.len()).then(|| Cell((row * width + column) as u16))
    }

    /// The column and row of a cell.
    pub fn coordinates(&self, cell: Cell) -> (usize, usize) {
        (usize::from(cell.0) % self.columns.len(), usize::from(cell.0) / self.columns.len())
    }

    /// The cell in the middle, or the one just below and to the right of that.
    pub fn centre(&self) -> Cell {
        self.cell(self.columns.len() / 2, self.rows.len() / 2).expect("a board has a centre")
    }

    /// How many steps, straight or diagonal, lead from one cell to another.
    pub fn distance(&self, one: Cell, other: Cell) -> usize {
        let (one, other) = (self.coordinates(one), self.coordinates(other));
        one.0.abs_diff(other.0).max(one.1.abs_diff(other.1))
    }

    /// The id of the piece that stands for a side.
    pub fn emblem(&self, side: Side) -> Option<&'static str> {
        self.pieces.iter().rfind(|piece| piece.side == side).map(|piece| piece.id)
    }

    /// The side whose pieces are the lighter.
    pub fn light_side(&self) -> Side {
        if self.side_colours.first > self.side_colours.second { Side::First } else { Side::Second }
    }

    /// Whether the board has this width and height, if they are known.
    pub fn fits(&self, size: Option<(usize, usize)>) -> bool {
        size.is_none_or(|size| size == (self.columns.len(), self.rows.len()))
    }

    /// The cell with this name, such as `e4`.
    pub fn named(&self, name: &str) -> Option<Cell> {
        let (column, row) = name.split_at_checked(1)?;
        let place = |labels: &[String], label| labels.iter().position(|other| other == label);
        self.cell(place(&self.columns, column)?, place(&self.rows, row)?)
    }

    /// What players call a cell.
    pub fn name(&self, cell: Cell) -> String {
        let (column, row) = self.coordinates(cell);
        format!("{}{}", self.columns[column], self.rows[row])
    }
}

/// What a person does to make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Gesture {
    /// The piece to pick up. Without one, a new piece is placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from: Option<Cell>,
    /// Where it goes.
    pub to: Cell,
    /// What to choose, where several moves share the two cells.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(value_type = Option<String>))]
    pub choice: Option<Piece>,
}

impl Gesture {
    /// Places a piece.
    pub const fn place(to: Cell) -> Self {
        Self { from: None, to, choice: None }
    }
}

/// What a move does to one piece: it appears, vanishes, slides or changes.
///
/// To apply a move, lift every effect's `from` and then set down every `to`. To undo it, swap them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Effect {
    /// Where and what it was.
    #[cfg_attr(feature = "server", schema(value_type = Option<(u16, String)>))]
    pub from: Option<(Cell, Piece)>,
    /// Where and what it is now.
    #[cfg_attr(feature = "server", schema(value_type = Option<(u16, String)>))]
    pub to: Option<(Cell, Piece)>,
}

/// A cell that the rules draw attention to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Mark {
    /// Which cell.
    pub cell: Cell,
    /// Why.
    pub kind: MarkKind,
}

/// Why a cell is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum MarkKind {
    /// The piece here must be saved at once.
    Danger,
    /// The piece here is part of what won the game.
    Win,
    /// The side to move may not play here.
    Forbidden,
    /// A move here has been proposed under an opening rule.
    Proposed,
}

/// What is shown beside a player's name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Tally {
    /// The side's pieces, where their number decides the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// The opponent's pieces that this side has taken in excess of its own losses, least first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "server", schema(value_type = Vec<String>))]
    pub captured: Vec<Piece>,
    /// How far this side is ahead in material, if it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead: Option<u32>,
}

/// What is shown of a position, apart from its pieces.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct Scene {
    /// The marked cells.
    pub marks: Vec<Mark>,
    /// Each side's tally.
    pub tally: BySide<Tally>,
}

/// A legal move, with all that is needed to offer it and to show it at once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct MoveOption {
    /// The move's id.
    pub id: String,
    /// The move as players write it.
    pub notation: String,
    /// Each way to make it, the usual one first. A pass has none.
    pub gestures: Vec<Gesture>,
    /// What it does.
    pub effects: Vec<Effect>,
}

/// How a score sheet numbers a ply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Numbering {
    /// A move and its reply share a number.
    Shared,
    /// It has a number to itself.
    Own,
    /// It is a pass between moves that have their own numbers.
    Unnumbered,
}

/// A move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// The move.
    pub played: MoveOption,
    /// Who made it.
    pub side: Side,
    /// Its number on a score sheet. A ply that has none there has the next move's.
    pub number: u32,
    /// Whose number that is.
    pub numbering: Numbering,
    /// The move as it would be read aloud.
    pub spoken: Message,
    /// The position after it.
    pub scene: Scene,
}
