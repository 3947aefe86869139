use serde::Serialize;
use utoipa::ToSchema;

use super::board::{LayoutView, PlyView};
use crate::contract::{Piece, Ply, Scene, situations};
use crate::games;
use crate::host::Analysis;
use crate::language::{Language, Message};
use crate::record::Notes;
use crate::rules::{BySide, Side};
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
    /// The marks as they are printed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    symbols: Vec<String>,
}

impl RecordView {
    pub fn new(id: GameId, analysis: &Analysis, language: Language) -> Result<Self, Message> {
        let record = &analysis.record;
        let (family, game) = games::find_with_family(&record.game)?;
        let situations = situations(&game, record)?;
        let start = &situations[0];
        let (first_number, opens_mid_line) =
            (start.first_move_number(), usize::from(start.turn() == Side::Second));

        let mut nodes = Vec::new();
        for (node, after) in record.nodes().zip(&situations) {
            let parent = record.parent(node).map(|parent| parent.index());
            let described = parent
                .map(|parent| situations[parent].describe(record.move_at(node).as_str()))
                .transpose()?;
            let ply = described.map(|(played, spoken)| {
                let number = first_number + ((record.ply(node) - 1 + opens_mid_line) / 2) as u32;
                PlyView::new(
                    Ply { played, side: !after.turn(), number, spoken, scene: after.scene() },
                    language,
                )
            });
            let notes = record.notes(node).clone();
            let symbols = notes
                .marks
                .iter()
                .map(|mark| mark.symbol().map_or_else(|| format!("${}", mark.0), str::to_owned))
                .collect();
            nodes.push(NodeView { parent, ply, notes, symbols });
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
        let end = record.main_line().take_while(|node| node.index() < analysis.own_nodes).last();
        let score = situations[end.unwrap_or_default().index()].final_score();
        Ok(Self {
            id,
            game: record.game.clone(),
            title: language.say(&game.title()),
            status: language.say(&wording::recorded_result(&*game, record.tags.verdict(), score)),
            seats: BySide::from_fn(player),
            tags: known.map(|(name, value)| (name.to_owned(), value.to_owned())).collect(),
            layout: LayoutView::new(&*game, language),
            board: start.board(),
            opening: start.scene(),
            nodes,
            own_nodes: analysis.own_nodes,
        })
    }
}
