//! The hint in an exercise, which leads to the exercise's own solution.

use super::Mistake;
use crate::contract::{Playthrough, Searcher};
use crate::review::Hint;
use crate::search::{Report, Request, Stop};

impl Mistake {
    /// The hint for the better move, in the position `play`. A free search might prefer another good
    /// move, and then the hint and the solution would differ.
    pub fn hint(
        &self,
        engine: &mut dyn Searcher,
        play: &dyn Playthrough,
        stop: &Stop,
    ) -> Option<Hint> {
        Hint::search_with(
            &mut OneRootMove { engine, ply: play.plies(), id: &self.best },
            play,
            stop,
        )
    }
}

/// An engine that considers only the move `id` after `ply` plies.
struct OneRootMove<'a> {
    engine: &'a mut dyn Searcher,
    ply: usize,
    id: &'a str,
}

impl Searcher for OneRootMove<'_> {
    fn clear(&mut self) {
        self.engine.clear();
    }

    fn search(
        &mut self,
        play: &dyn Playthrough,
        request: &Request<String>,
        on_iteration: &mut dyn FnMut(&Report<String>),
    ) -> Report<String> {
        let mut request = request.clone();
        if play.plies() == self.ply {
            request.only = vec![self.id.to_owned()];
        }
        self.engine.search(play, &request, on_iteration)
    }
}
