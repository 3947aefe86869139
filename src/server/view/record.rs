use serde::Serialize;
use utoipa::ToSchema;

use super::board::{LayoutView, PlyView};
use crate::contract::{Piece, Scene, plies_of, replay};
use crate::games;
use crate::language::{Language, Message};
use crate::record::Notes;
use crate::rules::{BySide, Side};
use crate::services::library::GameTree;
use crate::table::{GameId, wording};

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
    notes: Notes,
    /// What the caller has written about the move.
    #[serde(skip_serializing_if = "Option::is_none")]
    own_comment: Option<String>,
    /// The marks as they are printed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    symbols: Vec<String>,
}

impl RecordView {
    pub fn new(id: GameId, tree: &GameTree, language: Language) -> Result<Self, Message> {
        let record = &tree.record;
        let (family, game) = games::find_with_family(&record.game)?;
        let mut plies = plies_of(&game, record)?.into_iter();
        let mut nodes = Vec::new();
        for node in record.nodes() {
            let parent = record.parent(node).map(|parent| parent.index());
            let ply = parent.and_then(|_| plies.next()).map(|ply| PlyView::new(ply, language));
            let own_comment = tree.comments.get(&node.index()).cloned();
            let notes = record.notes(node).clone();
            let symbols = notes
                .marks
                .iter()
                .map(|mark| mark.symbol().map_or_else(|| format!("${}", mark.0), str::to_owned))
                .collect();
            nodes.push(NodeView { parent, ply, notes, own_comment, symbols });
        }

        let player = |side: Side| {
            let side_name = language.say(&game.side_name(side));
            let name = record
                .tags
                .known(family.player_tags[side as usize])
                .unwrap_or(&side_name)
                .to_owned();
            PlayerView { name, side_name, emblem: game.layout().emblem(side) }
        };
        let known = record.tags.iter().filter(|(name, _)| record.tags.known(name).is_some());
        let own_moves: Vec<_> = record.moves().take(record.ply(tree.end_of_game())).collect();
        let play = replay(&game, &record.start, &own_moves)?;
        let score = play.final_score();
        Ok(Self {
            id,
            game: record.game.clone(),
            title: language.say(&game.title()),
            status: language.say(&wording::recorded_result(&*game, record.tags.verdict(), score)),
            seats: BySide::from_fn(player),
            tags: known.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            layout: LayoutView::new(&*game, language),
            start: record.start.clone(),
            board: play.board_at(0),
            opening: play.scene_at(0),
            nodes,
            own_nodes: tree.own_nodes,
        })
    }
}
