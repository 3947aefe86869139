//! The opening explorer.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Answer;
use super::lines::LineBody;
use crate::contract::Playthrough;
use crate::explorer::{Book, Counts, MoveCount, Origin, opening_name};
use crate::games;
use crate::language::Message;
use crate::rules::{BySide, Side};
use crate::server::Shared;
use crate::server::browser::Sharers;
use crate::server::error::{ApiError, Problem};
use crate::server::view::Card;
use crate::server::visitor::Visitor;
use crate::services::Library;
use crate::services::explorer::{Example, Source};

/// The list of sources has so many of the latest collections.
const MOST_COLLECTIONS: usize = 200;

/// What the caller can explore in one game.
#[derive(Serialize, ToSchema)]
pub struct ExplorerSources {
    /// What each side is called.
    sides: BySide<String>,
    /// The side whose pieces are the lighter.
    light_side: Side,
    /// Null if the game has none.
    book: Option<BookView>,
    /// Whether the caller is in a club.
    club: bool,
    /// The latest first.
    collections: Vec<CollectionView>,
}

#[derive(Serialize, ToSchema)]
struct BookView {
    origin: Origin,
    /// Says whose games these are, for a person.
    description: String,
    /// The least rating of each band.
    bands: Vec<u16>,
}

#[derive(Serialize, ToSchema)]
struct CollectionView {
    id: String,
    /// For a person.
    name: String,
    games: i64,
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum SourceName {
    #[default]
    Book,
    Mine,
    Club,
    Imported,
}

/// A position, and whose games to count.
#[derive(Deserialize, ToSchema)]
pub struct ExplorerRequest {
    /// Where `moves` begin, if not at the game's start.
    position: Option<String>,
    /// In any usual notation.
    #[serde(default)]
    moves: Vec<String>,
    #[serde(default)]
    source: SourceName,
    /// For `book`: count only the band that has this rating.
    rating: Option<u16>,
    /// For `imported`: the id of one collection. Without it, each game of them all counts once.
    collection: Option<String>,
    /// For `imported`: count only the games of the player with this whole name, in any case.
    player: Option<String>,
    /// For `mine`, or with `player`: count only the games that were played on this side.
    side: Option<Side>,
}

/// What was played in a position.
#[derive(Serialize, ToSchema)]
pub struct Exploration {
    /// The last named opening that the moves have passed through.
    opening: Option<String>,
    /// The commonest first.
    moves: Vec<ExploredMove>,
    total: Counts,
    /// Some of the latest games. The book has none.
    games: Vec<ExploredGame>,
    /// The share of the source, from 0 to 1, that has been counted while the rest is being indexed. Ask
    /// again until it is null.
    progress: Option<f64>,
}

#[derive(Serialize, ToSchema)]
struct ExploredMove {
    #[serde(flatten)]
    count: MoveCount,
    notation: String,
}

#[derive(Serialize, ToSchema)]
struct ExploredGame {
    game: Card,
    /// The node of its record that has the position, as in `/r/{id}#{node}`.
    node: usize,
    /// The move that was played there.
    notation: String,
}

/// The sources of games that the caller can explore.
#[utoipa::path(get, path = "/api/explorer/{game}", operation_id = "explorer_sources", params(("game" = String, Path)),
    responses((status = OK, body = ExplorerSources), (status = "4XX", body = Problem)))]
pub async fn sources(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(name): Path<String>,
) -> Answer<ExplorerSources> {
    let (game, language) = (games::find(&name)?, visitor.language);
    let collections =
        app.services.explorer.collections(&visitor.signed_in()?.id, &game.name()).await?;
    let collections = collections.into_iter().take(MOST_COLLECTIONS).map(|it| CollectionView {
        id: it.id,
        name: if it.name.is_empty() { language.text("explorer-pasted") } else { it.name },
        games: it.size,
    });
    let sides = BySide::from_fn(|side| language.say(&game.side_name(side)));
    let light_side = game.layout().light_side();
    let book = Library::offload(0, move || Book::of(&game)).await.map(|book| BookView {
        origin: book.origin,
        description: language.say(&book.origin.description()),
        bands: book.bands.clone(),
    });
    let club = visitor.member().is_some();
    Ok(Json(ExplorerSources { sides, light_side, book, club, collections: collections.collect() }))
}

/// The moves that were played in a position, how often and with what results. A game counts once, by the
/// move that was first played there, however it got there and whichever way its board is turned.
#[utoipa::path(post, path = "/api/explorer/{game}", request_body = ExplorerRequest, params(("game" = String, Path)),
    responses((status = OK, body = Exploration), (status = "4XX", body = Problem)))]
pub async fn explore(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(name): Path<String>,
    LineBody(asked): LineBody<ExplorerRequest>,
) -> Answer<Exploration> {
    let asker = sharers.with(visitor.signed_in()?);
    let start = games::find(&name)?.begin(asked.position.as_deref(), 0)?.position_at(0);
    let play: Arc<dyn Playthrough> = Library::replay(&name, &start, &asked.moves).await?.into();
    let found =
        app.services.explorer.explore(&asker, play.clone(), asked.source(&visitor)?).await?;
    let line = play.clone();
    let opening = Library::offload(play.plies(), move || opening_name(&*line)).await;

    let options = play.options();
    let notation = |id: &str| {
        let option = options.iter().find(|option| option.id == id);
        option.map_or(id, |option| &option.notation).to_owned()
    };
    let example = |Example { game, node, played }| -> Result<_, Message> {
        Ok(ExploredGame { game: Card::new(game, &visitor)?, node, notation: notation(&played) })
    };
    Ok(Json(Exploration {
        opening: opening.map(|name| visitor.language.say(&name)),
        total: found.moves.iter().map(MoveCount::counts).sum(),
        moves: Vec::from_iter(
            found
                .moves
                .into_iter()
                .map(|count| ExploredMove { notation: notation(&count.id), count }),
        ),
        games: found.examples.into_iter().map(example).collect::<Result<_, _>>()?,
        progress: found.progress,
    }))
}

impl ExplorerRequest {
    fn source(self, visitor: &Visitor) -> Result<Source, ApiError> {
        Ok(match self.source {
            SourceName::Book => Source::Book(self.rating),
            SourceName::Mine => Source::Own(self.side),
            SourceName::Club => {
                visitor.require_member()?;
                Source::Club(visitor.club.clone().expect("a member has a club"))
            }
            SourceName::Imported => {
                let player = self.player.filter(|name| !name.trim().is_empty());
                let player = player.map(|name| (name, self.side));
                Source::Imported { collection: self.collection, player }
            }
        })
    }
}
