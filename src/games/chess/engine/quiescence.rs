//! Plays out the captures at the end of a line, so that no position is judged in mid-exchange.

use super::evaluation::material;
use super::ordering::is_risky;
use super::tree::{Node, Tree};
use crate::games::chess::{Move, Position, Role, Scope};
use crate::rules::Position as _;
use crate::search::{MAX_PLY, Score};

/// For how many plies any capture is tried. After that only recaptures are, which bounds the work
/// in a position where everything can take everything.
const MOST_OPEN_PLIES: u32 = 6;
/// What a capture may gain beyond its victim.
const CAPTURE_MARGIN: i32 = 200;

impl Tree<'_> {
    /// The value of a position `overrun` plies past the end of the full search.
    pub(super) fn quiesce(
        &mut self,
        position: &Position,
        mut node: Node,
        overrun: u32,
    ) -> Option<Score> {
        self.budget.spend()?;
        if node.ply >= MAX_PLY {
            return Some(self.judge(position));
        }
        let is_check = position.is_check();
        // Out of check, the mover may decline every capture.
        let standing = if is_check { Score::loss_in(node.ply) } else { self.standing(position) };
        if standing >= node.beta {
            return Some(standing);
        }

        let is_open = overrun < MOST_OPEN_PLIES.min(2 * (self.root_depth - 1));
        let mut best = standing;
        self.order.list(
            position,
            if is_check { Scope::All } else { Scope::Tactical },
            None,
            node.ply,
        );
        while best < node.beta
            && let Some(mv) = self.order.next(node.ply)
        {
            node.alpha = node.alpha.max(best);
            let is_in_view = is_open || node.arrival == Some(mv.to());
            if is_check || is_in_view && is_promising(position, mv, node.alpha.0 - standing.0) {
                let child = node.after(Some(mv));
                best = best.max(-self.quiesce(&position.play(mv), child, overrun + 1)?);
            }
        }
        // What was skipped is only known to be no better than alpha.
        Some(if is_check { best } else { best.max(node.alpha) })
    }

    fn standing(&self, position: &Position) -> Score {
        // Stalemate is too rare to look for while the mover has pieces.
        let is_bare = position.board().officers(position.turn()).is_empty();
        if is_bare && position.count_moves() == 0 { Score::DRAW } else { self.judge(position) }
    }
}

/// Whether a capture or promotion might make up for being `deficit` behind.
fn is_promising(position: &Position, mv: Move, deficit: i32) -> bool {
    if let Some(role) = mv.promotion() {
        return role == Role::Queen;
    }
    let gain = position.victim(mv).map_or(0, |victim| material(victim.role()).end);
    gain + CAPTURE_MARGIN > deficit && !is_risky(position, mv)
}
