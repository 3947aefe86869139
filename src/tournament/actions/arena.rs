//! Keeping an arena going.

use std::collections::HashSet;

use super::pairing::MOST_BOARDS;
use super::{Context, Outcome};
use crate::events::arena::{self, Waiting};
use crate::table::GameId;
use crate::table::RefusalKind::Missing;
use crate::tournament::ranking::USUAL_RATING;
use crate::tournament::{Board, BoardId, Format, Played, Tournament};

impl Tournament {
    /// Ends an arena whose time is up, or else pairs those who wait.
    ///
    /// # Errors
    /// Never, for an arena that has too many boards ends instead.
    pub fn advance_arena(&mut self, now: i64, new_game: fn() -> GameId) -> Outcome {
        let Some(end) = self.progress.ends_at.filter(|_| !self.progress.is_over) else {
            return Ok(());
        };
        if now >= end || self.boards.len() + self.entrants.len() > MOST_BOARDS {
            return self.finish(now);
        }
        let pending =
            Vec::from_iter(self.standing_boards().map(|(_, it)| it).filter(|it| it.is_pending()));
        let busy = HashSet::<_>::from_iter(pending.iter().flat_map(|board| board.entrants()));
        let taken = HashSet::<_>::from_iter(pending.iter().map(|board| board.place));
        let free = self
            .players()
            .filter(|(id, it)| it.is_active() && !it.is_resting && !busy.contains(id));
        let free = HashSet::<_>::from_iter(free.map(|(id, _)| id));
        if free.len() < 2 {
            return Ok(());
        }
        let ranking = self.ranking();
        let waiting = ranking
            .rows
            .iter()
            .enumerate()
            .filter(|(_, row)| free.contains(&row.entrant))
            .map(|(place, row)| {
                let (id, own) = (row.entrant, &ranking.boards[row.entrant.0]);
                Waiting {
                    id,
                    place,
                    rating: self.entrants[id.0].rating.unwrap_or(USUAL_RATING),
                    last_opponent: own.last().and_then(|last| self.boards[last.0].opponent_of(id)),
                    sides: own
                        .iter()
                        .filter_map(|board| self.boards[board.0].side_of(id))
                        .collect(),
                    last_start: own.last().map_or(0, |last| last.0 + 1),
                }
            });
        let pairs = arena::pair(&Vec::from_iter(waiting), free.len() + busy.len());
        for (place, [first, second]) in (1..).filter(|place| !taken.contains(place)).zip(pairs) {
            let id = self.add_board(Board::new(1, place, first, Some(second)))?;
            self.open_board(id, new_game);
            if self.boards[id.0].is_on_screens {
                for player in [first, second] {
                    // A bot is ready as soon as its game ends.
                    self.entrant_mut(player).is_resting = !self.entrants[player.0].is_bot();
                }
            }
        }
        Ok(())
    }

    pub(super) fn mark_as_ready(&mut self, context: &Context) -> Outcome {
        let id = self.entrant_of(&context.guest).ok_or(Missing.because("no-such-entrant"))?;
        let last = self.standing_boards().rev().find(|(_, board)| board.side_of(id).is_some());
        if self.entrants[id.0].is_resting && last.is_none_or(|(_, board)| !board.is_on_screens) {
            self.entrant_mut(id).is_resting = false;
        }
        Ok(())
    }

    /// Whoever did not turn up is left out until they come back. A game that was called off is forgotten.
    pub(super) fn follow_in_arena(&mut self, id: BoardId, played: Played) {
        let Some(players) = self.boards[id.0].players().filter(|_| self.format() == Format::Arena)
        else {
            return;
        };
        match played.score.map(|score| score.decision) {
            None => self.set_aside(id),
            Some(decision) => {
                if let Some(winner) = decision.winner().filter(|_| decision.is_forfeit()) {
                    self.entrant_mut(players[!winner]).is_away = true;
                }
            }
        }
    }
}
