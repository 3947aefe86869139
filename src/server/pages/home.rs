use askama::Template;
use axum::response::Response;

use super::frame::{Frame, PageRequest};
use super::menu::Choice;
use crate::search::Level;
use crate::server::error::ApiError;
use crate::{exchange, games};

/// The time controls on offer; any other can be typed.
const CLOCKS: [&str; 7] = ["1+0", "3+2", "5+0", "5+3", "10+0", "15+10", "30+0"];

#[derive(Template)]
#[template(path = "home.html")]
struct HomePage {
    frame: Frame,
    menu: Vec<Choice>,
    levels: Vec<Level>,
    name_forms: String,
    /// The formats to download many games in, each with the games that it holds.
    downloads: Vec<(&'static str, String)>,
}

pub async fn home(request: PageRequest) -> Result<Response, ApiError> {
    let menu = Choice::all(request.visitor.language)?;
    let (levels, name_forms) = (Level::all().collect(), games::name_forms());
    let downloads = downloads(&menu, &request.visitor.language.text("list-separator"));
    Ok(request.show(|frame| HomePage { frame, menu, levels, name_forms, downloads }))
}

fn downloads(menu: &[Choice], separator: &str) -> Vec<(&'static str, String)> {
    let names = exchange::collecting_formats().map(|format| format.name);
    let with_games = |name| {
        let holds = |choice: &&Choice| {
            games::find_with_family(choice.name).is_ok_and(|(family, _)| {
                exchange::formats_for(family).any(|format| format.name == name)
            })
        };
        let titles: Vec<_> =
            menu.iter().filter(holds).map(|choice| choice.title.as_str()).collect();
        (name, titles.join(separator))
    };
    names.map(with_games).collect()
}
