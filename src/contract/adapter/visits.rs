//! Replays main lines for the explorer, without keeping their history.

use std::any::Any;
use std::ops::ControlFlow;

use super::{ErasedGame, ErasedPlaythrough};
use crate::contract::{Move, Orientation, Playthrough, Rulebook, Visit};
use crate::language::Message;
use crate::rules::Position;

impl<R: Rulebook> ErasedGame<R> {
    pub(super) fn visits_along(
        &self,
        start: &str,
        moves: &mut dyn Iterator<Item = &str>,
    ) -> Result<Vec<Visit>, Message> {
        let mut visits = Vec::with_capacity(moves.size_hint().0);
        let mut keys = Vec::with_capacity(visits.capacity());
        self.walk(start, moves, |position, mv| {
            let orientation = self.rules.orientation(position);
            if !keys.contains(&orientation.key) {
                keys.push(orientation.key);
                visits.push(self.visit(position, orientation, mv));
            }
            ControlFlow::Continue(())
        })?;
        Ok(visits)
    }

    pub(super) fn first_visit(
        &self,
        start: &str,
        moves: &mut dyn Iterator<Item = &str>,
        target: &dyn Playthrough,
    ) -> Result<Option<(usize, Visit)>, Message> {
        let key = target.orientation_at(target.plies()).key;
        let target: Option<&ErasedPlaythrough<R>> = (target as &dyn Any).downcast_ref();
        let Some(target) = target.map(|it| it.history.current()) else { return Ok(None) };
        let mut found = None;
        let ply = self.walk(start, moves, |position, mv| {
            let orientation = self.rules.orientation(position);
            found = (orientation.key == key).then(|| self.visit(position, orientation, mv));
            if found.is_none() && self.rules.may_lead_to(position, target) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(found.map(|visit| (ply, visit)))
    }

    fn visit(&self, position: &R::Position, orientation: Orientation, mv: Move<R>) -> Visit {
        Visit { key: orientation.key, code: self.rules.move_code(position, orientation, mv) }
    }

    /// Calls `each` with every move that a player chose, and gives the number of plies before the one
    /// at which it stopped.
    #[inline]
    fn walk(
        &self,
        start: &str,
        moves: &mut dyn Iterator<Item = &str>,
        mut each: impl FnMut(&R::Position, Move<R>) -> ControlFlow<()>,
    ) -> Result<usize, Message> {
        let (usual_text, usual) = self.usual_start();
        let mut position =
            if start == usual_text { usual.clone() } else { self.rules.parse_position(start)? };
        let mut ply = 0;
        for id in moves {
            position = match self.rules.parse_id(&position, id) {
                Ok(mv) => {
                    if position.forced_pass().is_none() && each(&position, mv).is_break() {
                        break;
                    }
                    position.play(mv)
                }
                Err(_) if self.rules.foul(&position, id).is_some() => break,
                Err(refusal) => self.rules.null_move(&position, id).unwrap_or(Err(refusal))?,
            };
            ply += 1;
        }
        Ok(ply)
    }

    /// Nearly every game begins here, and reading the position would take longer than most replays.
    fn usual_start(&self) -> &(String, R::Position) {
        self.usual_start.get_or_init(|| {
            let position = self.rules.start(0);
            (self.rules.position_text(&position), position)
        })
    }
}
