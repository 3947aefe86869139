//! Exact values, from a game's tables or else from a search to the end of the game.

use crate::contract::{Coverage, Playthrough, Prospect, Searcher, TableValue};
use crate::search::{Evaluation, Line, Request, Stop};

/// A move's exact value for its maker.
#[derive(Clone)]
pub struct Valued {
    pub id: String,
    pub evaluation: Evaluation,
    /// What the tables say, if the value is theirs.
    pub table: Option<TableValue>,
}

impl Valued {
    pub fn prospect(&self) -> Prospect {
        Prospect::of(self.evaluation)
    }

    /// Whether the move has this result at least.
    pub fn keeps(&self, wanted: Prospect) -> bool {
        self.prospect() >= wanted
    }
}

/// Every method returns `None` if there is no move, and once `stop` is raised.
pub struct Solver<'a> {
    pub engine: &'a mut dyn Searcher,
    pub stop: &'a Stop,
}

impl Solver<'_> {
    pub fn best(&mut self, play: &dyn Playthrough) -> Option<Valued> {
        self.values(play, None, 1)?.into_iter().next()
    }

    pub fn value(&mut self, play: &dyn Playthrough, id: &str) -> Option<Valued> {
        self.values(play, Some(id), 1)?.into_iter().next()
    }

    /// Every move, the best first.
    pub fn all(&mut self, play: &dyn Playthrough) -> Option<Vec<Valued>> {
        self.values(play, None, usize::MAX)
    }

    /// A move and the best play after it, for at most so many plies.
    pub fn line(
        &mut self,
        play: &dyn Playthrough,
        first: &Valued,
        plies: usize,
    ) -> Option<Line<String>> {
        let mut end = play.duplicate();
        end.play(&first.id).ok()?;
        while end.plies() - play.plies() < plies && end.outcome().is_none() {
            let next = self.best(&*end)?;
            end.play(&next.id).ok()?;
        }
        Some(Line { moves: end.moves().split_off(play.plies()), evaluation: first.evaluation })
    }

    fn values(
        &mut self,
        play: &dyn Playthrough,
        only: Option<&str>,
        lines: usize,
    ) -> Option<Vec<Valued>> {
        if play.coverage() != Coverage::Outside {
            let moves = play.table_moves()?;
            let wanted = moves.all().iter().filter(|(id, _)| only.is_none_or(|only| only == id));
            let valued = |(id, value): &(String, TableValue)| Valued {
                id: id.clone(),
                evaluation: value.evaluation(),
                table: Some(*value),
            };
            return Some(wanted.take(lines).map(valued).collect());
        }
        let only = Vec::from_iter(only.map(String::from));
        let request = Request { only, lines, stop: self.stop.clone(), ..Request::default() };
        let found = self.engine.search(play, &request, &mut |_| {}).lines;
        let valued = |Line { mut moves, evaluation }: Line<String>| {
            evaluation.exact.then(|| Valued { id: moves.swap_remove(0), evaluation, table: None })
        };
        found.into_iter().map(valued).collect()
    }
}
