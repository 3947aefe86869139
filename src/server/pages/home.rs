use askama::Template;
use axum::response::Response;

use super::frame::{Frame, Visit};
use super::menu::Choice;
use crate::games;
use crate::search::Level;
use crate::server::error::Failure;

/// The time controls on offer; any other can be typed.
const CLOCKS: [&str; 7] = ["1+0", "3+2", "5+0", "5+3", "10+0", "15+10", "30+0"];

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    frame: Frame,
    menu: Vec<Choice>,
    levels: Vec<Level>,
    name_forms: String,
}

pub async fn home(visit: Visit) -> Result<Response, Failure> {
    let menu = Choice::all(visit.visitor.language)?;
    let (levels, name_forms) = (Level::all().collect(), games::name_forms());
    Ok(visit.show(|frame| HomePage { frame, menu, levels, name_forms }))
}
