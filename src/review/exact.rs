//! Verdicts from endgame tables: a move is a blunder if, and only if, it changes the result.

use super::{Explanation, Finding};
use crate::contract::{Case, Caveat, Playthrough, Prospect, Reason, TableValue};
use crate::language::Message;
use crate::table::wording;

/// How much is shown of the play after a move. The tables' lines run on to mate, but what happens later in
/// them is no reason for a move.
pub(super) const SHOWN_PLIES: usize = 8;

impl Finding {
    /// The tables' opinion of a legal move, if they hold the position. It may make a table first.
    pub fn look_up(play: &dyn Playthrough, id: &str) -> Option<Self> {
        let moves = play.table_moves()?;
        let (best_value, value) = (moves.best(), moves.value_of(id)?);
        let played = moves.line(play, id)?;
        let best = match value.evaluation() == best_value.evaluation() {
            true => played.clone(),
            false => moves.line(play, moves.best_move())?,
        };
        let chance = |value: TableValue| play.coaching().chance(value.evaluation());
        let second = moves.all().get(1).map(|&(_, second)| second);
        let stands_out =
            |second: &TableValue| second.prospect < value.prospect && !play.is_obvious(id);
        Some(Self {
            best,
            played,
            best_chance: chance(best_value),
            chance: chance(value),
            second_chance: second.filter(stands_out).map(chance),
            alternative: None,
            table_value: Some(value),
        })
    }
}

/// The kind of mistake that turns one result into a worse one.
fn kind(before: Prospect, after: Prospect) -> Option<&'static str> {
    match (before, after) {
        (Prospect::Win, Prospect::Draw) => Some("win_to_draw"),
        (Prospect::Win, Prospect::Loss) => Some("win_to_loss"),
        (Prospect::Draw, Prospect::Loss) => Some("draw_to_loss"),
        _ => None,
    }
}

/// Why a move with an exact evaluation lets the win or the draw go, if it does.
pub(super) fn reason(play: &dyn Playthrough, finding: &Finding) -> Option<Explanation> {
    let (value, Finding { best, played, .. }) = (finding.table_value?, finding);
    let before = Prospect::of(best.evaluation);
    let shown = &played.moves[..played.moves.len().min(SHOWN_PLIES)];
    let plain = Reason::with_short_form(kind(before, value.prospect)?, shown);
    let id = &played.moves[0];
    let better = match best.evaluation.score.moves_to_end() {
        Some(moves) => Message::new("table-better-wins-in").with("count", moves),
        None if before == Prospect::Win => Message::new("table-better-wins"),
        None => Message::new("table-better-draws"),
    };
    // The game's own reason is added only if it names a loss that follows the move.
    let own = play.reason(Case { best, played }).filter(|own| {
        let follows_soon = own.line.first() == Some(id) && own.line.len() <= SHOWN_PLIES;
        value.caveat.is_none() && follows_soon && play.game().is_costly(own.kind)
    });
    let detail = match &own {
        Some(own) => {
            let message = own.message.first_sentence().clone().with("move", play.notation(id));
            Some(message.with("best", play.notation(&best.moves[0])))
        }
        None => consequence(play, id, value),
    };
    let message = plain.message.clone().with("move", play.notation(id));
    let (motifs, diagram) = own.map(|own| (own.motifs, own.diagram)).unwrap_or_default();
    Some(Reason {
        message: detail.into_iter().fold(message, Message::followed_by),
        better: Some(better),
        motifs,
        diagram,
        ..plain
    })
}

/// A sentence on how the game ends after a move that doesn't win, if there is more to say than the result.
pub fn consequence(play: &dyn Playthrough, id: &str, value: TableValue) -> Option<Message> {
    if let Some(outcome) = play.outcome_after(id).ok()? {
        return Some(wording::result_with_reason(&*play.game(), &outcome, None));
    }
    match value.caveat {
        Some(Caveat::Repetition) => Some(Message::new("table-allows-repetition")),
        Some(Caveat::MoveLimit) => Some(Message::new("table-past-limit")),
        _ => {
            let moves = value.plies.filter(|_| value.prospect == Prospect::Loss)? / 2;
            let side = play.game().side_name(!play.turn());
            Some(Message::new("table-then-wins-in").with("side", side).with("count", moves))
        }
    }
}
