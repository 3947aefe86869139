//! Chess and Chess960.
//!
//! Text is read into a [`Setup`], which is validated once into a [`Position`]. From there on only
//! legal moves are generated, so every position stays valid.
//!
//! ```
//! use plywood::games::chess::{Position, Variant};
//! use plywood::rules::Position as _;
//!
//! let position = Position::from_fen("6k1/8/6K1/8/8/8/8/1R6 w - - 0 1", Variant::Standard)?;
//! let mate = position.parse_move("b1b8")?;
//! assert_eq!(position.san(mate), "Rb8#");
//! assert_eq!(position.play(mate).count_moves(), 0);
//! # Ok::<(), plywood::language::Message>(())
//! ```

mod attacks;
mod bitboard;
mod blockade;
mod board;
mod castling;
mod coach;
#[cfg(feature = "server")]
mod drawing;
mod ending;
mod endings;
mod engine;
mod explorer;
mod formats;
mod generator;
mod gestures;
mod mini;
mod moves;
mod notation;
mod packing;
mod people;
mod piece;
mod position;
mod puzzles;
mod rulebook;
mod setup;
mod sliders;
mod sprites;
mod square;
mod start;
pub mod tablebase;
mod teaching;
#[cfg(feature = "train")]
pub mod train;
mod uci;
mod view;
mod zobrist;

pub(super) use self::formats::DIALECT as PGN_DIALECT;
pub(super) use self::mini::FAMILY as MINI_FAMILY;
pub use bitboard::Bitboard;
pub use board::Board;
pub use engine::ChessEngine;
pub use generator::{MoveSink, Scope};
pub use moves::{Move, MoveKind};
pub use notation::MoveError;
pub use piece::{BLACK, Piece, Role, WHITE};
pub use position::Position;
pub use rulebook::Chess;
pub use setup::{Setup, Variant};
pub use sliders::{Portable, Sliders};
pub use square::Square;
pub use start::StartNumber;

use crate::contract::{Family, MenuItem, erase};

/// Chess and Chess960, for the registry.
pub const FAMILY: Family = Family {
    name: "chess",
    menu: &[
        MenuItem {
            name: "chess",
            variants: &[
                "minichess:pawns",
                "minichess:knight",
                "minichess:bishop",
                "minichess:rook",
                "minichess:queen",
            ],
            showcase: ("chess", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6"),
        },
        MenuItem { name: "chess960", variants: &[], showcase: ("chess960:0", "c4 c5 b3") },
    ],
    name_forms: &["chess", "chess960", "chess960:N"],
    lookup: |name| Some(Chess::named(name)?.map(erase)),
    #[cfg(feature = "server")]
    drawings: &[drawing::PIECES],
    #[cfg(not(feature = "server"))]
    drawings: &[],
    player_tags: formats::PLAYER_TAGS,
    start_tags: &["Variant", "SetUp", "FEN"],
    formats: formats::FORMATS,
    binary_formats: &[],
    sgf: None,
    prefers_sgf: false,
    has_strict_moves: true,
    protocols: &[uci::UCI],
    ratings: &engine::RATINGS,
    bench: &[
        ("chess", "", 8),
        ("chess", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Bg5 e6 f4 Qb6 Qd2 Qxb2", 8),
        ("chess", "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5 O-O Nc6 d5 Ne7", 8),
        ("chess", "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6 d4 exd4 Qxd4 Qxd4 Nxd4 Bc5 Be3 Bxd4 Bxd4", 8),
        ("chess960:0", "c4 c5 b3", 8),
    ],
};
