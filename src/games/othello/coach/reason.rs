//! Chooses the reason for a mistake, by comparing its line with the best one.

use super::facts::{self, Feat, NEAR_PLIES};
use super::replay::Replay;
use super::shape::{self, cells};
use super::{access, corners, ending, mobility};
use crate::contract::{Case, Diagram, Meaning, Reason};
use crate::games::othello::rulebook::cell;
use crate::games::othello::{Move, Position, Square, Squares};
use crate::language::{Argument, Message};
use crate::rules::Side;

/// The tests, with the most telling first.
const TESTS: &[fn(&Comparison) -> Option<Cause>] = &[
    ending::wipeout,
    corners::unbalanced_edge_attacked,
    corners::wedge,
    corners::corner_lost_soon,
    corners::early_x_square,
    corners::corner_missed,
    corners::diagonal,
    mobility::runs_out_of_moves,
    corners::tactic_missed,
    corners::corner_lost_at_once,
    ending::region_misplayed,
    access::move_order,
    mobility::wall_broken,
    mobility::wall_built,
    mobility::loud_move,
    mobility::tempo,
    access::useful_reply_allowed,
    ending::stable_discs,
    corners::unbalanced_edge_made,
    access::square_taken,
    mobility::far_fewer_moves,
    ending::last_move_lost,
    corners::corner_lost_later,
    mobility::quiet_move_missed,
    access::access_missed,
    mobility::larger_frontier,
    corners::corner_missed_later,
    mobility::louder_move,
    access::key_reply_allowed,
    mobility::fewer_moves,
    mobility::fewer_moves_later,
    mobility::edge_tempo,
    mobility::edge_taken_back,
    access::denied_reply_allowed,
    corners::early_c_square,
    ending::edge_lost,
];

pub fn reason(position: &Position, case: Case<Move>) -> Option<Reason<Move>> {
    let (played, best) =
        (Replay::new(position, &case.played.moves)?, Replay::new(position, &case.best.moves)?);
    let is_exact = ending::is_exact(&played, case.played) && ending::is_exact(&best, case.best);
    let both = Comparison { side: played.side, played, best, is_exact };
    let cause = TESTS.iter().find_map(|test| test(&both)).map(|cause| both.word(cause));
    ending::with_count(&both, cause).map(|reason| both.with_better_move(reason))
}

/// A mistake's line beside the best one.
pub struct Comparison<'a> {
    pub played: Replay<'a>,
    pub best: Replay<'a>,
    /// Who made the mistake.
    pub side: Side,
    /// Whether both lines are perfect play to the end.
    pub is_exact: bool,
}

impl Comparison<'_> {
    /// How many plies both lines tell of, up to `most`.
    pub fn reach(&self, most: usize) -> usize {
        most.min(self.played.reach()).min(self.best.reach())
    }

    /// How many plies can be blamed on the mistake.
    pub fn near(&self) -> usize {
        self.reach(NEAR_PLIES)
    }

    pub fn empties(&self) -> Squares {
        self.played.board(0).empties()
    }

    /// A cause that the first `plies` of the mistake's line show.
    pub fn blame(&self, kind: &'static str, motif: &'static str, plies: usize) -> Cause {
        Cause::new(kind, motif, &self.played, plies)
    }

    /// A cause that the first `plies` of the best line show.
    pub fn regret(&self, kind: &'static str, motif: &'static str, plies: usize) -> Cause {
        Cause::new(kind, motif, &self.best, plies)
    }

    /// A cause that is something that the best move would have done.
    pub fn missed(&self, kind: &'static str, feat: Feat) -> Cause {
        let cause =
            self.regret(kind, feat.motif, feat.plies).saying(Message::new("othello-misses"));
        cause.drawing(feat.diagram).with("does", feat.predicate)
    }

    /// A cause that is something that the reply does.
    pub fn allowed(&self, kind: &'static str, reply: Square, feat: Feat) -> Cause {
        let cause =
            self.blame(kind, feat.motif, feat.plies + 1).saying(Message::new("othello-allows"));
        let cause = cause.drawing(feat.diagram).marking(reply, Meaning::Threat);
        let cause = cause.with("does", feat.predicate).with("reply", reply.to_string());
        match reply == self.best.square || self.best.board(1).moves().contains(reply) {
            true => cause,
            false => cause
                .better(Message::new("othello-better-keeps-closed"))
                .with("square", reply.to_string()),
        }
    }

    /// Fills in a cause's sentences, so that they can stand inside others.
    fn word(&self, Cause { reason, arguments }: Cause) -> Reason<Move> {
        let reason =
            arguments.into_iter().fold(reason, |reason, (name, value)| reason.with(name, value));
        reason
            .with("move", self.played.square.to_string())
            .with("best", self.best.square.to_string())
            .with("side", shape::side_name(self.side))
            .with("opponent", shape::side_name(!self.side))
    }

    /// Says what the best move does and the mistake doesn't, unless the reason has said it.
    fn with_better_move(&self, reason: Reason<Move>) -> Reason<Move> {
        if reason.line.first() != self.played.moves.first() {
            return reason;
        }
        let shared: Vec<_> = facts::feats(&self.played).map(|feat| feat.motif).collect();
        let better = reason.better.or_else(|| {
            let feat = facts::feats(&self.best).find(|feat| !shared.contains(&feat.motif));
            let does = feat.map(|feat| feat.predicate).or_else(|| mobility::advantage(self))?;
            Some(Message::new("othello-better").with("does", does))
        });
        Reason { better, ..reason }
    }
}

/// A reason that is being put together.
pub struct Cause {
    reason: Reason<Move>,
    arguments: Vec<(&'static str, Argument)>,
}

impl Cause {
    fn new(kind: &'static str, motif: &'static str, line: &Replay, plies: usize) -> Self {
        let moves = &line.moves[..plies.min(line.moves.len())];
        let reason = Reason { motifs: vec![motif], ..Reason::with_short_form(kind, moves) };
        Self { reason, arguments: vec![("line", line.text(plies).into())] }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Uses another sentence than the kind's own.
    pub fn saying(mut self, message: Message) -> Self {
        self.reason.message = message;
        self
    }

    /// Sets the sentence on the better move.
    pub fn better(mut self, message: Message) -> Self {
        self.reason.better = Some(message);
        self
    }

    /// Adds a lesser motif.
    pub fn also(mut self, motif: &'static str) -> Self {
        self.reason.motifs.push(motif);
        self
    }

    fn drawing(mut self, diagram: Diagram) -> Self {
        self.reason.diagram = diagram;
        self
    }

    pub fn marking(mut self, squares: impl Into<Squares>, meaning: Meaning) -> Self {
        self.reason.diagram = self.reason.diagram.cells(cells(squares.into()), meaning);
        self
    }

    /// Draws a threat to play on `to` by flipping the line that `from` closes.
    pub fn arrow(mut self, from: Option<Square>, to: Square) -> Self {
        if let Some(from) = from {
            self.reason.diagram = self.reason.diagram.arrow(cell(from), cell(to), Meaning::Threat);
        }
        self
    }
}
