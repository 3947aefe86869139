//! The hint in an exercise, which leads to the exercise's own solution.

use super::Mistake;
use crate::contract::{Playthrough, Searcher};
use crate::review::Hint;
use crate::search::Stop;

impl Mistake {
    /// The hint for the better move, in the position `play`. A free search might prefer another good
    /// move, and then the hint and the solution would differ.
    pub fn hint(
        &self,
        engine: &mut dyn Searcher,
        play: &dyn Playthrough,
        stop: &Stop,
    ) -> Option<Hint> {
        Hint::search_among(engine, play, std::slice::from_ref(&self.best), stop)
    }
}
