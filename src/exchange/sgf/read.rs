use std::sync::Arc;

use super::syntax::{self, Event, Events, unescape};
use super::{
    CLOCKS, MARKS, MOVES, OTHER_MARKS, OTHER_TAGS, PLAYER_TAGS, SET_UP, TAGS, TIME_SPENT, cell,
};
use crate::contract::{
    Cell, Chunk, Fault, Game, Layout, RecordBuilder, offset_of, unsupported_variant,
};
use crate::games::{self, FAMILIES};
use crate::language::Message;
use crate::record::{Mark, Notes, Record, Tags, tags};
use crate::rules::Side;

type Property<'a> = (&'a str, &'a str);

/// The values of a move that mean a pass, unless the board has such a point.
const PASSES: [&str; 6] = ["", "tt", "pa", "ps", "pass", "--"];

pub fn read(text: &str, named: Option<&Arc<dyn Game>>) -> Chunk {
    let start = syntax::start(text).unwrap_or(text.len());
    if start > 0 || text.is_empty() {
        return Chunk::between_games(&text[..start], &["GM[", ";B[", ";W["]);
    }
    let (length, error) = extent(text);
    let game = match error {
        Some(fault) => Err(fault),
        None => read_game(&text[..length], named),
    };
    Chunk { length, game: Some(game) }
}

/// Where a game ends, and the first error in its brackets. A game that is cut off ends where the next begins.
fn extent(text: &str) -> (usize, Option<Fault>) {
    let (mut events, mut depth, mut error) = (Events::new(text), 0, None);
    let (mut opened, mut has_number) = (0, false);
    let unclosed = |at| Some(Fault::at(at, Message::new("record-cut-off")));
    while let Some(event) = events.next() {
        let at = text.len() - events.rest.len();
        match event {
            Event::Open => (depth, opened) = (depth + 1, at - 1),
            Event::Close if depth == 1 => return (at, error),
            Event::Close => depth -= 1,
            Event::Value { name: "GM", .. }
                if std::mem::replace(&mut has_number, true) && opened > 0 =>
            {
                return (opened, error.or_else(|| unclosed(text[..opened].trim_end().len())));
            }
            Event::Stray(stray) if error.is_none() => {
                error = Some(Fault::at(
                    offset_of(stray, text),
                    Message::new("record-stray-text").quoting("text", stray),
                ));
            }
            _ => {}
        }
    }
    (text.len(), error.or_else(|| unclosed(text.trim_end().len())))
}

fn read_game(text: &str, named: Option<&Arc<dyn Game>>) -> Result<Record, Fault> {
    let is_move = |(name, _): &Property<'_>| side_of(name).is_some();
    let properties = || Events::new(text).filter_map(Event::property);
    // Some programs give the set-up a node of its own after the root.
    let trunk =
        Events::new(text).skip(1).take_while(|event| !matches!(event, Event::Open | Event::Close));
    let head: Vec<_> =
        trunk.filter_map(Event::property).take_while(|property| !is_move(property)).collect();
    let head_end = head.last().map_or(0, |(_, value)| offset_of(value, text));

    let tags = read_tags(properties().filter(|(name, _)| !is_move(&(name, ""))))?;
    let naming = |cause| Fault::at(0, cause).naming(&tags, PLAYER_TAGS);
    let game = choose_game(&head, named).map_err(naming)?;
    let first_mover = properties().find(is_move).and_then(|(name, _)| side_of(name));
    let position = read_setup(&game, &head, first_mover).map_err(naming)?;
    let builder = RecordBuilder::new(&game, Some(&position), tags.clone()).map_err(naming)?;
    let mut reader = TreeReader { text, head_end, layout: game.layout(), builder };
    if let Some(rules) = further_rules(&head, &game.name()) {
        reader.builder.tags_mut().set(tags::RULES, rules);
    }
    reader.read().map_err(|fault| fault.after(reader.builder.record(), PLAYER_TAGS))?;
    Ok(reader.builder.finish())
}

fn side_of(name: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| MOVES[side] == name)
}

fn find<'a>(properties: &[Property<'a>], wanted: &str) -> Option<&'a str> {
    properties.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.trim())
}

fn choose_game(
    head: &[Property<'_>],
    named: Option<&Arc<dyn Game>>,
) -> Result<Arc<dyn Game>, Message> {
    let named = named.map(|game| games::find_with_family(&game.name())).transpose()?;
    let dialects = || FAMILIES.iter().filter_map(|family| family.sgf.as_ref());
    let dialect = match (find(head, "GM"), &named) {
        (Some("1"), None) => Err(unsupported_variant("Go")),
        (Some("1") | None, Some((family, _))) if family.sgf.is_some() => {
            Ok(family.sgf.as_ref().expect("just checked"))
        }
        (Some(number), _) => dialects()
            .find(|dialect| number.parse() == Ok(dialect.number))
            .ok_or_else(|| unsupported_variant(&format!("GM[{number}]"))),
        (None, _) => Err(Message::new("import-which-game").with("known", games::name_forms())),
    }?;
    let size = find(head, "SZ").map(|text| {
        let (width, height) = text.split_once(':').unwrap_or((text, text));
        width
            .trim()
            .parse()
            .ok()
            .zip(height.trim().parse().ok())
            .ok_or_else(|| unsupported_variant(&format!("SZ[{text}]")))
    });
    let (size, rules) = (size.transpose()?, find(head, "RU"));
    match named {
        Some((family, game))
            if family.sgf.as_ref().is_some_and(|own| own.number == dialect.number)
                && game.layout().fits(size) =>
        {
            Ok(game)
        }
        _ => (dialect.game)(size, rules),
    }
}

fn read_tags<'a>(properties: impl Iterator<Item = Property<'a>>) -> Result<Tags, Message> {
    let mut tags = Tags::default();
    for (name, value) in properties.filter(|(_, value)| !value.trim().is_empty()) {
        match (name, TAGS.iter().find(|(property, _)| *property == name)) {
            (_, Some((_, tag))) => tags.set(tag, unescape(value)),
            ("DT", _) => tags.set(tags::DATE, unescape(value).replace('-', ".")),
            ("RE", _) => tags.read_result(&unescape(value)),
            (OTHER_TAGS, _) => {
                if let Some((tag, value)) = value.split_once(':') {
                    tags.accept(tag, unescape(value))?;
                }
            }
            _ => {}
        }
    }
    Ok(tags)
}

/// What `RU` says, if it is not what Plywood would write for the game, such as an opening rule.
fn further_rules(head: &[Property<'_>], game: &str) -> Option<String> {
    let dialect = games::find_with_family(game).ok()?.0.sgf.as_ref()?;
    let (written, usual) = (find(head, "RU")?, (dialect.rules)(game)?);
    let says_more = written.contains(char::is_alphabetic)
        && ![usual.as_str(), game].iter().any(|name| name.eq_ignore_ascii_case(written));
    says_more.then(|| unescape(written))
}

/// The first position as text: the game's start, with pieces added and taken away.
fn read_setup(
    game: &Arc<dyn Game>,
    head: &[Property<'_>],
    first_mover: Option<Side>,
) -> Result<String, Message> {
    let layout = game.layout();
    let start = game.clone().begin(None, 0)?.board_at(0);
    let mut owners: Vec<_> = start.into_iter().map(|piece| Some(piece?.side)).collect();
    for &(name, value) in head.iter().filter(|(name, _)| is_setup(name)) {
        let owner = Side::BOTH.into_iter().find(|&side| SET_UP[side] == name);
        for cell in rectangle(layout, value)
            .ok_or_else(|| Message::new("off-the-board").quoting("square", value))?
        {
            owners[usize::from(cell.0)] = owner;
        }
    }
    let named_turn = find(head, "PL").and_then(|text| match text.chars().next()? {
        'B' | 'b' | '1' => Some(Side::First),
        'W' | 'w' | '2' => Some(Side::Second),
        _ => None,
    });
    let turn = named_turn.or(first_mover);
    Ok(layout.placement_text(&owners, turn.unwrap_or(Side::First)))
}

fn is_setup(name: &str) -> bool {
    [SET_UP.first, SET_UP.second, "AE"].contains(&name)
}

fn rectangle(layout: &Layout, value: &str) -> Option<Vec<Cell>> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let corners = cell(layout, from)
        .zip(cell(layout, to))
        .map(|(from, to)| (layout.coordinates(from), layout.coordinates(to)));
    let Some(((left, top), (right, bottom))) = corners else {
        return value.is_empty().then(Vec::new);
    };
    // A cell's name may count its row from the bottom, so either corner may come first.
    let (rows, columns) = (top.min(bottom)..=top.max(bottom), left.min(right)..=left.max(right));
    rows.flat_map(|row| columns.clone().map(move |column| layout.cell(column, row))).collect()
}

struct TreeReader<'a> {
    text: &'a str,
    /// Where the properties end that come before any move.
    head_end: usize,
    layout: &'a Layout,
    builder: RecordBuilder,
}

impl TreeReader<'_> {
    fn read(&mut self) -> Result<(), Fault> {
        let (mut forks, mut is_main_line) = (Vec::new(), true);
        let (mut node, mut preface) = (Vec::new(), None);
        for event in Events::new(self.text) {
            if let Some(property) = event.property() {
                node.push(property);
                continue;
            }
            self.read_node(&node, &mut preface)?;
            node.clear();
            match event {
                // Some programs open a bracket for every move, so these count as length, not nesting.
                Event::Open if forks.len() > usize::from(Record::LONGEST_LINE) => {
                    return Err(Record::too_deep().into());
                }
                Event::Open => {
                    preface = (!forks.is_empty()).then(String::new);
                    forks.push(self.builder.ply());
                }
                Event::Close => {
                    if std::mem::take(&mut is_main_line) {
                        self.builder.tag_result();
                    }
                    if let Some(ply) = forks.pop() {
                        self.builder.back_to(ply);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// `preface` collects the comments between a variation's bracket and its first move.
    fn read_node(
        &mut self,
        properties: &[Property<'_>],
        preface: &mut Option<String>,
    ) -> Result<(), Fault> {
        for &(name, value) in properties {
            let offset = offset_of(value, self.text);
            if is_setup(name) && offset > self.head_end {
                return Err(Fault::at(offset, Message::new("record-late-setup")));
            }
            let Some(side) = side_of(name) else { continue };
            let number = self.builder.ply() + 1;
            let refuse = |cause| Fault::in_move(offset, number, &format!("{name}[{value}]"), cause);
            let square = cell(self.layout, value).map(|cell| self.layout.name(cell));
            let is_pass = square.is_none()
                && PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(value.trim()));
            if !(is_pass && self.builder.is_over()) {
                let text = square.as_deref().unwrap_or(if is_pass { "pass" } else { value });
                self.builder.play_as(side, text).map_err(refuse)?;
            }
            if let Some(preface) = preface.take().filter(|preface| !preface.is_empty()) {
                self.builder.notes_mut().preface = preface;
            }
        }
        for &property in properties {
            match (property, &mut *preface) {
                (("C", comment), Some(preface)) => Notes::append(preface, &unescape(comment)),
                _ => self.annotate(property),
            }
        }
        Ok(())
    }

    fn annotate(&mut self, (name, value): Property<'_>) {
        let mark = MARKS
            .iter()
            .find(|mark| mark.0 == name && (mark.1 == value || value.is_empty()))
            .map(|mark| mark.2);
        match name {
            "C" => Notes::append(&mut self.builder.notes_mut().comment, &unescape(value)),
            "V" => drop(self.builder.notes_mut().evaluate(value)),
            TIME_SPENT => self.builder.notes_mut().spent_ms = Notes::parse_time(value),
            _ if name == CLOCKS[!self.builder.turn()] => {
                self.builder.notes_mut().clock_ms = Notes::parse_time(value)
            }
            OTHER_MARKS => value
                .parse()
                .into_iter()
                .for_each(|number| self.builder.notes_mut().mark(Mark(number))),
            _ => mark.into_iter().for_each(|mark| self.builder.notes_mut().mark(mark)),
        }
    }
}
