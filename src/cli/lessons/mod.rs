mod files;
#[cfg(feature = "services")]
mod stored;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use serde::Serialize;

use super::completion_hints::CompletionHints;
use crate::language::{Language, Message};
use crate::learn::lessons::{Course, Lesson, Task};
use crate::learn::{Exercise, Goal};

const EXAMPLES: &str = "Examples:
  plywood lessons chess
  plywood lessons chess --from my-lessons --check
  plywood lessons chess --load study.pgn";

/// List a game's lessons, or check and add your own
///
/// Lessons are played in the browser. A mistake in a file is named on standard error with its line, and
/// the exit status is 1.
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Lessons {
    /// Which game
    #[arg(value_parser = CompletionHints::games(), hide_possible_values = true)]
    game: String,

    /// Read them from a lesson's .toml file, a study's .pgn, or a folder of those
    #[arg(long, value_name = "PATH")]
    from: Option<PathBuf>,

    /// Have the engine prove each exercise, and list the moves that are accepted
    #[arg(long, requires = "from", conflicts_with = "json")]
    check: bool,

    /// Print one line of JSON for each lesson
    #[arg(long)]
    json: bool,

    #[cfg(feature = "services")]
    #[command(flatten)]
    stored: stored::Stored,
}

#[derive(Serialize)]
struct LessonJson<'a> {
    id: &'a str,
    title: &'a str,
    motifs: &'a [String],
    exercises: Vec<ExerciseJson<'a>>,
}

#[derive(Serialize)]
struct ExerciseJson<'a> {
    game: &'a str,
    position: String,
    kind: &'static str,
    goal: String,
    solution: &'a [String],
    ordinary: bool,
    test: bool,
}

impl Lessons {
    pub fn run(self, language: Language) -> anyhow::Result<()> {
        let course = Course::of(&self.game)?;
        #[cfg(feature = "services")]
        if self.stored.is_wanted() {
            return self.stored.run(course, language);
        }
        let lessons = match &self.from {
            Some(path) if self.check => return files::prove(path, course, language),
            Some(path) => files::read(path, course, language)?
                .into_iter()
                .map(|it| Arc::new(it.lesson))
                .collect(),
            None => course.lessons().to_vec(),
        };
        let mut output = io::stdout().lock();
        let width = lessons.iter().map(|lesson| lesson.id.chars().count()).max().unwrap_or(0);
        for lesson in &lessons {
            if self.json {
                writeln!(output, "{}", serde_json::to_string(&json(lesson, course, language)?)?)?;
                continue;
            }
            let opened =
                course.chapters.iter().find(|it| self.from.is_none() && it.lessons[0] == lesson.id);
            if let Some(chapter) = opened {
                writeln!(output, "{}", chapter.title.get(language))?;
            }
            let line = Message::new("lesson-listed").with("title", lesson.title.get(language));
            let line = language.say(&line.with("count", lesson.tasks.len()));
            writeln!(output, "  {:width$}  {line}", lesson.id)?;
        }
        Ok(())
    }
}

fn json<'a>(
    lesson: &'a Lesson,
    course: &Course,
    language: Language,
) -> Result<LessonJson<'a>, Message> {
    let describe = |task: &'a Task| {
        let Exercise { variant, is_solo, goal, solution, .. } = &task.exercise;
        let play = task.exercise.clone().at(&[])?.play;
        Ok(ExerciseJson {
            game: variant,
            position: play.position_at(play.plies()),
            kind: match goal {
                Goal::Collect { .. } => "stars",
                Goal::Tap(_) => "tap",
                Goal::WinIn(_) => "win",
                Goal::PlayOut(_) | Goal::Ending(_) => "play",
                _ => "find",
            },
            goal: task.goal(language),
            solution,
            ordinary: !is_solo && variant == course.game() && !matches!(goal, Goal::Tap(_)),
            test: task.is_test,
        })
    };
    Ok(LessonJson {
        id: &lesson.id,
        title: lesson.title.get(language),
        motifs: &lesson.motifs,
        exercises: lesson.tasks.iter().map(describe).collect::<Result<_, Message>>()?,
    })
}
