use askama::Template;
use axum::response::Response;

use super::frame::{Frame, PageRequest};
use super::menu::MenuEntry;
use crate::games;
use crate::search::Level;
use crate::server::error::ApiError;

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    frame: Frame,
    menu: Vec<MenuEntry>,
    levels: Vec<Level>,
    name_forms: String,
}

pub async fn home(request: PageRequest) -> Result<Response, ApiError> {
    let menu = MenuEntry::all(request.visitor.language)?;
    let (levels, name_forms) = (Level::all().collect(), games::name_forms());
    Ok(request.show(|frame| HomePage { frame, menu, levels, name_forms }))
}
