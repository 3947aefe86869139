//! Four in a row on a board of seven by six, into which chips are dropped.

use plywood::contract::{
    Cell, Coaching, Effect, Family, Gesture, Layout, MenuItem, Piece, Rulebook, Scene, erase,
};
use plywood::language::Message;
use plywood::rules::{BySide, Outcome, Position, Side};
use plywood::search::{Budget, Engine, Evaluation, Handicap, Level, Line, Misjudgement, Score};

/// The game's entry in the registry.
pub const FAMILY: Family = Family {
    name: "gravity",
    menu: &[MenuItem { name: "gravity", variants: &[], showcase: ("gravity", "d1 d2 c1 e1 c2") }],
    name_forms: &["gravity"],
    lookup: |name| (name == "gravity").then(|| Ok(erase(Rules))),
    drawings: &[],
    player_tags: ["First", "Second"],
    start_tags: &[],
    formats: &[],
    binary_formats: &[],
    sgf: None,
    prefers_sgf: false,
    has_strict_moves: false,
    protocols: &[],
    ratings: &[],
    bench: &[("gravity", "", 6)],
};

const WIDTH: usize = 7;
const AREA: usize = 6 * WIDTH;
const CHIPS: [Piece; 2] = [
    Piece { id: "red-chip", side: Side::First, letter: 'X', glyph: '●', sprite: Piece::ROUND },
    Piece {
        id: "yellow-chip", side: Side::Second, letter: 'O', glyph: '●', sprite: Piece::ROUND
    },
];

/// Whose chip is on each cell, in reading order. A move is the cell that a chip lands on.
#[derive(Clone, Debug, PartialEq)]
struct Rack {
    owners: [Option<Side>; AREA],
    turn: Side,
}

impl Rack {
    /// Whether the side that has just moved has four in a row.
    fn is_lost(&self) -> bool {
        let holds = |column: usize, row: usize| {
            column < WIDTH && self.owners.get(row * WIDTH + column) == Some(&Some(!self.turn))
        };
        (0..AREA).any(|cell| {
            [(1, 0), (0, 1), (1, 1), (-1, 1)].into_iter().any(|(across, down): (isize, usize)| {
                (0..4).all(|step| {
                    holds(
                        (cell % WIDTH).wrapping_add_signed(across * step as isize),
                        cell / WIDTH + down * step,
                    )
                })
            })
        })
    }
}

impl Position for Rack {
    type Move = usize;

    fn turn(&self) -> Side {
        self.turn
    }

    fn for_each_move(&self, visit: impl FnMut(usize)) {
        let landing = |column| {
            (column..AREA).step_by(WIDTH).take_while(|&cell| self.owners[cell].is_none()).last()
        };
        (0..if self.is_lost() { 0 } else { WIDTH }).filter_map(landing).for_each(visit);
    }

    fn play(&self, cell: usize) -> Self {
        let mut next = Self { turn: !self.turn, ..*self };
        next.owners[cell] = Some(self.turn);
        next
    }

    fn outcome<'a>(&self, _earlier: impl DoubleEndedIterator<Item = &'a Self>) -> Option<Outcome> {
        let ending = if self.is_lost() {
            Outcome::win(!self.turn, "row")
        } else {
            Outcome::draw("board_full")
        };
        (self.count_moves() == 0).then_some(ending)
    }
}

/// Plain alpha-beta, which sees only wins and losses.
struct Searcher(Rack);

fn value(
    rack: &Rack,
    (ply, depth): (u32, u32),
    mut alpha: Score,
    beta: Score,
    budget: &mut Budget,
) -> Option<Score> {
    budget.spend()?;
    if ply == depth || rack.count_moves() == 0 {
        return Some(if rack.is_lost() { Score::loss_in(ply) } else { Score::DRAW });
    }
    for cell in rack.legal_moves() {
        alpha = alpha.max(-value(&rack.play(cell), (ply + 1, depth), -beta, -alpha, budget)?);
        if alpha >= beta {
            break;
        }
    }
    Some(alpha)
}

impl Engine for Searcher {
    type Position = Rack;
    type Move = usize;

    fn new(_table_bytes: usize) -> Self {
        Self(Rules.start(0))
    }

    fn handicap(_root: &Rack, level: Level) -> Option<Handicap> {
        level.step(&[1, 2, 3, 4, 5, 6, 7, 8, 9]).map(|depth| Handicap::new(depth, 500_000, 0))
    }

    fn begin(&mut self, positions: &[Rack], _misjudgement: Misjudgement) -> Vec<usize> {
        self.0 = positions[positions.len() - 1].clone();
        self.0.legal_moves()
    }

    fn iterate(&mut self, moves: &[usize], depth: u32, budget: &mut Budget) -> Option<Line<usize>> {
        let (mut best, mut alpha) = (moves[0], -Score::INFINITY);
        for &cell in moves {
            let score = -value(&self.0.play(cell), (1, depth), -Score::INFINITY, -alpha, budget)?;
            if score > alpha {
                (best, alpha) = (cell, score);
            }
        }
        Some(Line { moves: vec![best], evaluation: Evaluation::new(alpha, alpha.is_decisive()) })
    }
}

#[derive(Clone)]
struct Rules;

impl Rulebook for Rules {
    type Position = Rack;
    type Engine = Searcher;

    fn name(&self) -> String {
        "gravity".to_owned()
    }

    fn title(&self) -> Message {
        Message::new("game-gravity")
    }

    fn side_name(&self, side: Side) -> Message {
        Message::new(format!("gravity-{}", side.name()))
    }

    fn layout(&self) -> Layout {
        Layout {
            columns: ('a'..='g').map(String::from).collect(),
            rows: ('1'..='6').rev().map(String::from).collect(),
            theme: "rack",
            cell_colours: [0x1c_4e_94, 0x18_44_82],
            side_colours: BySide { first: 0xff_5a_4e, second: 0xf2_c2_30 },
            pieces: &CHIPS,
            sliding: false,
        }
    }

    fn start(&self, _seed: u64) -> Rack {
        Rack { owners: [None; AREA], turn: Side::First }
    }

    fn parse_position(&self, text: &str) -> Result<Rack, Message> {
        let side = |letter| CHIPS.iter().find(|chip| chip.letter == letter).map(|chip| chip.side);
        let read = || {
            let (board, turn) = text
                .split_once(' ')
                .filter(|(board, _)| board.chars().all(|c| "XO.".contains(c)))?;
            Some(Rack {
                owners: board.chars().map(side).collect::<Vec<_>>().try_into().ok()?,
                turn: side(turn.parse().ok()?)?,
            })
        };
        read().ok_or(Message::new("gravity-bad-position"))
    }

    fn position_text(&self, rack: &Rack) -> String {
        self.layout().placement_text(&rack.owners, rack.turn)
    }

    fn parse_move(&self, rack: &Rack, text: &str) -> Result<usize, Message> {
        let is_meant = |&cell: &usize| {
            !text.is_empty() && self.move_id(rack, cell).starts_with(&text.to_lowercase())
        };
        rack.legal_moves().into_iter().find(is_meant).ok_or(Message::new("gravity-bad-move"))
    }

    fn move_id(&self, _rack: &Rack, cell: usize) -> String {
        self.layout().name(Cell(cell as u16))
    }

    fn spoken(&self, _rack: &Rack, cell: usize) -> Message {
        Message::new("gravity-spoken")
            .with("column", self.layout().columns.swap_remove(cell % WIDTH))
    }

    fn piece_at(&self, rack: &Rack, cell: Cell) -> Option<Piece> {
        rack.owners[usize::from(cell.0)].map(|side| CHIPS[side as usize])
    }

    fn gestures(&self, _rack: &Rack, cell: usize) -> Vec<Gesture> {
        vec![Gesture::place(Cell(cell as u16))]
    }

    fn effects(&self, rack: &Rack, cell: usize) -> Vec<Effect> {
        vec![Effect { from: None, to: Some((Cell(cell as u16), CHIPS[rack.turn as usize])) }]
    }

    fn scene(&self, _rack: &Rack) -> Scene {
        Scene::default()
    }

    fn coaching(&self, _rack: &Rack) -> Coaching {
        Coaching { logit: 100, nodes: Some(20_000), counts_margin: false }
    }
}
