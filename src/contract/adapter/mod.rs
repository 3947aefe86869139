//! Turns a static [`Rulebook`] into the object-safe traits.

mod playthrough;
mod searcher;
mod visits;

use std::sync::{Arc, OnceLock};

use unicode_normalization::UnicodeNormalization;

use self::playthrough::ErasedPlaythrough;
use self::searcher::ErasedSearcher;
use super::{
    Field, FieldValues, Game, Layout, Move, MoveOption, OpeningRule, Piece, Playthrough, Rulebook,
    Searcher, Visit,
};
use crate::language::Message;
use crate::rules::{Position, Side};
use crate::search::Engine;

/// The game that a rulebook describes.
pub fn erase<R: Rulebook>(rules: R) -> Arc<dyn Game> {
    Arc::new(ErasedGame { layout: rules.layout(), rules, usual_start: OnceLock::new() })
}

struct ErasedGame<R: Rulebook> {
    rules: R,
    layout: Layout,
    /// The game's own start, as text and as a position.
    usual_start: OnceLock<(String, R::Position)>,
}

impl<R: Rulebook> ErasedGame<R> {
    fn start(&self, position: Option<&str>, seed: u64) -> Result<R::Position, Message> {
        // Positions are pasted from shells and documents, quotes and all.
        let is_wrapping = |c: char| c.is_whitespace() || "\"'`“”‘’«»\u{feff}".contains(c);
        match position {
            Some(text) => self.rules.parse_position(text.trim_matches(is_wrapping)),
            None => Ok(self.rules.start(seed)),
        }
    }

    fn parse(&self, position: &R::Position, text: &str) -> Result<Move<R>, Message> {
        if position.count_moves() == 0 {
            return Err(Message::new("game-over"));
        }
        if text.is_ascii() {
            return self.rules.parse_move(position, text.trim());
        }
        // Input methods type full-width letters.
        self.rules.parse_move(position, &text.trim().nfkc().collect::<String>())
    }

    fn board(&self, position: &R::Position) -> Vec<Option<Piece>> {
        self.layout.cells().map(|cell| self.rules.piece_at(position, cell)).collect()
    }

    fn option(&self, position: &R::Position, mv: Move<R>) -> MoveOption {
        let rules = &self.rules;
        MoveOption {
            id: rules.move_id(position, mv),
            notation: rules.notation(position, mv),
            gestures: rules.gestures(position, mv),
            effects: rules.effects(position, mv),
        }
    }
}

impl<R: Rulebook> Game for ErasedGame<R> {
    fn name(&self) -> String {
        self.rules.name()
    }

    fn title(&self) -> Message {
        self.rules.title()
    }

    fn side_name(&self, side: Side) -> Message {
        self.rules.side_name(side)
    }

    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn balanced_opening(&self, seed: u64) -> Option<Vec<String>> {
        let lines: Vec<_> = self.rules.balanced_openings().lines().collect();
        let line = fastrand::Rng::with_seed(seed).choice(lines)?;
        Some(self.layout.split_moves(line).into_iter().map(String::from).collect())
    }

    fn named_lines(&self) -> &'static [(&'static str, &'static str)] {
        self.rules.named_lines()
    }

    fn book(&self) -> &'static [u8] {
        self.rules.book()
    }

    fn visits(
        &self,
        start: &str,
        moves: &mut dyn Iterator<Item = &str>,
    ) -> Result<Vec<Visit>, Message> {
        self.visits_along(start, moves)
    }

    fn find_visit(
        &self,
        start: &str,
        moves: &mut dyn Iterator<Item = &str>,
        target: &dyn Playthrough,
    ) -> Result<Option<(usize, Visit)>, Message> {
        self.first_visit(start, moves, target)
    }

    fn counted_pieces(&self) -> Option<u16> {
        self.rules.counted_pieces()
    }

    fn opening_rules(&self) -> &'static [OpeningRule] {
        self.rules.opening_rules()
    }

    fn begin(
        self: Arc<Self>,
        position: Option<&str>,
        seed: u64,
    ) -> Result<Box<dyn Playthrough>, Message> {
        let start = self.start(position, seed)?;
        Ok(Box::new(ErasedPlaythrough::new(self, start)))
    }

    fn compose(&self, board: &[Option<Piece>], turn: Side) -> String {
        self.rules.compose(board, turn)
    }

    fn fields(&self, position: &str) -> Result<Vec<Field>, Message> {
        Ok(self.rules.fields(&self.start(Some(position), 0)?))
    }

    fn dropped_from(&self, position: &str) -> Option<Message> {
        self.rules.dropped_from(position)
    }

    fn with_fields(&self, position: &str, values: &FieldValues) -> Result<String, Message> {
        let changed = self.rules.with_fields(self.start(Some(position), 0)?, values)?;
        Ok(self.rules.position_text(&changed))
    }

    fn perft(&self, position: Option<&str>, seed: u64, depth: u32) -> Result<u64, Message> {
        Ok(self.start(position, seed)?.perft(depth))
    }

    fn is_costly(&self, kind: &str) -> bool {
        self.rules.is_costly(kind)
    }

    fn built_in_puzzles(&self) -> &'static [u8] {
        self.rules.built_in_puzzles()
    }

    fn endings(&self) -> Option<&'static dyn super::Endings> {
        self.rules.endings()
    }

    fn solo(&self) -> Option<Arc<dyn Game>> {
        self.rules.solo()
    }

    fn engine_version(&self) -> u32 {
        R::Engine::VERSION
    }

    fn engine_parameters(&self) -> Vec<crate::search::Parameter> {
        R::Engine::PARAMETERS.concat()
    }

    fn searcher(&self, table_bytes: usize) -> Box<dyn Searcher> {
        Box::new(ErasedSearcher::<R> { engine: R::Engine::new(table_bytes), table_bytes })
    }
}
