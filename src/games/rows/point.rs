use super::Shape;

/// A place for a stone, numbered in reading order from the top left of its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub(super) u16);

impl Point {
    /// Its number.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

const WORD_BITS: usize = u64::BITS as usize;
const WORDS: usize = (Shape::LONGEST_SIDE * Shape::LONGEST_SIDE).div_ceil(WORD_BITS);

/// A set of points: a bitboard of enough words for the largest board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Points([u64; WORDS]);

impl Points {
    /// The points numbered below `count`.
    pub(super) fn first(count: usize) -> Self {
        Self(std::array::from_fn(|word| {
            let bits = count.saturating_sub(word * WORD_BITS).min(WORD_BITS);
            u64::MAX.unbounded_shr((WORD_BITS - bits) as u32)
        }))
    }

    /// Whether it holds `point`.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        let (word, bit) = Self::locate(point);
        self.0[word] & bit != 0
    }

    /// Adds `point`.
    #[inline]
    pub fn insert(&mut self, point: Point) {
        let (word, bit) = Self::locate(point);
        self.0[word] |= bit;
    }

    /// Takes `point` out.
    #[inline]
    pub fn remove(&mut self, point: Point) {
        let (word, bit) = Self::locate(point);
        self.0[word] &= !bit;
    }

    /// How many points it holds.
    #[inline]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The points that `other` holds too.
    #[inline]
    #[must_use]
    pub fn intersection(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// The points that `other` does not hold.
    #[inline]
    #[must_use]
    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Its points, in reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Point> + use<> {
        let (mut words, mut word) = (self.0, 0);
        std::iter::from_fn(move || {
            while *words.get(word)? == 0 {
                word += 1;
            }
            let bit = words[word].trailing_zeros() as usize;
            words[word] &= words[word] - 1;
            Some(Point((word * WORD_BITS + bit) as u16))
        })
    }

    #[inline]
    fn locate(point: Point) -> (usize, u64) {
        (point.index() / WORD_BITS, 1 << (point.index() % WORD_BITS))
    }
}

impl FromIterator<Point> for Points {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut set = Self::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_span_word_boundaries() {
        for count in [0, 9, 63, 64, 65, 128, 676] {
            let points = Points::first(count);
            assert_eq!(points.count(), count);
            assert!(points.iter().map(Point::index).eq(0..count));
        }
        let mut rest = Points::first(66).without(&Points::first(63));
        rest.remove(Point(64));
        assert_eq!(rest, Points::from_iter([Point(63), Point(65)]));
    }
}
