//! How a game went as a whole: its turning point, its main moments, and a few sentences on it.

use super::reason::WORSE;
use super::verdict::seen_by;
use super::{Label, Review, Verdict};
use crate::contract::Playthrough;
use crate::games;
use crate::language::Message;
use crate::record::{Record, tags};
use crate::rules::Side;

/// A side with these chances is ahead, and with the second it is winning.
const AHEAD: f64 = 65.0;
const WINNING: f64 = 80.0;
/// A side with these chances is still in the game.
const IN_THE_GAME: f64 = 25.0;
/// A side that wins back this many points has been forgiven a mistake.
const RECOVERY: f64 = 10.0;
const MOMENTS: usize = 3;

/// Where the game was decided for good: the mistake that put its loser behind and was never forgiven,
/// or else their last while they were still in the game. After a decline without one,
/// it is their worst move since they last stood level.
pub(super) fn turning_point(verdicts: &[Verdict], chances: &[f64]) -> Option<usize> {
    let loser = !ahead_by(WINNING, chances[verdicts.len()])?;
    let chance = |ply: usize| seen_by(loser, chances[ply]);
    let last_with = |least| (0..chances.len()).rfind(|&ply| chance(ply) >= least);
    // The range begins a ply early, since the engine may see a mistake only after the reply.
    let decline =
        last_with(100.0 - AHEAD).unwrap_or(0).saturating_sub(1)..=last_with(100.0 - WINNING)?;
    let own = decline.filter(|&ply| verdicts[ply].side == loser && verdicts[ply].was_chosen);
    let is_never_undone =
        |ply: usize| (ply + 1..chances.len()).all(|later| chance(later) < chance(ply));
    let is_decisive = |&ply: &usize| {
        verdicts[ply].label >= Some(Label::Mistake)
            && chance(ply) >= IN_THE_GAME
            && is_never_undone(ply)
    };
    let leaves_no_hope = |&ply: &usize| {
        let most = (chance(ply + 1) + RECOVERY).min(100.0 - AHEAD);
        (ply + 1..chances.len()).all(|later| chance(later) <= most)
    };
    let mut decisive = own.clone().filter(is_decisive);
    (decisive.clone().find(leaves_no_hope))
        .or_else(|| decisive.next_back())
        .or_else(|| own.max_by(|&one, &other| verdicts[one].loss.total_cmp(&verdicts[other].loss)))
}

/// The side that has at least these chances, given the first side's.
fn ahead_by(least: f64, chance: f64) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| seen_by(side, chance) >= least)
}

impl Review {
    /// The plies of up to three mistakes that mattered most, in order, among those of some sides.
    pub fn moments(&self, is_wanted: impl Fn(Side) -> bool) -> Vec<usize> {
        let is_moment =
            |&ply: &usize| self.verdicts[ply].label.is_some() && is_wanted(self.verdicts[ply].side);
        let weight = |ply| {
            if self.turning_point == Some(ply) { f64::INFINITY } else { self.verdicts[ply].loss }
        };
        let mut plies: Vec<_> = (0..self.verdicts.len()).filter(is_moment).collect();
        plies.sort_by(|&one, &other| weight(other).total_cmp(&weight(one)));
        plies.truncate(MOMENTS);
        plies.sort_unstable();
        plies
    }

    /// A few sentences on how the game went. `game` is at its end.
    pub(super) fn tell(&self, game: &dyn Playthrough) -> Vec<Message> {
        let about =
            |id: &'static str, side| Message::new(id).with("side", game.game().side_name(side));
        let move_at = |ply: usize| {
            let mut before = game.duplicate();
            before.seek(ply);
            before.numbered(&[self.verdicts[ply].id.clone()]).unwrap_or_default()
        };
        // Each side that took the lead, and the ply that gave it to them. A lead that lasts one ply
        // is a chance that was missed.
        let mut leads: Vec<_> = (1..self.chances.len())
            .filter_map(|plies| {
                let next = self.chances.get(plies + 1).unwrap_or(&self.chances[plies]);
                let side = ahead_by(AHEAD, self.chances[plies])?;
                (ahead_by(AHEAD, *next) == Some(side)).then_some((side, plies - 1))
            })
            .collect();
        leads.dedup_by_key(|(side, _)| *side);

        let mut sentences = vec![match leads.first() {
            None => Message::new("story-level"),
            Some(&(side, 0)) if ahead_by(AHEAD, self.chances[0]) == Some(side) => {
                about("story-ahead-at-start", side)
            }
            Some(&(side, ply)) => about("story-first-lead", side).with("move", move_at(ply)),
        }];
        if leads.len() > 1 {
            sentences.push(Message::new("story-lead-changes").with("count", leads.len() - 1));
        }
        let last = self.chances[self.verdicts.len()];
        let was_winning = |side| self.chances.iter().any(|&it| seen_by(side, it) >= WINNING);
        sentences.extend(match (self.turning_point, ahead_by(WINNING, last), leads.last()) {
            (Some(ply), Some(side), _) if leads.len() == 1 && leads[0].1 == ply => {
                Some(about("story-kept-lead", side))
            }
            (Some(ply), Some(side), _) if self.verdicts[ply].label.is_some() => {
                Some(about("story-decided", side).with("move", move_at(ply)))
            }
            (_, Some(side), _) => Some(about("story-outplayed", side)),
            (_, None, Some(&(side, _))) if was_winning(side) && ahead_by(AHEAD, last).is_none() => {
                Some(about("story-win-slipped", side))
            }
            _ => None,
        });
        sentences.extend(Side::BOTH.into_iter().filter_map(|side| {
            let (kind, count) = self.commonest_mistake(side)?;
            let kind = Message::new(format!("kind-{kind}"));
            Some(about("story-habit", side).with("kind", kind).with("count", count))
        }));
        sentences
    }

    /// Ends the story with the record's result, if that is not what the last position promised.
    pub(super) fn note_result(&mut self, record: &Record) {
        let (Some(tags::Verdict(winner)), Ok(game)) =
            (record.tags.verdict(), games::find(&record.game))
        else {
            return;
        };
        let last = self.chances[self.verdicts.len()];
        let sentence = match winner {
            _ if self.story.is_empty() => None,
            Some(side) => (ahead_by(AHEAD, last) == Some(!side))
                .then(|| Message::new("story-won-anyway").with("side", game.side_name(side))),
            None => ahead_by(WINNING, last).map(|_| Message::new("story-drawn-anyway")),
        };
        self.story.extend(sentence);
    }

    /// The kind of mistake that a side made most often, if it made one twice.
    fn commonest_mistake(&self, side: Side) -> Option<(&'static str, usize)> {
        let own =
            self.verdicts.iter().filter(|it| it.side == side && it.label >= Some(Label::Mistake));
        let kinds: Vec<_> = own
            .filter_map(|it| Some(it.explanation.as_ref()?.kind))
            .filter(|&it| it != WORSE)
            .collect();
        let count = |kind| kinds.iter().filter(|&&other| other == kind).count();
        kinds.iter().map(|&kind| (kind, count(kind))).filter(|it| it.1 > 1).max_by_key(|it| it.1)
    }
}
