//! Draws the board. Whatever colour says, brackets or dots say too.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::geometry::{Geometry, LABELS};
use super::{Colours, Screen};
use crate::contract::{Cell, Layout, MarkKind, Piece};

const SPRITE_PIXELS: u16 = 8;
const SIGN_COLOUR: u32 = 0x10_30_20;

/// Why a cell stands out, the most pressing reason last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Emphasis {
    LastMove,
    Marked(MarkKind),
    Capture,
    Selected,
    Cursor,
}

impl Emphasis {
    fn brackets(self) -> [char; 2] {
        match self {
            Self::LastMove => ['[', ']'],
            Self::Marked(MarkKind::Danger) => ['!', '!'],
            Self::Marked(MarkKind::Win) => ['*', '*'],
            Self::Marked(MarkKind::Forbidden) => ['#', '#'],
            Self::Capture => ['(', ')'],
            Self::Selected => ['{', '}'],
            Self::Cursor => ['>', '<'],
        }
    }

    fn colour(self) -> u32 {
        match self {
            Self::LastMove => 0xaf_af_5f,
            Self::Marked(MarkKind::Danger | MarkKind::Forbidden) => 0xd7_5f_5f,
            Self::Marked(MarkKind::Win) => 0xd7_af_00,
            Self::Capture | Self::Selected => 0x5f_af_87,
            Self::Cursor => 0x87_af_d7,
        }
    }
}

/// What one cell shows.
#[derive(Clone, Copy, Default)]
struct Face {
    piece: Option<Piece>,
    is_target: bool,
    emphasis: Option<Emphasis>,
}

impl Screen {
    pub(super) fn draw_board(&self, geometry: &Geometry, buffer: &mut Buffer) {
        let game = self.table.play().game();
        let layout = game.layout();
        let bottom = geometry.origin.y + geometry.size().height - LABELS.height;
        for (cell, face) in layout.cells().zip(self.faces()) {
            let (area, (column, row)) = (geometry.area_of(cell), layout.coordinates(cell));
            self.draw_cell(layout, face, (column + row) % 2, area, buffer);
            let label = Style::new().add_modifier(Modifier::DIM);
            buffer.set_string(
                geometry.origin.x - LABELS.width,
                middle(area).y,
                format!("{:>2}", layout.rows[row]),
                label,
            );
            buffer.set_string(middle(area).x, bottom, &layout.columns[column], label);
        }
    }

    fn faces(&self) -> Vec<Face> {
        let (play, ply) = (self.table.play(), self.shown_plies());
        let mut faces: Vec<_> =
            play.board_at(ply).into_iter().map(|piece| Face { piece, ..Face::default() }).collect();
        let targets: Vec<_> = self.reachable().map(|(_, gesture)| gesture.to).collect();
        // Where any empty cell will do, marking each would be noise.
        let is_free_for_all = self.selected.is_none()
            && targets.len() == faces.iter().filter(|face| face.piece.is_none()).count();

        let mut emphases: Vec<(Cell, Emphasis)> = Vec::new();
        for cell in targets.into_iter().filter(|_| !is_free_for_all) {
            let face = &mut faces[usize::from(cell.0)];
            face.is_target = true;
            emphases.extend(face.piece.map(|_| (cell, Emphasis::Capture)));
        }
        for choice in &self.choices {
            faces[usize::from(choice.cell.0)].piece = Some(choice.piece);
            emphases.push((choice.cell, Emphasis::Selected));
        }
        emphases
            .extend(play.last_move_cells(ply).into_iter().map(|cell| (cell, Emphasis::LastMove)));
        emphases.extend(
            play.scene_at(ply).marks.iter().map(|mark| (mark.cell, Emphasis::Marked(mark.kind))),
        );
        emphases.extend(self.selected.map(|cell| (cell, Emphasis::Selected)));
        if self.shows_cursor && !self.options.is_empty() {
            emphases.push((self.cursor, Emphasis::Cursor));
        }
        for (cell, emphasis) in emphases {
            let face = &mut faces[usize::from(cell.0)];
            face.emphasis = face.emphasis.max(Some(emphasis));
        }
        faces
    }

    fn draw_cell(
        &self,
        layout: &Layout,
        face: Face,
        shade: usize,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let centre = middle(area);
        let is_coloured = self.colours == Colours::On;
        if is_coloured {
            let ground = face.emphasis.map_or(layout.cell_colours[shade], Emphasis::colour);
            buffer.set_style(area, Style::new().bg(colour(ground)).fg(colour(SIGN_COLOUR)));
        }
        if let Some(emphasis) = face.emphasis {
            let [open, close] = emphasis.brackets();
            buffer[(area.left(), centre.y)].set_char(open);
            buffer[(area.right() - 1, centre.y)].set_char(close);
        }
        match face.piece {
            Some(piece) if is_coloured => {
                let ink = Style::new().fg(colour(layout.side_colours[piece.side]));
                if area.width >= SPRITE_PIXELS {
                    draw_sprite(piece.sprite, ink, area, buffer);
                } else {
                    buffer[centre].set_char(piece.glyph).set_style(ink);
                }
            }
            Some(piece) => drop(buffer[centre].set_char(piece.letter).set_style(Modifier::BOLD)),
            None if face.is_target => drop(buffer[centre].set_char('•')),
            // Neighbouring cells may have one colour, or none, so each needs a dot to be counted by.
            None if !is_coloured || !layout.sliding => drop(buffer[centre].set_char('·')),
            None => {}
        }
    }
}

fn middle(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + (area.height - 1) / 2)
}

/// Each character is two pixels, one above the other.
fn draw_sprite(sprite: [u8; 8], ink: Style, area: Rect, buffer: &mut Buffer) {
    let scale = area.width / SPRITE_PIXELS;
    let margin = (area.width - scale * SPRITE_PIXELS) / 2;
    let is_set = |x: u16, y: u16| {
        let pixel =
            |at: u16| Some(at.checked_sub(margin)? / scale).filter(|&pixel| pixel < SPRITE_PIXELS);
        pixel(x).zip(pixel(y)).is_some_and(|(x, y)| sprite[usize::from(y)] & (0x80 >> x) != 0)
    };
    for position in area.positions() {
        let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
        let block = match (is_set(x, y), is_set(x, y + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        buffer[position].set_char(block).set_style(ink);
    }
}

/// The nearest of the 256 colours, which every terminal has.
fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).0)
}
