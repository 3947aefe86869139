//! A table's status, offers and notices in words, the same for every front end.

use super::{GuestId, Name, Notice, Offer, OfferKind, Seat, Stage, Table};
use crate::contract::{Game, MarkKind, OpeningTask, Playthrough, Scene};
use crate::language::Message;
use crate::record::Tags;
use crate::record::tags::{self, Verdict};
use crate::rules::{BySide, Outcome, Side, Termination};

/// Who won, and by what score where the game counts one.
pub fn result(game: &dyn Game, outcome: &Outcome, score: Option<BySide<u32>>) -> Message {
    let result = match outcome.winner {
        Some(side) => Message::new("result-win").with("side", game.side_name(side)),
        None if outcome.is_void() => Message::new("result-void"),
        None => Message::new("result-draw"),
    };
    match score {
        Some(score) => Message::new("result-with-score")
            .with("result", result)
            .with("first", score.first)
            .with("second", score.second),
        None => result,
    }
}

/// The result that a record gives.
pub fn recorded_result(
    game: &dyn Game,
    verdict: Option<Verdict>,
    score: Option<BySide<u32>>,
) -> Message {
    match verdict {
        Some(Verdict(winner)) => result(game, &Outcome { winner, reason: "".into() }, score),
        None => Message::new("result-void"),
    }
}

/// Why a record's game ended, as far as its last position `play` or its tags tell.
pub fn recorded_reason(tags: &Tags, play: &dyn Playthrough) -> Option<Message> {
    let Verdict(winner) = tags.verdict()?;
    let reason = match tags.get(tags::TERMINATION).map(str::to_lowercase).as_deref() {
        Some(tags::RESIGNATION) => Termination::Resignation,
        Some(tags::TIME_FORFEIT) => Termination::Time,
        Some("agreement") => Termination::Agreement,
        _ => play.outcome().filter(|outcome| outcome.winner == winner)?.reason,
    };
    Some(with_empty_squares(Outcome { winner, reason }.explanation(), play))
}

/// The result and its reason.
pub fn result_with_reason(
    game: &dyn Game,
    outcome: &Outcome,
    score: Option<BySide<u32>>,
) -> Message {
    Message::new("result-with-reason")
        .with("result", result(game, outcome, score))
        .with("reason", outcome.explanation())
}

/// What to call a side's player before `viewer`. Two people at one screen are called by their sides.
pub fn player(
    game: &dyn Game,
    seats: &BySide<Seat>,
    side: Side,
    viewer: Option<&GuestId>,
) -> Message {
    let guest = seats[side].guest();
    seats[side].label(if guest == seats[!side].guest() {
        game.side_name(side)
    } else if guest == viewer {
        Message::new("seat-you")
    } else {
        Message::new("seat-guest")
    })
}

/// A bot's name in a list, where it must not be taken for a person's.
pub fn bot(name: &str) -> Message {
    Message::new("seat-bot").with("name", name)
}

/// Whose turn it is, or what else the table waits for, or its result.
pub fn status(table: &Table) -> Message {
    let (play, game) = (table.play(), table.play().game());
    match table.outcome() {
        Some(outcome) => {
            let result = result(&*game, outcome, play.final_score());
            match outcome
                .winner
                .filter(|_| is_at_one_screen(table))
                .and_then(|side| table.seats()[side].name.as_ref())
            {
                Some(name) => Message::new("result-with-name")
                    .with("result", result)
                    .with("name", name.as_str()),
                None => result,
            }
        }
        None if table.stage() == Stage::Open => match table.invited() {
            Some(seat) => Message::new("status-challenge")
                .with("name", seat.label(Message::new("seat-guest"))),
            None => Message::new("status-open"),
        },
        None if table.is_paused() => Message::new("status-paused"),
        None => {
            let id = match table.opening_step().map(|step| step.task) {
                Some(OpeningTask::Choose(_) | OpeningTask::Pick) => "opening-status-choose",
                _ => "status-turn",
            };
            Message::new(id).with("side", game.side_name(table.turn()))
        }
    }
}

/// Why the game ended, with whatever the result alone would leave unexplained.
pub fn reason(table: &Table) -> Option<Message> {
    let (outcome, play) = (table.outcome()?, table.play());
    if let Some(reason) = table.declined() {
        return Some(reason.explanation());
    }
    let reason = match (&outcome.reason, outcome.winner) {
        (Termination::NoShow, _) if table.invited().is_some() => {
            Message::new("challenge-unanswered")
        }
        (Termination::Resignation, Some(winner)) if is_at_one_screen(table) => {
            Message::new("resigned")
                .with("name", player(&*play.game(), table.seats(), !winner, None))
        }
        (Termination::Abandoned, None) if play.flag_fall().winner.is_none() => {
            Message::new("abandoned-unwinnable")
        }
        _ => outcome.explanation(),
    };
    Some(with_empty_squares(reason, play))
}

/// Adds how a final score counts the empty squares, if it is more than the pieces on the board.
pub fn with_empty_squares(message: Message, play: &dyn Playthrough) -> Message {
    let Some(score) = play.final_score() else { return message };
    let pieces = play.board_at(play.plies()).iter().flatten().count() as u32;
    match (score.first + score.second).saturating_sub(pieces) {
        0 => message,
        empty if score.first == score.second => {
            Message::new("empties-shared").with("before", message).with("count", empty)
        }
        empty => Message::new("empties-to-winner").with("before", message).with("count", empty),
    }
}

fn is_at_one_screen(table: &Table) -> bool {
    table.seats().first.guest().is_some_and(|guest| table.seats().second.guest() == Some(guest))
}

/// What is offered. A take-back names the move that it undoes.
pub fn offer(table: &Table, offer: Offer) -> Message {
    let play = table.play();
    let message = Message::new(format!("offer-{}", offer.kind.name()))
        .with("side", play.game().side_name(offer.by));
    match table.last_choice(offer.by).filter(|_| offer.kind == OfferKind::Takeback) {
        Some(ply) => message.with("move", play.played(ply).swap_remove(0).played.notation),
        None => message,
    }
}

/// What has happened off the board.
pub fn notice(table: &Table, notice: Notice) -> Message {
    let game = table.play().game();
    match notice {
        Notice::StoodIn(side, fault) => {
            let name = table.seats()[side].name.as_ref().map_or("", Name::as_str);
            fault.explanation(name).followed_by(Message::new("notice-stood-in"))
        }
        Notice::Answered(kind, answer) => {
            Message::new(format!("notice-{}-{}", kind.name(), answer.name()))
        }
        Notice::WentBerserk(side) => {
            Message::new("notice-berserk").with("side", game.side_name(side))
        }
        Notice::TimeGiven(side) => {
            Message::new("notice-time-given").with("side", game.side_name(side))
        }
    }
}

/// Where the side to move may not play, if there is such a place.
pub fn forbidden(game: &dyn Game, scene: &Scene) -> Option<Message> {
    let marks = scene.marks.iter().filter(|mark| mark.kind == MarkKind::Forbidden);
    let squares: Vec<_> = marks.map(|mark| game.layout().name(mark.cell)).collect();
    (!squares.is_empty())
        .then(|| Message::new("forbidden-squares").with("squares", squares.join(" ")))
}
