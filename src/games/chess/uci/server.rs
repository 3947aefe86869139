use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::book::Book;
use super::go::{self, Go};
use super::options::Options;
use crate::contract::{
    Game, Imitation, Input, Output, Playthrough, Prediction, SearchThread, erase,
};
use crate::games::chess::engine::SYZYGY_TABLE_BYTES;
use crate::games::chess::{Chess, StartNumber, tablebase};
use crate::language::Message;
use crate::search::{Level, Limits, Persona, Report, Request, Stop};

const COMMANDS: [&str; 9] =
    ["uci", "isready", "setoption", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

pub fn serve(game: Arc<dyn Game>, level: Level, input: Input, output: Output) -> io::Result<()> {
    let options = Options::new(level, game.name() != "chess");
    let search_thread = SearchThread::new(game.searcher(table_bytes(options)));
    let mut session = Session {
        play: position(&["startpos"], options),
        options,
        search_thread,
        output,
        open_ended: None,
        book: None,
    };
    for line in input {
        // The protocol has an engine skip the words before one that it knows.
        let words: Vec<_> =
            line.split_whitespace().skip_while(|word| !COMMANDS.contains(word)).collect();
        match words.split_first() {
            Some((&"quit", _)) => session.search_thread.stop(),
            Some((&"setoption", [_, name, ..])) if name.eq_ignore_ascii_case("SyzygyPath") => {
                session.set_syzygy_path(path_after(name, &line));
            }
            Some((&"setoption", [_, name, ..])) if name.eq_ignore_ascii_case("BookFile") => {
                session.set_book(path_after(name, &line));
            }
            Some((command, arguments)) => session.handle(command, arguments),
            None if line.is_empty() => {}
            None => {
                session.send_info(&Message::new("engine-unknown-command").quoting("text", &line))
            }
        }
        if words.first() == Some(&"quit") {
            break;
        }
    }
    session.end_open_ended_search();
    session.search_thread.finish();
    Ok(())
}

/// The value of the option `name` in a `setoption` line, with its case and its spaces.
fn path_after<'a>(name: &str, line: &'a str) -> &'a str {
    let value = line.split_once(name).map_or("", |(_, rest)| rest.trim_start());
    value.split_once(char::is_whitespace).map_or("", |(_, path)| path.trim_start())
}

struct Session {
    options: Options,
    /// The position to search. After a bad `position` command it is an error, so that the previous
    /// one is not searched by mistake.
    play: Result<Box<dyn Playthrough>, Message>,
    search_thread: SearchThread,
    output: Output,
    /// An infinite or ponder search, and a flag that suppresses its `bestmove`.
    open_ended: Option<(Go, Stop)>,
    book: Option<Book>,
}

impl Session {
    fn handle(&mut self, command: &str, arguments: &[&str]) {
        match command {
            "uci" => {
                self.output.say(concat!(
                    "id name Plywood ",
                    env!("CARGO_PKG_VERSION"),
                    "\nid author the Plywood authors"
                ));
                self.output.say(self.options.describe().join("\n") + "\nuciok");
            }
            "isready" => self.output.say("readyok"),
            "setoption" => self.set_option(&arguments.join(" ").to_lowercase()),
            "ucinewgame" => self.reset_engine(),
            "position" => {
                self.play =
                    position(arguments, self.options).inspect_err(|cause| self.send_info(cause))
            }
            "go" => {
                self.end_open_ended_search();
                match &self.play {
                    Ok(play) => self.search(Go::parse(arguments, &**play, self.options.overhead)),
                    Err(_) => self.output.say("bestmove 0000"),
                }
            }
            "stop" => {
                self.open_ended = None;
                self.search_thread.stop();
            }
            // On `ponderhit` the search restarts with its clock, and reuses its work through the
            // transposition table.
            _ponderhit => {
                if let Some((go, suppress_best_move)) =
                    self.open_ended.take_if(|(go, _)| go.is_ponder)
                {
                    suppress_best_move.raise();
                    self.search_thread.stop();
                    self.search(Go { is_ponder: false, ..go });
                }
            }
        }
    }

    fn set_option(&mut self, text: &str) {
        let text = text.strip_prefix("name ").unwrap_or(text);
        let (name, value) = text.split_once(" value ").unwrap_or((text, ""));
        if name != "clear hash" && self.options.set(name, value).is_none() {
            self.send_info(&Message::new("engine-bad-option").quoting("text", text));
        } else if name.ends_with("hash") {
            self.reset_engine();
        }
    }

    fn set_syzygy_path(&mut self, path: &str) {
        let report = tablebase::set_syzygy_path(path);
        report.problems.iter().for_each(|problem| self.send_info(problem));
        if report.tables > 0 {
            self.send_info(&report.summary());
        }
        // The transposition table has scores that came from the earlier files.
        self.reset_engine();
    }

    fn set_book(&mut self, path: &str) {
        let opened = (!matches!(path, "" | "<empty>")).then(|| Book::open(path));
        self.book = opened.and_then(|book| book.inspect_err(|cause| self.send_info(cause)).ok());
    }

    /// The table is allocated on this thread, so that `readyok` is not sent before it exists.
    fn reset_engine(&mut self) {
        let fresh = erase(Chess::Standard).searcher(table_bytes(self.options));
        self.search_thread.start(|searcher, _| *searcher = fresh);
    }

    fn search(&mut self, go: Go) {
        let Ok(play) = self.play.clone() else { return };
        let (Options { level, lines, threads, shows_chances, .. }, output, suppress_best_move) =
            (self.options, self.output.clone(), Stop::default());
        let (is_open_ended, persona) = (go.is_infinite || go.is_ponder, self.options.persona());
        // Analysis wants the engine's own opinion.
        let is_analysis = is_open_ended || go.wants_mate || lines > 1;
        let book = self.book.as_ref().filter(|_| self.options.uses_book && !is_analysis);
        let book_move = book.and_then(|book| book.choose(&*play, &go.only));
        self.open_ended = is_open_ended.then(|| (go.clone(), suppress_best_move.clone()));
        self.search_thread.start(move |searcher, stop| {
            if let Some(id) = book_move {
                return output.say(format!("bestmove {id}"));
            }
            let limits = if is_open_ended {
                Limits { clock: None, move_time: None, ..go.limits }
            } else {
                go.limits.or_usual_time(level)
            };
            let request = Request {
                limits,
                stop: stop.clone(),
                lines: lines as usize,
                threads: threads as usize,
                only: go.only,
                ..Request::at(level)
            };
            let syzygy = tablebase::syzygy().map(|syzygy| (syzygy.hits(), syzygy));
            let mut inform = |report: &Report<_>| {
                let hits = syzygy.as_ref().map(|(before, syzygy)| syzygy.hits() - before);
                go::info_lines(report, hits, shows_chances).for_each(|it| output.say(it));
            };
            let report = match persona {
                Some(persona) => {
                    let report = imitate(&*play, persona, &request.only);
                    inform(&report);
                    report
                }
                None => searcher.search(&*play, &request, &mut inform),
            };
            for problem in tablebase::take_syzygy_problems() {
                output.say(format!("info string {problem}"));
            }
            if report.lines.is_empty() {
                let is_mate = play.outcome().is_some_and(|outcome| outcome.winner.is_some());
                output.say(if is_mate {
                    "info depth 0 score mate 0"
                } else {
                    "info depth 0 score cp 0"
                });
            }
            while is_open_ended && !stop.is_raised() {
                std::thread::sleep(Duration::from_millis(1));
            }
            if !suppress_best_move.is_raised() {
                output.say(go::best_move(&report));
            }
        });
    }

    fn end_open_ended_search(&mut self) {
        if self.open_ended.take().is_some() {
            self.search_thread.stop();
        }
    }

    fn send_info(&self, message: &Message) {
        self.output.say(format!("info string {message}"));
    }
}

/// A person's move, as if a search had found it. It takes so little time that nothing limits or stops it.
fn imitate(play: &dyn Playthrough, persona: Persona, only: &[String]) -> Report<String> {
    let (began, mut searcher) = (Instant::now(), play.game().searcher(Prediction::TABLE_BYTES));
    let chosen = Imitation::choose(
        &mut *searcher,
        play,
        (persona, fastrand::u64(..)),
        only,
        &Stop::default(),
    );
    let lines = Vec::from_iter(chosen.map(|it| it.line));
    Report { lines, depth: 1, nodes: 0, elapsed: began.elapsed() }
}

fn table_bytes(options: Options) -> usize {
    usize::try_from(options.hash_mib << 20).unwrap_or(usize::MAX / 4).max(SYZYGY_TABLE_BYTES)
}

fn position(words: &[&str], options: Options) -> Result<Box<dyn Playthrough>, Message> {
    let game = erase(if options.is_chess960 {
        Chess::Chess960(Some(StartNumber::STANDARD))
    } else {
        Chess::Standard
    });
    let (start, moves) =
        words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
    let mut play = match start {
        ["startpos"] => game.begin(None, 0)?,
        ["fen", fen @ ..] | fen => game.begin(Some(&fen.join(" ")), 0)?,
    };
    play.play_all(moves.get(1..).unwrap_or_default())?;
    Ok(play)
}
