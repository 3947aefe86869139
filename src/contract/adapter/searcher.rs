use std::any::Any;

use super::ErasedPlaythrough;
use crate::contract::{Move, Playthrough, Rulebook, Searcher};
use crate::search::{Engine, Line, Report, Request};

pub(super) struct ErasedSearcher<R: Rulebook> {
    pub(super) engine: R::Engine,
    pub(super) table_bytes: usize,
}

impl<R: Rulebook> Searcher for ErasedSearcher<R> {
    fn clear(&mut self) {
        self.engine.clear(self.table_bytes);
    }

    fn search(
        &mut self,
        playthrough: &dyn Playthrough,
        request: &Request<String>,
        on_iteration: &mut dyn FnMut(&Report<String>),
    ) -> Report<String> {
        let playthrough: &ErasedPlaythrough<R> =
            (playthrough as &dyn Any).downcast_ref().expect("an engine searches its own game");
        let request = Request {
            limits: request.limits,
            stop: request.stop.clone(),
            level: request.level,
            seed: request.seed,
            lines: request.lines,
            threads: request.threads,
            is_proving: request.is_proving,
            only: request.only.iter().filter_map(|text| playthrough.parse(text).ok()).collect(),
        };
        let positions: Vec<_> = playthrough.history.positions().cloned().collect();
        let report = self.engine.search(&positions, &request, &mut |report| {
            on_iteration(&with_ids(playthrough, report));
        });
        with_ids(playthrough, &report)
    }
}

fn with_ids<R: Rulebook>(root: &ErasedPlaythrough<R>, report: &Report<Move<R>>) -> Report<String> {
    let name_line =
        |line: &Line<Move<R>>| Line { moves: root.ids(&line.moves), evaluation: line.evaluation };
    Report {
        lines: report.lines.iter().map(name_line).collect(),
        depth: report.depth,
        nodes: report.nodes,
        elapsed: report.elapsed,
    }
}
