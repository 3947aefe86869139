//! The judge of a repertoire's drills. It needs no engine.

use super::{Entry, Key, Repertoire, key};
use crate::contract::{Diagram, Meaning, Playthrough};
use crate::explorer::opening_name;
use crate::language::Message;
use crate::learn::Grade;
use crate::review::Hint;

/// What a repertoire has in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recall {
    /// The id of each move that is right, and the position after it. There is at least one.
    drilled: Vec<(String, Key)>,
    /// The positions after the moves that are kept but not drilled.
    kept: Vec<Key>,
}

/// The key of the position after a move, which symmetric moves share.
fn target(play: &dyn Playthrough, id: &str) -> Option<Key> {
    let mut next = play.duplicate();
    next.play(id).ok().map(|()| key(&*next))
}

impl Recall {
    pub(super) fn new(repertoire: &Repertoire, play: &dyn Playthrough) -> Self {
        let (drilled, kept): (Vec<(_, &Entry)>, _) =
            repertoire.moves(play).into_iter().partition(|(_, entry)| entry.is_drilled);
        Self {
            drilled: drilled.into_iter().map(|(id, entry)| (id, entry.target)).collect(),
            kept: kept.into_iter().map(|(_, entry)| entry.target).collect(),
        }
    }

    pub(super) fn main_move(&self) -> &str {
        &self.drilled[0].0
    }

    /// Whether a move is kept but not drilled, and so is neither right nor a failure.
    pub fn is_kept(&self, play: &dyn Playthrough, id: &str) -> bool {
        target(play, id).is_some_and(|target| self.kept.contains(&target))
    }

    /// Grades a legal move or, without one, shows the answers.
    pub fn grade(&self, play: &dyn Playthrough, id: Option<&str>) -> Grade {
        let listed = |except: Option<Key>| {
            let moves = self.drilled.iter().filter(|(_, target)| Some(*target) != except);
            moves.map(|(id, _)| play.notation(id)).collect::<Vec<_>>().join(", ")
        };
        let answers = Message::new("repertoire-has").with("moves", listed(None));
        let draw = |diagram: Diagram, (id, _): &(String, Key)| {
            diagram.with_move(play, id, Meaning::Better)
        };
        let diagram = self.drilled.iter().fold(Diagram::default(), draw);
        let Some(id) = id else {
            let shown = Grade::solved(answers, &[self.main_move().to_owned()]);
            return Grade { is_right: false, diagram, ..shown };
        };
        let (reached, line) = (target(play, id), [id.to_owned()]);
        let about = |message| Message::new(message).with("move", play.notation(id));
        if self.drilled.iter().any(|(_, target)| Some(*target) == reached) {
            let others = Some(listed(reached)).filter(|moves| !moves.is_empty());
            let others = others.map(|moves| Message::new("repertoire-also").with("moves", moves));
            Grade::solved(
                others.into_iter().fold(about("repertoire-right"), Message::followed_by),
                &line,
            )
        } else if self.is_kept(play, id) {
            Grade::plain(false, about("repertoire-not-drilled"), &line)
        } else {
            let message = about("repertoire-wrong").followed_by(answers);
            Grade { diagram, ..Grade::plain(false, message, &line) }
        }
    }

    /// The hint for the main move.
    pub fn hint(&self, play: &dyn Playthrough) -> Option<Hint> {
        let idea = match opening_name(play) {
            Some(name) => Message::new("repertoire-hint-opening").with("name", name),
            None => Message::new("repertoire-hint-count").with("count", self.drilled.len()),
        };
        Hint::of_move(play, self.main_move(), idea, None)
    }
}
