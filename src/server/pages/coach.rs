//! The coach's own pages.

use askama::Template;
use axum::extract::Path;
use axum::response::Response;

use super::frame::{Frame, PageRequest, json};
use super::menu::MenuEntry;
use crate::games;
use crate::rules::BySide;
use crate::server::error::ApiError;
use crate::server::view::Picture;

#[derive(Template)]
#[template(path = "progress.html")]
struct ProgressPage {
    frame: Frame,
    menu: Vec<MenuEntry>,
}

#[derive(Template)]
#[template(path = "drills.html")]
struct DrillsPage {
    frame: Frame,
}

#[derive(Template)]
#[template(path = "editor.html")]
struct EditorPage {
    frame: Frame,
    game: String,
    title: String,
    side_names: BySide<String>,
    /// The game's start.
    picture: String,
}

pub async fn progress(request: PageRequest) -> Result<Response, ApiError> {
    let menu = MenuEntry::all(request.visitor.language)?;
    Ok(request.show_coach(|frame| ProgressPage { frame, menu }))
}

pub async fn drills(request: PageRequest) -> Response {
    request.show_coach(|frame| DrillsPage { frame })
}

pub async fn editor(Path(name): Path<String>, request: PageRequest) -> Result<Response, ApiError> {
    let (game, language) = (games::find(&name)?, request.visitor.language);
    let picture = json(&Picture::new(&*game.clone().begin(None, 0)?, Vec::new(), language));
    let (title, side_names) =
        (language.say(&game.title()), BySide::from_fn(|side| language.say(&game.side_name(side))));
    Ok(request.show_coach(|frame| EditorPage {
        frame,
        game: game.name(),
        title,
        side_names,
        picture,
    }))
}
