use std::sync::Arc;

use super::syntax::escape;
use super::{CLOCKS, MARKS, MOVES, OTHER_MARKS, OTHER_TAGS, SET_UP, TAGS, TIME_SPENT, point};
use crate::contract::{Game, Layout, Playthrough};
use crate::games;
use crate::language::Message;
use crate::record::tags::{self, Verdict};
use crate::record::{NodeId, Record, Tags};
use crate::rules::Side;

const MOVES_ON_A_LINE: usize = 10;

pub fn write(game: &Arc<dyn Game>, record: &Record, out: &mut String) -> Result<(), Message> {
    let dialect = games::find_with_family(&record.game)?
        .0
        .sgf
        .as_ref()
        .expect("`exchange::write` checks that the family has SGF");
    let (layout, start) = (game.layout(), game.clone().begin(Some(&record.start), 0)?);
    let (width, height) = (layout.columns.len(), layout.rows.len());
    let mut writer = Writer { out, record, layout, first_mover: start.turn_at(0) };
    writer.out.push_str("(;");
    writer.property("GM", [dialect.number]);
    writer.out.push_str("FF[4]CA[UTF-8]");
    writer.property(
        "SZ",
        [if width == height { width.to_string() } else { format!("{width}:{height}") }],
    );
    writer.property("RU", (dialect.rules)(&record.game));
    writer.tags(&record.tags);
    writer.setup(&*game.clone().begin(None, 0)?, &*start);
    writer.notes(NodeId::ROOT);
    writer.out.push('\n');
    writer.moves();
    writer.out.push_str(")\n");
    Ok(())
}

struct Writer<'a> {
    out: &'a mut String,
    record: &'a Record,
    layout: &'a Layout,
    first_mover: Side,
}

impl Writer<'_> {
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = impl ToString>) {
        for (index, value) in values.into_iter().enumerate() {
            self.out.extend([
                if index == 0 { name } else { "" },
                "[",
                &escape(&value.to_string()),
                "]",
            ]);
        }
    }

    fn tags(&mut self, tags: &Tags) {
        let (result, implied) = result(tags).unzip();
        let mut others = Vec::new();
        for (name, value) in
            tags.iter().filter(|(name, _)| !implied.iter().flatten().any(|implied| implied == name))
        {
            match TAGS.iter().find(|(_, tag)| *tag == name).filter(|_| !value.trim().is_empty()) {
                Some((property, _)) => self.property(property, [value]),
                None if name == tags::DATE
                    && !value.is_empty()
                    && value.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') =>
                {
                    self.property("DT", [value.replace('.', "-")]);
                }
                None => others.push(format!("{name}:{value}")),
            }
        }
        self.property("RE", result);
        self.property(OTHER_TAGS, others);
    }

    fn setup(&mut self, usual: &dyn Playthrough, start: &dyn Playthrough) {
        let (layout, usual_board, board) = (self.layout, usual.board_at(0), start.board_at(0));
        let cells = || layout.cells().zip(usual_board.iter().zip(&board));
        // Every piece is named, since some programs begin with an empty board and some don't.
        for side in Side::BOTH {
            let own =
                cells().filter(|(_, (_, piece))| piece.is_some_and(|piece| piece.side == side));
            self.property(
                SET_UP[side],
                own.filter(|_| usual_board != board).map(|(cell, _)| point(layout, cell)),
            );
        }
        let cleared = cells().filter(|(_, (usual, piece))| usual.is_some() && piece.is_none());
        self.property("AE", cleared.map(|(cell, _)| point(layout, cell)));
        self.property(
            "PL",
            (start.position_at(0) != usual.position_at(0)).then_some(MOVES[start.turn_at(0)]),
        );
    }

    fn moves(&mut self) {
        let record = self.record;
        let is_in_brackets = |node| {
            let has_siblings =
                record.parent(node).is_some_and(|parent| record.children(parent).nth(1).is_some());
            has_siblings || !record.notes(node).preface.is_empty()
        };
        let mut open_plies = Vec::new();
        for node in record.depth_first().skip(1) {
            let ply = record.ply(node);
            while open_plies.pop_if(|open| *open >= ply).is_some() {
                self.out.push_str(")\n");
            }
            if is_in_brackets(node) {
                open_plies.push(ply);
                self.out.push('(');
            } else if ply > 1 && ply % MOVES_ON_A_LINE == 1 {
                self.out.push('\n');
            }
            self.node(node);
        }
        self.out.extend(open_plies.iter().map(|_| ')'));
    }

    fn node(&mut self, node: NodeId) {
        let preface = &self.record.notes(node).preface;
        self.property(";C", (!preface.is_empty()).then_some(preface));
        let square = self.layout.named(self.record.move_at(node).as_str());
        self.out.push(';');
        self.property(
            MOVES[self.mover(node)],
            [square.map_or(String::new(), |cell| point(self.layout, cell))],
        );
        self.notes(node);
    }

    fn mover(&self, node: NodeId) -> Side {
        if self.record.ply(node) % 2 == 1 { self.first_mover } else { !self.first_mover }
    }

    fn notes(&mut self, node: NodeId) {
        let notes = self.record.notes(node);
        let seconds = |millis: u64| millis as f64 / 1000.0;
        self.property(CLOCKS[self.mover(node)], notes.clock_ms.map(seconds));
        self.property(TIME_SPENT, notes.spent_ms.map(seconds));
        self.property("V", &notes.evaluation);
        // SGF allows only one move annotation on a node.
        let annotation = MARKS.iter().find(|(.., mark)| notes.marks.first() == Some(mark));
        if let Some((name, value, _)) = annotation {
            self.property(name, [value]);
        }
        self.property(
            OTHER_MARKS,
            notes.marks.iter().skip(annotation.iter().len()).map(|mark| mark.0),
        );
        self.property("C", (!notes.comment.is_empty()).then_some(&notes.comment));
    }
}

/// The value of `RE`, and the tags that it stands for.
fn result(tags: &Tags) -> Option<(String, [&'static str; 2])> {
    let Verdict(Some(winner)) = tags.verdict()? else {
        return Some(("0".to_owned(), [tags::RESULT; 2]));
    };
    let lead =
        tags.margin().filter(|&margin| margin != 0.0 && (margin > 0.0) == (winner == Side::First));
    let (reason, implied) = match (tags.get(tags::TERMINATION), lead) {
        (Some(tags::RESIGNATION), _) => ("R".to_owned(), tags::TERMINATION),
        (Some(tags::TIME_FORFEIT), _) => ("T".to_owned(), tags::TERMINATION),
        (_, Some(margin)) => (margin.abs().to_string(), tags::MARGIN),
        _ => (String::new(), tags::RESULT),
    };
    Some((format!("{}+{reason}", MOVES[winner]), [tags::RESULT, implied]))
}
