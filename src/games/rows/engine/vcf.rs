//! VCF (victory by continuous fours): a win in which every attacking move is a four, so that the
//! defender's reply is forced.

use arrayvec::ArrayVec;

use super::board::Board;
use super::threat::Threat;
use crate::games::rows::{Point, Points};
use crate::search::Budget;

/// How many fours the quick search tries.
const QUICK_SEARCH_FOURS: u64 = 48;
/// Real positions have far fewer fours at once; any more are left out.
const MAX_FOURS: usize = 64;
const FAILURE_TABLE_ENTRIES: usize = 1 << 16;

/// A depth-first VCF search.
#[derive(Debug, Default)]
pub struct VcfSearch {
    line: Vec<Point>,
    /// How many more fours may be tried.
    fours_left: u64,
    /// The hashes of positions that a thorough search has shown to have no VCF. The same fours in
    /// another order transpose to them.
    failures: Vec<u64>,
}

impl VcfSearch {
    pub fn clear(&mut self) {
        self.failures.clear();
    }

    /// A short search for a VCF in which each four prepares the next.
    #[inline]
    pub fn quick_search(&mut self, board: &mut Board, budget: &mut Budget) -> Option<&[Point]> {
        self.line.clear();
        self.fours_left = QUICK_SEARCH_FOURS;
        self.attack::<false>(board, None, None, budget).then_some(&self.line)
    }

    /// A thorough search for a VCF that begins with one of `first`, which tries at most
    /// `fours_left` fours.
    pub fn search(
        &mut self,
        board: &mut Board,
        first: &Points,
        fours_left: u64,
        budget: &mut Budget,
    ) -> Option<&[Point]> {
        self.line.clear();
        self.fours_left = fours_left;
        self.failures.resize(FAILURE_TABLE_ENTRIES, 0);
        self.attack::<true>(board, Some(first), None, budget).then_some(&self.line)
    }

    fn attack<const IS_THOROUGH: bool>(
        &mut self,
        board: &mut Board,
        only: Option<&Points>,
        last: Option<Point>,
        budget: &mut Budget,
    ) -> bool {
        let is_allowed = |point: &Point| only.is_none_or(|only| only.contains(*point));
        if board.count(board.turn(), Threat::Five) > 0 {
            let five = board.points(board.turn(), Threat::Five).find(is_allowed);
            self.line.extend(five);
            return five.is_some();
        }
        let slot = board.hash() as usize % FAILURE_TABLE_ENTRIES;
        if IS_THOROUGH && self.failures[slot] == board.hash() {
            return false;
        }
        for four in moves_to_search::<IS_THOROUGH>(board, last).into_iter().filter(is_allowed) {
            if self.fours_left == 0 || budget.spend().is_none() {
                return false;
            }
            self.fours_left -= 1;
            let length = self.line.len();
            let wins = |board: &mut Board| {
                board.forced_reply().is_some_and(|reply| {
                    self.line.extend([four, reply]);
                    board.after(reply, |board| {
                        self.attack::<IS_THOROUGH>(board, None, Some(four), budget)
                    })
                })
            };
            if board.allows(four) && board.after(four, wins) {
                return true;
            }
            self.line.truncate(length);
        }
        if IS_THOROUGH && only.is_none() && self.fours_left > 0 && !budget.is_exhausted() {
            self.failures[slot] = board.hash();
        }
        false
    }
}

/// The fours to try after the attacker's `last` one, likeliest first.
fn moves_to_search<const IS_THOROUGH: bool>(
    board: &Board,
    last: Option<Point>,
) -> ArrayVec<Point, MAX_FOURS> {
    let (turn, shape) = (board.turn(), board.shape());
    let threat = |point| board.point_state(turn, point).info.threat;
    if board.opponent_can_make(Threat::Five) {
        let can_block = board.count(!turn, Threat::Five) == 1;
        let blocks = board.points(!turn, Threat::Five);
        return blocks.filter(|&block| can_block && threat(block) >= Threat::LoneFour).collect();
    }
    let follows = |four| last.is_none_or(|last| shape.could_share_row(last, four));
    let is_promising = |&four: &Point| match threat(four) {
        // A lone four is useful only in renju, where its block may be a foul.
        Threat::LoneFour => shape.has_fouls(!turn) && follows(four),
        Threat::Four => follows(four),
        _ => true,
    };
    let fours = board.fours().filter(|four| IS_THOROUGH || is_promising(four));
    let mut fours: ArrayVec<_, MAX_FOURS> = fours.take(MAX_FOURS).collect();
    if IS_THOROUGH {
        fours.sort_by_key(|four| !is_promising(four));
    }
    fours
}

/// Whether `line`, a VCF from a similar position, also wins here.
pub fn still_wins(board: &mut Board, line: &[Point]) -> bool {
    let turn = board.turn();
    match *line {
        _ if board.count(turn, Threat::Five) > 0 => true,
        [four, _, ref rest @ ..]
            if board.point_state(turn, four).info.threat >= Threat::LoneFour =>
        {
            let goes_on = |board: &mut Board| {
                board.count(!turn, Threat::Five) == 0
                    && board
                        .forced_reply()
                        .is_some_and(|reply| board.after(reply, |board| still_wins(board, rest)))
            };
            board.allows(four) && board.after(four, goes_on)
        }
        _ => false,
    }
}
