//! The object-safe traits through which shared code uses any game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Serialize;

use super::{
    Case, Cell, Coaching, Diagram, Fact, Field, FieldValues, Gesture, Layout, MoveOption,
    Numbering, OpeningRule, Orientation, Piece, Ply, Priors, PuzzleSearch, Reason, Scene, Visit,
};
use crate::language::Message;
use crate::record::MoveId;
use crate::rules::{BySide, Outcome, Side};
use crate::search::{Elo, Line, Report, Request};

/// Any game.
pub trait Game: Send + Sync {
    /// The shortest name that the registry finds it by.
    fn name(&self) -> String;

    /// What a person calls it.
    fn title(&self) -> Message;

    /// What a person calls a side.
    fn side_name(&self, side: Side) -> Message;

    /// The board.
    fn layout(&self) -> &Layout;

    /// The moves of the balanced opening that `seed` picks, if the game has such openings.
    fn balanced_opening(&self, seed: u64) -> Option<Vec<String>>;

    /// The [openings](super::Rulebook::named_lines) that the computer can be asked for by name.
    fn named_lines(&self) -> &'static [(&'static str, &'static str)];

    /// The file of its opening book, which is empty if it has none.
    fn book(&self) -> &'static [u8];

    /// Each position of a record's main line, with the move that a player first chose there.
    ///
    /// # Errors
    /// If the game refuses the position or one of the ids.
    fn visits(
        &self,
        start: &str,
        moves: &mut dyn Iterator<Item = &str>,
    ) -> Result<Vec<Visit>, Message>;

    /// The one of those [`visits`](Self::visits) that is to the position at `target`'s cursor, and how many
    /// plies come before it.
    ///
    /// # Errors
    /// As [`visits`](Self::visits).
    fn find_visit(
        &self,
        start: &str,
        moves: &mut dyn Iterator<Item = &str>,
        target: &dyn Playthrough,
    ) -> Result<Option<(usize, Visit)>, Message>;

    /// How many pieces the two players share at the end, where results are counted so.
    fn counted_pieces(&self) -> Option<u16>;

    /// The opening rules that it can be played with.
    fn opening_rules(&self) -> &'static [OpeningRule];

    /// Begins play from `position`, or from the game's own start, which `seed` may choose.
    ///
    /// # Errors
    /// Says what is wrong with the position.
    fn begin(
        self: Arc<Self>,
        position: Option<&str>,
        seed: u64,
    ) -> Result<Box<dyn Playthrough>, Message>;

    /// The text of a position with these pieces, which may not be a valid one.
    fn compose(&self, board: &[Option<Piece>], turn: Side) -> String;

    /// What a position holds besides its pieces and the side to move.
    ///
    /// # Errors
    /// Says what is wrong with the position.
    fn fields(&self, position: &str) -> Result<Vec<Field>, Message>;

    /// What [`begin`](Self::begin) drops from a position's text because it doesn't fit the pieces.
    fn dropped_from(&self, position: &str) -> Option<Message>;

    /// The text of a position with all its [`fields`](Self::fields) replaced.
    ///
    /// # Errors
    /// Says what is wrong with the position or with a value.
    fn with_fields(&self, position: &str, values: &FieldValues) -> Result<String, Message>;

    /// Counts the sequences of `depth` plies from `position`, or from the start.
    ///
    /// # Errors
    /// Says what is wrong with the position.
    fn perft(&self, position: Option<&str>, seed: u64, depth: u32) -> Result<u64, Message>;

    /// Whether a kind of mistake [loses something](super::Rulebook::is_costly) that a beginner should be warned of.
    fn is_costly(&self, kind: &str) -> bool;

    /// The file of the puzzles that come with it, which is empty if none do.
    fn built_in_puzzles(&self) -> &'static [u8];

    /// The endings that can be practised against exact play, if there are any.
    fn endings(&self) -> Option<&'static dyn super::Endings>;

    /// The same game with one side making all the moves, if it has such a form.
    fn solo(&self) -> Option<Arc<dyn Game>>;

    /// The [version](crate::search::Engine::VERSION) of this game's engine.
    fn engine_version(&self) -> u32;

    /// The [constants](crate::search::Engine::PARAMETERS) of its search that can be tuned.
    fn engine_parameters(&self) -> Vec<crate::search::Parameter>;

    /// This game's engine, with a transposition table of about this size.
    fn searcher(&self, table_bytes: usize) -> Box<dyn Searcher>;
}

/// A line of play in any game, with a cursor.
///
/// Forced passes are played by themselves, so the cursor never rests before one. Methods that take
/// a `ply` accept any number up to [`plies`](Self::plies), or below it if they ask about a move.
///
/// A table plays only legal moves. A record's line may also hold null moves and end with a foul,
/// which the methods named `recorded` accept.
pub trait Playthrough: std::any::Any + Send + Sync {
    /// Which game this is.
    fn game(&self) -> Arc<dyn Game>;

    /// An independent copy.
    fn duplicate(&self) -> Box<dyn Playthrough>;

    /// How many plies lie behind the cursor, passes included.
    fn plies(&self) -> usize;

    /// How many plies lie ahead of the cursor.
    fn ahead(&self) -> usize;

    /// The side that was to move after `ply` plies.
    fn turn_at(&self, ply: usize) -> Side;

    /// The number that a score sheet gives the move after `ply` plies.
    fn move_number_at(&self, ply: usize) -> u32;

    /// Whether the move after `ply` plies was a forced pass.
    fn is_pass(&self, ply: usize) -> bool;

    /// Whether the move after `ply` plies was a foul.
    fn is_foul(&self, ply: usize) -> bool;

    /// The position after `ply` plies, as text.
    fn position_at(&self, ply: usize) -> String;

    /// The key and the orientation of the position after `ply` plies.
    fn orientation_at(&self, ply: usize) -> Orientation;

    /// The id and the [code](super::Rulebook::move_code) of each legal move at the cursor.
    fn move_codes(&self) -> Vec<(String, u16)>;

    /// What stood on each cell after `ply` plies.
    fn board_at(&self, ply: usize) -> Vec<Option<Piece>>;

    /// The marks and tallies after `ply` plies.
    fn scene_at(&self, ply: usize) -> Scene;

    /// The cells of the last move that a player chose within the first `ply` plies.
    fn last_move_cells(&self, ply: usize) -> Vec<Cell>;

    /// The id of the move after `ply` plies.
    fn move_at(&self, ply: usize) -> MoveId;

    /// The move after `ply` plies, in full.
    fn describe(&self, ply: usize) -> Ply;

    /// The ids of the legal moves at the cursor.
    fn legal(&self) -> Vec<String>;

    /// The legal moves at the cursor, in full.
    fn options(&self) -> Vec<MoveOption>;

    /// What the waiting side might play next.
    fn premoves(&self) -> Vec<Gesture>;

    /// How the rules end the game at the cursor, if they do.
    fn outcome(&self) -> Option<Outcome>;

    /// The [`outcome`](Self::outcome), if there is no legal move. A record may go on past any other.
    fn terminal_outcome(&self) -> Option<Outcome>;

    /// How the rules would end the game after a move, if they would.
    ///
    /// # Errors
    /// Says why it can't be played.
    fn outcome_after(&self, text: &str) -> Result<Option<Outcome>, Message>;

    /// How the game ends if the side to move runs out of time.
    fn flag_fall(&self) -> Outcome;

    /// The score, where the board has ended the game and results are counted.
    fn final_score(&self) -> Option<BySide<u32>>;

    /// How much each move at the cursor appeals to people of a rating.
    fn priors(&self, elo: Elo) -> Priors<String>;

    /// A review's settings for the position at the cursor.
    fn coaching(&self) -> Coaching;

    /// What the side to move achieves by a line of best play from the cursor, the most important
    /// fact first.
    fn facts(&self, line: &Line<String>) -> Vec<Fact>;

    /// Whether any player would make this legal move without a thought.
    fn is_obvious(&self, id: &str) -> bool;

    /// Why a move at the cursor is a mistake, if replaying a line confirms a reason.
    fn reason(&self, case: Case<String>) -> Option<Reason<String>>;

    /// What the waiting side threatens at the cursor.
    fn threats(&self) -> Diagram;

    /// What a legal move [lets the opponent take](super::Rulebook::immediate_loss) at once.
    fn immediate_loss(&self, id: &str) -> Option<(Message, Diagram)>;

    /// Whether the game goes on at the cursor, in a position that its endgame tables hold.
    fn coverage(&self) -> super::Coverage;

    /// What those tables say of each move at the cursor. It may make a table first.
    fn table_moves(&self) -> Option<super::TableMoves>;

    /// How to look for a puzzle at the cursor, if there may be one.
    fn puzzle_search(&self) -> Option<PuzzleSearch>;

    /// How many plies of a line of best play a puzzle must ask for, and after how many its point is
    /// plain. `None` means that the line makes no puzzle.
    fn puzzle_plies(&self, line: &Line<String>) -> Option<RangeInclusive<usize>>;

    /// The themes of a puzzle whose solution is the first `plies` of a line, the main one first.
    fn themes(&self, line: &Line<String>, plies: usize) -> Vec<&'static str>;

    /// The rating of a puzzle with this solution, if the game has a model of people's results.
    fn difficulty(&self, solution: &[String]) -> Option<u16>;

    /// Whether a legal move [meets](super::Rulebook::meets) one of the game's own requirements.
    fn meets(&self, id: &str, name: &str) -> Option<Result<(), Diagram>>;

    /// The [cells](super::Rulebook::cells) that answer one of the game's own questions.
    fn cells(&self, question: &str, about: Option<Cell>) -> Option<Vec<Cell>>;

    /// The name of the last named opening that play has passed through.
    fn opening(&self) -> Option<String>;

    /// The id of a legal move that is written in any usual notation.
    ///
    /// # Errors
    /// Says why it can't be played.
    fn identify(&self, text: &str) -> Result<String, Message>;

    /// Plays a move, and then any forced pass. A draw that players may play past doesn't stop it.
    ///
    /// # Errors
    /// Says why it can't be played, and changes nothing.
    fn play(&mut self, text: &str) -> Result<(), Message>;

    /// Plays a list of moves, in which forced passes may be written or left out.
    ///
    /// # Errors
    /// Names the first move that can't be played; those before it stay.
    fn play_all(&mut self, moves: &[&str]) -> Result<(), Message>;

    /// Plays a record's move after `ply` plies, in place of what followed, and then any forced pass.
    /// If a pass is forced at `ply`, `text` may be that pass or the move after it. Returns the
    /// number of plies up to and including the move that `text` names.
    ///
    /// # Errors
    /// Says why it can't be played, and changes nothing.
    fn play_recorded(&mut self, ply: usize, text: &str) -> Result<usize, Message>;

    /// As [`play_all`](Self::play_all), but null moves and a final foul are allowed.
    ///
    /// # Errors
    /// Names the first move that can't be played; those before it stay.
    fn play_all_recorded(&mut self, moves: &[&str]) -> Result<(), Message>;

    /// Puts the cursor after `ply` plies, or after the pass that is forced there.
    ///
    /// # Panics
    /// If the line, with what lies ahead of the cursor, is shorter.
    fn seek(&mut self, ply: usize);

    /// Moves the cursor back or forward. If it lands before a forced pass it goes on in the same
    /// direction, to where a player has a choice.
    ///
    /// # Errors
    /// A shift out of range is refused, and the cursor stays.
    fn shift(&mut self, plies: isize) -> Result<(), Message>;

    /// The side whose turn it is at the cursor, or would be if the game went on.
    fn turn(&self) -> Side {
        self.turn_at(self.plies())
    }

    /// The ids of the moves behind the cursor.
    fn moves(&self) -> Vec<String> {
        (0..self.plies()).map(|ply| self.move_at(ply).as_str().to_owned()).collect()
    }

    /// The moves behind the cursor in full, leaving out the first `skip`.
    fn played(&self, skip: usize) -> Vec<Ply> {
        (skip..self.plies()).map(|ply| self.describe(ply)).collect()
    }

    /// A legal move at the cursor as players write it, given its id.
    fn notation(&self, id: &str) -> String {
        let option = self.options().into_iter().find(|option| option.id == id);
        option.map_or_else(|| id.to_owned(), |option| option.notation)
    }

    /// Moves from the cursor in full, without playing them. The last may be a foul.
    ///
    /// # Errors
    /// If one can't be played.
    fn ahead_along(&self, moves: &[String]) -> Result<Vec<Ply>, Message> {
        let mut play = self.duplicate();
        play.play_all_recorded(&moves.iter().map(String::as_str).collect::<Vec<_>>())?;
        Ok(play.played(self.plies()))
    }

    /// Moves from the cursor as a book prints them. The last may be a foul.
    ///
    /// # Errors
    /// If one can't be played.
    fn numbered(&self, moves: &[String]) -> Result<String, Message> {
        self.numbered_from(self.move_number_at(self.plies()), moves)
    }

    /// As [`numbered`](Self::numbered), but the first move has the number `first`.
    ///
    /// # Errors
    /// If one can't be played.
    fn numbered_from(&self, first: u32, moves: &[String]) -> Result<String, Message> {
        let own_first = self.move_number_at(self.plies());
        let plies = self.ahead_along(moves)?.into_iter().take(moves.len()).enumerate();
        let words = plies.map(|(place, Ply { played, side, number, numbering, .. })| {
            match (numbering, side) {
                (Numbering::Own, _) | (Numbering::Shared, Side::First) => {
                    format!("{}. {}", number - own_first + first, played.notation)
                }
                (Numbering::Shared, Side::Second) if place == 0 => {
                    format!("{first}… {}", played.notation)
                }
                _ => played.notation,
            }
        });
        Ok(words.collect::<Vec<_>>().join(" "))
    }

    /// The game in brief, given how it has ended, which may be off the board.
    fn state(&self, outcome: Option<Outcome>) -> State {
        State {
            game: self.game().name(),
            start: self.position_at(0),
            position: self.position_at(self.plies()),
            moves: self.moves(),
            turn: outcome.is_none().then(|| self.turn()),
            legal: if outcome.is_none() { self.legal() } else { Vec::new() },
            score: self.final_score(),
            outcome,
        }
    }
}

impl Clone for Box<dyn Playthrough> {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

/// Any game's engine. It keeps what it learns from one search to the next.
pub trait Searcher: Send {
    /// Forgets all earlier searches, so that the next one gives what a new engine would.
    fn clear(&mut self);

    /// Searches the position at the cursor, reporting each completed iteration.
    ///
    /// # Panics
    /// If `playthrough` is of another family of games.
    fn search(
        &mut self,
        playthrough: &dyn Playthrough,
        request: &Request<String>,
        on_iteration: &mut dyn FnMut(&Report<String>),
    ) -> Report<String>;
}

/// A game in brief, for scripts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct State {
    /// The game's name.
    pub game: String,
    /// Where play began.
    pub start: String,
    /// Where it stands.
    pub position: String,
    /// The ids of the moves played, forced passes included.
    pub moves: Vec<String>,
    /// Null once the game is over.
    pub turn: Option<Side>,
    /// The ids of the legal moves.
    pub legal: Vec<String>,
    /// Null while the game goes on.
    pub outcome: Option<Outcome>,
    /// The final score, in a game that counts one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<BySide<u32>>,
}
