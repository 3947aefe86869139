//! Move generation under threats. Any move that it leaves out loses by force.

use super::board::Board;
use super::threat::Threat;
use crate::games::rows::lines::steps_in;
use crate::games::rows::pattern::gaps;
use crate::games::rows::{Point, Points};

impl Board {
    /// Whether the waiting side could make this threat.
    #[inline]
    pub fn opponent_can_make(&self, threat: Threat) -> bool {
        self.count(!self.turn(), threat) > 0
    }

    /// The mover's fours, strongest first. Some may be fouls.
    pub fn fours(&self) -> impl Iterator<Item = Point> {
        let kinds = Threat::FOURS.into_iter().filter(|&kind| self.count(self.turn(), kind) > 0);
        kinds.flat_map(|kind| self.points(self.turn(), kind))
    }

    /// The block of a five, or any move if that is a foul. There is none if all are.
    pub fn forced_reply(&mut self) -> Option<Point> {
        let block = self.points(!self.turn(), Threat::Five).find(|&point| self.allows(point));
        block.or_else(|| self.any_move())
    }

    pub fn any_move(&mut self) -> Option<Point> {
        self.empties().iter().find(|&point| self.allows(point))
    }

    /// The candidate moves when neither side can make a five: every empty point, or only the
    /// defences if the opponent threatens an open four. Some may be fouls.
    pub fn candidates(&self) -> Points {
        if !self.opponent_can_make(Threat::OpenFour) {
            return *self.empties();
        }
        let dangers = self.points(!self.turn(), Threat::OpenFour);
        let mut defences =
            dangers.fold(*self.empties(), |all, at| all.intersection(&self.blocks_of(at)));
        self.fours().for_each(|four| defences.insert(four));
        defences
    }

    /// The stones that would keep the waiting side from making an open four on `danger`.
    fn blocks_of(&self, danger: Point) -> Points {
        let (attacker, mut fives, mut count) = (!self.turn(), Points::default(), 0);
        for (direction, segment) in self.lines().through(danger).into_iter().enumerate() {
            if self.point_state(attacker, danger).line_patterns.along(direction).fours() > 0 {
                let rows = gaps(segment.taken(attacker, 0), self.shape(), attacker);
                for steps in
                    steps_in(rows.filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap))
                {
                    fives.insert(self.lines().along(danger, direction, steps));
                    count += 1;
                }
            }
        }
        let mut blocks = if count > 2 { Points::default() } else { fives };
        blocks.insert(danger);
        blocks
    }
}
