//! The engine's best lines for an analysis board, ever deeper.
//!
//! The search is cut into slices, so that boards take turns. All boards of a game share a few
//! engines, whose transposition tables carry the work from one slice to the next.

use std::sync::Arc;
use std::time::Duration;

use super::fair_play::check_game_is_not_live;
use super::{Asker, Coach};
use crate::contract::{Coverage, Playthrough, Prediction, Suggestion, TableMoves};
use crate::search::{Elo, Limits, Line, Report, Request};
use crate::services::engines::Priority;
use crate::services::{Engines, Result};
use crate::table::{GameId, GuestId};

/// A size that nothing else uses, so that the pool keeps these engines apart from those that are cleared.
const TABLE_BYTES: usize = 32 << 20;
const LINES: usize = 3;
/// The first slice is short and urgent, so that something shows at once.
const FIRST_SLICE: Duration = Duration::from_millis(60);
const SLICE: Duration = Duration::from_millis(300);
const MOST_SLICES: usize = 50;
/// An outside engine can't be interrupted, so its slices are longer and fewer.
const OUTSIDE_SLICE: Duration = Duration::from_millis(500);
const MOST_OUTSIDE_SLICES: usize = 30;
/// What a prediction takes from the quota.
const PREDICTION_COST: Duration = Duration::from_millis(20);
/// And a look-up in the endgame tables.
const LOOK_UP_COST: Duration = Duration::from_millis(10);

/// How urgent an answer about a position is. One that may have to make a table holds up no hint.
pub(super) fn priority_of(play: &dyn Playthrough) -> Priority {
    if play.coverage() == Coverage::Pending { Priority::Analysis } else { Priority::Hint }
}

/// The analysis of one position.
pub struct Analysis {
    engines: Arc<Engines>,
    guest: GuestId,
    play: Arc<dyn Playthrough>,
    slices: usize,
    deepest: Option<Report<String>>,
    deepest_outside: Vec<Suggestion>,
}

/// The best that an analysis has found so far.
pub struct Deepened {
    /// The lines, and their depth.
    pub report: Report<String>,
    /// Whether no deeper lines will follow.
    pub is_done: bool,
}

impl Coach {
    /// Begins to analyse a position that arises in a game. It has a legal move.
    ///
    /// # Errors
    /// If the engine may not help the guest with it.
    pub async fn analyse(
        &self,
        asker: &Asker,
        id: &GameId,
        play: Arc<dyn Playthrough>,
    ) -> Result<Analysis> {
        check_game_is_not_live(&self.library.summary(id).await?)?;
        self.check_position_is_not_live(asker, &*play).await?;
        Ok(Analysis {
            engines: self.engines.clone(),
            guest: asker.guest.clone(),
            play,
            slices: 0,
            deepest: None,
            deepest_outside: Vec::new(),
        })
    }
}

impl Analysis {
    /// What people of a rating play here.
    ///
    /// # Errors
    /// If the guest's quota is used up.
    pub async fn predict(&self, elo: Elo) -> Result<Prediction> {
        self.engines.charge(&self.guest, PREDICTION_COST)?;
        let position = (self.play.clone(), Prediction::TABLE_BYTES);
        let search = self.engines.search(
            &self.guest,
            Priority::Hint,
            position,
            move |searcher, play, stop| Prediction::new(searcher, play, elo, stop),
        );
        Ok(search.await)
    }

    /// What the endgame tables say of each move, and their best lines, if they hold the position.
    ///
    /// # Errors
    /// If the guest's quota is used up.
    pub async fn look_up(&self) -> Result<Option<(TableMoves, Vec<Line<String>>)>> {
        if self.play.coverage() == Coverage::Outside {
            return Ok(None);
        }
        self.engines.charge(&self.guest, LOOK_UP_COST)?;
        let play = self.play.clone();
        let look_up = move |_: &_| {
            let moves = play.table_moves()?;
            let lines = moves.all().iter().take(LINES).map(|(id, _)| moves.line(&*play, id));
            let lines = lines.collect::<Option<_>>()?;
            Some((moves, lines))
        };
        Ok(self.engines.run(&self.guest, priority_of(&*self.play), look_up).await)
    }

    /// Has an outside engine search for one more slice. Gives its deepest lines so far, and whether no more will follow.
    ///
    /// # Errors
    /// If there is no such engine, it fails, or the guest's quota is used up.
    pub async fn consult(&mut self, name: &str) -> Result<(Vec<Suggestion>, bool)> {
        let hosted = self.engines.hosted_for(name, &self.play.game().name())?;
        let (time, priority) = self.next_slice(OUTSIDE_SLICE)?;
        let (asker, play) = ((&self.guest, priority), self.play.clone());
        let lines = self.engines.hosted_lines(asker, hosted, play, (time, LINES)).await?;
        // Without a depth, nothing says that one search is better than another.
        let most = if lines.iter().all(|it| it.depth.is_some()) { MOST_OUTSIDE_SLICES } else { 2 };
        let depth = |lines: &[Suggestion]| lines.first().and_then(|line| line.depth);
        if depth(&lines) >= depth(&self.deepest_outside) {
            self.deepest_outside = lines;
        }
        Ok((self.deepest_outside.clone(), self.slices >= most))
    }

    /// Charges for the next slice, and gives its length and its priority.
    fn next_slice(&mut self, usual: Duration) -> Result<(Duration, Priority)> {
        let slice = match self.slices {
            0 => (FIRST_SLICE, Priority::Hint),
            _ => (usual, Priority::Analysis),
        };
        self.slices += 1;
        self.engines.charge(&self.guest, slice.0)?;
        Ok(slice)
    }

    /// Searches for one more slice.
    ///
    /// # Errors
    /// If the guest's quota is used up.
    pub async fn deepen(&mut self) -> Result<Deepened> {
        let (time, priority) = self.next_slice(SLICE)?;
        let position = (self.play.clone(), TABLE_BYTES);
        let search =
            self.engines.search(&self.guest, priority, position, move |searcher, play, stop| {
                let request = Request {
                    limits: Limits { move_time: Some(time), ..Limits::default() },
                    lines: if play.coaching().counts_margin { usize::MAX } else { LINES },
                    stop: stop.clone(),
                    ..Request::default()
                };
                searcher.search(play, &request, &mut |_| {})
            });
        let latest = search.await;
        let is_solved = latest.lines.iter().all(|line| line.evaluation.exact);
        let deeper = self.deepest.take().filter(|known| known.depth >= latest.depth && !is_solved);
        let report = self.deepest.insert(deeper.unwrap_or(latest)).clone();
        Ok(Deepened { report, is_done: is_solved || self.slices == MOST_SLICES })
    }
}
