//! Staged move generation: the hash move, good captures, the killer move, quiet moves and bad
//! captures. A stage's moves are generated only if it is reached.

use arrayvec::ArrayVec;

use super::history::{Context, History};
use super::see::material_gain;
use super::tuning::history::{SCORE_PER_LOST_CENTIPAWN, VICTIM_WEIGHT};
use crate::games::chess::generator::{MAX_MOVES, Visitor};
use crate::games::chess::{Move, Position, Role, Scope, Sliders};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    GenerateCaptures,
    GoodCaptures,
    Killer,
    GenerateQuiets,
    Quiet,
    BadCaptures,
}

pub struct MovePicker {
    stage: Stage,
    hash_move: Option<Move>,
    killer: Option<Move>,
    wants_quiet: bool,
    /// If this is set, bad captures are left out.
    min_gain: Option<i32>,
    /// Each entry has a score in its high half and a move in its low half, so the largest is the
    /// best move.
    ranked: ArrayVec<i32, MAX_MOVES>,
    bad_captures: ArrayVec<Move, MAX_MOVES>,
    bad_captures_taken: usize,
}

impl MovePicker {
    /// A picker for every legal move.
    #[inline(always)]
    pub fn new(hash_move: Option<Move>, killer: Option<Move>) -> Self {
        Self {
            stage: Stage::HashMove,
            hash_move,
            killer,
            wants_quiet: true,
            min_gain: None,
            ranked: ArrayVec::new(),
            bad_captures: ArrayVec::new(),
            bad_captures_taken: 0,
        }
    }

    /// A picker for only the captures and promotions that win at least `min_gain` by SEE.
    #[inline(always)]
    pub fn good_captures_only(min_gain: i32) -> Self {
        let mut picker = Self::new(None, None);
        (picker.wants_quiet, picker.min_gain) = (false, Some(min_gain));
        picker
    }

    #[inline(always)]
    pub fn skip_quiet_moves(&mut self) {
        self.wants_quiet = false;
    }

    #[inline(always)]
    pub fn next(
        &mut self,
        sliders: impl Sliders,
        position: &Position,
        history: &History,
        context: &Context,
    ) -> Option<Move> {
        loop {
            match self.stage {
                Stage::HashMove => {
                    self.stage = Stage::GenerateCaptures;
                    if self.hash_move.is_some() {
                        return self.hash_move;
                    }
                }
                Stage::GenerateCaptures => {
                    self.list(sliders, position, Scope::Tactical);
                    self.rank(
                        #[inline(always)]
                        |mv| {
                            VICTIM_WEIGHT * material_gain(position, mv)
                                + history.tactical(position, mv)
                        },
                    );
                    self.stage = Stage::GoodCaptures;
                }
                Stage::GoodCaptures => match self.take_best() {
                    Some((mv, _)) if Some(mv) == self.hash_move => {}
                    Some((mv, score)) => {
                        let min_gain = self.min_gain.unwrap_or(-score / SCORE_PER_LOST_CENTIPAWN);
                        if mv.promotion().is_none_or(|role| role == Role::Queen)
                            && position.see_at_least(sliders, mv, min_gain)
                        {
                            return Some(mv);
                        }
                        self.bad_captures.push(mv);
                    }
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::GenerateQuiets | Stage::Quiet if !self.wants_quiet => {
                    self.stage = Stage::BadCaptures
                }
                Stage::Killer => {
                    self.stage = Stage::GenerateQuiets;
                    match self.killer {
                        Some(mv)
                            if self.killer != self.hash_move
                                && position.legal_move(sliders, mv.bits()).is_some()
                                && !position.is_tactical(mv) =>
                        {
                            return Some(mv);
                        }
                        _ => {}
                    }
                }
                Stage::GenerateQuiets => {
                    self.list(sliders, position, Scope::Quiet);
                    self.rank(
                        #[inline(always)]
                        |mv| history.quiet(context.key(position, mv)),
                    );
                    self.stage = Stage::Quiet;
                }
                Stage::Quiet => match self.take_best().map(|(mv, _)| mv) {
                    None => self.stage = Stage::BadCaptures,
                    mv if mv == self.hash_move || mv == self.killer => {}
                    mv => return mv,
                },
                Stage::BadCaptures => {
                    self.bad_captures_taken += 1;
                    return self
                        .bad_captures
                        .get(self.bad_captures_taken - 1)
                        .copied()
                        .filter(|_| self.min_gain.is_none());
                }
            }
        }
    }

    #[inline(always)]
    fn list(&mut self, sliders: impl Sliders, position: &Position, scope: Scope) {
        position.generate(
            sliders,
            scope,
            &mut Visitor(
                #[inline(always)]
                |mv: Move| self.ranked.push(mv.bits().into()),
            ),
        );
    }

    /// Scores are divided to fit in sixteen bits.
    #[inline(always)]
    fn rank(&mut self, score: impl Fn(Move) -> i32) {
        for entry in &mut self.ranked {
            *entry |= (score(Move::from_generated(*entry as u16)) / 4) << 16;
        }
    }

    /// Selects the best move without sorting, because most nodes need only one or two.
    #[inline(always)]
    fn take_best(&mut self) -> Option<(Move, i32)> {
        let best = self.ranked.iter().copied().max()?;
        let index = self.ranked.iter().position(|&entry| entry == best)?;
        Some((Move::from_generated(self.ranked.swap_remove(index) as u16), (best >> 16) * 4))
    }
}
