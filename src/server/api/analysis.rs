//! The socket of an analysis board: a position in, and its moves and the engine's lines out.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use utoipa::ToSchema;

use super::lines::LARGEST_LINE_REQUEST;
use super::socket::{Disconnected, Handshake, Received, Socket};
use crate::club::Aid;
use crate::contract::{Coverage, LikelyMove, MoveOption, Playthrough};
use crate::explorer::opening_name;
use crate::language::{Language, Message};
use crate::rules::Side;
use crate::search::{Elo, Line};
use crate::server::Shared;
use crate::server::browser::Sharers;
use crate::server::error::{ApiError, Problem};
use crate::server::view::{LineView, Picture, PlyView, TablebaseView};
use crate::server::visitor::Visitor;
use crate::services::Library;
use crate::services::coach::{Asker, Deepened};
use crate::table::{GameId, wording};

/// What a client sends on an analysis socket. Each request ends the search for the one before.
#[derive(Deserialize, ToSchema)]
pub struct AnalysisRequest {
    /// Repeated in each message about it.
    request: u64,
    /// The ids of the moves from the game's start.
    moves: Vec<String>,
    /// Whether the engine's lines are wanted.
    #[serde(default)]
    engine: bool,
    /// The outside engine to take them from, by the name that `ready` gave.
    outside_engine: Option<String>,
    /// Whether the endgame tables' values are wanted, where they hold the position.
    #[serde(default)]
    tablebase: bool,
    /// Whether the moves that people play are wanted.
    #[serde(default)]
    likely: bool,
    /// Those people's rating, from 400 to 2200. Without one, it follows from the caller's games
    /// against the computer.
    rating: Option<u16>,
    /// Whether the position's `picture`, and the last of the moves in full, are wanted.
    #[serde(default)]
    details: bool,
}

/// What the server sends on an analysis socket.
#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum AnalysisMessage {
    Ready {
        /// The names of the outside engines that can analyse this game.
        engines: Vec<String>,
    },
    Position {
        request: u64,
        options: Vec<MoveOption>,
        opening: Option<String>,
        /// Null unless the rules end the game here.
        ending: Option<Ending>,
        /// Whether the endgame tables hold the position.
        in_tablebase: bool,
        /// Whether its table has yet to be made, which takes a few seconds.
        table_pending: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        details: Option<Box<PositionDetails>>,
    },
    Likely {
        request: u64,
        rating: u16,
        /// Whether the chances were learnt from people's games, and not modelled by rules of thumb.
        learnt: bool,
        /// Every legal move, the likeliest first.
        moves: Vec<LikelyMove>,
    },
    Tablebase {
        request: u64,
        /// Null if the tables can't give every move's value, as when a file is missing.
        values: Option<TablebaseView>,
    },
    Lines {
        request: u64,
        depth: u32,
        done: bool,
        lines: Vec<LineView>,
    },
    Refused {
        request: Option<u64>,
        #[serde(flatten)]
        problem: Problem,
    },
}

/// How the rules end a line.
#[derive(Serialize, ToSchema)]
pub struct Ending {
    /// The result and its reason, for a person.
    text: String,
    /// The first side's winning chances: 0, 50 or 100.
    chance: f64,
}

impl Ending {
    fn of(play: &dyn Playthrough, language: Language) -> Option<Self> {
        let outcome = play.outcome()?;
        let text = Message::new("result-with-reason")
            .with("result", wording::result(&*play.game(), &outcome, play.final_score()))
            .with("reason", wording::with_empty_squares(outcome.explanation(), play));
        let chance =
            outcome.winner.map_or(50.0, |side| if side == Side::First { 100.0 } else { 0.0 });
        Some(Self { text: language.say(&text), chance })
    }
}

/// What the outline of a large game leaves out of a node.
#[derive(Serialize, ToSchema)]
pub struct PositionDetails {
    picture: Picture,
    ply: PlyView,
}

impl PositionDetails {
    /// The details after `plies` plies of a line, which may go on with a forced pass.
    fn new(play: &dyn Playthrough, plies: usize, language: Language) -> Option<Box<Self>> {
        let ply = PlyView::new(play.describe(plies.checked_sub(1)?), language);
        let picture = Picture::new(play, play.last_move_cells(plies), language);
        Some(Box::new(Self { picture, ply }))
    }
}

/// A WebSocket that takes `AnalysisRequest` and sends `AnalysisMessage`.
#[utoipa::path(get, path = "/api/games/{id}/analysis", operation_id = "analysis_socket", params(("id" = String, Path)),
    responses((status = SWITCHING_PROTOCOLS), (status = "4XX", body = Problem)))]
pub async fn connect(
    State(app): State<Shared>,
    visitor: Visitor,
    sharers: Sharers,
    Path(id): Path<GameId>,
    handshake: Handshake,
) -> Result<Response, ApiError> {
    let (asker, language) = (sharers.with(visitor.signed_in()?), visitor.language);
    let record = app.services.library.record(&id).await?;
    let board = AnalysisBoard { game: record.game, start: record.start, app, asker, language, id };
    handshake
        .with_largest_message(LARGEST_LINE_REQUEST)
        .accept(visitor, |socket, _| board.serve(socket))
}

struct AnalysisBoard {
    app: Shared,
    asker: Asker,
    language: Language,
    id: GameId,
    game: String,
    start: String,
}

type Replies = mpsc::Sender<AnalysisMessage>;

impl AnalysisBoard {
    async fn serve(self, mut socket: Socket) -> Result<(), Disconnected> {
        let engines = self.app.services.engines.hosted().iter().filter(|it| it.plays(&self.game));
        let engines = engines.map(|engine| engine.name.as_str().to_owned()).collect();
        socket.send(&AnalysisMessage::Ready { engines }).await?;
        let mut next = None;
        loop {
            let (sender, mut replies) = mpsc::channel(1);
            // Dropping this at the next request stops the search.
            let mut replying = Box::pin(self.reply_or_refuse(next.take(), sender));
            while next.is_none() {
                tokio::select! {
                    () = &mut replying => {}
                    Some(reply) = replies.recv() => socket.send(&reply).await?,
                    received = socket.receive() => match received? {
                        Received::Json(json) => next = Some(socket.count_message().map(|()| json)),
                        Received::Control(reply) => socket.reply(reply).await?,
                    },
                }
            }
        }
    }

    /// The future never completes, so that it can be polled until the next request replaces it.
    async fn reply_or_refuse(&self, json: Option<Result<Bytes, ApiError>>, replies: Replies) {
        let parse = |json: Result<Bytes, _>| {
            serde_json::from_slice(&json?).map_err(|error| ApiError::bad_json(&error))
        };
        let refused = match json.map(parse) {
            Some(Ok(request)) => {
                self.reply(&request, &replies).await.err().map(|why| (Some(request.request), why))
            }
            Some(Err(error)) => Some((None, error)),
            None => None,
        };
        if let Some((request, error)) = refused {
            let _ = replies
                .send(AnalysisMessage::Refused { request, problem: error.problem(self.language) })
                .await;
        }
        std::future::pending().await
    }

    async fn reply(&self, asked: &AnalysisRequest, replies: &Replies) -> Result<(), ApiError> {
        let (request, plies) = (asked.request, asked.moves.len());
        let play: Arc<dyn Playthrough> =
            Library::replay(&self.game, &self.start, &asked.moves).await?.into();
        let details = asked.details.then(|| PositionDetails::new(&*play, plies, self.language));
        let line = play.clone();
        let opening = Library::offload(plies, move || opening_name(&*line)).await;
        let opening = opening.map(|name| self.language.say(&name));
        let (options, details) = (play.options(), details.flatten());
        let ending = Ending::of(&*play, self.language);
        let coverage = play.coverage();
        let (in_tablebase, table_pending) =
            (coverage != Coverage::Outside, coverage == Coverage::Pending);
        let position = AnalysisMessage::Position {
            request,
            options,
            opening,
            ending,
            in_tablebase,
            table_pending,
            details,
        };
        let _ = replies.send(position).await;
        let wants_values = asked.tablebase && in_tablebase;
        if !(asked.engine || asked.likely || wants_values) || play.legal().is_empty() {
            return Ok(());
        }
        self.app.services.club.check_aid_is_open(&self.asker.guest, Aid::Analysis).await?;
        let mut analysis =
            self.app.services.coach.analyse(&self.asker, &self.id, play.clone()).await?;
        if asked.likely {
            let elo = match asked.rating {
                Some(points) => Elo::try_from(points)?,
                None => self.app.services.coach.rating_of(&self.asker.guest, &self.game).await?,
            };
            let prediction = analysis.predict(elo).await?;
            let (rating, learnt, moves) = (elo.points(), prediction.is_learnt, prediction.likely());
            let _ = replies.send(AnalysisMessage::Likely { request, rating, learnt, moves }).await;
        }
        let wants_own_lines = asked.engine && asked.outside_engine.is_none();
        let exact = if wants_own_lines || wants_values { analysis.look_up().await? } else { None };
        let (moves, exact_lines) = exact.unzip();
        if wants_values {
            let values = moves.map(|moves| TablebaseView::new(&*play, &moves, self.language));
            let _ = replies.send(AnalysisMessage::Tablebase { request, values }).await;
        }
        let send = async |depth, done, lines| {
            let _ = replies.send(AnalysisMessage::Lines { request, depth, done, lines }).await;
        };
        match (&asked.outside_engine, exact_lines) {
            _ if !asked.engine => {}
            (Some(name), _) => loop {
                let (lines, is_done) = analysis.consult(name).await?;
                let depth = lines.first().and_then(|line| line.depth).unwrap_or(0);
                let views = lines.iter().map(|it| LineView::suggested(&*play, it, self.language));
                send(depth, is_done, views.collect::<Result<_, _>>()?).await;
                if is_done {
                    break;
                }
            },
            // The tables' lines take the place of a search, so that the two can't disagree.
            (None, Some(lines)) => send(0, true, self.views(&*play, lines)?).await,
            (None, None) => loop {
                let Deepened { report, is_done } = analysis.deepen().await?;
                send(report.depth, is_done, self.views(&*play, report.lines)?).await;
                if is_done {
                    break;
                }
            },
        }
        Ok(())
    }

    fn views(
        &self,
        play: &dyn Playthrough,
        lines: Vec<Line<String>>,
    ) -> Result<Vec<LineView>, Message> {
        lines.into_iter().map(|line| LineView::new(play, line, self.language)).collect()
    }
}
