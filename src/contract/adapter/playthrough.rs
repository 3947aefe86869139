use std::sync::Arc;

use super::ErasedGame;
use crate::contract::{
    Case, Cell, Coaching, Game, Gesture, Move, MoveOption, Piece, Playthrough, Ply, Reason,
    Rulebook, Scene,
};
use crate::language::Message;
use crate::rules::{BySide, History, Outcome, Position, Side};
use crate::search::Line;

#[derive(Clone)]
pub(super) struct ErasedPlaythrough<R: Rulebook> {
    game: Arc<ErasedGame<R>>,
    pub(super) history: History<R::Position>,
}

impl<R: Rulebook> ErasedPlaythrough<R> {
    pub(super) fn new(game: Arc<ErasedGame<R>>, start: R::Position) -> Self {
        let mut playthrough = Self { game, history: History::new(start) };
        playthrough.play_forced_pass();
        playthrough
    }

    pub(super) fn rules(&self) -> &R {
        &self.game.rules
    }

    pub(super) fn parse(&self, text: &str) -> Result<Move<R>, Message> {
        self.game.parse(self.history.current(), text)
    }

    /// The ids of a line of play from the cursor.
    pub(super) fn ids(&self, moves: &[Move<R>]) -> Vec<String> {
        let mut position = self.history.current().clone();
        let name = |&mv| {
            let id = self.rules().move_id(&position, mv);
            position = position.play(mv);
            id
        };
        moves.iter().map(name).collect()
    }

    fn parse_line(&self, line: &Line<String>) -> Option<Line<Move<R>>> {
        let mut position = self.history.current().clone();
        let parse = |id: &String| {
            let mv = self.game.parse(&position, id).ok()?;
            position = position.play(mv);
            Some(mv)
        };
        Some(Line {
            moves: line.moves.iter().map(parse).collect::<Option<_>>()?,
            evaluation: line.evaluation,
        })
    }

    fn play_forced_pass(&mut self) {
        if let Some(pass) = self.history.current().forced_pass() {
            self.history.play(pass);
        }
    }

    /// Whether `text` spells out a pass that has just been played by itself.
    fn names_last_pass(&self, text: &str) -> bool {
        self.plies().checked_sub(1).is_some_and(|last| {
            self.is_pass(last) && self.rules().parse_move(self.at(last), text).is_ok()
        })
    }

    fn at(&self, ply: usize) -> &R::Position {
        self.history.at(ply)
    }
}

impl<R: Rulebook> Playthrough for ErasedPlaythrough<R> {
    fn game(&self) -> Arc<dyn Game> {
        self.game.clone()
    }

    fn duplicate(&self) -> Box<dyn Playthrough> {
        Box::new(self.clone())
    }

    fn plies(&self) -> usize {
        self.history.moves().len()
    }

    fn ahead(&self) -> usize {
        self.history.ahead()
    }

    fn turn_at(&self, ply: usize) -> Side {
        self.at(ply).turn()
    }

    fn move_number_at(&self, ply: usize) -> u32 {
        let opens_mid_line = usize::from(self.turn_at(0) == Side::Second);
        self.rules().first_move_number(self.at(0)) + ((ply + opens_mid_line) / 2) as u32
    }

    fn is_pass(&self, ply: usize) -> bool {
        self.at(ply).forced_pass().is_some()
    }

    fn position_at(&self, ply: usize) -> String {
        self.rules().position_text(self.at(ply))
    }

    fn board_at(&self, ply: usize) -> Vec<Option<Piece>> {
        self.game.board(self.at(ply))
    }

    fn scene_at(&self, ply: usize) -> Scene {
        self.rules().scene(self.at(ply))
    }

    fn last_move_cells(&self, ply: usize) -> Vec<Cell> {
        let gesture = (0..ply).rev().find_map(|earlier| {
            self.rules().gestures(self.at(earlier), self.history.moves()[earlier]).first().copied()
        });
        gesture
            .into_iter()
            .flat_map(|gesture| gesture.from.into_iter().chain([gesture.to]))
            .collect()
    }

    fn moves(&self) -> Vec<String> {
        let played = self.history.positions().zip(self.history.moves());
        played.map(|(position, &mv)| self.rules().move_id(position, mv)).collect()
    }

    fn played(&self, skip: usize) -> Vec<Ply> {
        let describe = |(ply, &mv)| Ply {
            played: self.game.option(self.at(ply), mv),
            side: self.turn_at(ply),
            number: self.move_number_at(ply),
            spoken: self.rules().spoken(self.at(ply), mv),
            scene: self.scene_at(ply + 1),
        };
        self.history.moves().iter().enumerate().skip(skip).map(describe).collect()
    }

    fn legal(&self) -> Vec<String> {
        let position = self.history.current();
        position.legal_moves().into_iter().map(|mv| self.rules().move_id(position, mv)).collect()
    }

    fn options(&self) -> Vec<MoveOption> {
        let position = self.history.current();
        position.legal_moves().into_iter().map(|mv| self.game.option(position, mv)).collect()
    }

    fn premoves(&self) -> Vec<Gesture> {
        self.rules().premoves(self.history.current())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.history.outcome()
    }

    fn outcome_after(&self, text: &str) -> Result<Option<Outcome>, Message> {
        Ok(self.history.current().play(self.parse(text)?).outcome(self.history.positions()))
    }

    fn flag_fall(&self) -> Outcome {
        self.rules().flag_fall(self.history.current())
    }

    fn final_score(&self) -> Option<BySide<u32>> {
        self.rules().final_score(self.history.current())
    }

    fn coaching(&self) -> Coaching {
        self.rules().coaching(self.history.current())
    }

    fn reason(&self, case: Case<String>) -> Option<Reason<String>> {
        let (best, played) = (&self.parse_line(case.best)?, &self.parse_line(case.played)?);
        let Reason { kind, message, line } =
            self.rules().reason(self.history.current(), Case { best, played })?;
        Some(Reason { kind, message, line: self.ids(&line) })
    }

    fn opening(&self) -> Option<String> {
        self.history.positions().rev().find_map(|position| self.rules().opening(position))
    }

    fn identify(&self, text: &str) -> Result<String, Message> {
        Ok(self.rules().move_id(self.history.current(), self.parse(text)?))
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        self.history.play(self.parse(text)?);
        self.play_forced_pass();
        Ok(())
    }

    fn play_all(&mut self, moves: &[&str]) -> Result<(), Message> {
        let mut pass_was_written = false;
        for (index, text) in moves.iter().enumerate() {
            pass_was_written = !pass_was_written && self.names_last_pass(text);
            if !pass_was_written {
                self.play(text).map_err(|cause| {
                    Message::new("bad-move-in-list").with("number", index + 1).with("cause", cause)
                })?;
            }
        }
        Ok(())
    }

    fn shift(&mut self, plies: isize) -> Result<(), Message> {
        let origin = self.plies();
        self.history.shift(plies)?;
        if self.history.current().forced_pass().is_some()
            && self.history.shift(plies.signum()).is_err()
        {
            // The game opened with the pass, so no player had a choice before it.
            self.history.shift(origin.cast_signed())?;
            return Err(Message::new("too-far-back").with("plies", origin - 1));
        }
        Ok(())
    }
}
