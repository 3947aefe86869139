//! The search's board, which incrementally updates the patterns, threats and evaluation of every
//! empty point.

use std::sync::Arc;

use super::pattern_cache::PatternCache;
use super::threat::{LinePatterns, PatternInfo, Threat};
use super::weights::Weights;
use crate::games::rows::lines::{Lines, steps_in};
use crate::games::rows::{Point, Points, Position, Shape};
use crate::rules::{BySide, Position as _, Side};
use crate::search::Score;

/// The static evaluation is clamped to this, well clear of the score of an unproven loss.
const MAX_EVAL: i32 = 6_000;
const TURN_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// One side's patterns on a point, and what they mean. An occupied point has the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PointState {
    pub line_patterns: LinePatterns,
    pub info: PatternInfo,
}

/// The incremental sums, which are saved before a move rather than undone after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    hash: u64,
    /// The sum of each side's values: when it is to move, and when it is not.
    values: BySide<[i32; 2]>,
    /// How many pairs of a point and a side could still be part of a winning row.
    live_points: i32,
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
            // The set and count of `Threat::None` are never read, so they may wrap around.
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
    pattern_cache: PatternCache,
    weights: Arc<Weights>,
    pattern_infos: BySide<Box<[PatternInfo]>>,
    turn: Side,
    empties: Points,
    empty_count: u32,
    point_states: Vec<BySide<PointState>>,
    threats: BySide<Threats>,
    totals: Totals,
    /// The previous state of each point that a move has changed.
    undo_log: Vec<(Point, Side, PointState)>,
    /// Each move, with the totals and the undo log's length before it.
    played: Vec<(Point, Totals, usize)>,
}

impl Board {
    pub fn new(position: &Position, weights: Arc<Weights>) -> Self {
        let shape = position.shape();
        let mut board = Self {
            lines: Lines::of(position),
            pattern_cache: PatternCache::new(shape),
            pattern_infos: BySide::from_fn(|side| {
                PatternInfo::all(&weights, shape.has_fouls(side))
            }),
            weights,
            turn: position.turn(),
            empties: Points::default(),
            empty_count: 0,
            point_states: Vec::new(),
            threats: BySide::default(),
            totals: Totals::default(),
            undo_log: Vec::new(),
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
        self.point_states = vec![BySide::default(); self.shape().area()];
        for side in Side::BOTH {
            self.totals.hash ^= position.stones(side).iter().fold(0, |all, at| all ^ key(side, at));
        }
        self.totals.hash ^= if self.turn == Side::Second { TURN_KEY } else { 0 };
        for point in self.empties.iter() {
            for (direction, segment) in self.lines.through(point).into_iter().enumerate() {
                let patterns = self.pattern_cache.patterns(segment);
                self.set_patterns(point, direction, patterns);
            }
        }
        self.undo_log.clear();
        self.played.clear();
    }

    /// Plays on an empty point.
    pub fn play(&mut self, point: Point) {
        self.played.push((point, self.totals, self.undo_log.len()));
        self.lines.toggle(self.turn, point);
        self.empties.remove(point);
        self.empty_count -= 1;
        self.totals.hash ^= key(self.turn, point);
        self.pass();
        self.set_line_patterns(point, Side::First, LinePatterns::default());
        self.set_line_patterns(point, Side::Second, LinePatterns::default());
        for (direction, segment) in self.lines.through(point).into_iter().enumerate() {
            for steps in steps_in(segment.empties_within(self.pattern_cache.reach)) {
                let patterns = self.pattern_cache.patterns(segment.moved(steps));
                self.set_patterns(self.lines.along(point, direction, steps), direction, patterns);
            }
        }
    }

    /// Undoes the last move.
    pub fn take_back(&mut self) {
        let (point, totals, length) = self.played.pop().expect("a move was played");
        for &(point, side, old) in self.undo_log[length..].iter().rev() {
            let new = std::mem::replace(&mut self.point_states[point.index()][side], old);
            self.threats[side].change(point, new.info.threat, old.info.threat);
        }
        self.undo_log.truncate(length);
        (self.totals, self.turn) = (totals, !self.turn);
        self.lines.toggle(self.turn, point);
        self.empties.insert(point);
        self.empty_count += 1;
    }

    /// Plays a move, calls `look`, and takes the move back.
    #[inline]
    pub fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(point);
        let found = look(self);
        self.take_back();
        found
    }

    /// Makes a null move. A second call undoes it.
    pub fn pass(&mut self) {
        self.turn = !self.turn;
        self.totals.hash ^= TURN_KEY;
    }

    #[inline(always)]
    fn set_patterns(&mut self, point: Point, direction: usize, patterns: BySide<u8>) {
        let old = self.point_states[point.index()].map(|point_state| point_state.line_patterns);
        self.set_line_patterns(point, Side::First, old.first.with(direction, patterns.first));
        self.set_line_patterns(point, Side::Second, old.second.with(direction, patterns.second));
    }

    #[inline(always)]
    fn set_line_patterns(&mut self, point: Point, side: Side, line_patterns: LinePatterns) {
        let point_state = &mut self.point_states[point.index()][side];
        if point_state.line_patterns == line_patterns {
            return;
        }
        let info = self.pattern_infos[side][line_patterns.combination()];
        let old = std::mem::replace(point_state, PointState { line_patterns, info });
        self.undo_log.push((point, side, old));
        self.threats[side].change(point, old.info.threat, info.threat);
        for (role, total) in self.totals.values[side].iter_mut().enumerate() {
            *total += i32::from(info.weights.value[role]) - i32::from(old.info.weights.value[role]);
        }
        let lives = |line_patterns| i32::from(line_patterns != LinePatterns::default());
        self.totals.live_points += lives(line_patterns) - lives(old.line_patterns);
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
        self.totals.live_points == 0
    }

    #[inline]
    pub fn point_state(&self, side: Side, point: Point) -> &PointState {
        &self.point_states[point.index()][side]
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
        !self.point_state(self.turn, point).info.may_be_foul || self.lines.foul(point).is_none()
    }

    /// The move ordering score of an empty point, from what it makes and what it blocks.
    #[inline]
    pub fn policy(&self, point: Point) -> i32 {
        let policy = |side, role: usize| self.point_state(side, point).info.weights.policy[role];
        i32::from(policy(self.turn, 0)) + i32::from(policy(!self.turn, 1))
    }

    /// Which kinds of threat each side could make, as a bit mask below `THREAT_MASKS`.
    pub fn threat_mask(&self) -> usize {
        let kinds = [Threat::Three, Threat::DoubleThree, Threat::Four, Threat::FourThree];
        let with =
            |bits: usize, side, threat| bits << 1 | usize::from(self.count(side, threat) > 0);
        let danger = with(0, !self.turn, Threat::OpenFour);
        kinds
            .into_iter()
            .fold(danger, |bits, kind| with(with(bits, self.turn, kind), !self.turn, kind))
    }

    /// The static evaluation, with `noise` added.
    pub fn static_eval(&self, noise: i32) -> Score {
        let lead = self.totals.values[self.turn][0] - self.totals.values[!self.turn][1]
            + i32::from(self.weights.threat_mask_bonuses[self.threat_mask()]);
        Score(lead.clamp(-MAX_EVAL, MAX_EVAL) + noise)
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
        assert_eq!(
            (&board.point_states, board.totals),
            (&fresh.point_states, fresh.totals),
            "{position}"
        );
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
        let mut rng = fastrand::Rng::with_seed(3);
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
            while let Some(point) = rng.choice(position.legal_moves()) {
                board.after(rng.choice(position.legal_moves()).unwrap(), |_| ());
                assert_agrees(&mut board, &position);
                board.play(point);
                position = position.play(point);
            }
        }
    }
}
