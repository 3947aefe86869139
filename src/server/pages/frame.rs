//! What every page has in common.

use std::collections::BTreeMap;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Response};
use axum_extra::extract::CookieJar;
use serde::Serialize;

use crate::language::{Argument, Language, Message};
use crate::server::error::ApiError;
use crate::server::visitor::{Session, Visitor, person_key};
use crate::server::{Shared, assets};
use crate::services::People;

/// The messages that scripts use. They get each with `{$name}` in place of its variables.
const SCRIPT_STRINGS: &str = "scripts.ftl";
/// More of them, which only the coach's pages need.
const COACH_STRINGS: &str = "scripts-coach.ftl";
/// The same pages need those about endings and repertoires.
const ENDING_STRINGS: &str = "scripts-endings.ftl";
const REPERTOIRE_STRINGS: &str = "scripts-repertoire.ftl";
/// And those for the club's pages, and for every page of a member's.
const CLUB_STRINGS: &str = "scripts-club.ftl";
/// And those for the pages of tournaments.
const TOURNAMENT_STRINGS: &str = "scripts-tournaments.ftl";

/// A request for a page. A browser that has no cookie gets one, but nothing is stored for it yet.
pub struct PageRequest {
    pub visitor: Visitor,
    /// Set anew on every page, since browsers keep a cookie for about a year at most.
    cookies: Option<CookieJar>,
    section: &'static str,
}

/// The address of the part of the site that a page is in.
fn section_of(path: &str) -> &'static str {
    match path.split('/').nth(1).unwrap_or_default() {
        "" | "t" | "boards" | "tournaments" => "/",
        "learn" | "rules" => "/learn",
        "puzzles" | "worksheet" => "/puzzles",
        "endings" => "/endings",
        "repertoire" => "/repertoire",
        "coach" | "drills" | "editor" | "terms" | "r" => "/coach",
        "club" => "/club",
        "me" => "/me",
        _ => "",
    }
}

impl FromRequestParts<Shared> for PageRequest {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Shared) -> Result<Self, ApiError> {
        let (mut visitor, headers) =
            (Visitor::from_request_parts(parts, app).await?, &parts.headers);
        let session = visitor.session.get_or_insert_with(|| {
            let (guest, token) = People::new_browser();
            Session { guest, token, is_stored: false, is_browser: true }
        });
        let cookies = session.is_browser.then(|| {
            app.cookies.set(&session.token, &app.cookies.remembered_tokens(headers), headers)
        });
        Ok(Self { visitor, cookies, section: section_of(parts.uri.path()) })
    }
}

impl PageRequest {
    pub fn show<T: Template>(self, page: impl FnOnce(Frame) -> T) -> Response {
        let frame = Frame { section: self.section, ..Frame::new(&self.visitor) };
        (self.cookies, render(&page(frame))).into_response()
    }

    /// Shows a page that uses the coach's messages and styles too.
    pub fn show_coach<T: Template>(self, page: impl FnOnce(Frame) -> T) -> Response {
        self.show(|frame| page(Frame { is_coachs: true, ..frame }))
    }

    /// Shows a page that uses the club's as well.
    pub fn show_club<T: Template>(self, page: impl FnOnce(Frame) -> T) -> Response {
        self.show_coach(|frame| page(Frame { is_clubs: true, ..frame }))
    }

    /// Shows a page that uses the tournaments' besides.
    pub fn show_tournaments<T: Template>(self, page: impl FnOnce(Frame) -> T) -> Response {
        self.show_club(|frame| page(Frame { is_tournaments: true, ..frame }))
    }
}

/// What `base.html` needs.
pub struct Frame {
    pub language: Language,
    pub theme: &'static str,
    /// The visitor's name; empty if they have none.
    pub name: String,
    /// The key that scripts send with their requests.
    pub person: String,
    pub assets: String,
    /// Whether the page gets the coach's messages and styles.
    pub is_coachs: bool,
    /// Whether it gets the club's.
    pub is_clubs: bool,
    /// Whether it gets the tournaments'.
    pub is_tournaments: bool,
    /// Whether the store has a club.
    pub has_club: bool,
    /// `pupil` or `teacher` for a member, and otherwise empty.
    pub role: &'static str,
    /// The address of the part of the site that it is in, if any.
    section: &'static str,
}

impl Frame {
    pub fn new(visitor: &Visitor) -> Self {
        let Visitor { language, theme, .. } = *visitor;
        let name =
            visitor.guest().and_then(|guest| guest.name.as_ref()).map_or("", |name| name.as_str());
        Self {
            language,
            theme,
            name: name.to_owned(),
            person: visitor.id().map(person_key).unwrap_or_default(),
            assets: assets::root(),
            is_coachs: false,
            is_clubs: visitor.member().is_some(),
            is_tournaments: false,
            has_club: visitor.club.is_some(),
            role: visitor
                .member()
                .map_or("", |it| if it.is_teacher() { "teacher" } else { "pupil" }),
            section: "",
        }
    }

    pub fn has_theme(&self, theme: &str) -> bool {
        self.theme == theme
    }

    pub fn has_endings(&self, game: &str) -> bool {
        crate::games::find(game).is_ok_and(|game| game.endings().is_some())
    }

    pub fn is_in(&self, section: &str) -> bool {
        self.section == section
    }

    pub fn say(&self, id: &str) -> String {
        self.language.text(id)
    }

    /// A message whose one variable is `$count`.
    pub fn counting(&self, id: &'static str, count: impl Into<Argument>) -> String {
        self.language.say(&Message::new(id).with("count", count))
    }

    /// The two halves of each line of a message, which ` :: ` divides.
    pub fn pairs(&self, id: &str) -> Vec<(String, String)> {
        let halves =
            |line: &str| line.split_once(" :: ").map(|(left, right)| (left.into(), right.into()));
        self.say(id).lines().filter_map(halves).collect()
    }

    pub fn script_strings(&self) -> String {
        let more = [
            self.is_coachs.then_some(COACH_STRINGS),
            self.is_coachs.then_some(ENDING_STRINGS),
            self.is_coachs.then_some(REPERTOIRE_STRINGS),
            self.is_clubs.then_some(CLUB_STRINGS),
            self.is_tournaments.then_some(TOURNAMENT_STRINGS),
        ];
        let files = [SCRIPT_STRINGS].into_iter().chain(more.into_iter().flatten());
        let ids = files.flat_map(|file| &self.language.ids()[file]);
        json(&ids.map(|id| (id, self.say(id))).collect::<BTreeMap<_, _>>())
    }
}

/// Data for a script. Templates put it in an attribute, where it is escaped like any text.
pub fn json(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("views have only text for keys")
}

pub fn render(page: &impl Template) -> Response {
    Html(page.render().expect("templates only format text")).into_response()
}
