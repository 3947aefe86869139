use std::ops::RangeInclusive;

use super::notation::{self, LETTERS};
use super::variant::Kind;
use super::{Engine, Point, Position, Variant, coach, explorer, opening_rules, people, puzzles};
use crate::contract::{
    Case, Cell, Coaching, Diagram, Effect, Fact, Gesture, Layout, Mark, MarkKind, OpeningRule,
    Orientation, Piece, Priors, PuzzleSearch, Reason, Rulebook, Scene, Turn,
};
use crate::language::Message;
use crate::record::MoveId;
use crate::rules::{BySide, History, Position as _, Side};
use crate::search::{Elo, Line};

/// How a game looks, and what its sides are called.
struct Appearance {
    theme: &'static str,
    /// In order of play.
    pieces: [Piece; 2],
    side_names: BySide<&'static str>,
    cell_colours: [u32; 2],
    side_colours: BySide<u32>,
}

#[rustfmt::skip]
const CROSS: [u8; 8] =
    Piece::sprite(["        ", " #    # ", "  #  #  ", "   ##   ", "   ##   ", "  #  #  ", " #    # ", "        "]);
#[rustfmt::skip]
const NOUGHT: [u8; 8] =
    Piece::sprite(["        ", "  ####  ", " #    # ", " #    # ", " #    # ", " #    # ", "  ####  ", "        "]);

/// Red and blue ink on paper.
const MARKS: Appearance = Appearance {
    theme: "marks",
    pieces: [
        Piece { id: "cross", side: Side::First, letter: LETTERS.first, glyph: 'X', sprite: CROSS },
        Piece {
            id: "nought",
            side: Side::Second,
            letter: LETTERS.second,
            glyph: 'O',
            sprite: NOUGHT,
        },
    ],
    side_names: BySide { first: "rows-x", second: "rows-o" },
    cell_colours: [0xf6_ef_df, 0xe6_db_c3],
    side_colours: BySide { first: 0xa8_2a_1c, second: 0x1c_4e_94 },
};

/// Stones on wood that is dark enough for the white ones to stand out.
const GOBAN: Appearance = Appearance {
    theme: "goban",
    pieces: [
        Piece {
            id: "black-stone",
            side: Side::First,
            letter: LETTERS.first,
            glyph: '●',
            sprite: Piece::ROUND,
        },
        Piece {
            id: "white-stone",
            side: Side::Second,
            letter: LETTERS.second,
            glyph: '●',
            sprite: Piece::ROUND,
        },
    ],
    side_names: BySide { first: "rows-black", second: "rows-white" },
    cell_colours: [0xb0_80_40, 0xa6_77_3a],
    side_colours: BySide { first: 0x00_00_00, second: 0xff_ff_ff },
};

impl Variant {
    fn appearance(self) -> &'static Appearance {
        match self.kind {
            Kind::TicTacToe | Kind::Mnk => &MARKS,
            Kind::Gomoku | Kind::ExactGomoku | Kind::Renju => &GOBAN,
        }
    }

    fn piece(self, side: Side) -> Piece {
        let [first, second] = self.appearance().pieces;
        BySide { first, second }[side]
    }
}

impl Rulebook for Variant {
    type Position = Position;
    type Engine = Engine;

    fn name(&self) -> String {
        self.to_string()
    }

    fn title(&self) -> Message {
        let game = if self.kind == Kind::Mnk {
            Message::new("rows-mnk").with("length", self.shape.length())
        } else {
            Message::new(format!("game-{}", self.kind.name()))
        };
        if self.has_usual_size() {
            return game;
        }
        Message::new("rows-sized")
            .with("game", game)
            .with("width", self.shape.width())
            .with("height", self.shape.height())
    }

    fn side_name(&self, side: Side) -> Message {
        Message::new(self.appearance().side_names[side])
    }

    fn layout(&self) -> Layout {
        let appearance = self.appearance();
        Layout {
            columns: ('a'..='z').take(self.shape.width()).map(String::from).collect(),
            rows: (1..=self.shape.height()).rev().map(|number| number.to_string()).collect(),
            theme: appearance.theme,
            cell_colours: appearance.cell_colours,
            side_colours: appearance.side_colours,
            pieces: &appearance.pieces,
            sliding: false,
        }
    }

    fn start(&self, _seed: u64) -> Position {
        Position::start(self.shape)
    }

    fn balanced_openings(&self) -> &'static str {
        match self.kind {
            Kind::Gomoku if self.has_usual_size() => include_str!("openings/gomoku.txt"),
            Kind::ExactGomoku if self.has_usual_size() => include_str!("openings/gomoku-exact.txt"),
            Kind::Renju if self.has_usual_size() => include_str!("openings/renju.txt"),
            _ => "",
        }
    }

    fn opening_rules(&self) -> &'static [OpeningRule] {
        opening_rules::of(*self)
    }

    fn parse_position(&self, text: &str) -> Result<Position, Message> {
        notation::parse_position(self.shape, text)
    }

    fn position_text(&self, position: &Position) -> String {
        position.to_string()
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Point, Message> {
        notation::parse_move(position, text)
    }

    /// Tournament rules allow a pass, so records have them.
    fn null_move(&self, position: &Position, text: &str) -> Option<Result<Position, Message>> {
        let is_pass =
            ["pass", "--", MoveId::NULL.as_str()].iter().any(|it| it.eq_ignore_ascii_case(text));
        let is_over = || position.count_moves() == 0;
        is_pass
            .then(|| if is_over() { Err(Message::new("game-over")) } else { Ok(position.pass()) })
    }

    fn foul(&self, position: &Position, text: &str) -> Option<Point> {
        notation::parse_point(self.shape, text.trim())
            .ok()
            .filter(|&at| position.fouls().contains(at))
    }

    fn move_id(&self, _position: &Position, point: Point) -> String {
        notation::point_name(self.shape, point)
    }

    fn spoken(&self, position: &Position, point: Point) -> Message {
        let words = match position.foul(point) {
            Some(foul) => Message::new("rows-spoken-foul").with("foul", foul.name()),
            None if position.play(point).winner().is_some() => Message::new("rows-spoken-win"),
            None => Message::new("rows-spoken-move"),
        };
        words.with("square", self.move_id(position, point))
    }

    fn piece_at(&self, position: &Position, cell: Cell) -> Option<Piece> {
        let point = (usize::from(cell.0) < self.shape.area()).then_some(Point(cell.0))?;
        position.owner(point).map(|side| self.piece(side))
    }

    fn gestures(&self, _position: &Position, point: Point) -> Vec<Gesture> {
        vec![Gesture::place(Cell(point.0))]
    }

    fn effects(&self, position: &Position, point: Point) -> Vec<Effect> {
        vec![Effect { from: None, to: Some((Cell(point.0), self.piece(position.turn()))) }]
    }

    fn scene(&self, position: &Position) -> Scene {
        let won = position.winner().into_iter().flat_map(|side| position.stones_in_rows(side));
        let mark = |kind| move |point: Point| Mark { cell: Cell(point.0), kind };
        let fouls = position.fouls().iter().map(mark(MarkKind::Forbidden));
        let marks = won.map(mark(MarkKind::Win)).chain(fouls).collect();
        Scene { marks, ..Scene::default() }
    }

    fn named_lines(&self) -> &'static [(&'static str, &'static str)] {
        explorer::named_lines(self.shape())
    }

    fn book(&self) -> &'static [u8] {
        explorer::book(*self)
    }

    fn orientation(&self, position: &Position) -> Orientation {
        explorer::orientation(position)
    }

    fn move_code(&self, _: &Position, orientation: Orientation, point: Point) -> u16 {
        orientation.canonical_cell(Cell(point.0), self.shape.width(), self.shape.height()).0
    }

    fn may_lead_to(&self, position: &Position, target: &Position) -> bool {
        // A record may pass, which fills no point.
        position.empties().count() >= target.empties().count()
    }

    fn priors(&self, history: &History<Position>, elo: Elo) -> Priors<Point> {
        people::priors(history, elo)
    }

    fn coaching(&self, position: &Position) -> Coaching {
        coach::coaching(position)
    }

    fn facts(&self, turn: Turn<Position>, line: &Line<Point>) -> Vec<Fact> {
        coach::facts(turn.position, line)
    }

    fn is_obvious(&self, turn: Turn<Position>, point: Point) -> bool {
        coach::is_obvious(turn.position, point)
    }

    fn reason(&self, turn: Turn<Position>, case: Case<Point>) -> Option<Reason<Point>> {
        coach::reason(turn.position, case)
    }

    fn meets(&self, position: &Position, point: Point, name: &str) -> Option<Result<(), Diagram>> {
        coach::teaching::meets(position, point, name)
    }

    fn threats(&self, position: &Position) -> Diagram {
        coach::teaching::threats(position)
    }

    fn built_in_puzzles(&self) -> &'static [u8] {
        puzzles::built_in(*self)
    }

    fn puzzle_search(&self, _position: &Position) -> Option<PuzzleSearch> {
        Some(puzzles::SEARCH)
    }

    fn puzzle_plies(&self, _: Turn<Position>, line: &Line<Point>) -> Option<RangeInclusive<usize>> {
        puzzles::plies(line)
    }
}
