//! How large the board is drawn, and where each cell lands.

use ratatui::layout::{Position, Rect, Size};

use crate::contract::{Cell, Layout};

/// Room for the row labels on the left, and the column labels below.
pub const LABELS: Size = Size::new(3, 1);
/// The smallest cell. Characters are about twice as tall as they are wide.
const SMALLEST_CELL: Size = Size::new(2, 1);
const TALLEST_CELL: u16 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Geometry {
    /// The top left corner of the top left cell.
    pub origin: Position,
    pub cell: Size,
    columns: u16,
    rows: u16,
    is_flipped: bool,
}

impl Geometry {
    /// The largest board that fits in `room` with its labels, if any does.
    pub fn fit(layout: &Layout, room: Size, is_flipped: bool) -> Option<Self> {
        // An odd width centres one character; from four lines up, a cell holds a picture instead.
        let squares = (1..=TALLEST_CELL)
            .rev()
            .map(|height| Size::new(2 * height + u16::from(height < 4), height));
        let mut boards =
            squares.chain([SMALLEST_CELL]).map(|cell| Self::new(layout, cell, is_flipped));
        boards.find(|board| board.size().width <= room.width && board.size().height <= room.height)
    }

    pub fn smallest(layout: &Layout) -> Size {
        Self::new(layout, SMALLEST_CELL, false).size()
    }

    fn new(layout: &Layout, cell: Size, is_flipped: bool) -> Self {
        let (columns, rows) = (layout.columns.len() as u16, layout.rows.len() as u16);
        Self { origin: Position::ORIGIN, cell, columns, rows, is_flipped }
    }

    /// The size of the board with its labels.
    pub fn size(&self) -> Size {
        Size::new(
            self.columns * self.cell.width + LABELS.width,
            self.rows * self.cell.height + LABELS.height,
        )
    }

    pub fn area_of(&self, cell: Cell) -> Rect {
        let seen = self.oriented(cell.0);
        let x = self.origin.x + seen % self.columns * self.cell.width;
        let y = self.origin.y + seen / self.columns * self.cell.height;
        Rect::from((Position::new(x, y), self.cell))
    }

    pub fn cell_at(&self, position: Position) -> Option<Cell> {
        let column = position.x.checked_sub(self.origin.x)? / self.cell.width;
        let row = position.y.checked_sub(self.origin.y)? / self.cell.height;
        (column < self.columns && row < self.rows)
            .then(|| Cell(self.oriented(row * self.columns + column)))
    }

    fn oriented(&self, index: u16) -> u16 {
        if self.is_flipped { self.columns * self.rows - 1 - index } else { index }
    }
}
