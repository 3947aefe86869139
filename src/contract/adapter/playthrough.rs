use std::ops::RangeInclusive;
use std::sync::Arc;

use super::ErasedGame;
use crate::contract::{
    Case, Cell, Coaching, Diagram, Fact, Game, Gesture, Move, MoveOption, Numbering, Orientation,
    Piece, Playthrough, Ply, Priors, PuzzleSearch, Reason, Rulebook, Scene, Turn,
};
use crate::language::Message;
use crate::record::MoveId;
use crate::rules::{BySide, History, Outcome, Position, Side};
use crate::search::{Elo, Line};

/// Which moves a line may hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Allowed {
    /// Legal moves only, as at a table.
    Legal,
    /// Null moves and fouls too, as in a record.
    Recorded,
}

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
        Some(Line { moves: self.parse_moves(&line.moves)?, evaluation: line.evaluation })
    }

    fn parse_moves(&self, ids: &[String]) -> Option<Vec<Move<R>>> {
        let mut position = self.history.current().clone();
        let parse = |id: &String| {
            let mv = self.game.parse(&position, id).ok()?;
            position = position.play(mv);
            Some(mv)
        };
        ids.iter().map(parse).collect()
    }

    fn current_turn(&self) -> Turn<'_, R::Position> {
        let last = |ply| Some((self.history.at(ply), self.history.move_at(ply)?));
        Turn { position: self.history.current(), last: self.plies().checked_sub(1).and_then(last) }
    }

    fn play_forced_pass(&mut self) {
        if let Some(pass) = self.history.current().forced_pass() {
            self.history.play(pass);
        }
    }

    /// The one place that reads a move where a forced pass may be written or left out. See
    /// [`Playthrough::play_recorded`].
    fn play_after(&mut self, ply: usize, text: &str, allowed: Allowed) -> Result<usize, Message> {
        let choice = ply + usize::from(self.is_pass(ply));
        if choice > ply && self.game.parse(self.at(ply), text).is_ok() {
            self.move_cursor(choice);
            return Ok(choice);
        }
        let (position, is_recorded) = (self.at(choice), allowed == Allowed::Recorded);
        if is_recorded && let Some(next) = self.rules().null_move(position, text).transpose()? {
            self.move_cursor(choice);
            self.history.play_null(next);
        } else {
            let foul = || is_recorded.then(|| self.rules().foul(position, text))?;
            let mv = self.game.parse(position, text).or_else(|refusal| foul().ok_or(refusal))?;
            self.move_cursor(choice);
            self.history.play(mv);
        }
        self.play_forced_pass();
        Ok(choice + 1)
    }

    fn play_list(&mut self, moves: &[&str], allowed: Allowed) -> Result<(), Message> {
        // The list may begin by writing out the pass that has just been played automatically.
        let last_pass = self.plies().checked_sub(1).filter(|&last| self.is_pass(last));
        let mut ply = last_pass.unwrap_or(self.plies());
        for (index, text) in moves.iter().enumerate() {
            ply = self.play_after(ply, text, allowed).map_err(|cause| {
                Message::new("bad-move-in-list").with("number", index + 1).with("cause", cause)
            })?;
        }
        Ok(())
    }

    fn move_cursor(&mut self, ply: usize) {
        let distance = ply.cast_signed() - self.plies().cast_signed();
        self.history.shift(distance).expect("the ply is within the line");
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
        self.history.plies()
    }

    fn ahead(&self) -> usize {
        self.history.ahead()
    }

    fn turn_at(&self, ply: usize) -> Side {
        self.at(ply).turn()
    }

    fn move_number_at(&self, ply: usize) -> u32 {
        let opens_mid_line = usize::from(self.turn_at(0) == Side::Second);
        self.rules().own_move_number(self.at(ply)).unwrap_or_else(|| {
            self.rules().first_move_number(self.at(0)) + ((ply + opens_mid_line) / 2) as u32
        })
    }

    fn is_pass(&self, ply: usize) -> bool {
        self.at(ply).forced_pass().is_some()
    }

    fn is_foul(&self, ply: usize) -> bool {
        self.rules().foul(self.at(ply), self.move_at(ply).as_str()).is_some()
    }

    fn position_at(&self, ply: usize) -> String {
        self.rules().position_text(self.at(ply))
    }

    fn orientation_at(&self, ply: usize) -> Orientation {
        self.rules().orientation(self.at(ply))
    }

    fn move_codes(&self) -> Vec<(String, u16)> {
        let (rules, position) = (self.rules(), self.history.current());
        let orientation = rules.orientation(position);
        let coded = |mv| (rules.move_id(position, mv), rules.move_code(position, orientation, mv));
        position.legal_moves().into_iter().map(coded).collect()
    }

    fn board_at(&self, ply: usize) -> Vec<Option<Piece>> {
        self.game.board(self.at(ply))
    }

    fn scene_at(&self, ply: usize) -> Scene {
        self.rules().scene(self.at(ply))
    }

    fn last_move_cells(&self, ply: usize) -> Vec<Cell> {
        let gesture = (0..ply).rev().find_map(|earlier| {
            self.rules().gestures(self.at(earlier), self.history.move_at(earlier)?).first().copied()
        });
        gesture
            .into_iter()
            .flat_map(|gesture| gesture.from.into_iter().chain([gesture.to]))
            .collect()
    }

    fn move_at(&self, ply: usize) -> MoveId {
        let id = |mv| MoveId::new(self.rules().move_id(self.at(ply), mv).as_bytes());
        self.history.move_at(ply).map_or(MoveId::NULL, id)
    }

    fn describe(&self, ply: usize) -> Ply {
        let (played, spoken) = match self.history.move_at(ply) {
            Some(mv) => (self.game.option(self.at(ply), mv), self.rules().spoken(self.at(ply), mv)),
            None => (null_move(), Message::new("spoken-null-move")),
        };
        let (side, number) = (self.turn_at(ply), self.move_number_at(ply));
        let numbering = match self.rules().own_move_number(self.at(ply)) {
            None => Numbering::Shared,
            Some(_) if played.gestures.is_empty() => Numbering::Unnumbered,
            Some(_) => Numbering::Own,
        };
        Ply { played, side, number, numbering, spoken, scene: self.scene_at(ply + 1) }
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

    fn terminal_outcome(&self) -> Option<Outcome> {
        (self.history.current().count_moves() == 0).then(|| self.outcome())?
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

    fn priors(&self, elo: Elo) -> Priors<String> {
        let name = |mv| self.rules().move_id(self.history.current(), mv);
        self.rules().priors(&self.history, elo).map(name)
    }

    fn coaching(&self) -> Coaching {
        self.rules().coaching(self.history.current())
    }

    fn reason(&self, case: Case<String>) -> Option<Reason<String>> {
        let (best, played) = (&self.parse_line(case.best)?, &self.parse_line(case.played)?);
        let reason = self.rules().reason(self.current_turn(), Case { best, played })?;
        let line = self.ids(&reason.line);
        Some(reason.with_line(line))
    }

    fn facts(&self, line: &Line<String>) -> Vec<Fact> {
        self.parse_line(line)
            .map_or_else(Vec::new, |it| self.rules().facts(self.current_turn(), &it))
    }

    fn is_obvious(&self, id: &str) -> bool {
        self.parse(id).is_ok_and(|mv| self.rules().is_obvious(self.current_turn(), mv))
    }

    fn threats(&self) -> Diagram {
        self.rules().threats(self.history.current())
    }

    fn immediate_loss(&self, id: &str) -> Option<(Message, Diagram)> {
        self.rules().immediate_loss(self.history.current(), self.parse(id).ok()?)
    }

    fn coverage(&self) -> crate::contract::Coverage {
        match self.outcome() {
            Some(_) => crate::contract::Coverage::Outside,
            None => self.rules().coverage(self.history.current()),
        }
    }

    fn table_moves(&self) -> Option<crate::contract::TableMoves> {
        let moves = self.outcome().is_none().then(|| self.rules().table_moves(&self.history))??;
        let name = |(mv, value)| (self.rules().move_id(self.history.current(), mv), value);
        Some(crate::contract::TableMoves(moves.into_iter().map(name).collect()))
    }

    fn puzzle_search(&self) -> Option<PuzzleSearch> {
        self.rules().puzzle_search(self.history.current())
    }

    fn puzzle_plies(&self, line: &Line<String>) -> Option<RangeInclusive<usize>> {
        self.rules().puzzle_plies(self.current_turn(), &self.parse_line(line)?)
    }

    fn themes(&self, line: &Line<String>, plies: usize) -> Vec<&'static str> {
        self.parse_line(line)
            .map_or_else(Vec::new, |it| self.rules().themes(self.current_turn(), &it, plies))
    }

    fn difficulty(&self, solution: &[String]) -> Option<u16> {
        self.rules().difficulty(self.current_turn(), &self.parse_moves(solution)?)
    }

    fn meets(&self, id: &str, name: &str) -> Option<Result<(), Diagram>> {
        self.rules().meets(self.history.current(), self.parse(id).ok()?, name)
    }

    fn cells(&self, question: &str, about: Option<Cell>) -> Option<Vec<Cell>> {
        self.rules().cells(self.history.current(), question, about)
    }

    fn opening(&self) -> Option<String> {
        (0..=self.plies()).rev().find_map(|ply| self.rules().opening(self.at(ply)))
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
        self.play_list(moves, Allowed::Legal)
    }

    fn play_recorded(&mut self, ply: usize, text: &str) -> Result<usize, Message> {
        self.play_after(ply, text, Allowed::Recorded)
    }

    fn play_all_recorded(&mut self, moves: &[&str]) -> Result<(), Message> {
        self.play_list(moves, Allowed::Recorded)
    }

    fn seek(&mut self, ply: usize) {
        self.move_cursor(ply + usize::from(self.is_pass(ply)));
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

fn null_move() -> MoveOption {
    let (id, notation) = (MoveId::NULL.as_str().to_owned(), "--".to_owned());
    MoveOption { id, notation, gestures: Vec::new(), effects: Vec::new() }
}
