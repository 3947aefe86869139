use askama::Template;
use axum::response::Response;

use super::frame::{Frame, PageRequest};
use super::menu::MenuEntry;
use crate::search::Level;
use crate::server::error::ApiError;
use crate::{exchange, games};

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    frame: Frame,
    menu: Vec<MenuEntry>,
    levels: Vec<Level>,
    name_forms: String,
    /// The code and the piece letters of each language, as JSON.
    letters: String,
}

pub async fn home(request: PageRequest) -> Result<Response, ApiError> {
    let menu = MenuEntry::all(request.visitor.language)?;
    let (levels, name_forms) = (Level::all().collect(), games::name_forms());
    let letters: Vec<_> = exchange::all_letters().map(|it| [it.code, it.pieces]).collect();
    let letters = serde_json::json!(letters).to_string();
    Ok(request.show(|frame| HomePage { frame, menu, levels, name_forms, letters }))
}
