//! The manager's board as the engine knows it.

use std::sync::Arc;

use crate::contract::{Cell, Game, Playthrough};
use crate::language::Message;
use crate::rules::Side;

/// A column and a row, from 0 at the top left.
pub type Coordinates = (usize, usize);

/// What is on a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Own,
    Opposing,
    /// In a game that goes on after a five, a stone of that five. It counts for neither side.
    Dead,
}

/// The engine's turn in a game.
pub struct Board<'a> {
    pub game: &'a Arc<dyn Game>,
    pub stones: &'a [(Coordinates, Field)],
}

impl Board<'_> {
    /// The protocol never says which colour the engine has.
    fn side(&self) -> Side {
        let count = |wanted| self.stones.iter().filter(|(_, field)| *field == wanted).count();
        let is_second = match count(Field::Dead) {
            0 => count(Field::Own) < count(Field::Opposing),
            _ => self.stones.len() % 2 == 1,
        };
        if is_second { Side::Second } else { Side::First }
    }

    fn cell(&self, (x, y): Coordinates) -> Cell {
        self.game.layout().cell(x, y).expect("points are checked as they come")
    }

    /// Whose stone is on each cell, without the dead ones.
    fn owners(&self) -> Vec<Option<Side>> {
        let (mut owners, side) = (vec![None; self.game.layout().cells().count()], self.side());
        for &(point, field) in self.stones {
            owners[usize::from(self.cell(point).0)] = match field {
                Field::Own => Some(side),
                Field::Opposing => Some(!side),
                Field::Dead => None,
            };
        }
        owners
    }

    fn dead_cells(&self) -> Vec<Cell> {
        let dead = self.stones.iter().filter(|(_, field)| *field == Field::Dead);
        dead.map(|&(point, _)| self.cell(point)).collect()
    }

    fn begin(&self, owners: &[Option<Side>], turn: Side) -> Result<Box<dyn Playthrough>, Message> {
        self.game.clone().begin(Some(&self.game.layout().placement_text(owners, turn)), 0)
    }

    /// The position to search. The search knows no dead stones, so they take the two colours in
    /// turn, or the other one where that would complete a row.
    pub fn position(&self) -> Result<Box<dyn Playthrough>, Message> {
        let (mut owners, side) = (self.owners(), self.side());
        for (Cell(index), colour) in
            self.dead_cells().into_iter().zip([!side, side].into_iter().cycle())
        {
            owners[usize::from(index)] = Some(colour);
            if !self.begin(&owners, side).is_ok_and(|play| play.outcome().is_none()) {
                owners[usize::from(index)] = Some(!colour);
            }
        }
        self.begin(&owners, side)
    }

    /// Where there are dead stones, a move that really completes a row, or else one that blocks
    /// the opponent's. The search could prefer a row through a dead stone.
    pub fn urgent_move(&self) -> Option<String> {
        let (layout, dead, side) = (self.game.layout(), self.dead_cells(), self.side());
        dead.first()?;
        let owners = self.owners();
        let mut legal = self.begin(&owners, side).ok()?.legal();
        legal.retain(|id| layout.named(id).is_some_and(|cell| !dead.contains(&cell)));
        [side, !side].into_iter().find_map(|mover| {
            let play = self.begin(&owners, mover).ok()?;
            let wins = |id: &&String| {
                play.outcome_after(id).is_ok_and(|end| end.is_some_and(|end| end.winner.is_some()))
            };
            legal.iter().find(wins).cloned()
        })
    }
}
