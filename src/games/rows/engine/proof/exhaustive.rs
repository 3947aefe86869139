//! Decides a small board by trying every move that could matter.

use arrayvec::ArrayVec;

use super::pairing::{can_be_paired, is_too_thin};
use super::race::{Arena, MOST_POINTS, Race, Rows, completions, forks, potential};
use super::{Verdict, Win};
use crate::games::rows::Points;
use crate::games::rows::lines::bits_in;
use crate::search::{Budget, Simd};

/// How an attack ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attack {
    /// Within so many plies.
    Wins(u8),
    Fails,
}

/// A race's hash, with the plies to a win in its lowest byte, or 0 there if the attack fails.
type Slot = u64;

#[derive(Debug)]
pub struct Exhaustive {
    /// Races with the attacker to move.
    table: Box<[Slot]>,
}

impl Exhaustive {
    pub fn new(bytes: usize) -> Self {
        Self { table: vec![0; (bytes / size_of::<Slot>()).max(1)].into() }
    }

    pub fn clear(&mut self) {
        self.table.fill(0);
    }

    /// Whether one of the moves in `first` wins. A later call takes up the work.
    pub fn judge(
        &mut self,
        arena: &Arena,
        first: &Points,
        nodes: u64,
        budget: &mut Budget,
    ) -> Verdict {
        let (last_node, simd) = (budget.nodes() + nodes, Simd::best());
        let mut search = Search { table: &mut self.table, arena, simd, last_node, budget };
        // A move outside the arena is a pass, and is no better than any move inside it.
        let (first, every_symmetry) = (arena.mask(first), (1 << arena.symmetries.len()) - 1);
        let first = if first == 0 && !arena.points.is_empty() { None } else { Some(first) };
        match first.and_then(|first| search.choose_attack(&arena.race, first, every_symmetry)) {
            Some((Attack::Fails, _)) => Verdict::CannotWin,
            Some((Attack::Wins(plies), point)) if !arena.favours_attacker => {
                search.last_node = u64::MAX;
                search.retrace(point, plies).map_or(Verdict::Unknown, Verdict::Wins)
            }
            _ => Verdict::Unknown,
        }
    }
}

/// Its methods give `None` when the nodes run out. Their `symmetries` are a bit for each of the
/// arena's that the moves so far have kept.
struct Search<'a> {
    table: &'a mut [Slot],
    arena: &'a Arena,
    simd: Simd,
    last_node: u64,
    budget: &'a mut Budget,
}

impl Search<'_> {
    fn retrace(&mut self, mut point: u64, plies: u8) -> Option<Win> {
        let (mut race, mut line) = (self.arena.race.clone(), Vec::new());
        loop {
            line.push(self.arena.point(point));
            race = race.after(true, point);
            if race.attack.contains(&0) {
                return Some(Win { plies: u32::from(plies).max(line.len() as u32), line });
            }
            let reply = *worth_trying(&race, completions(&race.attack), u64::MAX).first()?;
            line.push(self.arena.point(reply));
            race = race.after(false, reply);
            (_, point) = self.choose_attack(&race, u64::MAX, 0)?;
        }
    }

    fn attack(&mut self, race: &Race, symmetries: u8) -> Option<Attack> {
        self.budget.spend().filter(|()| self.budget.nodes() < self.last_node)?;
        let hash = race.hash();
        let slot = (hash % self.table.len() as u64) as usize;
        match self.table[slot] ^ (hash & !0xff) {
            0 => return Some(Attack::Fails),
            plies @ 1..=0xff => return Some(Attack::Wins(plies as u8)),
            _ => {}
        }
        let (attack, _) = self.simd.run(
            #[inline(always)]
            || self.choose_attack(race, u64::MAX, symmetries),
        )?;
        self.table[slot] =
            hash & !0xff | if let Attack::Wins(plies) = attack { plies.into() } else { 0 };
        Some(attack)
    }

    /// How the best of the `allowed` moves ends, and which it is.
    #[inline(always)]
    fn choose_attack(
        &mut self,
        race: &Race,
        allowed: u64,
        symmetries: u8,
    ) -> Option<(Attack, u64)> {
        let lowest = |points: u64| points & points.wrapping_neg();
        let (wins, dangers) = (completions(&race.attack) & allowed, completions(&race.defence));
        if wins != 0 {
            return Some((Attack::Wins(1), lowest(wins)));
        }
        let forks = forks(&race.attack) & allowed;
        if forks != 0 && dangers == 0 {
            return Some((Attack::Wins(3), lowest(forks)));
        }
        if !is_too_thin(&race.attack, true) && (dangers != 0 || !can_be_paired(&race.attack)) {
            let mut tried = 0;
            for point in worth_trying(race, dangers, allowed) {
                let Some(kept) = self.if_new(point, symmetries, &mut tried) else { continue };
                if let Attack::Wins(plies) = self.defend(&race.after(true, point), kept)? {
                    return Some((Attack::Wins(plies + 1), point));
                }
            }
        }
        Some((Attack::Fails, 0))
    }

    #[inline(always)]
    fn defend(&mut self, race: &Race, symmetries: u8) -> Option<Attack> {
        if completions(&race.defence) != 0 || is_too_thin(&race.attack, false) {
            return Some(Attack::Fails);
        }
        let (mut longest, mut tried) = (0, 0);
        for point in worth_trying(race, completions(&race.attack), u64::MAX) {
            let Some(kept) = self.if_new(point, symmetries, &mut tried) else { continue };
            match self.attack(&race.after(false, point), kept)? {
                Attack::Wins(plies) => longest = longest.max(plies),
                Attack::Fails => return Some(Attack::Fails),
            }
        }
        Some(Attack::Wins(longest + 1))
    }

    /// The symmetries that a move keeps, unless one of its images has been tried.
    #[inline(always)]
    fn if_new(&self, point: u64, symmetries: u8, tried: &mut u64) -> Option<u8> {
        let (is_new, mut kept) = (*tried & point == 0, 0);
        for number in bits_in(symmetries.into()) {
            let image = 1 << self.arena.symmetries[number][point.trailing_zeros() as usize];
            *tried |= image;
            kept |= u8::from(image == point) << number;
        }
        is_new.then_some(kept)
    }
}

/// The `allowed` moves, weightiest first: a block if there are `dangers`, and otherwise all but
/// those whose rows all pass through a better one too.
#[inline(always)]
fn worth_trying(race: &Race, dangers: u64, allowed: u64) -> ArrayVec<u64, MOST_POINTS> {
    if dangers != 0 {
        return bits_in(dangers & allowed).take(1).map(|bit| 1 << bit).collect();
    }
    // For each point: its weight, and the points that are in every one of its rows.
    let (mut weights, mut companions, mut living) = ([0; MOST_POINTS], [u64::MAX; MOST_POINTS], 0);
    let mut weigh = |rows: &Rows, factor: u32| {
        for &row in rows {
            living |= row;
            for bit in bits_in(row) {
                weights[bit] += factor * potential(row);
                companions[bit] &= row;
            }
        }
    };
    weigh(&race.attack, 2);
    weigh(&race.defence, 1);
    let mut points: ArrayVec<_, MOST_POINTS> = bits_in(living & allowed).collect();
    points.sort_unstable_by_key(|&bit| (std::cmp::Reverse(weights[bit]), bit));
    let mut better = 0;
    let is_useful = |&bit: &usize| {
        let is_outdone = companions[bit] & better != 0;
        better |= 1 << bit;
        !is_outdone
    };
    points.into_iter().filter(is_useful).map(|bit| 1 << bit).collect()
}
