use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{
    Case, Cell, Coaching, Diagram, Effect, Fact, Field, FieldValues, Game, Gesture, Layout,
    OpeningRule, Orientation, Piece, Priors, PuzzleSearch, Reason, Scene, Turn, hash_text,
};
use crate::language::Message;
use crate::rules::{BySide, History, Outcome, Position, Side, Termination};
use crate::search::{Elo, Engine, Line};

/// The moves of a rulebook's game.
pub type Move<R> = <<R as Rulebook>::Position as Position>::Move;

/// One game: its rules, notations, look and engine.
///
/// Wherever a method takes a position and a move, the move is legal in that position.
pub trait Rulebook: Clone + Send + Sync + 'static {
    /// Its positions.
    type Position: Position;
    /// Its engine.
    type Engine: Engine<Position = Self::Position, Move = Move<Self>>;

    /// The shortest name that the registry finds this game by.
    fn name(&self) -> String;

    /// What a person calls the game.
    fn title(&self) -> Message;

    /// What a person calls a side, capitalised.
    fn side_name(&self, side: Side) -> Message;

    /// The board.
    fn layout(&self) -> Layout;

    /// Where play begins. `seed` chooses, where there is a choice.
    fn start(&self, seed: u64) -> Self::Position;

    /// Openings from the usual start that leave a level game: a list of moves on each line.
    fn balanced_openings(&self) -> &'static str {
        ""
    }

    /// Openings that have a name, by which the computer can be asked for them: the name, and the moves
    /// from the usual start. The message `line-{name}` is what a person calls it.
    fn named_lines(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The statistics of openings that come with the game, as the explorer's `Book` writes them.
    fn book(&self) -> &'static [u8] {
        &[]
    }

    /// What a position shares with its transpositions and with its images under the game's symmetries.
    fn orientation(&self, position: &Self::Position) -> Orientation {
        Orientation::fixed(hash_text(&(self.name() + &self.position_text(position))))
    }

    /// A number that tells a position's moves apart, unless they mirror each other. It is stored, so it
    /// must be the same in every release.
    fn move_code(&self, position: &Self::Position, _: Orientation, mv: Move<Self>) -> u16 {
        let (id, moves) = (self.move_id(position, mv), position.legal_moves());
        moves.into_iter().filter(|&other| self.move_id(position, other) < id).count() as u16
    }

    /// False if no play leads from a position to `target`, which lets a search of many games skip the rest of one.
    fn may_lead_to(&self, _position: &Self::Position, _target: &Self::Position) -> bool {
        true
    }

    /// The opening rules that it can be played with, from the usual start.
    fn opening_rules(&self) -> &'static [OpeningRule] {
        &[]
    }

    /// Reads and validates a position, in any form that people write it.
    ///
    /// # Errors
    /// Says what can't be read, or why the position can't be played from.
    fn parse_position(&self, text: &str) -> Result<Self::Position, Message>;

    /// A position as text, from which [`parse_position`](Self::parse_position) gets it back whole.
    fn position_text(&self, position: &Self::Position) -> String;

    /// Reads a move by its id or in any usual notation. The position has a legal move.
    ///
    /// # Errors
    /// Says why the text is not a move, is ambiguous, or names an illegal move.
    fn parse_move(&self, position: &Self::Position, text: &str) -> Result<Move<Self>, Message>;

    /// Reads a move by its id alone, which may be quicker.
    ///
    /// # Errors
    /// If no legal move has it.
    fn parse_id(&self, position: &Self::Position, id: &str) -> Result<Move<Self>, Message> {
        self.parse_move(position, id)
    }

    /// The position after a null move, if `text` is one and the game's records have them.
    fn null_move(
        &self,
        _position: &Self::Position,
        _text: &str,
    ) -> Option<Result<Self::Position, Message>> {
        None
    }

    /// The move that `text` names, if it is a foul: no table allows it, but a record may end with
    /// it. The other methods take it as they would a legal move.
    fn foul(&self, _position: &Self::Position, _text: &str) -> Option<Move<Self>> {
        None
    }

    /// The name of a move in the API and in the store.
    fn move_id(&self, position: &Self::Position, mv: Move<Self>) -> String;

    /// A move as players write it.
    fn notation(&self, position: &Self::Position, mv: Move<Self>) -> String {
        self.move_id(position, mv)
    }

    /// A move as it would be read aloud, without naming the mover.
    fn spoken(&self, position: &Self::Position, mv: Move<Self>) -> Message;

    /// The number that a score sheet gives the line of play that begins in this position.
    fn first_move_number(&self, _start: &Self::Position) -> u32 {
        1
    }

    /// The number of the move that is made here, in a game that numbers each side's moves apart and
    /// leaves passes out. `None` means that a move and its reply share a number.
    fn own_move_number(&self, _position: &Self::Position) -> Option<u32> {
        None
    }

    /// What stands on a cell.
    fn piece_at(&self, position: &Self::Position, cell: Cell) -> Option<Piece>;

    /// The ways to make a move, the usual one first. No other legal move shares any of them.
    fn gestures(&self, position: &Self::Position, mv: Move<Self>) -> Vec<Gesture>;

    /// What a move does, the moved or placed piece first.
    fn effects(&self, position: &Self::Position, mv: Move<Self>) -> Vec<Effect>;

    /// What to show of a position, apart from its pieces.
    fn scene(&self, position: &Self::Position) -> Scene;

    /// The gestures that might be legal for the waiting side after the opponent's next move.
    fn premoves(&self, _position: &Self::Position) -> Vec<Gesture> {
        Vec::new()
    }

    /// How many pieces the two players share at the end, where results are counted so.
    fn counted_pieces(&self) -> Option<u16> {
        None
    }

    /// The score of a game that the board has ended, where results are counted.
    fn final_score(&self, _position: &Self::Position) -> Option<BySide<u32>> {
        None
    }

    /// How the game ends when the side to move runs out of time.
    fn flag_fall(&self, position: &Self::Position) -> Outcome {
        Outcome::win(!position.turn(), Termination::Time)
    }

    /// The text of a position with these pieces, which may not be a valid one.
    fn compose(&self, board: &[Option<Piece>], turn: Side) -> String {
        let owners: Vec<_> = board.iter().map(|piece| piece.map(|piece| piece.side)).collect();
        self.layout().placement_text(&owners, turn)
    }

    /// What a position holds besides its pieces and the side to move. Only the fields that can be
    /// set with these pieces are listed.
    fn fields(&self, _position: &Self::Position) -> Vec<Field> {
        Vec::new()
    }

    /// What [`parse_position`](Self::parse_position) drops from a text because it doesn't fit the pieces.
    fn dropped_from(&self, _text: &str) -> Option<Message> {
        None
    }

    /// A position with all its [`fields`](Self::fields) replaced. Values that don't fit its pieces
    /// are dropped.
    ///
    /// # Errors
    /// If a value can't be read.
    fn with_fields(
        &self,
        position: Self::Position,
        _values: &FieldValues,
    ) -> Result<Self::Position, Message> {
        Ok(position)
    }

    /// How much each move at the end of a history appeals to people of a rating.
    fn priors(&self, history: &History<Self::Position>, elo: Elo) -> Priors<Move<Self>> {
        Priors::uniform(history.current().legal_moves(), elo)
    }

    /// A review's settings for a position.
    fn coaching(&self, position: &Self::Position) -> Coaching;

    /// What the side to move achieves by a line of best play, the most important fact first.
    fn facts(&self, _turn: Turn<Self::Position>, _line: &Line<Move<Self>>) -> Vec<Fact> {
        Vec::new()
    }

    /// Whether any player would make this move without a thought, so that it earns no praise.
    fn is_obvious(&self, _turn: Turn<Self::Position>, _mv: Move<Self>) -> bool {
        false
    }

    /// Why a move was a mistake, if replaying a line confirms a reason.
    fn reason(
        &self,
        _turn: Turn<Self::Position>,
        _case: Case<Move<Self>>,
    ) -> Option<Reason<Move<Self>>> {
        None
    }

    /// What the waiting side threatens, as a beginner should see it.
    fn threats(&self, _position: &Self::Position) -> Diagram {
        Diagram::default()
    }

    /// What a move lets the opponent take at once, if a beginner should be warned of that: a sentence that may
    /// use `$move`, and what to draw after the move.
    fn immediate_loss(
        &self,
        _position: &Self::Position,
        _mv: Move<Self>,
    ) -> Option<(Message, Diagram)> {
        None
    }

    /// Whether a [kind](Reason::kind) of mistake loses something that a beginner should be warned of.
    fn is_costly(&self, _kind: &str) -> bool {
        false
    }

    /// The puzzles that come with the game: a file in the form of lichess's, which may be compressed.
    fn built_in_puzzles(&self) -> &'static [u8] {
        &[]
    }

    /// How to look for a puzzle in a position, if it may hold one.
    fn puzzle_search(&self, _position: &Self::Position) -> Option<PuzzleSearch> {
        None
    }

    /// How many plies of a line of best play a puzzle must ask for, and after how many its point is
    /// plain. Both are odd. `None` means that the line makes no puzzle.
    fn puzzle_plies(
        &self,
        _turn: Turn<Self::Position>,
        _line: &Line<Move<Self>>,
    ) -> Option<RangeInclusive<usize>> {
        Some(1..=1)
    }

    /// The themes of a puzzle whose solution is the first `plies` of a line, the main one first. One
    /// that is no [motif](Fact::motif) is named by the message `theme-{name}`.
    fn themes(
        &self,
        turn: Turn<Self::Position>,
        line: &Line<Move<Self>>,
        plies: usize,
    ) -> Vec<&'static str> {
        super::puzzles::motifs(self, turn, line, plies)
    }

    /// The rating of a puzzle with this solution, if the game has a model of people's results.
    fn difficulty(&self, _turn: Turn<Self::Position>, _solution: &[Move<Self>]) -> Option<u16> {
        None
    }

    /// Whether a move meets one of the game's own requirements for lessons, if it has one of this name.
    /// A failure comes with what to draw after the move, and the message `lacks-{name}` tells of it.
    fn meets(
        &self,
        _position: &Self::Position,
        _mv: Move<Self>,
        _name: &str,
    ) -> Option<Result<(), Diagram>> {
        None
    }

    /// The cells that answer one of the game's own questions for lessons, if it has one of this name.
    /// The message `outside-{question}` says why another cell is no answer.
    fn cells(
        &self,
        _position: &Self::Position,
        _question: &str,
        _about: Option<Cell>,
    ) -> Option<Vec<Cell>> {
        None
    }

    /// The endings that can be practised against exact play, if there are any.
    fn endings(&self) -> Option<&'static dyn super::Endings> {
        None
    }

    /// Whether the game's endgame tables hold a position.
    fn coverage(&self, _position: &Self::Position) -> super::Coverage {
        super::Coverage::Outside
    }

    /// Every move at the end of a history with its value in those tables, the best first.
    fn table_moves(
        &self,
        _history: &History<Self::Position>,
    ) -> Option<Vec<(Move<Self>, super::TableValue)>> {
        None
    }

    /// The same game with one side making all the moves, if lessons have a use for that.
    fn solo(&self) -> Option<Arc<dyn Game>> {
        None
    }

    /// The name of the opening that ends in this position, if one does.
    fn opening(&self, _position: &Self::Position) -> Option<String> {
        None
    }
}
