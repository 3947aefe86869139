use chess_diagram::{Options, Theme, render_svg};

use crate::contract::Drawing;

/// A transparent sprite sheet of 8 by 8 cells: White's K, Q, R, B, N and P in the top row, and
/// Black's below them.
pub(super) const PIECES: Drawing =
    Drawing { file_name: "chess-pieces.svg", credit: "chess-pieces-credit", draw };

fn draw() -> String {
    let theme = Theme { light: "none".into(), dark: "none".into(), ..Theme::default() };
    let options = Options { coordinates: false, theme, ..Options::default() };
    render_svg("KQRBNP2/kqrbnp2/8/8/8/8/8/8 w - - 0 1", &options).expect("the FEN is well formed")
}
