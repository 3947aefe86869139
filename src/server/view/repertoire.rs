//! A repertoire: its figures, one of its positions, its gaps, and where a game left it.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Picture, PlyView};
use crate::contract::{MoveOption, Playthrough};
use crate::explorer::opening_name;
use crate::language::{Language, Message};
use crate::learn::repertoire::{Departure, Entry, Gap, Repertoire, key};
use crate::rules::Side;
use crate::services::coach::{DrillCount, RepertoireSummary};

/// How many moves of the main line are shown after each move.
const PREVIEW_MOVES: usize = 5;

#[derive(Serialize, ToSchema)]
#[schema(as = Repertoire)]
pub struct RepertoireView {
    game: String,
    side: Side,
    /// The game and the side, for a person.
    title: String,
    /// How many moves it has, of both sides.
    moves: usize,
    /// How many of the caller's own moves are drilled in each line. Null means all.
    depth: Option<u16>,
    drills: DrillCount,
    /// The positions that its lines start from, other than the game's own start.
    other_starts: Vec<String>,
    /// The formats that it can be downloaded in, the usual one first.
    formats: Vec<&'static str>,
}

/// What a repertoire has after a line.
#[derive(Serialize, ToSchema)]
pub struct RepertoirePosition {
    /// Names the position in drills. Transpositions and symmetric positions share it.
    key: String,
    /// The position that the line starts from, as text.
    start: String,
    /// The line, forced passes included.
    line: Vec<LinePly>,
    turn: Side,
    picture: Picture,
    /// The legal moves.
    options: Vec<MoveOption>,
    /// The name of the opening.
    opening: Option<String>,
    /// What it has on the line's last move or, without one, on the start. Null if it lacks that.
    last: Option<EntryView>,
    /// Its moves in this position, the main one first.
    moves: Vec<RepertoireMove>,
}

#[derive(Serialize, ToSchema)]
struct LinePly {
    ply: PlyView,
    /// Whether the repertoire has it.
    saved: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RepertoireEntry)]
struct EntryView {
    /// Whether drills go through it. Otherwise it is only kept.
    drilled: bool,
    /// A file's comment before it.
    preface: String,
    comment: String,
    /// Its marks, such as `!`.
    symbols: Vec<&'static str>,
}

#[derive(Serialize, ToSchema)]
struct RepertoireMove {
    ply: PlyView,
    #[serde(flatten)]
    entry: EntryView,
    /// How the main line goes on, as a book prints it.
    continuation: String,
}

/// A reply that a repertoire has no answer to.
#[derive(Serialize, ToSchema)]
#[schema(as = RepertoireGap)]
pub struct GapView {
    /// The ids of the moves up to and including the reply.
    moves: Vec<String>,
    /// Those after the line that was asked about, as a book prints them.
    text: String,
    /// The share of the games from that line on that get here, from 0 to 1.
    chance: f64,
    /// Whether the book has too few games here, so that the chance is an estimate.
    estimated: bool,
}

/// Where a game left the caller's repertoire for good.
#[derive(Serialize, ToSchema)]
#[schema(as = Departure)]
pub struct DepartureView {
    /// The side whose repertoire it is.
    side: Side,
    /// How many plies were played before it was left.
    ply: usize,
    /// The side that left it. Null if its line ends there, or the game does.
    left_by: Option<Side>,
    /// The ids of its moves there.
    expected: Vec<String>,
    /// All that for a person.
    text: String,
    /// The repertoire's page, where the caller would add or look up a move.
    page: String,
}

/// The address of a repertoire's page after a line.
pub fn repertoire_address(side: Side, line: &dyn Playthrough) -> String {
    let (game, start) = (line.game(), line.position_at(0));
    let is_usual = game.clone().begin(None, 0).is_ok_and(|usual| usual.position_at(0) == start);
    // A position's text has no other character that a query reserves.
    let start =
        if is_usual { String::new() } else { format!("&start={}", start.replace(' ', "+")) };
    format!("/repertoire/{}?side={}{start}#{}", game.name(), side.name(), line.moves().join(","))
}

/// The moves behind the cursor after so many plies, as a book prints them.
pub fn numbered_after(line: &dyn Playthrough, plies: usize) -> Result<String, Message> {
    let mut before = line.duplicate();
    before.seek(plies);
    before.numbered(&line.moves()[before.plies().min(line.plies())..])
}

impl RepertoireView {
    pub fn new(summary: &RepertoireSummary, language: Language) -> Result<Self, Message> {
        let RepertoireSummary { repertoire, drills } = summary;
        let game = &repertoire.game;
        let usual = key(&*game.clone().begin(None, 0)?);
        let others = repertoire.starts().iter().filter(|start| start.target != usual);
        let title = Message::new("repertoire-of").with("game", game.title());
        Ok(Self {
            game: game.name(),
            side: repertoire.side,
            title: language.say(&title.with("side", game.side_name(repertoire.side))),
            moves: repertoire.size(),
            depth: repertoire.depth,
            drills: *drills,
            other_starts: others.map(|start| start.id.clone()).collect(),
            formats: repertoire.formats().iter().map(|format| format.name).collect(),
        })
    }
}

impl EntryView {
    fn new(Entry { is_drilled, notes, .. }: &Entry) -> Self {
        Self {
            drilled: *is_drilled,
            preface: notes.preface.clone(),
            comment: notes.comment.clone(),
            symbols: notes.marks.iter().filter_map(|mark| mark.symbol()).collect(),
        }
    }
}

impl RepertoirePosition {
    pub fn new(
        repertoire: &Repertoire,
        line: &dyn Playthrough,
        language: Language,
    ) -> Result<Self, Message> {
        let describe = |(id, entry): (String, &Entry)| {
            let mut next = line.duplicate();
            let plies = next.play_recorded(line.plies(), &id)?;
            repertoire.follow(&mut *next, PREVIEW_MOVES)?;
            Ok(RepertoireMove {
                ply: PlyView::new(next.describe(line.plies()), language),
                entry: EntryView::new(entry),
                continuation: numbered_after(&*next, plies)?,
            })
        };
        let plies = line.played(0).into_iter().zip(repertoire.entries_along(line)).enumerate();
        let plies = plies.map(|(place, (ply, entry))| LinePly {
            ply: PlyView::new(ply, language),
            saved: entry.is_some() || line.is_pass(place),
        });
        Ok(Self {
            key: format!("{:016x}", key(line)),
            start: line.position_at(0),
            line: plies.collect(),
            turn: line.turn(),
            picture: Picture::new(line, line.last_move_cells(line.plies()), language),
            options: line.options(),
            opening: opening_name(line).map(|name| language.say(&name)),
            last: repertoire.last_entry(line).map(EntryView::new),
            moves: repertoire
                .moves(line)
                .into_iter()
                .map(describe)
                .collect::<Result<_, Message>>()?,
        })
    }
}

impl GapView {
    /// `plies` is the length of the line that was asked about.
    pub fn new(gap: &Gap, plies: usize) -> Result<Self, Message> {
        Ok(Self {
            moves: gap.line.moves(),
            text: numbered_after(&*gap.line, plies)?,
            chance: gap.chance,
            estimated: gap.is_estimated,
        })
    }
}

impl DepartureView {
    pub fn new(
        (side, Departure { ply, expected }, mut line): (Side, Departure, Box<dyn Playthrough>),
        language: Language,
    ) -> Result<Self, Message> {
        let played = (ply < line.plies()).then(|| line.move_at(ply).as_str().to_owned());
        line.seek(ply);
        let left_by = (played.is_some() && !expected.is_empty()).then(|| line.turn());
        let moves: Vec<_> = expected.iter().map(|id| line.notation(id)).collect();
        let message = match left_by {
            _ if played.is_none() => Message::new("repertoire-never-left"),
            None => Message::new("repertoire-ended"),
            Some(mover) if mover == side => {
                Message::new("repertoire-you-left").with("moves", moves.join(", "))
            }
            Some(_) => Message::new("repertoire-opponent-left"),
        };
        let message = message.with("move", line.numbered(played.as_slice())?);
        // An opponent's move is there to be answered.
        if let Some(id) = played.filter(|_| line.turn() != side) {
            line.play_recorded(ply, &id)?;
        }
        let page = repertoire_address(side, &*line);
        Ok(Self { side, ply, left_by, expected, text: language.say(&message), page })
    }
}
