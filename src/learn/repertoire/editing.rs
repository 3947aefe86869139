//! Adding, changing and deleting a repertoire's moves.

use std::collections::HashSet;

use super::{Entry, Key, ORIGIN, Repertoire, key, steps};
use crate::contract::Playthrough;
use crate::language::Message;
use crate::record::{MoveId, Notes};

impl Repertoire {
    /// Adds the moves behind the cursor that it lacks. Gives the entry of the last, or of the start
    /// if there are none.
    ///
    /// # Errors
    /// If the line is too long.
    pub fn add_line(&mut self, play: &dyn Playthrough) -> Result<&mut Entry, Message> {
        let mut steps = steps(play);
        let last = steps.pop().expect("a line has a start");
        for step in steps {
            self.add_step(play, step)?;
        }
        self.add_step(play, last)
    }

    /// Deletes the last move behind the cursor or, if there is none, the start. What followed it
    /// stays until it is [pruned](Self::prune).
    pub fn remove_last(&mut self, play: &dyn Playthrough) {
        let (_, position, target) = steps(play).pop().expect("a line has a start");
        self.moves.entry(position).or_default().retain(|entry| entry.target != target);
    }

    /// Deletes every move.
    pub fn clear(&mut self) {
        self.moves.clear();
    }

    /// Deletes the moves that no line leads to, and the starts that hold nothing.
    pub fn prune(&mut self) {
        let reached: HashSet<Key> = self.routes(|_| true).into_keys().chain([ORIGIN]).collect();
        self.moves.retain(|position, moves| reached.contains(position) && !moves.is_empty());
        let mut starts = self.moves.remove(&ORIGIN).unwrap_or_default();
        starts.retain(|it| it.notes != Notes::NONE || self.moves.contains_key(&it.target));
        self.moves.insert(ORIGIN, starts);
    }

    /// Adds another repertoire's moves. One that both have gets the other's notes too.
    pub fn merge(&mut self, other: &Self) {
        let mut entries: Vec<_> = other.entries().collect();
        entries.sort_unstable_by_key(|entry| entry.number);
        for entry in entries {
            let own = self.insert(Entry { notes: Notes::NONE, ..entry.clone() });
            own.merge(entry.is_drilled, &entry.notes);
        }
    }

    /// Checks that it is within the limits.
    ///
    /// # Errors
    /// Names the limit.
    pub fn check_size(&self) -> Result<(), Message> {
        let comments = || self.entries().flat_map(|it| [&it.notes.preface, &it.notes.comment]);
        let is_long = |comment: &String| comment.chars().count() > Self::LONGEST_COMMENT;
        if self.size() > Self::MOST_MOVES {
            Err(Message::new("repertoire-too-many-moves").with("most", Self::MOST_MOVES))
        } else if self.starts().len() > Self::MOST_STARTS {
            Err(Message::new("repertoire-too-many-starts").with("most", Self::MOST_STARTS))
        } else if comments().filter(|it| it.len() > Self::LONGEST_COMMENT).any(is_long) {
            Err(Message::new("comment-too-long").with("longest", Self::LONGEST_COMMENT))
        } else if comments().map(String::len).sum::<usize>() > Self::MOST_COMMENT_BYTES {
            Err(Message::new("repertoire-too-much-text")
                .with("most", Self::MOST_COMMENT_BYTES >> 20))
        } else {
            Ok(())
        }
    }

    /// Checks that a line of so many plies may be added.
    ///
    /// # Errors
    /// Names the limit.
    pub fn check_length(plies: usize) -> Result<(), Message> {
        match plies > Self::LONGEST_LINE {
            true => Err(Message::new("repertoire-line-too-long").with("most", Self::LONGEST_LINE)),
            false => Ok(()),
        }
    }

    /// Adds one of a line's [`steps`].
    pub(super) fn add_step(
        &mut self,
        play: &dyn Playthrough,
        (ply, position, target): (Option<usize>, Key, Key),
    ) -> Result<&mut Entry, Message> {
        Self::check_length(ply.map_or(0, |ply| ply + 1))?;
        let is_null = ply.is_some_and(|ply| play.move_at(ply) == MoveId::NULL);
        let id = match ply {
            None => play.position_at(0),
            Some(ply) => play
                .orientation_at(ply)
                .to_canonical(self.game.layout(), play.move_at(ply).as_str()),
        };
        Ok(self.insert(Entry {
            position,
            target,
            number: 0,
            id,
            is_own: ply.is_some_and(|ply| play.turn_at(ply) == self.side),
            // A null move shows a threat, and nobody can play it.
            is_drilled: !is_null && !ply.is_some_and(|ply| play.is_foul(ply)),
            notes: Notes::NONE,
        }))
    }

    /// Numbers and adds a move, unless it is there already.
    fn insert(&mut self, mut entry: Entry) -> &mut Entry {
        let is_usual_start = entry.position == ORIGIN
            && self.game.clone().begin(None, 0).is_ok_and(|play| key(&*play) == entry.target);
        let moves = self.moves.entry(entry.position).or_default();
        let place = moves.iter().position(|it| it.target == entry.target).unwrap_or_else(|| {
            self.last_number += 1;
            entry.number = if is_usual_start { 0 } else { self.last_number };
            let place = if is_usual_start { 0 } else { moves.len() };
            moves.insert(place, entry);
            place
        });
        &mut moves[place]
    }
}

/// Adds what is new in some notes. A file may have wrapped its lines differently, and PGN has no closing brace.
pub(super) fn merge_notes(notes: &mut Notes, other: &Notes) {
    let words = |text: &str| {
        format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" ")).replace('｝', "}")
    };
    for (own, new) in [(&mut notes.preface, &other.preface), (&mut notes.comment, &other.comment)] {
        if new.is_empty() || words(own).contains(&words(new)) {
            continue;
        }
        let is_extended = own.is_empty() || words(new).contains(&words(own));
        *own = if is_extended { new.clone() } else { format!("{own}\n{new}") };
    }
    other.marks.iter().for_each(|&mark| notes.mark(mark));
    notes.evaluation = notes.evaluation.take().or_else(|| other.evaluation.clone());
}
