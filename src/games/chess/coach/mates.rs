//! The named patterns of checkmate.

use super::point::{Point, name};
use super::replay::Replay;
use super::threats::{attackers, reach};
use crate::contract::Meaning::{Support, Threat, Victim};
use crate::games::chess::{Bitboard, Position, Role, Square, attacks};
use crate::language::Message;
use crate::rules::Position as _;

/// The mate that ends a line.
pub struct Mate {
    /// Its pattern, or else `mate`.
    pub point: Point,
    /// A sentence on why the king has no way out.
    pub picture: Message,
    /// How many moves it takes.
    pub count: usize,
}

impl Mate {
    /// The mate that the side which begins a line gives.
    pub fn of(line: &Replay) -> Option<Self> {
        let step = line.steps().last().filter(|step| step.after.is_checkmate())?;
        let (end, king) = (step.after, step.after.king());
        let checker = end.checkers().into_iter().max_by_key(|&it| it == step.mv.to())?;
        let (motif, role) = (pattern(end, checker), end.board().role_at(checker)?);
        let is_beside = king.distance(checker) == 1;
        let helpers = attackers(end, checker, step.side).into_iter().filter(|_| is_beside);
        // As a theme, a back-rank mate is one in which no piece in front of the king is attacked.
        let mut front = (attacks::king(king) & !Bitboard::rank(king.rank())).into_iter();
        let is_mixed =
            motif == "backRankMate" && front.any(|it| !attackers(end, it, step.side).is_empty());
        let point = Point::worded(&step, if is_mixed { "mate" } else { motif }, "mate")
            .piece(end, king, Victim)
            .mark(attacks::king(king) & end.board().side(!step.side), Support)
            .arrows(helpers.collect(), checker.bit(), Support)
            .arrows(checker.bit(), king.bit(), Threat);
        let picture = Message::new(format!("chess-picture-{motif}"))
            .with("square", king.to_string())
            .with("other", name(role))
            .with("place", checker.to_string());
        Some(Self { point, picture, count: line.moves.len().div_ceil(2) })
    }
}

fn pattern(end: &Position, checker: Square) -> &'static str {
    let (board, king, side) = (end.board(), end.king(), end.turn());
    let (own, around) = (board.side(side), attacks::king(king));
    let theirs = |role| board.pieces(!side, role);
    let is = |role| theirs(role).contains(checker);
    let knights = attackers(end, checker, !side) & theirs(Role::Knight);
    let is_beside = around.contains(checker);
    let is_on_edge_file = matches!(king.file(), 0 | 7);
    let is_heavy = is(Role::Rook) || is(Role::Queen);
    let covered_by = |pieces: Bitboard| {
        pieces.into_iter().fold(Bitboard::EMPTY, |all, piece| all | reach(end, piece))
    };
    let (home, free) = (Bitboard::rank_for(side, 0), around & !own);
    let bishops = theirs(Role::Bishop);
    if is(Role::Knight) && free.is_empty() {
        "smotheredMate"
    } else if home.contains(king) && home.contains(checker) && (free & !home).is_empty() {
        "backRankMate"
    } else if is_heavy
        && is_on_edge_file
        && checker.file() == king.file()
        && (around & own).intersects(Bitboard::rank(king.rank()))
        && (covered_by(theirs(Role::Knight)) & free).has_several()
    {
        "anastasiaMate"
    } else if is(Role::Rook) && is_beside && !knights.is_empty() && around.count() == 3 {
        "arabianMate"
    } else if is(Role::Rook)
        && is_beside
        && (knights & around).intersects(covered_by(theirs(Role::Pawn)))
    {
        "hookMate"
    } else if is(Role::Bishop)
        && covered_by(bishops & !checker.bit()).intersects(free)
        && !covered_by(board.side(!side) & !bishops).intersects(free)
    {
        let is_left = |bishop: Square| bishop.file() < king.file();
        let are_crossed = bishops.into_iter().any(|it| is_left(it) != is_left(checker));
        if are_crossed { "bodenMate" } else { "doubleBishopMate" }
    } else if is(Role::Queen)
        && around.count() == 8
        && is_beside
        && attacks::diagonals(king).contains(checker)
        && (around & attacks::knight(checker) & !own).is_empty()
    {
        "dovetailMate"
    } else {
        "mate"
    }
}
