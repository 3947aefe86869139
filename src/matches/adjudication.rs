use crate::rules::{Outcome, Side, Termination};
use crate::search::Score;

/// When a game is adjudicated before its end. The default never adjudicates.
#[derive(Clone, Copy, Debug, Default)]
pub struct Adjudication {
    /// A side has won once both programs have put it at least this far ahead for a while.
    pub win: Option<Score>,
    /// A long game is drawn once both have seen neither side further ahead than this for a while.
    pub draw: Option<Score>,
    /// A game is drawn after this many plies.
    pub max_plies: Option<usize>,
}

impl Adjudication {
    const PLIES_TO_AGREE_A_WIN: usize = 6;
    const PLIES_TO_AGREE_A_DRAW: usize = 16;
    const MIN_PLIES_FOR_DRAW: usize = 60;

    /// The verdict after `plies`, given who made each move and their score for the first side.
    pub(super) fn verdict(self, plies: usize, scores: &[(Side, Option<Score>)]) -> Option<Outcome> {
        let agree = |count: usize, holds: &dyn Fn(Score) -> bool| {
            let latest = &scores[scores.len().saturating_sub(count)..];
            let has_both_sides =
                Side::BOTH.iter().all(|side| latest.iter().any(|(mover, _)| mover == side));
            latest.len() == count
                && has_both_sides
                && latest.iter().all(|(_, score)| score.is_some_and(holds))
        };
        let is_winning = |&side: &Side| {
            self.win.is_some_and(|lead| {
                agree(Self::PLIES_TO_AGREE_A_WIN, &|score| score.seen_by(side) >= lead)
            })
        };
        let is_level =
            |margin: Score| agree(Self::PLIES_TO_AGREE_A_DRAW, &|score| score.0.abs() <= margin.0);
        let is_drawn = plies >= Self::MIN_PLIES_FOR_DRAW && self.draw.is_some_and(is_level)
            || self.max_plies.is_some_and(|most| plies >= most);
        let winner = Side::BOTH.into_iter().find(is_winning);
        (winner.is_some() || is_drawn)
            .then(|| Outcome { winner, ..Outcome::draw(Termination::Adjudication) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scores(values: &[i32]) -> Vec<(Side, Option<Score>)> {
        values
            .iter()
            .zip(Side::BOTH.into_iter().cycle())
            .map(|(&value, side)| (side, Some(Score(value))))
            .collect()
    }

    #[test]
    fn both_programs_must_agree_for_a_while() {
        let rules = Adjudication { win: Some(Score(500)), draw: Some(Score(10)), max_plies: None };
        assert_eq!(
            rules.verdict(20, &scores(&[-500; 6])),
            Some(Outcome::win(Side::Second, Termination::Adjudication))
        );
        assert_eq!(rules.verdict(20, &scores(&[900; 5])), None);
        assert_eq!(rules.verdict(20, &scores(&[900, 900, 900, 499, 900, 900])), None);
        assert_eq!(rules.verdict(59, &scores(&[-10; 16])), None);
        assert_eq!(
            rules.verdict(60, &scores(&[-10; 16])),
            Some(Outcome::draw(Termination::Adjudication))
        );
    }
}
