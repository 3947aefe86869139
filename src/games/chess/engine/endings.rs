//! The engine's use of Syzygy files: distances at the root, and results within the search.

use std::cmp::Reverse;
use std::sync::Arc;

use super::repetition::HashHistory;
use super::tree::{Node, Tree};
use crate::games::chess::tablebase::{Syzygy, Verdict, Wdl};
use crate::games::chess::{Move, Position, Sliders};
use crate::rules::Position as _;
use crate::search::{Entry, Evaluation, Line, Score};

/// The largest files whose first check the root, and a node, wait for.
const ROOT_PATIENCE: u64 = 16 << 20;
const NODE_PATIENCE: u64 = 1 << 20;

/// The files, and what they say of the root's moves.
pub struct Endings {
    pub syzygy: Arc<Syzygy>,
    /// The best first. Empty unless the files know every move.
    ranked: Vec<RootMove>,
}

#[derive(Clone, Copy)]
struct RootMove {
    mv: Move,
    /// The least and the most that it achieves.
    bounds: (Wdl, Wdl),
    /// To the next zeroing move, which may be this one.
    plies: Option<u16>,
}

impl RootMove {
    fn new(syzygy: &Syzygy, root: &Position, mv: Move, history: &mut HashHistory) -> Option<Self> {
        let next = root.play(mv);
        history.enter(1, Some(next.hash()));
        if history.is_draw(&next, 1) {
            return Some(Self { mv, bounds: (Wdl::Draw, Wdl::Draw), plies: None });
        }
        let Verdict { least, most, zeroing_plies } = syzygy.prober(ROOT_PATIENCE).verdict(&next)?;
        let is_zeroing = next.setup().halfmove_clock == 0;
        let plies = if is_zeroing { Some(1) } else { zeroing_plies.map(|plies| plies + 1) };
        let mut allows_repetition = || {
            next.legal_moves().into_iter().map(|reply| next.play(reply)).any(|after| {
                history.enter(2, Some(after.hash()));
                history.is_draw(&after, 2)
            })
        };
        let bounds = if least == Wdl::Loss && allows_repetition() {
            (Wdl::Draw, Wdl::Draw)
        } else {
            (-most, -least)
        };
        Some(Self { mv, bounds, plies })
    }

    /// The winner hurries to the next zeroing move, and a side that may yet reach the fifty-move
    /// limit delays it. Other moves of one result are left to the search.
    fn rank(self) -> impl Ord + Copy {
        let plies = self.plies.map_or(i32::MAX, i32::from);
        let preference = match self.bounds {
            (_, Wdl::Win) => -plies,
            (Wdl::Loss, Wdl::Draw) => plies,
            _ => 0,
        };
        (self.bounds, preference)
    }

    fn score(self) -> Option<Score> {
        let win = Score::TABLE_WIN - self.plies.map_or(0, i32::from);
        match self.bounds {
            (Wdl::Win, _) => Some(win),
            (Wdl::Draw, Wdl::Draw) => Some(Score::DRAW),
            (_, Wdl::Loss) => Some(-win),
            _ => None,
        }
    }
}

impl Endings {
    /// Ranks the root's `moves`, and sorts them so that even an unsearched first one is right.
    pub fn new(
        syzygy: Arc<Syzygy>,
        root: &Position,
        moves: &mut [Move],
        history: &mut HashHistory,
    ) -> Self {
        let rank = |&mv| RootMove::new(&syzygy, root, mv, history);
        let ranked: Option<Vec<_>> =
            syzygy.covers(root).then(|| moves.iter().map(rank).collect()).flatten();
        let mut ranked = ranked.unwrap_or_default();
        ranked.sort_by_key(|it| Reverse(it.rank()));
        moves.iter_mut().zip(&ranked).for_each(|(mv, ranked)| *mv = ranked.mv);
        syzygy.add_hits(ranked.len() as u64);
        Self { syzygy, ranked }
    }

    /// The best of `moves`. The search chooses among those with the best result. Unless it sees a
    /// mate, it is held to those that make the most progress.
    pub fn choose(
        &self,
        moves: &[Move],
        mut search: impl FnMut(&[Move]) -> Option<Line<Move>>,
    ) -> Option<Line<Move>> {
        let Some(best) = self.ranked.iter().find(|it| moves.contains(&it.mv)) else {
            return search(moves);
        };
        let ranked = |mv: Move| self.ranked.iter().find(|it| it.mv == mv);
        let those = |keep: &dyn Fn(&RootMove) -> bool| {
            Vec::from_iter(moves.iter().copied().filter(|&mv| ranked(mv).is_some_and(keep)))
        };
        let mut line = search(&those(&|it| it.bounds == best.bounds))?;
        let fastest = those(&|it| it.rank() == best.rank());
        if !line.evaluation.score.is_decisive() && !fastest.contains(&line.moves[0]) {
            line = search(&fastest)?;
        }
        if let Some(score) = ranked(line.moves[0])?.score()
            && !line.evaluation.score.is_decisive()
        {
            line.evaluation = Evaluation { score, exact: false, proven: true };
        }
        Some(line)
    }
}

impl<S: Sliders> Tree<'_, S> {
    /// Whether a score is a mate, or a win or loss by the tables.
    #[inline(always)]
    pub fn is_proven(&self, score: Score) -> bool {
        score.is_decisive() || self.is_from_tables(score)
    }

    #[inline(always)]
    fn is_from_tables(&self, score: Score) -> bool {
        self.syzygy.is_some() && score.is_from_tables()
    }

    /// A position's entry in the transposition table.
    #[inline(always)]
    pub fn probe(&self, position: &Position, ply: u32) -> Option<Entry> {
        self.table.probe(position.hash(), ply).map(|entry| self.delayed(entry, ply.cast_signed()))
    }

    /// Stores an entry. As with mates, a distance to the tables is stored from the position itself.
    #[inline(always)]
    pub fn store(&self, position: &Position, ply: u32, entry: Entry) {
        self.table.store(position.hash(), ply, self.delayed(entry, -ply.cast_signed()));
    }

    #[inline(always)]
    fn delayed(&self, entry: Entry, plies: i32) -> Entry {
        let plies = if self.is_from_tables(entry.score) { plies } else { 0 };
        Entry { score: entry.score - entry.score.0.signum() * plies, ..entry }
    }

    /// Searches a covered position whose halfmove clock is zero, so that its stored result holds.
    #[inline(never)]
    pub fn search_ending(
        &mut self,
        syzygy: &Syzygy,
        position: &Position,
        node: Node,
    ) -> Option<Score> {
        let Some(wdl) = syzygy.prober(NODE_PATIENCE).wdl(position) else {
            return self.search_without_tables(position, node);
        };
        self.table_hits += 1;
        self.budget.spend()?;
        let win = Score::TABLE_WIN - node.ply.cast_signed();
        let (score, is_enough) = match wdl {
            Wdl::Win => (win, win >= node.beta),
            Wdl::Draw => (Score::DRAW, true),
            Wdl::Loss => (-win, -win <= node.alpha && !position.is_checkmate()),
        };
        // Only a mate says more than the tables do.
        if !is_enough {
            let searched = self.search_without_tables(position, node)?;
            if searched.is_decisive() {
                return Some(searched);
            }
        }
        self.frame(node.ply).line.clear();
        Some(score)
    }
}
