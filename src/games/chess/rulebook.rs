use std::ops::RangeInclusive;
use std::sync::Arc;

use super::mini::MiniChess;
use super::{
    ChessEngine, Move, Position, StartNumber, Variant, coach, ending, explorer, gestures, notation,
    people, puzzles, teaching, view,
};
use crate::contract::{
    Case, Cell, Coaching, Diagram, Effect, Fact, Field, FieldValues, Game, Gesture, Layout,
    Orientation, Piece, Priors, PuzzleSearch, Reason, Rulebook, Scene, Turn, erase,
};
use crate::language::Message;
use crate::rules::{History, Outcome, Side};
use crate::search::{Elo, Line};

/// A game of the chess family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chess {
    /// Standard chess.
    Standard,
    /// Chess960, from this start or else from one that the seed picks.
    Chess960(Option<StartNumber>),
}

impl Chess {
    /// The game with this name, unless the name is another family's.
    pub(super) fn named(name: &str) -> Option<Result<Self, Message>> {
        match name {
            "chess" => Some(Ok(Self::Standard)),
            "chess960" => Some(Ok(Self::Chess960(None))),
            _ => Some(name.strip_prefix("chess960:")?.parse().map(Some).map(Self::Chess960)),
        }
    }

    /// Its rules of castling.
    pub fn variant(self) -> Variant {
        match self {
            Self::Standard => Variant::Standard,
            Self::Chess960(_) => Variant::Chess960,
        }
    }
}

impl Rulebook for Chess {
    type Position = Position;
    type Engine = ChessEngine;

    fn name(&self) -> String {
        match self {
            Self::Standard => "chess".to_owned(),
            Self::Chess960(None) => "chess960".to_owned(),
            Self::Chess960(Some(number)) => format!("chess960:{number}"),
        }
    }

    fn title(&self) -> Message {
        match self {
            Self::Standard => Message::new("game-chess"),
            Self::Chess960(None) => Message::new("game-chess960"),
            Self::Chess960(Some(number)) => {
                Message::new("chess-numbered-start").with("number", number.to_string())
            }
        }
    }

    fn side_name(&self, side: Side) -> Message {
        view::side_name(side)
    }

    fn layout(&self) -> Layout {
        view::layout()
    }

    fn start(&self, seed: u64) -> Position {
        let number = match *self {
            Self::Standard => StartNumber::STANDARD,
            Self::Chess960(number) => number.unwrap_or_else(|| StartNumber::from_seed(seed)),
        };
        number.position()
    }

    fn parse_position(&self, text: &str) -> Result<Position, Message> {
        Position::from_fen(text, self.variant())
    }

    fn position_text(&self, position: &Position) -> String {
        position.fen()
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Message> {
        position.parse_move(text)
    }

    fn parse_id(&self, position: &Position, id: &str) -> Result<Move, Message> {
        position.read_move(id.as_bytes()).or_else(|_| position.parse_move(id))
    }

    fn null_move(&self, position: &Position, text: &str) -> Option<Result<Position, Message>> {
        notation::null_move(position, text)
    }

    fn move_id(&self, _position: &Position, mv: Move) -> String {
        mv.uci(self.variant())
    }

    fn notation(&self, position: &Position, mv: Move) -> String {
        position.san(mv)
    }

    fn spoken(&self, position: &Position, mv: Move) -> Message {
        position.spoken(mv)
    }

    fn first_move_number(&self, start: &Position) -> u32 {
        start.setup().move_number.into()
    }

    fn piece_at(&self, position: &Position, cell: Cell) -> Option<Piece> {
        position.board().at(view::square(cell)?).map(Into::into)
    }

    fn gestures(&self, position: &Position, mv: Move) -> Vec<Gesture> {
        gestures::of_move(position, mv, self.variant())
    }

    fn effects(&self, position: &Position, mv: Move) -> Vec<Effect> {
        view::effects(position, mv)
    }

    fn scene(&self, position: &Position) -> Scene {
        view::scene(position)
    }

    fn premoves(&self, position: &Position) -> Vec<Gesture> {
        gestures::premoves(position, self.variant())
    }

    fn flag_fall(&self, position: &Position) -> Outcome {
        ending::flag_fall(position)
    }

    fn named_lines(&self) -> &'static [(&'static str, &'static str)] {
        if *self == Self::Standard { people::NAMED_LINES } else { &[] }
    }

    fn book(&self) -> &'static [u8] {
        if *self == Self::Standard { explorer::BOOK } else { &[] }
    }

    fn orientation(&self, position: &Position) -> Orientation {
        explorer::orientation(position, self.variant())
    }

    fn move_code(&self, _: &Position, _: Orientation, mv: Move) -> u16 {
        mv.bits()
    }

    fn may_lead_to(&self, position: &Position, target: &Position) -> bool {
        explorer::may_lead_to(position, target)
    }

    fn priors(&self, history: &History<Position>, elo: Elo) -> Priors<Move> {
        people::priors(history, elo)
    }

    fn endings(&self) -> Option<&'static dyn crate::contract::Endings> {
        (*self == Self::Standard).then_some(&super::endings::ChessEndings)
    }

    fn coverage(&self, position: &Position) -> crate::contract::Coverage {
        super::endings::coverage(position)
    }

    fn table_moves(
        &self,
        history: &History<Position>,
    ) -> Option<Vec<(Move, crate::contract::TableValue)>> {
        super::endings::table_moves(history)
    }

    fn coaching(&self, _position: &Position) -> Coaching {
        coach::COACHING
    }

    fn reason(&self, turn: Turn<Position>, case: Case<Move>) -> Option<Reason<Move>> {
        coach::reason(turn, case)
    }

    fn facts(&self, turn: Turn<Position>, line: &Line<Move>) -> Vec<Fact> {
        coach::facts(turn, line)
    }

    fn is_obvious(&self, turn: Turn<Position>, mv: Move) -> bool {
        coach::is_obvious(turn, mv)
    }

    fn threats(&self, position: &Position) -> Diagram {
        teaching::threats(position)
    }

    fn immediate_loss(&self, position: &Position, mv: Move) -> Option<(Message, Diagram)> {
        teaching::immediate_loss(position, mv)
    }

    fn is_costly(&self, kind: &str) -> bool {
        teaching::COSTLY_KINDS.contains(&kind)
    }

    fn built_in_puzzles(&self) -> &'static [u8] {
        if *self == Self::Standard { puzzles::BUILT_IN } else { &[] }
    }

    fn puzzle_search(&self, _position: &Position) -> Option<PuzzleSearch> {
        Some(puzzles::SEARCH)
    }

    fn puzzle_plies(
        &self,
        turn: Turn<Position>,
        line: &Line<Move>,
    ) -> Option<RangeInclusive<usize>> {
        puzzles::plies(turn, line)
    }

    fn themes(&self, turn: Turn<Position>, line: &Line<Move>, plies: usize) -> Vec<&'static str> {
        puzzles::themes(turn, line, plies)
    }

    fn difficulty(&self, turn: Turn<Position>, solution: &[Move]) -> Option<u16> {
        Some(puzzles::difficulty(turn, solution))
    }

    fn meets(&self, position: &Position, mv: Move, name: &str) -> Option<Result<(), Diagram>> {
        teaching::meets(position, mv, name)
    }

    fn cells(&self, position: &Position, question: &str, about: Option<Cell>) -> Option<Vec<Cell>> {
        teaching::cells(position.setup(), question, about)
    }

    fn solo(&self) -> Option<Arc<dyn Game>> {
        Some(erase(MiniChess::SOLO))
    }

    fn compose(&self, board: &[Option<Piece>], turn: Side) -> String {
        view::fen_of(board, turn)
    }

    fn fields(&self, position: &Position) -> Vec<Field> {
        position.setup().fields(self.variant())
    }

    fn dropped_from(&self, text: &str) -> Option<Message> {
        Position::dropped_from_fen(text, self.variant())
    }

    fn with_fields(&self, position: Position, values: &FieldValues) -> Result<Position, Message> {
        position.setup().with_fields(values)?.validate(self.variant())
    }

    #[cfg(feature = "server")]
    fn opening(&self, position: &Position) -> Option<String> {
        (*self == Self::Standard).then(|| coach::opening(position))?
    }
}
