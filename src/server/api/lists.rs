//! The ways to find a table without its link.

use axum::Json;
use axum::extract::{Path, Query, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::language::Message;
use crate::server::Shared;
use crate::server::door::Caller;
use crate::server::error::{Failure, Problem};
use crate::server::view::Card;
use crate::server::visitor::Visitor;
use crate::table::{GameId, RefusalKind, ShortCode};

pub const PAGE_SIZE: u32 = 24;

#[derive(Serialize, ToSchema)]
pub struct Cards {
    pub tables: Vec<Card>,
    /// Whether another page follows.
    pub more: bool,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// Counted from 0.
    #[serde(default)]
    page: u32,
}

impl Paging {
    pub fn skip(&self) -> u32 {
        self.page.saturating_mul(PAGE_SIZE)
    }
}

#[derive(Serialize, ToSchema)]
pub struct Found {
    id: GameId,
}

/// The caller's tables: the unfinished ones first, and then the latest first.
#[utoipa::path(get, path = "/api/tables", params(Paging),
    responses((status = OK, body = Cards), (status = "4XX", body = Problem)))]
pub async fn mine(
    State(app): State<Shared>,
    visitor: Visitor,
    Query(paging): Query<Paging>,
) -> Result<Json<Cards>, Failure> {
    let mut tables =
        app.host.store().tables_of(&visitor.signed_in()?.id, paging.skip(), PAGE_SIZE + 1).await?;
    let more = tables.len() > PAGE_SIZE as usize;
    tables.truncate(PAGE_SIZE as usize);
    Ok(Json(Cards { tables: Card::list(tables, &visitor)?, more }))
}

/// The open table that an invitation's short code leads to.
#[utoipa::path(get, path = "/api/codes/{code}", params(("code" = String, Path)),
    responses((status = OK, body = Found), (status = "4XX", body = Problem)))]
pub async fn by_code(
    State(app): State<Shared>,
    caller: Caller,
    Path(code): Path<String>,
) -> Result<Json<Found>, Failure> {
    let code = ShortCode::parse(&code).ok_or(Message::new("bad-code"))?;
    app.allowances.codes.spend(caller.address)?;
    let id = app.host.store().table_with_code(code).await?;
    Ok(Json(Found { id: id.ok_or(RefusalKind::Missing.because("no-such-code"))? }))
}
