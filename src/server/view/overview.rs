//! What a visitor might do now in one game.

use serde::Serialize;
use utoipa::ToSchema;

use super::{CharacterView, LessonCard};
use crate::games;
use crate::language::{Language, Message};
use crate::learn::Rating;
use crate::services::{NextStep, Overview};

/// More lessons that are due are left to the course's map.
const MOST_DUE_LESSONS: usize = 3;

#[derive(Serialize, ToSchema)]
#[schema(as = Overview)]
pub struct OverviewView {
    /// The game's name.
    pub game: &'static str,
    /// The same for a person.
    pub title: String,
    /// Whom to play next.
    pub opponent: CharacterView,
    /// The ids of the opponents that the caller has beaten from the game's own start.
    pub beaten: Vec<&'static str>,
    /// The lesson to go on with.
    pub lesson: Option<LessonCard>,
    pub lessons: usize,
    pub lessons_finished: usize,
    #[serde(skip)]
    pub lessons_text: String,
    #[serde(skip)]
    pub puzzles_text: String,
    /// The drills and the lessons that are due.
    pub due: Vec<Suggestion>,
    /// The one thing that the caller's results suggest.
    pub next_step: Suggestion,
}

#[derive(Serialize, ToSchema)]
pub struct Suggestion {
    /// For a person.
    pub text: String,
    /// The address at which it is done.
    pub page: String,
}

impl OverviewView {
    pub fn new(overview: &Overview, language: Language) -> Result<Self, Message> {
        let Overview { syllabus, opponent, drills, puzzle_rating, .. } = overview;
        let game = syllabus.course.game();
        let suggest = |message: Message, page| Suggestion { text: language.say(&message), page };
        let cards = Vec::from_iter(
            syllabus.lessons.iter().map(|it| LessonCard::new(syllabus, it, language)),
        );
        let due_drills = (drills.due > 0).then(|| {
            suggest(Message::new("home-drills-due").with("count", drills.due), "/drills".to_owned())
        });
        let due_repertoires =
            overview.repertoires.iter().filter(|it| it.drills.due > 0).map(|it| {
                let (game, side) = (&it.repertoire.game, it.repertoire.side);
                let message = Message::new("home-repertoire-due").with("count", it.drills.due);
                let message = message.with("game", game.title()).with("side", game.side_name(side));
                suggest(message, format!("/repertoire/{}/drills?side={}", game.name(), side.name()))
            });
        let due_lessons = cards.iter().filter(|card| card.due).take(MOST_DUE_LESSONS).map(|card| {
            let message = Message::new("home-lesson-due").with("title", card.title.as_str());
            suggest(message, format!("{}?review", card.page))
        });
        let about = |id, motif: &str| {
            Message::new(id).with("motif", Message::new(format!("motif-{motif}")))
        };
        let view = CharacterView::new(*opponent, language);
        let next_step = match &overview.next_step {
            NextStep::Review(id) => suggest(Message::new("step-review"), format!("/r/{id}#review")),
            NextStep::Lesson(motif, lesson) => {
                let card = LessonCard::new(syllabus, lesson, language);
                suggest(about("step-lesson", motif).with("title", card.title), card.page)
            }
            NextStep::Puzzles(motif) => {
                suggest(about("step-puzzles", motif), format!("/puzzles/{game}?themes={motif}"))
            }
            NextStep::FirstGame => {
                suggest(Message::new("step-first-game"), format!("/#{game}//{}", view.link))
            }
            NextStep::Streak => {
                suggest(Message::new("step-streak"), format!("/puzzles/{game}?run=streak"))
            }
        };
        let finished = cards.iter().filter(|card| card.stars > 0).count();
        let learnt =
            Message::new("learn-finished").with("count", finished).with("total", cards.len());
        let solving = match *puzzle_rating == Rating::default() {
            true => Message::new("home-puzzles-new"),
            false => Message::new("home-puzzle-rating")
                .with("rating", puzzle_rating.points().to_string()),
        };
        Ok(Self {
            game,
            title: language.say(&games::find(game)?.title()),
            opponent: view,
            beaten: overview.beaten.iter().map(|character| character.id).collect(),
            lesson: LessonCard::next(syllabus, language),
            lessons: cards.len(),
            lessons_finished: finished,
            lessons_text: language.say(&learnt),
            puzzles_text: language.say(&solving),
            due: due_drills.into_iter().chain(due_repertoires).chain(due_lessons).collect(),
            next_step,
        })
    }
}
