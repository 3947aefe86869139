//! What one move of a line does, in words and on the board.

use super::replay::{Replay, Step};
use crate::contract::{Diagram, Meaning};
use crate::games::chess::{Bitboard, Move, Position, Role, Square};
use crate::language::{Argument, Message};

/// What a detector has found.
#[derive(Clone)]
pub struct Point {
    pub motif: &'static str,
    /// The place in the line of the move that it is about.
    pub ply: usize,
    /// The piece that it is mainly about, and its square.
    pub subject: Option<(Role, Square)>,
    /// Says what `$play` does, with no full stop.
    clause: Message,
    diagram: Diagram,
}

/// A piece's name, which a language can decline.
pub fn name(role: Role) -> Message {
    Message::new(format!("chess-name-{}", role.name()))
}

fn role_on(position: &Position, square: Square) -> Role {
    position.board().role_at(square).expect("a detector names only squares with pieces")
}

impl Point {
    /// A point whose clause is the message `chess-does-{motif}`.
    pub fn new(step: &Step, motif: &'static str) -> Self {
        Self::worded(step, motif, motif)
    }

    /// A point whose clause is the message `chess-does-{wording}`.
    pub fn worded(step: &Step, motif: &'static str, wording: &str) -> Self {
        let clause = Message::new(format!("chess-does-{wording}")).with("mover", name(step.role()));
        Self { motif, ply: step.ply, subject: None, clause, diagram: Diagram::default() }
    }

    pub fn is_worded(&self, wording: &str) -> bool {
        self.clause.id().strip_prefix("chess-does-") == Some(wording)
    }

    /// Whether both say the same of the same piece on the same square.
    pub fn is_like(&self, other: &Self) -> bool {
        self.clause.id() == other.clause.id() && self.subject == other.subject
    }

    pub fn with(self, variable: &'static str, value: impl Into<Argument>) -> Self {
        Self { clause: self.clause.with(variable, value), ..self }
    }

    /// Names and marks its subject, as `$piece` on `$square`.
    pub fn piece(self, position: &Position, square: Square, meaning: Meaning) -> Self {
        let role = role_on(position, square);
        Self { subject: Some((role, square)), ..self }
            .with("piece", name(role))
            .with("square", square.to_string())
            .mark(square.bit(), meaning)
    }

    /// Names and marks a second piece, as `$other` on `$place`.
    pub fn other(self, position: &Position, square: Square, meaning: Meaning) -> Self {
        self.with("other", name(role_on(position, square)))
            .with("place", square.to_string())
            .mark(square.bit(), meaning)
    }

    pub fn mark(self, squares: Bitboard, meaning: Meaning) -> Self {
        Self { diagram: self.diagram.cells(squares.into_iter().map(Into::into), meaning), ..self }
    }

    /// Draws an arrow from each of `tails` to each of `heads`.
    pub fn arrows(mut self, tails: Bitboard, heads: Bitboard, meaning: Meaning) -> Self {
        for (tail, head) in
            tails.into_iter().flat_map(|it| heads.into_iter().map(move |to| (it, to)))
        {
            self.diagram = self.diagram.arrow(tail.into(), head.into(), meaning);
        }
        self
    }

    pub fn attack(self, from: Square, to: Square) -> Self {
        self.arrows(from.bit(), to.bit(), Meaning::Threat)
    }

    /// Its diagram, with the same side's moves from the ply `from` up to its own.
    pub fn diagram(&self, line: &Replay, from: usize) -> Diagram {
        let moves = line.moves[..=self.ply].iter().step_by(2).skip(from.div_ceil(2));
        moves.fold(self.diagram.clone(), |diagram, mv: &Move| {
            diagram.arrow(mv.from().into(), mv.to().into(), Meaning::Threat)
        })
    }

    /// A sentence that gives the moves up to its own, and says what that one does.
    pub fn sentence(&self, line: &Replay) -> Message {
        match self.ply {
            0 => Message::new("chess-point").with("clause", self.own_clause(line)),
            _ => self.later("chess-point-later", line, 0),
        }
    }

    /// The same, in a sentence that begins with the line's first move.
    pub fn achievement(&self, line: &Replay) -> Message {
        match self.ply {
            0 => self.sentence(line),
            _ => self.later("chess-fact-later", line, 1).with("move", line.san(0)),
        }
    }

    /// A sentence that recommends the line's first move for this point.
    pub fn recommendation(&self, line: &Replay) -> Message {
        match self.ply {
            0 => Message::new("chess-better")
                .with("clause", self.clause_of(Message::new("chess-this-move"))),
            _ => self.later("chess-better-later", line, 1),
        }
    }

    fn later(&self, id: &'static str, line: &Replay, from: usize) -> Message {
        Message::new(id)
            .with("lead", line.text(from..self.ply))
            .with("clause", self.own_clause(line))
    }

    fn own_clause(&self, line: &Replay) -> Message {
        self.clause_of(Message::new("chess-named-move").with("move", line.san(self.ply)))
    }

    fn clause_of(&self, play: Message) -> Message {
        self.clause.clone().with("play", play)
    }
}
