//! The positions of a repertoire that are drilled, as exercises.

use std::collections::HashSet;
use std::iter::successors;

use super::{Entry, Key, ORIGIN, Recall, Repertoire, Routes, play_entry};
use crate::contract::Playthrough;
use crate::language::Message;
use crate::learn::{Exercise, Goal};

/// The positions in which the repertoire's side has a move to learn.
pub struct Drills<'a> {
    repertoire: &'a Repertoire,
    routes: Routes<'a>,
    /// Each line to its end before the next, so that one drill leads on to another.
    pub positions: Vec<Key>,
}

impl Repertoire {
    /// The positions that drilled moves lead to, within the depth limit.
    pub fn drills(&self) -> Drills<'_> {
        let routes = self.routes(|entry| entry.is_drilled);
        let is_shortest = |entry: &&Entry| {
            routes.get(&entry.target).is_some_and(|it| it.position == entry.position)
        };
        let next = |position| self.moves_at(position).iter().rev().filter(is_shortest);
        let mut stack: Vec<_> = next(ORIGIN).map(|start| (start.target, 0)).collect();
        let mut positions = Vec::new();
        while let Some((position, own_moves)) = stack.pop() {
            if self.depth.is_some_and(|depth| own_moves >= usize::from(depth)) {
                continue;
            }
            if self.moves_at(position).iter().any(|it| it.is_own && it.is_drilled) {
                positions.push(position);
            }
            stack.extend(next(position).map(|it| (it.target, own_moves + usize::from(it.is_own))));
        }
        Drills { repertoire: self, routes, positions }
    }
}

impl Drills<'_> {
    /// Keeps only a position and those that can follow it.
    pub fn keep_from(&mut self, position: Key) {
        let (mut reached, mut stack) = (HashSet::from([position]), vec![position]);
        while let Some(position) = stack.pop() {
            let moves = self.repertoire.moves_at(position).iter().filter(|it| it.is_drilled);
            stack.extend(moves.map(|it| it.target).filter(|&target| reached.insert(target)));
        }
        self.positions.retain(|position| reached.contains(position));
    }

    /// The shortest line to one of the positions, and the exercise at its end.
    ///
    /// # Errors
    /// If the position is not drilled.
    pub fn exercise(&self, position: Key) -> Result<(Box<dyn Playthrough>, Exercise), Message> {
        let Repertoire { game, .. } = self.repertoire;
        let last = self.routes.get(&position).filter(|_| self.positions.contains(&position));
        let mut route: Vec<_> = successors(last, |it| self.routes.get(&it.position)).collect();
        let start = route.pop().ok_or(Message::new("no-such-drill"))?;
        let mut line = game.clone().begin(Some(&start.id), 0)?;
        let mut last_ply = None;
        for entry in route.into_iter().rev() {
            let ply = *last_ply.insert(line.plies());
            play_entry(&mut *line, ply, entry)?;
        }
        let recall = Recall::new(self.repertoire, &*line);
        let exercise = Exercise {
            variant: game.name(),
            is_solo: false,
            start: line.position_at(last_ply.unwrap_or_default()),
            last_move: last_ply.map(|ply| line.move_at(ply).as_str().to_owned()),
            earlier_plies: None,
            solution: vec![recall.main_move().to_owned()],
            goal: Goal::Recall(recall),
        };
        Ok((line, exercise))
    }
}
