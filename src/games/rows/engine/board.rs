//! The search's board, which keeps every empty point's prospects up to date as stones come and go.

use std::sync::Arc;

use super::prospect::{Crossing, Prospect, Threat};
use super::recogniser::Recogniser;
use super::weights::Weights;
use crate::games::rows::lines::{Lines, steps_in};
use crate::games::rows::{Point, Points, Position, Shape};
use crate::rules::{BySide, Position as _, Side};
use crate::search::Score;

/// Estimates stay within this, clear of the score of a loss that is not quite proven.
const LARGEST_LEAD: i32 = 6_000;
const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// What a point offers one side. A point with a stone offers nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outlook {
    pub crossing: Crossing,
    pub prospect: Prospect,
}

/// What is simpler to save than to undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    hash: u64,
    /// The sum of each side's values: when it is to move, and when it is not.
    values: BySide<[i32; 2]>,
    /// How many outlooks still have room for a row.
    living: i32,
}

/// The points on which a side could make each kind of threat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Threats {
    points: [Points; Threat::COUNT],
    counts: [u16; Threat::COUNT],
}

impl Threats {
    #[inline(always)]
    fn change(&mut self, point: Point, old: Threat, new: Threat) {
        if old != new {
            // Nobody asks where there is no threat, so that set and its count may hold anything.
            self.points[old as usize].remove(point);
            self.points[new as usize].insert(point);
            self.counts[old as usize] = self.counts[old as usize].wrapping_sub(1);
            self.counts[new as usize] = self.counts[new as usize].wrapping_add(1);
        }
    }
}

#[derive(Debug)]
pub struct Board {
    lines: Lines,
    recogniser: Recogniser,
    weights: Arc<Weights>,
    prospects: BySide<Box<[Prospect]>>,
    turn: Side,
    empties: Points,
    empty_count: u32,
    outlooks: Vec<BySide<Outlook>>,
    threats: BySide<Threats>,
    totals: Totals,
    /// Each outlook that a move has changed, as it was before.
    journal: Vec<(Point, Side, Outlook)>,
    /// Each move, with the totals and the journal's length before it.
    played: Vec<(Point, Totals, usize)>,
}

impl Board {
    pub fn new(position: &Position, weights: Arc<Weights>) -> Self {
        let shape = position.shape();
        let mut board = Self {
            lines: Lines::of(position),
            recogniser: Recogniser::new(shape),
            prospects: BySide::from_fn(|side| Prospect::all(&weights, shape.has_fouls(side))),
            weights,
            turn: position.turn(),
            empties: Points::default(),
            empty_count: 0,
            outlooks: Vec::new(),
            threats: BySide::default(),
            totals: Totals::default(),
            journal: Vec::new(),
            played: Vec::new(),
        };
        board.set_up(position);
        board
    }

    /// Starts again from another position of the same shape.
    pub fn set_up(&mut self, position: &Position) {
        (self.lines, self.turn) = (Lines::of(position), position.turn());
        (self.empties, self.empty_count) = (position.empties(), position.empties().count() as u32);
        (self.threats, self.totals) = Default::default();
        self.outlooks = vec![BySide::default(); self.shape().area()];
        for side in Side::BOTH {
            self.totals.hash ^= position.stones(side).iter().fold(0, |all, at| all ^ key(side, at));
        }
        self.totals.hash ^= if self.turn == Side::Second { TURN_KEY } else { 0 };
        for point in self.empties.iter() {
            for (way, stretch) in self.lines.through(point).into_iter().enumerate() {
                let patterns = self.recogniser.patterns(stretch);
                self.set_patterns(point, way, patterns);
            }
        }
        self.journal.clear();
        self.played.clear();
    }

    /// Plays on an empty point.
    pub fn play(&mut self, point: Point) {
        self.played.push((point, self.totals, self.journal.len()));
        self.lines.toggle(self.turn, point);
        self.empties.remove(point);
        self.empty_count -= 1;
        self.totals.hash ^= key(self.turn, point);
        self.pass();
        self.set_crossing(point, Side::First, Crossing::default());
        self.set_crossing(point, Side::Second, Crossing::default());
        for (way, stretch) in self.lines.through(point).into_iter().enumerate() {
            for steps in steps_in(stretch.empties_within(self.recogniser.reach)) {
                let patterns = self.recogniser.patterns(stretch.moved(steps));
                self.set_patterns(self.lines.along(point, way, steps), way, patterns);
            }
        }
    }

    /// Undoes the last move.
    pub fn take_back(&mut self) {
        let (point, totals, length) = self.played.pop().expect("a move was played");
        for &(point, side, old) in self.journal[length..].iter().rev() {
            let new = std::mem::replace(&mut self.outlooks[point.index()][side], old);
            self.threats[side].change(point, new.prospect.threat, old.prospect.threat);
        }
        self.journal.truncate(length);
        (self.totals, self.turn) = (totals, !self.turn);
        self.lines.toggle(self.turn, point);
        self.empties.insert(point);
        self.empty_count += 1;
    }

    /// What `look` finds after a move.
    #[inline]
    pub fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(point);
        let found = look(self);
        self.take_back();
        found
    }

    /// Gives the turn away, or takes it back again.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.totals.hash ^= TURN_KEY;
    }

    #[inline(always)]
    fn set_patterns(&mut self, point: Point, way: usize, patterns: BySide<u8>) {
        let old = self.outlooks[point.index()].map(|outlook| outlook.crossing);
        self.set_crossing(point, Side::First, old.first.with(way, patterns.first));
        self.set_crossing(point, Side::Second, old.second.with(way, patterns.second));
    }

    #[inline(always)]
    fn set_crossing(&mut self, point: Point, side: Side, crossing: Crossing) {
        let outlook = &mut self.outlooks[point.index()][side];
        if outlook.crossing == crossing {
            return;
        }
        let prospect = self.prospects[side][crossing.combination()];
        let old = std::mem::replace(outlook, Outlook { crossing, prospect });
        self.journal.push((point, side, old));
        self.threats[side].change(point, old.prospect.threat, prospect.threat);
        for (role, total) in self.totals.values[side].iter_mut().enumerate() {
            *total +=
                i32::from(prospect.worth.value[role]) - i32::from(old.prospect.worth.value[role]);
        }
        let lives = |crossing| i32::from(crossing != Crossing::default());
        self.totals.living += lives(crossing) - lives(old.crossing);
    }

    pub fn shape(&self) -> Shape {
        self.lines.shape()
    }

    pub fn lines(&self) -> &Lines {
        &self.lines
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash
    }

    pub fn hash_after(&self, point: Point) -> u64 {
        self.totals.hash ^ key(self.turn, point) ^ TURN_KEY
    }

    pub fn empties(&self) -> &Points {
        &self.empties
    }

    pub fn empty_count(&self) -> u32 {
        self.empty_count
    }

    /// Whether neither side has room for a row.
    pub fn is_dead(&self) -> bool {
        self.totals.living == 0
    }

    #[inline]
    pub fn outlook(&self, side: Side, point: Point) -> &Outlook {
        &self.outlooks[point.index()][side]
    }

    /// On how many points `side` could make this threat.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        self.threats[side].counts[threat as usize]
    }

    /// Where `side` could make this threat.
    #[inline]
    pub fn points(&self, side: Side, threat: Threat) -> impl Iterator<Item = Point> + use<> {
        self.threats[side].points[threat as usize].iter().take(self.count(side, threat).into())
    }

    /// Whether the side to move may play on an empty point.
    #[inline]
    pub fn allows(&mut self, point: Point) -> bool {
        !self.outlook(self.turn, point).prospect.may_be_foul || self.lines.foul(point).is_none()
    }

    /// How likely an empty point is to be the best move, for what it makes and what it spoils.
    #[inline]
    pub fn appeal(&self, point: Point) -> i32 {
        let appeal = |side, role: usize| self.outlook(side, point).prospect.worth.appeal[role];
        i32::from(appeal(self.turn, 0)) + i32::from(appeal(!self.turn, 1))
    }

    /// Which kinds of threat each side has in hand, as a number below `INITIATIVES`.
    pub fn initiative(&self) -> usize {
        let kinds = [Threat::Three, Threat::DoubleThree, Threat::Four, Threat::FourThree];
        let with =
            |bits: usize, side, threat| bits << 1 | usize::from(self.count(side, threat) > 0);
        let danger = with(0, !self.turn, Threat::OpenFour);
        kinds
            .into_iter()
            .fold(danger, |bits, kind| with(with(bits, self.turn, kind), !self.turn, kind))
    }

    /// The static evaluation, with `error` added.
    pub fn estimate(&self, error: i32) -> Score {
        let lead = self.totals.values[self.turn][0] - self.totals.values[!self.turn][1]
            + i32::from(self.weights.initiatives[self.initiative()]);
        Score(lead.clamp(-LARGEST_LEAD, LARGEST_LEAD) + error)
    }
}

#[inline]
fn key(side: Side, point: Point) -> u64 {
    fastrand::Rng::with_seed(u64::from(point.0) << 1 | side as u64).u64(..)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::rows::Overline;
    use crate::games::rows::engine::weights::EMBEDDED;

    fn assert_agrees(board: &mut Board, position: &Position) {
        let fresh = Board::new(position, EMBEDDED.clone());
        assert_eq!((&board.outlooks, board.totals), (&fresh.outlooks, fresh.totals), "{position}");
        let turn = position.turn();
        let wins = |&point: &Point| position.play(point).winner() == Some(turn);
        assert!(
            board.points(turn, Threat::Five).eq(position.legal_moves().into_iter().filter(wins))
        );
        let allowed = position.empties().iter().filter(|&point| board.allows(point));
        assert!(allowed.eq(position.legal_moves()), "{position}");
    }

    #[test]
    fn moves_played_and_taken_back_leave_what_a_fresh_board_has() {
        let mut dice = fastrand::Rng::with_seed(3);
        for (length, overline) in [
            (3, Overline::Wins),
            (5, Overline::Wins),
            (5, Overline::Ignored),
            (5, Overline::Foul),
            (5, Overline::Foul),
            (7, Overline::Wins),
        ] {
            let mut position = Position::start(Shape::new(9, 8, length, overline).unwrap());
            let mut board = Board::new(&position, EMBEDDED.clone());
            while let Some(point) = dice.choice(position.legal_moves()) {
                board.after(dice.choice(position.legal_moves()).unwrap(), |_| ());
                assert_agrees(&mut board, &position);
                board.play(point);
                position = position.play(point);
            }
        }
    }
}
