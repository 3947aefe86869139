//! Which moves are worth trying. Whatever these leave out loses at once.

use super::board::Board;
use super::prospect::Threat;
use crate::games::rows::lines::steps_in;
use crate::games::rows::pattern::gaps;
use crate::games::rows::{Point, Points};

impl Board {
    /// Whether the waiting side could make this threat.
    #[inline]
    pub fn faces(&self, threat: Threat) -> bool {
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

    /// Where neither side has a five: every empty point, or the answers to an open four that is
    /// threatened. Some may be fouls.
    pub fn candidates(&self) -> Points {
        if !self.faces(Threat::OpenFour) {
            return *self.empties();
        }
        let dangers = self.points(!self.turn(), Threat::OpenFour);
        let mut answers = dangers.fold(*self.empties(), |all, at| all.among(&self.spoilers(at)));
        self.fours().for_each(|four| answers.insert(four));
        answers
    }

    /// The stones that would keep the waiting side from making an open four on `danger`.
    fn spoilers(&self, danger: Point) -> Points {
        let (attacker, mut fives, mut count) = (!self.turn(), Points::default(), 0);
        for (way, stretch) in self.lines().through(danger).into_iter().enumerate() {
            if self.outlook(attacker, danger).crossing.along(way).fours() > 0 {
                let rows = gaps(stretch.taken(attacker, 0), self.shape(), attacker);
                for steps in
                    steps_in(rows.filter(|gap| gap.is_power_of_two()).fold(0, |all, gap| all | gap))
                {
                    fives.insert(self.lines().along(danger, way, steps));
                    count += 1;
                }
            }
        }
        let mut spoilers = if count > 2 { Points::default() } else { fives };
        spoilers.insert(danger);
        spoilers
    }
}
