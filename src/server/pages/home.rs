use askama::Template;
use axum::response::Response;

use super::frame::{Frame, Visit, json};
use crate::contract::MenuItem;
use crate::games;
use crate::language::{Language, Message};
use crate::rules::BySide;
use crate::search::Level;
use crate::server::error::Failure;
use crate::server::view::Picture;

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

/// A game to choose.
struct Choice {
    name: &'static str,
    title: String,
    pitch: String,
    side_names: BySide<String>,
    /// The name and title of each size on offer, as JSON.
    variants: String,
    /// A [`Picture`], as JSON.
    picture: String,
}

impl Choice {
    fn new(item: &MenuItem, language: Language) -> Result<Self, Message> {
        let game = games::find(item.name)?;
        let titled = |name: &&'static str| Ok((*name, language.say(&games::find(name)?.title())));
        let layout = game.layout();
        let usual_size = Message::new("new-usual-size")
            .with("game", game.title())
            .with("width", layout.columns.len())
            .with("height", layout.rows.len());
        let usual = Ok((item.name, language.say(&usual_size)));
        let variants: Result<Vec<_>, Message> =
            [usual].into_iter().chain(item.variants.iter().map(titled)).collect();
        let (shown_game, moves) = item.showcase;
        let mut showcase = games::find(shown_game)?.begin(None, 0)?;
        showcase.play_all(&game.layout().split_moves(moves))?;
        Ok(Self {
            name: item.name,
            title: language.say(&game.title()),
            pitch: language.text(&format!("pitch-{}", item.name)),
            side_names: BySide::from_fn(|side| language.say(&game.side_name(side))),
            variants: json(&variants?),
            picture: json(&Picture::new(&*showcase, Vec::new(), language)),
        })
    }
}

pub async fn home(visit: Visit) -> Result<Response, Failure> {
    let language = visit.visitor.language;
    let menu = games::menu().map(|item| Choice::new(item, language)).collect::<Result<_, _>>()?;
    let (levels, name_forms) = (Level::all().collect(), games::name_forms());
    Ok(visit.show(|frame| HomePage { frame, menu, levels, name_forms }))
}
