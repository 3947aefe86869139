//! Hands out a position's moves, likeliest first. Each kind is generated only if it is reached.

use arrayvec::ArrayVec;

use super::exchange::gain;
use super::history::{Context, History};
use super::tuning::history::VICTIM_WEIGHT;
use crate::games::chess::generator::{MOST_MOVES, Visitor};
use crate::games::chess::{Move, Position, Role, Scope, Sliders};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    ListTactical,
    Winning,
    Killer,
    ListQuiet,
    Quiet,
    Losing,
}

pub struct Picker {
    stage: Stage,
    table_move: Option<Move>,
    killer: Option<Move>,
    wants_quiet: bool,
    wants_losing: bool,
    /// Each is a move's bits below its score, so that finding the best is finding a maximum.
    ranked: ArrayVec<i32, MOST_MOVES>,
    losing: ArrayVec<Move, MOST_MOVES>,
    losing_taken: usize,
}

impl Picker {
    /// Every legal move.
    #[inline(always)]
    pub fn new(table_move: Option<Move>, killer: Option<Move>) -> Self {
        Self {
            stage: Stage::TableMove,
            table_move,
            killer,
            wants_quiet: true,
            wants_losing: true,
            ranked: ArrayVec::new(),
            losing: ArrayVec::new(),
            losing_taken: 0,
        }
    }

    /// The captures and promotions that lose nothing.
    #[inline(always)]
    pub fn winning_only() -> Self {
        let mut picker = Self::new(None, None);
        (picker.wants_quiet, picker.wants_losing) = (false, false);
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
                Stage::TableMove => {
                    self.stage = Stage::ListTactical;
                    if self.table_move.is_some() {
                        return self.table_move;
                    }
                }
                Stage::ListTactical => {
                    self.list(sliders, position, Scope::Tactical);
                    self.rank(
                        #[inline(always)]
                        |mv| VICTIM_WEIGHT * gain(position, mv) + history.tactical(position, mv),
                    );
                    self.stage = Stage::Winning;
                }
                Stage::Winning => match self.take_best() {
                    Some(mv) if Some(mv) == self.table_move => {}
                    Some(mv)
                        if mv.promotion().is_none_or(|role| role == Role::Queen)
                            && position.wins_at_least(sliders, mv, 0) =>
                    {
                        return Some(mv);
                    }
                    Some(mv) => self.losing.push(mv),
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer | Stage::ListQuiet | Stage::Quiet if !self.wants_quiet => {
                    self.stage = Stage::Losing
                }
                Stage::Killer => {
                    self.stage = Stage::ListQuiet;
                    match self.killer {
                        Some(mv)
                            if self.killer != self.table_move
                                && position.legal_move(sliders, mv.bits()).is_some()
                                && !position.is_tactical(mv) =>
                        {
                            return Some(mv);
                        }
                        _ => {}
                    }
                }
                Stage::ListQuiet => {
                    self.list(sliders, position, Scope::Quiet);
                    self.rank(
                        #[inline(always)]
                        |mv| history.quiet(position, mv, context),
                    );
                    self.stage = Stage::Quiet;
                }
                Stage::Quiet => match self.take_best() {
                    None => self.stage = Stage::Losing,
                    mv if mv == self.table_move || mv == self.killer => {}
                    mv => return mv,
                },
                Stage::Losing => {
                    self.losing_taken += 1;
                    return self
                        .losing
                        .get(self.losing_taken - 1)
                        .copied()
                        .filter(|_| self.wants_losing);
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

    /// Most nodes need only a move or two, so nothing is sorted.
    #[inline(always)]
    fn take_best(&mut self) -> Option<Move> {
        let best = self.ranked.iter().copied().max()?;
        let index = self.ranked.iter().position(|&entry| entry == best)?;
        Some(Move::from_generated(self.ranked.swap_remove(index) as u16))
    }
}
