//! Wins by fours alone, each of which leaves the opponent one move.

use arrayvec::ArrayVec;

use super::board::Board;
use super::prospect::Threat;
use crate::games::rows::{Point, Points};
use crate::search::Budget;

/// How many fours a glance tries.
const GLANCE: u64 = 48;
/// Real positions have far fewer fours at once; any more are left out.
const MOST_FOURS: usize = 64;
const REMEMBERED_FAILURES: usize = 1 << 16;

/// Finds lines that end in a five.
#[derive(Debug, Default)]
pub struct Fours {
    line: Vec<Point>,
    /// How many more fours may be tried.
    fuel: u64,
    /// The positions that a thorough search has exhausted. Other orders of the same fours lead there.
    failures: Vec<u64>,
}

impl Fours {
    pub fn clear(&mut self) {
        self.failures.clear();
    }

    /// A win in which each four prepares the next, if a short search finds one.
    #[inline]
    pub fn glance(&mut self, board: &mut Board, budget: &mut Budget) -> Option<&[Point]> {
        self.line.clear();
        self.fuel = GLANCE;
        self.attack::<false>(board, None, None, budget).then_some(&self.line)
    }

    /// Any win that begins with one of `first`, if `fuel` fours are enough to find it.
    pub fn search(
        &mut self,
        board: &mut Board,
        first: &Points,
        fuel: u64,
        budget: &mut Budget,
    ) -> Option<&[Point]> {
        self.line.clear();
        self.fuel = fuel;
        self.failures.resize(REMEMBERED_FAILURES, 0);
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
        let slot = board.hash() as usize % REMEMBERED_FAILURES;
        if IS_THOROUGH && self.failures[slot] == board.hash() {
            return false;
        }
        for four in worth_trying::<IS_THOROUGH>(board, last).into_iter().filter(is_allowed) {
            if self.fuel == 0 || budget.spend().is_none() {
                return false;
            }
            self.fuel -= 1;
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
        if IS_THOROUGH && only.is_none() && self.fuel > 0 && !budget.is_exhausted() {
            self.failures[slot] = board.hash();
        }
        false
    }
}

/// The fours to try after the attacker's `last` one, likeliest first.
fn worth_trying<const IS_THOROUGH: bool>(
    board: &Board,
    last: Option<Point>,
) -> ArrayVec<Point, MOST_FOURS> {
    let (turn, shape) = (board.turn(), board.shape());
    let threat = |point| board.outlook(turn, point).prospect.threat;
    if board.faces(Threat::Five) {
        let can_block = board.count(!turn, Threat::Five) == 1;
        let blocks = board.points(!turn, Threat::Five);
        return blocks.filter(|&block| can_block && threat(block) >= Threat::LoneFour).collect();
    }
    let follows = |four| last.is_none_or(|last| shape.could_share_row(last, four));
    let is_promising = |&four: &Point| match threat(four) {
        // Its block may be a foul.
        Threat::LoneFour => shape.has_fouls(!turn) && follows(four),
        Threat::Four => follows(four),
        _ => true,
    };
    let fours = board.fours().filter(|four| IS_THOROUGH || is_promising(four));
    let mut fours: ArrayVec<_, MOST_FOURS> = fours.take(MOST_FOURS).collect();
    if IS_THOROUGH {
        fours.sort_by_key(|four| !is_promising(four));
    }
    fours
}

/// Whether `line`, a win by fours in a position much like this one, wins here too.
pub fn still_wins(board: &mut Board, line: &[Point]) -> bool {
    let turn = board.turn();
    match *line {
        _ if board.count(turn, Threat::Five) > 0 => true,
        [four, _, ref rest @ ..]
            if board.outlook(turn, four).prospect.threat >= Threat::LoneFour =>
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
