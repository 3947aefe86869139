//! Alpha-beta is fast only when the best move comes first.

use crate::games::chess::generator::Visitor;
use crate::games::chess::{Move, Position, Role, Scope};
use crate::rules::Position as _;
use crate::search::MAX_PLY;

// The bands that moves are sorted into. Other quiet moves lie within the history limit of zero.
const REMEMBERED: i32 = 4_000_000;
const TACTICAL: i32 = 3_000_000;
const KILLER: i32 = 2_000_000;
const RISKY_CAPTURE: i32 = 1_000_000;
const HISTORY_LIMIT: i32 = 1 << 14;

/// By role, for comparing the two pieces in a capture.
const EXCHANGE_VALUES: [i32; 6] = [1, 3, 3, 5, 9, 0];
/// Makes the victim count for more than any attacker.
const VICTIM_WEIGHT: i32 = 16;

/// The moves waiting at each ply, and what earlier cutoffs say about quiet moves.
#[derive(Debug)]
pub(super) struct MoveOrder {
    plies: Vec<PlyMoves>,
    /// By piece code and target: how often the move was best of late.
    history: [[i32; 64]; 16],
}

#[derive(Clone, Debug, Default)]
struct PlyMoves {
    /// With their priorities. The list keeps its capacity from node to node.
    waiting: Vec<(i32, Move)>,
    /// The last quiet moves to cause a cutoff at this ply.
    killers: [Option<Move>; 2],
}

impl MoveOrder {
    pub(super) fn new() -> Self {
        Self { plies: vec![PlyMoves::default(); MAX_PLY as usize], history: [[0; 64]; 16] }
    }

    /// Lists the moves of the node at `ply`. `remembered` is the transposition table's best.
    pub(super) fn list(
        &mut self,
        position: &Position,
        scope: Scope,
        remembered: Option<u16>,
        ply: u32,
    ) {
        let PlyMoves { waiting, killers } = &mut self.plies[ply as usize];
        let priority = |mv: Move| {
            if remembered == Some(mv.bits()) {
                REMEMBERED
            } else if !is_quiet(position, mv) {
                tactical_priority(position, mv)
            } else if killers.contains(&Some(mv)) {
                KILLER + i32::from(killers[0] == Some(mv))
            } else {
                self.history[usize::from(position.mover(mv).code())][mv.to().index()]
            }
        };
        waiting.clear();
        position.generate(scope, &mut Visitor(|mv| waiting.push((priority(mv), mv))));
    }

    /// Takes the likeliest move left at `ply`. A cutoff usually comes too early to repay sorting.
    pub(super) fn next(&mut self, ply: u32) -> Option<Move> {
        let waiting = &mut self.plies[ply as usize].waiting;
        let best = (0..waiting.len()).max_by_key(|&index| waiting[index].0)?;
        Some(waiting.swap_remove(best).1)
    }

    /// Learns that a quiet move caused a cutoff.
    pub(super) fn reward(&mut self, position: &Position, mv: Move, depth: u32, ply: u32) {
        let killers = &mut self.plies[ply as usize].killers;
        if killers[0] != Some(mv) {
            *killers = [Some(mv), killers[0]];
        }
        self.adjust_history(position, mv, (depth * depth) as i32);
    }

    /// Learns that a quiet move was tried in vain.
    pub(super) fn penalise(&mut self, position: &Position, mv: Move, depth: u32) {
        self.adjust_history(position, mv, -(depth as i32));
    }

    fn adjust_history(&mut self, position: &Position, mv: Move, change: i32) {
        let history = &mut self.history[usize::from(position.mover(mv).code())][mv.to().index()];
        // Old lessons fade as new ones come, which also keeps the value within its limit.
        *history += change - *history * change.abs() / HISTORY_LIMIT;
    }
}

/// Whether a move leaves the material as it is.
pub(super) fn is_quiet(position: &Position, mv: Move) -> bool {
    position.victim(mv).is_none() && mv.promotion().is_none()
}

/// Whether a capture puts a piece worth more than its victim on a defended square.
pub(super) fn is_risky(position: &Position, mv: Move) -> bool {
    let board = position.board();
    let occupied = board.occupied() ^ mv.from().bit();
    value(position.mover(mv).role()) > gain(position, mv)
        && !board.attackers(mv.to(), !position.turn(), occupied).is_empty()
}

/// The most valuable victim first, and then the least valuable attacker.
fn tactical_priority(position: &Position, mv: Move) -> i32 {
    let band = if is_risky(position, mv) { RISKY_CAPTURE } else { TACTICAL };
    band + VICTIM_WEIGHT * gain(position, mv) - value(position.mover(mv).role())
}

fn gain(position: &Position, mv: Move) -> i32 {
    position.victim(mv).map_or(0, |victim| value(victim.role())) + mv.promotion().map_or(0, value)
}

fn value(role: Role) -> i32 {
    EXCHANGE_VALUES[role.index()]
}
