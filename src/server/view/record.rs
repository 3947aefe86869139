mod brief;
mod stream;

use serde::Serialize;
use utoipa::ToSchema;

use self::brief::BriefNodes;
use super::board::{LayoutView, PlyView};
use crate::contract::{Piece, Ply, Scene, TreeCursor, replay};
use crate::games;
use crate::language::{Language, Message};
use crate::record::{NodeId, Notes};
use crate::rules::{BySide, Side};
use crate::services::Library;
use crate::services::library::GameTree;
use crate::table::{GameId, wording};

/// How many nodes a page gets in full. That is all of nearly any game, in about 200 KB.
const DETAILED_NODES: usize = 500;

/// A game to read: all that a page needs to step through it.
#[derive(Serialize, ToSchema)]
#[schema(as = Record)]
pub struct RecordView {
    id: GameId,
    game: String,
    /// The game's name for a person.
    title: String,
    /// The result, for a person.
    status: String,
    /// Why the game ended, for a person, if that is known.
    reason: Option<String>,
    /// The side that the caller sat on, if it is just one.
    your_side: Option<Side>,
    seats: BySide<PlayerView>,
    /// Each tag's name and value, leaving out those that say nothing.
    #[schema(value_type = Vec<Vec<String>>)]
    tags: Vec<(String, String)>,
    layout: LayoutView,
    /// The first position, as text.
    start: String,
    /// What stands on each cell at the start, in reading order.
    #[schema(value_type = Vec<Option<String>>)]
    board: Vec<Option<Piece>>,
    /// The marks and tallies at the start.
    opening: Scene,
    /// The start, and then every move. Of those with one parent, the earliest continues its line.
    nodes: Vec<NodeView>,
    /// How many of the nodes are the game's own. The rest are the caller's lines.
    own_nodes: usize,
    /// Only in an outline of a large game: the nodes after those in `nodes`.
    #[serde(skip_serializing_if = "Option::is_none")]
    more: Option<BriefNodes>,
}

#[derive(Serialize, ToSchema)]
struct PlayerView {
    name: String,
    side_name: String,
    emblem: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
struct NodeView {
    parent: Option<usize>,
    ply: Option<PlyView>,
    #[serde(flatten)]
    annotation: Annotation,
}

/// What the game and the caller say about a move.
#[derive(Serialize, ToSchema)]
struct Annotation {
    #[serde(flatten)]
    notes: Notes,
    /// What the caller has written about the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    own_comment: Option<String>,
    /// The marks as they are printed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    symbols: Vec<String>,
}

impl Annotation {
    fn of(tree: &GameTree, node: NodeId) -> Self {
        let notes = tree.record.notes(node).clone();
        let symbols = notes
            .marks
            .iter()
            .map(|mark| mark.symbol().map_or_else(|| format!("${}", mark.0), str::to_owned))
            .collect();
        Self { notes, own_comment: tree.comments.get(&node.index()).cloned(), symbols }
    }

    fn is_empty(&self) -> bool {
        self.notes == Notes::NONE && self.own_comment.is_none()
    }
}

impl NodeView {
    fn new(tree: &GameTree, node: NodeId, ply: Option<Ply>, language: Language) -> Self {
        Self {
            parent: tree.record.parent(node).map(NodeId::index),
            ply: ply.map(|ply| PlyView::new(ply, language)),
            annotation: Annotation::of(tree, node),
        }
    }
}

impl RecordView {
    /// The game for a page: its first nodes in full, and any others in brief.
    pub async fn outline(id: GameId, tree: GameTree, language: Language) -> Result<Self, Message> {
        Library::offload(tree.record.nodes().len(), move || {
            let record = &tree.record;
            let mut view = Self::without_nodes(id, &tree, language)?;
            let mut cursor = TreeCursor::new(&games::find(&record.game)?, record)?;
            for node in record.nodes().take(DETAILED_NODES) {
                let ply = record.parent(node).map(|_| cursor.describe(record, node)).transpose()?;
                view.nodes.push(NodeView::new(&tree, node, ply, language));
            }
            if record.nodes().len() > DETAILED_NODES {
                view.more = Some(BriefNodes::new(&tree, DETAILED_NODES, &mut cursor)?);
            }
            Ok(view)
        })
        .await
    }

    fn without_nodes(id: GameId, tree: &GameTree, language: Language) -> Result<Self, Message> {
        let (record, table, reader) = (&tree.record, tree.table.as_ref(), tree.reader.as_ref());
        let (family, game) = games::find_with_family(&record.game)?;
        let player = |side: Side| {
            let side_name = language.say(&game.side_name(side));
            let tagged = record.tags.known(family.player_tags[side as usize]);
            let name = match table {
                Some(table) => language.say(&wording::player(&*game, table.seats(), side, reader)),
                None => tagged.unwrap_or(&side_name).to_owned(),
            };
            PlayerView { name, side_name, emblem: game.layout().emblem(side) }
        };
        let known = record.tags.iter().filter(|(name, _)| record.tags.known(name).is_some());
        let own_moves: Vec<_> = record.moves().take(record.ply(tree.end_of_game())).collect();
        let play = replay(&game, &record.start, &own_moves)?;
        let (status, reason) = match table {
            Some(table) if table.outcome().is_none() => (Message::new("status-unfinished"), None),
            Some(table) => (wording::status(table), wording::reason(table)),
            None => (
                wording::recorded_result(&*game, record.tags.verdict(), play.final_score()),
                wording::recorded_reason(&record.tags, &*play),
            ),
        };
        let own_sides: Vec<_> = table
            .zip(reader)
            .into_iter()
            .flat_map(|(table, guest)| table.sides_of(guest))
            .collect();
        Ok(Self {
            id,
            game: record.game.clone(),
            title: language.say(&game.title()),
            status: language.say(&status),
            reason: reason.map(|reason| language.say(&reason)),
            your_side: own_sides.first().copied().filter(|_| own_sides.len() == 1),
            seats: BySide::from_fn(player),
            tags: known.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            layout: LayoutView::new(&*game, language),
            start: record.start.clone(),
            board: play.board_at(0),
            opening: play.scene_at(0),
            nodes: Vec::new(),
            own_nodes: tree.own_nodes,
            more: None,
        })
    }
}
