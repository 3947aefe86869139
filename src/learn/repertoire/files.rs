//! A repertoire from records and as records.

use std::collections::HashSet;

use super::editing::merge_notes;
use super::{Entry, Key, ORIGIN, Repertoire, key, play_entry};
use crate::contract::Format;
use crate::language::Message;
use crate::record::{Mark, NodeId, Notes, Record, Tags};
use crate::{exchange, games};

/// Commands in a move's comment, which say whether it is drilled where its marks suggest otherwise.
const DRILL_COMMANDS: [(bool, &str); 2] = [(false, "[%drill off]"), (true, "[%drill on]")];
/// `?` and `??`.
const BAD_MOVES: [Mark; 2] = [Mark(2), Mark(4)];

/// An author shows one's own bad moves as a warning, and not to have them learnt.
fn is_drilled_by_default(is_own: bool, notes: &Notes) -> bool {
    !is_own || !BAD_MOVES.iter().any(|mark| notes.marks.contains(mark))
}

impl Entry {
    /// Whether it is kept only as a warning, and so is no answer to its position.
    pub(super) fn is_warning(&self) -> bool {
        !self.is_drilled && !is_drilled_by_default(self.is_own, &self.notes)
    }

    /// Takes in what a file says of it. A choice to drill it in spite of its marks stands.
    pub(super) fn merge(&mut self, is_drilled: bool, notes: &Notes) {
        self.is_drilled &= is_drilled || !is_drilled_by_default(self.is_own, &self.notes);
        merge_notes(&mut self.notes, notes);
    }
}

/// Takes the drill command out of a comment.
fn take_command(comment: &mut String) -> Option<bool> {
    let (is_drilled, command) = DRILL_COMMANDS.into_iter().find(|(_, it)| comment.contains(it))?;
    *comment = comment.replace(command, "").trim().to_owned();
    Some(is_drilled)
}

fn notes_for_file(entry: &Entry) -> Notes {
    let mut notes = entry.notes.clone();
    if entry.is_drilled != is_drilled_by_default(entry.is_own, &notes) {
        Notes::append(&mut notes.comment, DRILL_COMMANDS[usize::from(entry.is_drilled)].1);
    }
    notes
}

impl Repertoire {
    /// Adds all of a record's lines, with their comments and marks.
    ///
    /// # Errors
    /// If it is of another game or has too long a line. Nothing is added then.
    pub fn add_record(&mut self, record: &Record) -> Result<(), Message> {
        if record.game != self.game.name() {
            return Err(Message::new("repertoire-other-game").with("game", self.game.title()));
        }
        Self::check_length(record.nodes().map(|node| record.ply(node)).max().unwrap_or_default())?;
        let mut play = self.game.clone().begin(Some(&record.start), 0)?;
        let mut steps = vec![(None, ORIGIN, key(&*play)); record.nodes().len()];
        for node in record.depth_first() {
            if let Some(parent) = record.parent(node) {
                let (ply, before) = (record.ply(parent), steps[parent.index()]);
                let is_pass = play.is_pass(ply);
                play.play_recorded(ply, record.move_at(node).as_str())?;
                // A pass's notes go to the move that forced it.
                steps[node.index()] =
                    if is_pass { before } else { (Some(ply), before.2, key(&*play)) };
            }
            let (step, mut notes) = (steps[node.index()], record.notes(node).clone());
            let (command, entry) = (take_command(&mut notes.comment), self.add_step(&*play, step)?);
            entry.merge(command.unwrap_or(is_drilled_by_default(entry.is_own, &notes)), &notes);
        }
        Ok(())
    }

    /// The formats that hold all of it, the usual one first.
    pub fn formats(&self) -> Vec<&'static Format> {
        let family = games::find_with_family(&self.game.name()).map(|(family, _)| family);
        family.into_iter().flat_map(exchange::formats_for).filter(|it| it.holds_notes).collect()
    }

    /// A file with a game for each start.
    ///
    /// # Errors
    /// If the format can't hold the lines.
    pub fn write(&self, format: &Format, tags: &Tags) -> Result<String, Message> {
        self.records(tags)?.iter().map(|record| exchange::write(format, record)).collect()
    }

    /// Each move is written once: a position's moves follow the shortest way to it, and any other
    /// line ends where it transposes.
    fn records(&self, tags: &Tags) -> Result<Vec<Record>, Message> {
        let routes = self.routes(|_| true);
        let shortest: HashSet<(Key, Key)> =
            routes.values().map(|it| (it.position, it.target)).collect();
        let next = |entry: &Entry| match shortest.contains(&(entry.position, entry.target)) {
            true => self.moves_at(entry.target),
            false => &[],
        };
        let mut records = Vec::new();
        for start in
            self.starts().iter().filter(|it| !next(it).is_empty() || it.notes != Notes::NONE)
        {
            let mut play = self.game.clone().begin(Some(&start.id), 0)?;
            let mut record = Record::new(self.game.name(), start.id.clone(), tags.clone());
            *record.notes_mut(NodeId::ROOT) = notes_for_file(start);
            let root =
                record.add_line(NodeId::ROOT, (0..play.plies()).map(|ply| play.move_at(ply)))?;
            let mut stack: Vec<_> = next(start).iter().rev().map(|entry| (root, entry)).collect();
            while let Some((parent, entry)) = stack.pop() {
                let ply = record.ply(parent);
                play_entry(&mut *play, ply, entry)?;
                let node = record.add(parent, play.move_at(ply))?;
                *record.notes_mut(node) = notes_for_file(entry);
                let end =
                    record.add_line(node, (ply + 1..play.plies()).map(|it| play.move_at(it)))?;
                stack.extend(next(entry).iter().rev().map(|entry| (end, entry)));
            }
            records.push(record);
        }
        Ok(records)
    }
}
