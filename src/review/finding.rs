use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::praise::HOLDING;
use super::{Label, familiarity};
use crate::contract::{Coaching, Playthrough, Searcher, TableValue};
use crate::search::{Evaluation, Limits, Line, Request, Score, Stop};

/// The size of table that a review's engine must have, so that findings are the same everywhere.
pub const TABLE_BYTES: usize = 4 << 20;
/// A move whose loss seems to be in one of these ranges is searched again, with so many times the
/// nodes. So every label rests on a deeper search, and a narrow one on the deepest.
const DEEPER_SEARCHES: [(Range<f64>, u64); 3] =
    [(3.0..10.0, 2), (GROSS_LOSS..f64::INFINITY, 4), (4.0..GROSS_LOSS, 6)];
const GROSS_LOSS: f64 = 20.0;
/// How many times the nodes a hint takes, and the search that confirms praise.
const HINT_SEARCH: u64 = 4;
const PRAISE_SEARCH: u64 = 3;
/// A move that seems this many points better than every other may deserve praise.
const CLEAR_GAP: f64 = 8.0;
/// A move may be advised in place of the best if it is no more than this many points worse.
const NEARLY_AS_GOOD: f64 = 2.0;
/// How many times the nodes the search for such a move may take.
const ALTERNATIVE_SEARCH: u64 = 3;
/// The most further searches that are made to bring a proven line to the end of the game.
const MOST_EXTENSIONS: usize = 16;

/// The engine's opinion of one move. Values are for the side that played it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The best play.
    pub best: Line<String>,
    /// The best play after the move, which is its first.
    pub played: Line<String>,
    /// The winning chances after the best move, from 0 to 100.
    pub best_chance: f64,
    /// The winning chances after the move that was played.
    pub chance: f64,
    /// The winning chances after the second best move, if the one that was played stands out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub second_chance: Option<f64>,
    /// For a mistake, play that is nearly as good as the best, and that people find more easily.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alternative: Option<Line<String>>,
    /// The move's value, if the finding is from the endgame tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table_value: Option<TableValue>,
}

impl Finding {
    /// Evaluates a legal move, after clearing `searcher`. Returns `None` once `stop` is raised.
    pub fn search_with(
        searcher: &mut dyn Searcher,
        play: &dyn Playthrough,
        id: &str,
        stop: &Stop,
    ) -> Option<Self> {
        let mut analyser = Analyser::new(searcher, play, stop);
        let mut finding = analyser.compare(play, id, 1)?;
        for (losses, effort) in DEEPER_SEARCHES {
            if losses.contains(&finding.loss()) && !finding.is_exact() {
                finding = analyser.compare(play, id, effort)?;
            }
        }
        if analyser.stands_out(play, &finding) {
            let deeper = analyser.compare(play, id, PRAISE_SEARCH)?;
            if deeper.best == deeper.played {
                finding = deeper;
                finding.second_chance = analyser.second_chance(play, &finding, PRAISE_SEARCH, None);
            }
        }
        if finding.loss() > 0.0 || finding.misses_quick_win() || finding.second_chance.is_some() {
            analyser.extend(play, &mut finding.best);
            analyser.extend(play, &mut finding.played);
        }
        finding.alternative = analyser.alternative(play, &finding);
        (!stop.is_raised()).then_some(finding)
    }

    /// As [`search_with`](Self::search_with), but from the endgame tables where they hold the position.
    pub fn examine(
        searcher: &mut dyn Searcher,
        play: &dyn Playthrough,
        id: &str,
        stop: &Stop,
    ) -> Option<Self> {
        Self::look_up(play, id).or_else(|| Self::search_with(searcher, play, id, stop))
    }

    /// Evaluates a foul, which loses at once. Returns `None` if there was no legal move.
    pub(super) fn of_foul(
        searcher: &mut dyn Searcher,
        play: &dyn Playthrough,
        id: &str,
        stop: &Stop,
    ) -> Option<Self> {
        let best = Self::hint_with(searcher, play, stop).filter(|_| !stop.is_raised())?;
        let evaluation = Evaluation::new(Score::loss_in(1), true);
        Some(Self {
            best_chance: play.coaching().chance(best.evaluation),
            chance: 0.0,
            second_chance: None,
            alternative: None,
            table_value: None,
            best,
            played: Line { moves: vec![id.to_owned()], evaluation },
        })
    }

    /// The best line, as a review would find it, after clearing `searcher`.
    pub fn hint_with(
        searcher: &mut dyn Searcher,
        play: &dyn Playthrough,
        stop: &Stop,
    ) -> Option<Line<String>> {
        Self::hint_among(searcher, play, &[], stop)
    }

    /// The same, among some moves. An empty list stands for all of them.
    pub(super) fn hint_among(
        searcher: &mut dyn Searcher,
        play: &dyn Playthrough,
        moves: &[String],
        stop: &Stop,
    ) -> Option<Line<String>> {
        let mut analyser = Analyser::new(searcher, play, stop);
        let (mut line, _) = analyser.best_line(play, moves, HINT_SEARCH, None)?;
        analyser.extend(play, &mut line);
        Some(line)
    }

    /// The points of winning chances that the move gave away.
    pub fn loss(&self) -> f64 {
        (self.best_chance - self.chance).max(0.0)
    }

    /// How bad the move was, if it was.
    pub fn label(&self) -> Option<Label> {
        let is_careless = self.misses_quick_win() || self.allows_quick_loss();
        Label::of(self.loss()).or(is_careless.then_some(Label::Inaccuracy))
    }

    fn is_exact(&self) -> bool {
        self.best.evaluation.exact && self.played.evaluation.exact
    }

    /// Whether the move put off an immediate win, or let go a forced win on the next move. Winning
    /// chances don't show this where the game stays won.
    fn misses_quick_win(&self) -> bool {
        let (best, played) = (self.best.evaluation.score, self.played.evaluation.score);
        best == Score::win_in(1) && played < best
            || best >= Score::win_in(3) && !played.is_decisive()
    }

    /// Whether the move loses within two moves, where no forced loss was in sight. Winning chances
    /// don't show this where the game was all but lost.
    fn allows_quick_loss(&self) -> bool {
        !self.best.evaluation.score.is_decisive()
            && self.played.evaluation.score <= Score::loss_in(4)
    }
}

/// Runs a review's searches with fixed node limits, so that results are repeatable.
struct Analyser<'a> {
    searcher: &'a mut dyn Searcher,
    coaching: Coaching,
    stop: &'a Stop,
    /// The depth of the last comparison.
    depth: u32,
}

impl<'a> Analyser<'a> {
    fn new(searcher: &'a mut dyn Searcher, play: &dyn Playthrough, stop: &'a Stop) -> Self {
        searcher.clear();
        Self { searcher, coaching: play.coaching(), stop, depth: 0 }
    }

    /// Both moves are searched from one position and to one depth, so that their scores compare.
    fn compare(&mut self, play: &dyn Playthrough, id: &str, effort: u64) -> Option<Finding> {
        let (best, depth) = self.best_line(play, &[], effort, None)?;
        self.depth = depth;
        let played = match best.moves[0] == id {
            true => best.clone(),
            false => {
                self.best_line(
                    play,
                    &[id.to_owned()],
                    effort,
                    (!best.evaluation.proven).then_some(depth),
                )?
                .0
            }
        };
        let best =
            if played.evaluation.score >= best.evaluation.score { played.clone() } else { best };
        let are_proven = best.evaluation.proven && played.evaluation.proven;
        let chance =
            |Evaluation { score, .. }| self.coaching.chance(Evaluation::new(score, are_proven));
        Some(Finding {
            best_chance: chance(best.evaluation),
            chance: chance(played.evaluation),
            second_chance: None,
            alternative: None,
            table_value: None,
            best,
            played,
        })
    }

    /// Whether the move is the best, is not obvious, and seems far better than every other.
    fn stands_out(&mut self, play: &dyn Playthrough, finding: &Finding) -> bool {
        // Most moves don't, and a shallow search shows that cheaply.
        let depth = (!finding.best.evaluation.proven).then_some(self.depth.div_ceil(2));
        finding.best == finding.played
            && finding.chance >= HOLDING
            && !play.is_obvious(&finding.played.moves[0])
            && self
                .second_chance(play, finding, 1, depth)
                .is_some_and(|second| finding.chance - second >= CLEAR_GAP)
    }

    fn alternative(&mut self, play: &dyn Playthrough, finding: &Finding) -> Option<Line<String>> {
        // Where the best play is proven, or the margin counts, only the best will do.
        let is_open = !finding.best.evaluation.proven && !self.coaching.counts_margin;
        let rivals =
            (is_open && finding.label().is_some()).then(|| familiarity::rivals(play, finding));
        let rivals = rivals.filter(|rivals| !rivals.is_empty())?;
        let (line, depth) = self.best_line(play, &rivals, ALTERNATIVE_SEARCH, Some(self.depth))?;
        let chance = self.coaching.chance(line.evaluation);
        let is_good = chance >= finding.best_chance - NEARLY_AS_GOOD
            && chance - finding.chance >= Label::INACCURACY;
        (is_good && depth >= self.depth).then_some(line)
    }

    /// The winning chances after the best of the moves that were not played.
    fn second_chance(
        &mut self,
        play: &dyn Playthrough,
        finding: &Finding,
        effort: u64,
        depth: Option<u32>,
    ) -> Option<f64> {
        let mut others = play.legal();
        others.retain(|id| *id != finding.played.moves[0]);
        let (second, _) =
            (!others.is_empty()).then(|| self.best_line(play, &others, effort, depth))??;
        Some(self.coaching.chance(second.evaluation))
    }

    fn best_line(
        &mut self,
        play: &dyn Playthrough,
        only: &[String],
        effort: u64,
        depth: Option<u32>,
    ) -> Option<(Line<String>, u32)> {
        let request = Request {
            limits: Limits {
                nodes: self.coaching.nodes.map(|nodes| nodes * effort),
                depth,
                ..Limits::default()
            },
            stop: self.stop.clone(),
            only: only.to_vec(),
            ..Request::default()
        };
        let report = self.searcher.search(play, &request, &mut |_| {});
        Some((report.lines.into_iter().next()?, report.depth))
    }

    /// Continues a proven line to the end of the game. Returns `None` when it can go no further.
    fn extend(&mut self, play: &dyn Playthrough, line: &mut Line<String>) -> Option<()> {
        for _ in 0..MOST_EXTENSIONS * usize::from(line.evaluation.proven) {
            let mut end = play.duplicate();
            end.play_all(&line.moves.iter().map(String::as_str).collect::<Vec<_>>()).ok()?;
            line.moves = end.moves().split_off(play.plies());
            let (rest, _) =
                end.outcome().is_none().then(|| self.best_line(&*end, &[], 1, None))??;
            line.moves.extend(rest.evaluation.proven.then_some(rest.moves)?);
        }
        Some(())
    }
}
