//! Names the tactic by which a line loses material.

use super::Replay;
use super::material::{Swing, value};
use crate::contract::Reason;
use crate::games::chess::{Bitboard, Move, Portable, Position, Role, Square, attacks};
use crate::language::Message;
use crate::rules::Position as _;

/// The opponent's moves that may be the tactic: the reply, and the one after it.
const TACTIC_PLIES: [usize; 2] = [1, 3];

pub fn loss(line: &Replay, swing: Swing) -> Reason<Move> {
    let reason = |kind| swing.reason(kind, line);
    let naming = |kind, position: &Position, square: Square| {
        let role = position.board().role_at(square).expect("a piece stands there");
        reason(kind)
            .with("piece", Message::new("chess-role").with("role", role.name()))
            .with("square", square.to_string())
    };
    if let Some(square) = hanging(line, swing) {
        return naming("hanging", &line.positions[1], square).with("reply", line.san(1));
    }
    for ply in TACTIC_PLIES.into_iter().filter(|&ply| ply + 2 < swing.plies) {
        let Some(tactic) = Tactic::at(line, ply, swing) else { continue };
        let kinds = [
            ("fork", tactic.is_fork()),
            ("skewer", tactic.is_skewer()),
            ("pin", tactic.is_pin()),
            ("discovery", tactic.is_discovery()),
        ];
        if let Some((kind, _)) = kinds.into_iter().find(|&(_, is_it)| is_it) {
            let play: Vec<_> = (1..=ply).map(|ply| line.san(ply)).collect();
            return naming(kind, tactic.after, tactic.victim).with("reply", play.join(" "));
        }
    }
    if swing.plies > 1 && is_taken_for_a_pin(line) {
        return reason("pinned_guard").with("reply", line.san(1));
    }
    reason("loses_material")
}

/// The square of a piece that the reply takes for nothing, if that is most of what is lost.
fn hanging(line: &Replay, swing: Swing) -> Option<Square> {
    let reply = *line.moves[..swing.plies].get(1)?;
    let (before, after) = (&line.positions[1], &line.positions[2]);
    let worth =
        value(before.board().role_at(reply.to()).filter(|_| before.victim(reply).is_some())?);
    let is_unguarded = attackers(after, reply.to(), after.board().occupied()).is_empty();
    let is_trade =
        line.positions[0].victim(line.moves[0]).is_some_and(|taken| value(taken.role()) >= worth);
    (is_unguarded && !is_trade && 2 * worth >= -swing.pawns).then_some(reply.to())
}

/// Whether the reply takes a piece whose every guard is pinned to its king.
fn is_taken_for_a_pin(line: &Replay) -> bool {
    let (reply, after) = (line.moves[1], &line.positions[2]);
    let guards = attackers(after, reply.to(), after.board().occupied());
    let is_pinned = |guard| shielded_by(after, guard).contains(after.king());
    line.positions[1].victim(reply).is_some()
        && !guards.is_empty()
        && guards.into_iter().all(is_pinned)
        && after.legal_moves().iter().all(|mv| mv.to() != reply.to())
}

/// The mover's pieces that attack a square.
fn attackers(position: &Position, square: Square, occupied: Bitboard) -> Bitboard {
    position.board().attackers(Portable, square, position.turn(), occupied)
}

/// The mover's pieces that the piece on `from` would attack if only these squares were occupied.
fn targets(position: &Position, from: Square, occupied: Bitboard) -> Bitboard {
    let reach = match position.board().at(from) {
        Some(piece) if piece.role() == Role::Pawn => attacks::pawn(piece.side(), from),
        Some(piece) => attacks::of(Portable, piece.role(), from, occupied),
        None => Bitboard::EMPTY,
    };
    reach & position.board().side(position.turn())
}

/// The mover's pieces that `attacker` would attack, but for the one on `shield`.
fn behind(position: &Position, attacker: Square, shield: Square) -> Bitboard {
    let occupied = position.board().occupied();
    targets(position, attacker, occupied & !shield.bit()) & !targets(position, attacker, occupied)
}

fn shielded_by(position: &Position, shield: Square) -> Bitboard {
    let enemies = position.board().side(!position.turn()).into_iter();
    enemies.fold(Bitboard::EMPTY, |all, enemy| all | behind(position, enemy, shield))
}

/// An opponent's move, the answer to it, and the capture that follows.
struct Tactic<'a> {
    mv: Move,
    answer: Move,
    capture: Move,
    before: &'a Position,
    after: &'a Position,
    /// Where the piece that is later captured stood just after `mv`.
    victim: Square,
}

impl<'a> Tactic<'a> {
    fn at(line: &'a Replay, ply: usize, swing: Swing) -> Option<Self> {
        let [mv, answer, capture] = [0, 1, 2].map(|later| line.moves[ply + later]);
        let (before, after) = (&line.positions[ply], &line.positions[ply + 1]);
        let taken = line.positions[ply + 2].victim(capture)?;
        let victim = if answer.to() == capture.to() { answer.from() } else { capture.to() };
        let retake = line.moves.get(ply + 3).filter(|retake| retake.to() == capture.to());
        let retaken = retake.and_then(|&retake| line.positions[ply + 3].victim(retake));
        let gain = value(taken.role()) - retaken.map_or(0, |piece| value(piece.role()));
        let matters = after.board().at(victim) == Some(taken) && 2 * gain >= -swing.pawns;
        matters.then_some(Self { mv, answer, capture, before, after, victim })
    }

    fn worth(&self, square: Square) -> i32 {
        self.after.board().role_at(square).map_or(0, value)
    }

    fn targets(&self, from: Square) -> Bitboard {
        targets(self.after, from, self.after.board().occupied())
    }

    /// Whether the piece that made the tactical move then captures the victim on its square.
    fn same_piece_captures(&self) -> bool {
        self.capture.from() == self.mv.to() && self.capture.to() == self.victim
    }

    fn is_fork(&self) -> bool {
        let is_threatened = |&target: &Square| {
            let is_loose = attackers(self.after, target, self.after.board().occupied()).is_empty();
            self.worth(target) > self.worth(self.mv.to()) || is_loose && self.worth(target) > 1
        };
        let others = self.targets(self.mv.to()) & !self.victim.bit();
        self.same_piece_captures()
            && self.targets(self.mv.to()).contains(self.victim)
            && others.into_iter().any(|it| is_threatened(&it))
    }

    fn is_skewer(&self) -> bool {
        let front = self.answer.from();
        self.same_piece_captures()
            && behind(self.after, self.mv.to(), front).contains(self.victim)
            && self.worth(front) >= self.worth(self.victim)
    }

    fn is_pin(&self) -> bool {
        let is_more_valuable =
            |square| self.worth(square) > self.worth(self.victim).max(value(Role::Rook) - 1);
        let has_stayed = self.capture.to() == self.victim;
        let takes_pinner = self.answer.to() == self.mv.to()
            && behind(self.after, self.mv.to(), self.victim).contains(self.after.king());
        self.targets(self.mv.to()).contains(self.victim)
            && (has_stayed || takes_pinner)
            && shielded_by(self.after, self.victim).into_iter().any(is_more_valuable)
    }

    fn is_discovery(&self) -> bool {
        let (board, side) = (self.after.board(), self.before.turn());
        let uncovered = |target| {
            let attackers_in = |position: &Position| {
                position.board().attackers(Portable, target, side, position.board().occupied())
            };
            attackers_in(self.after)
                & !attackers_in(self.before)
                & !self.mv.to().bit()
                & board.side(side)
        };
        let takes_the_uncovered = self.capture.to() == self.victim
            && uncovered(self.victim).contains(self.capture.from());
        takes_the_uncovered
            || self.same_piece_captures() && !uncovered(self.after.king()).is_empty()
    }
}
