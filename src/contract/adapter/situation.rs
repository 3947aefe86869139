use std::sync::Arc;

use super::ErasedGame;
use crate::contract::{Move, MoveOption, Piece, Rulebook, Scene, Situation};
use crate::language::Message;
use crate::record::MoveId;
use crate::rules::{BySide, Outcome, Position, Side};

pub(super) struct ErasedSituation<R: Rulebook> {
    pub(super) game: Arc<ErasedGame<R>>,
    pub(super) position: R::Position,
}

impl<R: Rulebook> ErasedSituation<R> {
    fn parse(&self, text: &str) -> Result<Move<R>, Message> {
        let legal = self.game.parse(&self.position, text);
        legal.or_else(|refusal| self.game.rules.foul(&self.position, text).ok_or(refusal))
    }
}

impl<R: Rulebook> Situation for ErasedSituation<R> {
    fn turn(&self) -> Side {
        self.position.turn()
    }

    fn text(&self) -> String {
        self.game.rules.position_text(&self.position)
    }

    fn board(&self) -> Vec<Option<Piece>> {
        self.game.board(&self.position)
    }

    fn scene(&self) -> Scene {
        self.game.rules.scene(&self.position)
    }

    fn first_move_number(&self) -> u32 {
        self.game.rules.first_move_number(&self.position)
    }

    fn ending(&self) -> Option<Outcome> {
        (self.position.count_moves() == 0).then(|| self.position.outcome([].iter()))?
    }

    fn final_score(&self) -> Option<BySide<u32>> {
        self.game.rules.final_score(&self.position)
    }

    fn forced_pass(&self) -> Option<MoveId> {
        Some(MoveId::new(
            self.game.rules.move_id(&self.position, self.position.forced_pass()?).as_bytes(),
        ))
    }

    fn play(&self, text: &str) -> Result<(MoveId, Arc<dyn Situation>), Message> {
        let (id, position) = match self.game.rules.null_move(&self.position, text) {
            Some(next) => (MoveId::NULL, next?),
            None => {
                let mv = self.parse(text)?;
                (
                    MoveId::new(self.game.rules.move_id(&self.position, mv).as_bytes()),
                    self.position.play(mv),
                )
            }
        };
        Ok((id, Arc::new(Self { game: self.game.clone(), position })))
    }

    fn describe(&self, text: &str) -> Result<(MoveOption, Message), Message> {
        if let Some(next) = self.game.rules.null_move(&self.position, text) {
            let (id, notation) = (MoveId::NULL.as_str().to_owned(), "--".to_owned());
            let nothing = MoveOption { id, notation, gestures: Vec::new(), effects: Vec::new() };
            return next.map(|_| (nothing, Message::new("spoken-null-move")));
        }
        let mv = self.parse(text)?;
        Ok((self.game.option(&self.position, mv), self.game.rules.spoken(&self.position, mv)))
    }
}
