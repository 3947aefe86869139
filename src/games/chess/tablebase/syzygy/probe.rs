//! From stored values to true ones.
//!
//! To compress better, the files store anything where a capture is best, know nothing of en passant,
//! and have distances for one side to move only. So a probe tries some moves.

use std::io;

use super::Syzygy;
use super::table::{Distance, Kind, Table};
use crate::games::chess::ending::FIFTY_MOVES;
use crate::games::chess::tablebase::Wdl;
use crate::games::chess::tablebase::material::Material;
use crate::games::chess::{Move, Position, Role};
use crate::rules::Position as _;

const WIN: i8 = 2;
const LOSS: i8 = -2;
const ONE_PLY: Distance = Distance { least: 1, most: 1 };

/// Bounds on the result under the fifty-move rule. They differ if the distance to zeroing is unknown,
/// or is rounded just at the limit.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub least: Wdl,
    pub most: Wdl,
    /// Given for a win or loss, even one that the halfmove clock spoils.
    pub zeroing_plies: Option<u16>,
}

#[derive(Clone, Copy)]
pub struct Prober<'a> {
    pub(super) syzygy: &'a Syzygy,
    pub(super) patience: u64,
}

impl Prober<'_> {
    /// The result of a covered position whose halfmove clock is zero.
    pub fn wdl(self, position: &Position) -> Option<Wdl> {
        Some(match self.result(position)? {
            WIN => Wdl::Win,
            LOSS => Wdl::Loss,
            _ => Wdl::Draw,
        })
    }

    /// What the files say of a position, given its halfmove clock.
    pub fn verdict(self, position: &Position) -> Option<Verdict> {
        let wdl = self.syzygy.covers(position).then(|| self.wdl(position))??;
        let distance = (wdl != Wdl::Draw).then(|| self.distance(position, wdl)).flatten();
        let clock = position.setup().halfmove_clock;
        let result = |plies: Option<u16>, otherwise: Wdl| match plies {
            _ if clock == 0 => wdl,
            Some(plies) if plies <= FIFTY_MOVES.saturating_sub(clock) => wdl,
            Some(_) => Wdl::Draw,
            None => otherwise,
        };
        let soonest = result(distance.map(|it| it.least), wdl);
        let latest = result(distance.map(|it| it.most), Wdl::Draw);
        let zeroing_plies = distance.map(|it| it.least);
        Some(Verdict { least: soonest.min(latest), most: soonest.max(latest), zeroing_plies })
    }

    /// The result as [`Table::result`] counts it.
    fn result(self, position: &Position) -> Option<i8> {
        if position.board().occupied().count() == 2 {
            return Some(0);
        }
        let (mut best, mut has_other_moves, mut is_known) = (None, false, true);
        position.for_each_move(|mv| {
            if position.victim(mv).is_none() {
                has_other_moves = true;
            } else if best != Some(WIN) {
                let reply = self.result(&position.play(mv));
                is_known &= reply.is_some();
                best = best.max(reply.map(|reply| -reply));
            }
        });
        match best {
            Some(WIN) => best,
            _ if !is_known => None,
            Some(_) if !has_other_moves => best,
            _ => best.max(Some(self.read(position, Kind::Wdl, |table| table.result(position))?)),
        }
    }

    /// The distance of a position that is known to be won or lost.
    fn distance(self, position: &Position, wdl: Wdl) -> Option<Distance> {
        let is_zeroing =
            |&mv: &Move| position.victim(mv).is_some() || position.mover(mv).role() == Role::Pawn;
        let (zeroing, quiet): (Vec<_>, Vec<_>) =
            position.legal_moves().into_iter().partition(is_zeroing);
        let after = |moves: Vec<Move>| moves.into_iter().map(|mv| position.play(mv));
        if quiet.is_empty() {
            return Some(if zeroing.is_empty() { Distance { least: 0, most: 0 } } else { ONE_PLY });
        }
        if wdl == Wdl::Win {
            if after(quiet.clone()).any(|next| next.is_checkmate()) {
                return Some(ONE_PLY);
            }
            let replies = Vec::from_iter(after(zeroing).map(|next| self.result(&next)));
            if replies.contains(&Some(LOSS)) {
                return Some(ONE_PLY);
            } else if replies.contains(&None) {
                return None;
            }
        }
        let stored = |position: &Position, wdl| {
            self.read(position, Kind::Dtz, |table| table.distance(position, wdl == Wdl::Win))
        };
        if let Some(distance) = stored(position, wdl)? {
            return Some(distance);
        }

        // The other side to move is stored, so this goes one ply deep.
        let mut distances = Vec::new();
        for next in after(quiet) {
            if wdl == Wdl::Loss || self.result(&next)? == LOSS {
                distances.push(self.distance(&next, -wdl)?);
            }
        }
        let best = |bound: fn(&Distance) -> u16| {
            let plies = distances.iter().map(|distance| bound(distance) + 1);
            if wdl == Wdl::Win { plies.min() } else { plies.max() }
        };
        Some(Distance { least: best(|it| it.least)?, most: best(|it| it.most)? })
    }

    fn read<T>(
        self,
        position: &Position,
        kind: Kind,
        read: impl FnOnce(&Table) -> io::Result<T>,
    ) -> Option<T> {
        let file = self.syzygy.files.get(&(Material::of(position.board()).normalized(), kind))?;
        read(file.table(self.patience)?).map_err(|error| file.give_up(&error)).ok()
    }
}
