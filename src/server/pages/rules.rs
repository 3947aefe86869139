use askama::Template;
use axum::extract::Path;
use axum::http::StatusCode;
use axum::response::Response;

use super::frame::{Frame, PageRequest};
use super::menu::MenuEntry;
use crate::language::Message;
use crate::server::error::ApiError;

#[derive(Template)]
#[template(path = "rules.html")]
struct RulesPage {
    frame: Frame,
    heading: String,
    game: MenuEntry,
    others: Vec<MenuEntry>,
}

pub async fn rules(Path(name): Path<String>, request: PageRequest) -> Result<Response, ApiError> {
    let language = request.visitor.language;
    let mut others = MenuEntry::all(language)?;
    let index = others.iter().position(|choice| choice.name == name);
    let game = others.remove(index.ok_or(ApiError::of_status(StatusCode::NOT_FOUND))?);
    let heading = language.say(&Message::new("rules-title").with("game", game.title.as_str()));
    Ok(request.show(|frame| RulesPage { frame, heading, game, others }))
}
