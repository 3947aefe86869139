//! Plays one game of a match, under the same referee as any other game.

use std::time::{Duration, SystemTime};

use super::Adjudication;
use crate::contract::{EngineError, Playthrough};
use crate::language::Message;
use crate::players::{Choice, Forfeit, Program, move_limits_at};
use crate::record::Record;
use crate::rules::{BySide, Outcome, Side};
use crate::search::{Limits, Score, Stop};
use crate::table::{
    Action, Context, Event, Fact, Moment, Player, Seat, Sender, Setup, Submission, Table,
    TimeControl,
};

/// A finished game.
#[derive(Debug)]
pub struct FinishedGame {
    /// Its moves, with the programs' values and times.
    pub record: Record,
    /// How it ended.
    pub outcome: Outcome,
    /// What the loser did wrong, if it forfeited.
    pub fault: Option<Message>,
    /// How many moves each side chose, and how long it took over them all.
    pub thinking_time: BySide<(u32, Duration)>,
}

pub(super) struct GameRunner<'a> {
    pub programs: BySide<&'a mut dyn Program>,
    /// The names for programs that report none.
    pub labels: BySide<&'a str>,
    pub limits: BySide<Limits>,
    pub clock: Option<TimeControl>,
    pub adjudication: Adjudication,
    pub stop: &'a Stop,
}

impl GameRunner<'_> {
    /// Plays the game out, unless it is stopped first.
    pub fn play(mut self, opening: &dyn Playthrough) -> Result<Option<FinishedGame>, Message> {
        let mut failure = Side::BOTH
            .into_iter()
            .find_map(|side| Some((side, self.programs[side].begin(opening, self.stop).err()?)));
        let mut table = self.create_table(opening)?;
        let (mut choices, mut scores) = (Vec::new(), Vec::new());
        while table.outcome().is_none() && failure.is_none() {
            let (side, ply) = (table.play().turn(), table.play().plies());
            let move_limits = move_limits_at(&table, self.limits[side]);
            match self.programs[side].choose(table.play(), move_limits, self.stop) {
                Ok(choice) => {
                    submit(&mut table, side, &choice)?;
                    scores.push((side, choice.score.map(|score| score.seen_by(side))));
                    choices.push((ply, side, choice));
                }
                Err(forfeit) => failure = Some((side, forfeit)),
            }
            if let Some(outcome) = self.adjudication.verdict(table.play().plies(), &scores) {
                end(&mut table, outcome)?;
            }
        }
        match &failure {
            Some((_, Forfeit::Failed(EngineError::Abandoned))) => return Ok(None),
            Some((_, Forfeit::Failed(EngineError::Unsuitable(cause)))) => return Err(cause.clone()),
            Some((side, forfeit)) => end(&mut table, forfeit.outcome(*side))?,
            None => {}
        }
        summarise(&table, &choices, failure.map(|(_, forfeit)| forfeit.explanation())).map(Some)
    }

    /// The opening's moves cost no time, and earn no increment.
    fn create_table(&self, opening: &dyn Playthrough) -> Result<Table, Message> {
        let seat = |side| {
            let label = || crate::table::Name::parse(self.labels[side]).ok().flatten();
            Seat { player: Player::Engine, name: self.programs[side].seat_name().or_else(label) }
        };
        let setup = Setup { clock: self.clock, ..Setup::unstored(opening, BySide::from_fn(seat)) };
        let chosen =
            opening.moves().into_iter().enumerate().filter(|&(ply, _)| !opening.is_pass(ply));
        let moves = Event::unprompted(
            Moment::default(),
            chosen.map(|(_, id)| Fact::Moved(id, None)).collect(),
        );
        Table::replay(&[Event::opening(Moment::default(), setup), moves])
    }
}

/// The referee charges a program for the time that it says it took, so no time passes here.
fn submit(table: &mut Table, side: Side, choice: &Choice) -> Result<(), Message> {
    let action = Action::Move { text: choice.id.clone() };
    let submission = Submission {
        think_ms: Some(choice.thought.into()),
        ..Submission::new(table.version(), action)
    };
    let context = Context { venue: table.venue(), ..Context::default() };
    let event = table
        .decide(&Sender::Program(side), &submission, context)
        .map_err(|refusal| refusal.message)?;
    event.map_or(Ok(()), |event| table.apply(&event))
}

fn end(table: &mut Table, outcome: Outcome) -> Result<(), Message> {
    table.force_end(outcome, Moment::default()).map_or(Ok(()), |event| table.apply(&event))
}

fn summarise(
    table: &Table,
    choices: &[(usize, Side, Choice)],
    fault: Option<Message>,
) -> Result<FinishedGame, Message> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut record = table.record(now.as_millis() as u64)?;
    let (nodes, mut thinking_time) =
        (record.main_line().collect::<Vec<_>>(), BySide::<(u32, Duration)>::default());
    for (ply, side, choice) in choices {
        thinking_time[*side] =
            (thinking_time[*side].0 + 1, thinking_time[*side].1 + choice.thought);
        // A move that came too late is not in the record.
        let Some(&node) = nodes.get(*ply) else { continue };
        let notes = record.notes_mut(node);
        notes.spent_ms = Some(choice.thought.as_millis() as u64);
        notes.evaluation = choice.score.map(|score| evaluation(score.seen_by(*side)));
    }
    if let Some(fault) = &fault {
        record.tags.set("TerminationDetails", fault.to_string());
    }
    Ok(FinishedGame {
        record,
        outcome: table.outcome().cloned().expect("the game was played out"),
        fault,
        thinking_time,
    })
}

fn evaluation(score: Score) -> String {
    match score.moves_to_end() {
        Some(moves) => format!("#{moves}"),
        None => format!("{:.2}", f64::from(score.0) / 100.0),
    }
}
