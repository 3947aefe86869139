//! The socket of an analysis board: a position in, and its moves and the engine's lines out.

use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{Path, State};
use axum::response::Response;
use serde::{Deserialize, Serialize};

use super::socket::{Gone, Handshake, Heard, Socket};
use crate::contract::{MoveOption, Playthrough, Searcher};
use crate::games;
use crate::players::Urgency;
use crate::review::play_through;
use crate::search::{Limits, Report, Request};
use crate::server::Shared;
use crate::server::error::{Failure, Problem};
use crate::server::view::LineView;
use crate::server::visitor::Visitor;
use crate::table::GameId;

const TABLE_BYTES: usize = 16 << 20;
const LINES: usize = 3;
/// The engine takes the pool for a turn at a time, and its table carries the work on. The first is
/// short, so that something shows at once.
const FIRST_TURN: Duration = Duration::from_millis(60);
const TURN: Duration = Duration::from_millis(300);
const MOST_TURNS: usize = 50;

#[derive(Deserialize)]
struct Question {
    /// Repeated in each answer.
    request: u64,
    /// The ids of the moves from the game's start.
    moves: Vec<String>,
    #[serde(default)]
    engine: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Outgoing {
    Ready,
    Position {
        request: u64,
        options: Vec<MoveOption>,
        opening: Option<String>,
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

/// A WebSocket: the moves to a position in, and its legal moves and the engine's best lines out.
#[utoipa::path(get, path = "/api/games/{id}/analysis", params(("id" = String, Path)),
    responses((status = SWITCHING_PROTOCOLS), (status = "4XX", body = Problem)))]
pub async fn follow(
    State(app): State<Shared>,
    visitor: Visitor,
    Path(id): Path<GameId>,
    handshake: Handshake,
) -> Result<Response, Failure> {
    visitor.signed_in()?;
    let record = app.host.record(&id).await?;
    let analyst = Analyst { app, visitor, id, game: record.game, start: record.start };
    handshake.accept(|socket| analyst.talk(socket))
}

struct Analyst {
    app: Shared,
    visitor: Visitor,
    id: GameId,
    game: String,
    start: String,
}

impl Analyst {
    async fn talk(self, mut socket: Socket) -> Result<(), Gone> {
        socket.send(&Outgoing::Ready).await?;
        let mut asked = None;
        loop {
            let (sender, mut answers) = tokio::sync::mpsc::channel(1);
            // Dropping this at the next question stops the search.
            let mut answering = Box::pin(self.answer_or_refuse(asked.take(), sender));
            while asked.is_none() {
                tokio::select! {
                    () = &mut answering => {}
                    Some(answer) = answers.recv() => socket.send(&answer).await?,
                    heard = socket.listen() => match heard? {
                        Heard::Json(json) => asked = Some(socket.count_message().map(|()| json)),
                        Heard::Upkeep(reply) => socket.reply(reply).await?,
                    },
                }
            }
        }
    }

    /// It never ends.
    async fn answer_or_refuse(&self, json: Option<Result<Bytes, Failure>>, answers: Answers) {
        let refused = match json.map(|json| {
            serde_json::from_slice::<Question>(&json?).map_err(|error| Failure::bad_json(&error))
        }) {
            Some(Ok(question)) => self
                .answer(&question, &answers)
                .await
                .err()
                .map(|why| (Some(question.request), why)),
            Some(Err(failure)) => Some((None, failure)),
            None => None,
        };
        if let Some((request, failure)) = refused {
            let _ = answers
                .send(Outgoing::Refused {
                    request,
                    problem: failure.problem(self.visitor.language),
                })
                .await;
        }
        std::future::pending().await
    }

    async fn answer(&self, question: &Question, answers: &Answers) -> Result<(), Failure> {
        let (request, host, game) = (question.request, &self.app.host, games::find(&self.game)?);
        let mut play = play_through(game.clone(), &self.start, &question.moves)?;
        let _ = answers
            .send(Outgoing::Position { request, options: play.options(), opening: play.opening() })
            .await;
        if !question.engine || play.legal().is_empty() {
            return Ok(());
        }
        host.allow_help_in(&self.id).await?;
        let guest = &self.visitor.signed_in()?.id;
        host.allow_help_with(guest, &*play).await?;

        let (mut searcher, mut deepest) = (None, None::<Report<String>>);
        for turn in 1..=MOST_TURNS {
            let report;
            host.charge(guest, TURN)?;
            (report, play, searcher) = host
                .search_for(guest, Urgency::Unhurried, move |stop| {
                    let mut searcher: Box<dyn Searcher> =
                        searcher.unwrap_or_else(|| play.game().searcher(TABLE_BYTES));
                    let report = searcher.search(
                        &*play,
                        &Request { stop, ..asking(&*play, turn) },
                        &mut |_| {},
                    );
                    (report, play, Some(searcher))
                })
                .await;
            let is_settled = report.lines.iter().all(|line| line.evaluation.exact);
            let Report { depth, lines, .. } = match deepest.take() {
                Some(known) if known.depth >= report.depth && !is_settled => deepest.insert(known),
                _ => deepest.insert(report),
            };
            let lines =
                lines.iter().map(|line| LineView::new(&*play, line.clone(), self.visitor.language));
            let (lines, done) =
                (lines.collect::<Result<_, _>>()?, is_settled || turn == MOST_TURNS);
            let _ = answers.send(Outgoing::Lines { request, depth: *depth, done, lines }).await;
            if done {
                break;
            }
        }
        Ok(())
    }
}

type Answers = tokio::sync::mpsc::Sender<Outgoing>;

fn asking(play: &dyn Playthrough, turn: usize) -> Request<String> {
    Request {
        limits: Limits {
            move_time: Some(if turn == 1 { FIRST_TURN } else { TURN }),
            ..Limits::default()
        },
        lines: if play.coaching().counts_margin { usize::MAX } else { LINES },
        ..Request::default()
    }
}
