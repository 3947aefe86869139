use std::ops::RangeInclusive;

use super::notation::{self, LETTERS};
use super::{Engine, Move, NAME, Position, Square, coach, explorer, people, puzzles};
use crate::contract::{
    Case, Cell, Coaching, Diagram, Effect, Fact, Gesture, Layout, Orientation, Piece, Priors,
    PuzzleSearch, Reason, Rulebook, Scene, Tally, Turn, motifs,
};
use crate::language::Message;
use crate::rules::{BySide, History, Position as _, Side};
use crate::search::{Elo, Line};

const DISCS: BySide<Piece> = BySide {
    first: Piece {
        id: "black-disc",
        side: Side::First,
        letter: LETTERS.first,
        glyph: '●',
        sprite: Piece::ROUND,
    },
    second: Piece {
        id: "white-disc",
        side: Side::Second,
        letter: LETTERS.second,
        glyph: '●',
        sprite: Piece::ROUND,
    },
};

/// Two mid-tone greens, on which black and white both stand out.
const BAIZE: [u32; 2] = [0x2e_8b_57, 0x2a_80_50];
const DISC_COLOURS: BySide<u32> = BySide { first: 0x00_00_00, second: 0xff_ff_ff };

/// Othello on the 8 by 8 board, scored as in tournaments.
#[derive(Clone, Copy, Debug)]
pub struct Othello;

impl Rulebook for Othello {
    type Position = Position;
    type Engine = Engine;

    fn name(&self) -> String {
        NAME.to_owned()
    }

    fn title(&self) -> Message {
        Message::new("game-othello")
    }

    fn side_name(&self, side: Side) -> Message {
        Message::new(match side {
            Side::First => "othello-black",
            Side::Second => "othello-white",
        })
    }

    fn layout(&self) -> Layout {
        Layout {
            columns: ('a'..='h').map(String::from).collect(),
            rows: ('1'..='8').map(String::from).collect(),
            theme: "baize",
            cell_colours: BAIZE,
            side_colours: DISC_COLOURS,
            pieces: &[DISCS.first, DISCS.second],
            sliding: false,
        }
    }

    fn start(&self, _seed: u64) -> Position {
        Position::start()
    }

    fn balanced_openings(&self) -> &'static str {
        include_str!("openings.txt")
    }

    fn parse_position(&self, text: &str) -> Result<Position, Message> {
        text.parse()
    }

    fn position_text(&self, position: &Position) -> String {
        position.to_string()
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Message> {
        notation::parse_move(*position, text)
    }

    fn move_id(&self, _position: &Position, mv: Move) -> String {
        mv.to_string()
    }

    fn spoken(&self, position: &Position, mv: Move) -> Message {
        match mv {
            Move::Place(square) => Message::new("othello-spoken-move")
                .with("square", square.to_string())
                .with("flips", position.flips(square).count()),
            Move::Pass => Message::new("othello-spoken-pass"),
        }
    }

    fn own_move_number(&self, position: &Position) -> Option<u32> {
        // The first move fills one of 60 empty squares.
        Some(61_u32.saturating_sub(position.board().empties().count()).max(1))
    }

    fn piece_at(&self, position: &Position, cell: Cell) -> Option<Piece> {
        position.owner(Square::new(cell.0.into())?).map(|side| DISCS[side])
    }

    fn gestures(&self, _position: &Position, mv: Move) -> Vec<Gesture> {
        match mv {
            Move::Place(square) => vec![Gesture::place(cell(square))],
            Move::Pass => Vec::new(),
        }
    }

    fn effects(&self, position: &Position, mv: Move) -> Vec<Effect> {
        let Move::Place(square) = mv else { return Vec::new() };
        let (own, opposing) = (DISCS[position.turn()], DISCS[!position.turn()]);
        let placed = Effect { from: None, to: Some((cell(square), own)) };
        let flip = |cell| Effect { from: Some((cell, opposing)), to: Some((cell, own)) };
        std::iter::once(placed).chain(position.flips(square).iter().map(cell).map(flip)).collect()
    }

    fn scene(&self, position: &Position) -> Scene {
        let tally = |side| Tally { count: Some(position.discs(side).count()), ..Tally::default() };
        Scene { marks: Vec::new(), tally: BySide::from_fn(tally) }
    }

    fn counted_pieces(&self) -> Option<u16> {
        Some(64)
    }

    fn final_score(&self, position: &Position) -> Option<BySide<u32>> {
        position.final_score()
    }

    fn named_lines(&self) -> &'static [(&'static str, &'static str)] {
        explorer::NAMED_LINES
    }

    fn book(&self) -> &'static [u8] {
        explorer::BOOK
    }

    fn orientation(&self, position: &Position) -> Orientation {
        explorer::orientation(position)
    }

    fn move_code(&self, _: &Position, orientation: Orientation, mv: Move) -> u16 {
        match mv {
            Move::Place(square) => orientation.canonical_cell(cell(square), 8, 8).0,
            Move::Pass => u16::MAX,
        }
    }

    fn may_lead_to(&self, position: &Position, target: &Position) -> bool {
        position.board().empties().count() > target.board().empties().count()
    }

    fn priors(&self, history: &History<Position>, elo: Elo) -> Priors<Move> {
        people::priors(history.current(), elo)
    }

    fn endings(&self) -> Option<&'static dyn crate::contract::Endings> {
        Some(&super::endings::OthelloEndings)
    }

    fn coaching(&self, position: &Position) -> Coaching {
        coach::coaching(position)
    }

    fn facts(&self, turn: Turn<Position>, line: &Line<Move>) -> Vec<Fact> {
        coach::facts(turn.position, &line.moves)
    }

    fn is_obvious(&self, turn: Turn<Position>, mv: Move) -> bool {
        coach::is_obvious(turn.position, mv)
    }

    fn reason(&self, turn: Turn<Position>, case: Case<Move>) -> Option<Reason<Move>> {
        coach::reason(turn.position, case)
    }

    fn meets(&self, position: &Position, mv: Move, name: &str) -> Option<Result<(), Diagram>> {
        let Move::Place(square) = mv else { return None };
        coach::teaching::meets(position, square, name)
    }

    fn cells(&self, position: &Position, question: &str, about: Option<Cell>) -> Option<Vec<Cell>> {
        coach::teaching::cells(position, question).filter(|_| about.is_none())
    }

    fn threats(&self, position: &Position) -> Diagram {
        coach::teaching::threats(position)
    }

    fn immediate_loss(&self, position: &Position, mv: Move) -> Option<(Message, Diagram)> {
        let Move::Place(square) = mv else { return None };
        coach::teaching::immediate_loss(position, square)
    }

    fn is_costly(&self, kind: &str) -> bool {
        coach::teaching::COSTLY_KINDS.contains(&kind)
    }

    fn built_in_puzzles(&self) -> &'static [u8] {
        puzzles::BUILT_IN
    }

    fn puzzle_search(&self, position: &Position) -> Option<PuzzleSearch> {
        puzzles::search(position)
    }

    fn puzzle_plies(&self, _: Turn<Position>, _: &Line<Move>) -> Option<RangeInclusive<usize>> {
        Some(puzzles::PLIES)
    }

    fn themes(&self, turn: Turn<Position>, line: &Line<Move>, plies: usize) -> Vec<&'static str> {
        motifs(self, turn, line, plies).into_iter().chain(puzzles::theme(turn.position)).collect()
    }
}

pub(super) fn cell(square: Square) -> Cell {
    Cell(square.index().into())
}
