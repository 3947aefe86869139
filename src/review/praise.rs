//! The moves that deserve praise.

use serde::Serialize;

use super::{Finding, Label};
use crate::contract::{Diagram, FactClass, Playthrough};
use crate::language::Message;

/// A move is the only one if every other gives away this many points, and the game with them.
const ONLY_MOVE_GAP: f64 = 20.0;
/// With these chances a side is holding the game. With lower ones no move is praised.
pub(super) const HOLDING: f64 = 40.0;
/// With these it is winning.
const WINNING: f64 = 70.0;

/// What a move is praised for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum PraiseKind {
    /// It gives something up, and is sound.
    Sacrifice,
    /// It wins something by force.
    Tactic,
    /// It makes use of the opponent's mistake.
    PunishesMistake,
    /// Every other move loses the game, or the win.
    OnlyMove,
}

/// Why a move was good.
#[derive(Clone, Debug)]
pub struct Praise {
    /// What it is praised for.
    pub kind: PraiseKind,
    /// One or two sentences.
    pub message: Message,
    /// The motif that it uses, if one is known.
    pub motif: Option<&'static str>,
    /// What to draw on the board after it.
    pub diagram: Diagram,
    /// The moves that show it, from the position before it.
    pub line: Vec<String>,
}

impl Praise {
    /// The praise for a move at the cursor, if it was clearly better than every other and not obvious.
    pub(super) fn of(
        play: &dyn Playthrough,
        finding: &Finding,
        follows_mistake: bool,
    ) -> Option<Self> {
        let (chance, second) = (finding.chance, finding.second_chance?);
        if chance < HOLDING || Label::of(chance - second) < Some(Label::Mistake) {
            return None;
        }
        let mut facts = play.facts(&finding.played);
        facts.retain(|fact| {
            finding.table_value.is_none() || fact.plies <= super::exact::SHOWN_PLIES
        });
        let of_class = |class| facts.iter().find(|fact| fact.class == class);
        let changes_result = second < HOLDING || second < WINNING && chance >= WINNING;
        let (kind, id, fact) = if let Some(fact) = of_class(FactClass::Sacrifice) {
            (PraiseKind::Sacrifice, "praise-sacrifice", Some(fact))
        } else if let Some(fact) = of_class(FactClass::Tactic) {
            match follows_mistake {
                true => (PraiseKind::PunishesMistake, "praise-punishes", Some(fact)),
                false => (PraiseKind::Tactic, "praise-tactic", Some(fact)),
            }
        } else if chance - second >= ONLY_MOVE_GAP && changes_result {
            let id = if chance >= WINNING { "praise-only-win" } else { "praise-only-defence" };
            (PraiseKind::OnlyMove, id, facts.first())
        } else if follows_mistake {
            (PraiseKind::PunishesMistake, "praise-punishes", Some(facts.first()?))
        } else {
            return None;
        };
        let (moves, praise) = (&finding.played.moves, Message::new(id));
        Some(Self {
            kind,
            message: match fact {
                // The mistake's reason has the total, from another search and an earlier position.
                Some(fact) if follows_mistake => {
                    praise.followed_by(fact.message.first_sentence().clone())
                }
                Some(fact) => praise.followed_by(fact.message.clone()),
                None => praise,
            },
            motif: fact.map(|fact| fact.motif),
            diagram: fact.map(|fact| fact.diagram.clone()).unwrap_or_default(),
            line: moves[..fact.map_or(1, |fact| fact.plies).clamp(1, moves.len())].to_vec(),
        })
    }
}
