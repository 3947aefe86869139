use std::io;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::{ROW_LENGTH, UNLIMITED, numbers, rule_of, shape_of};
use crate::contract::{Cell, Game, Input, Output, Searcher, erase, unsupported_variant};
use crate::games::rows::Variant;
use crate::language::Message;
use crate::rules::Side;
use crate::search::{Level, Limits, Request, Stop, TimeLeft};

/// Well inside Gomocup's limit on memory.
const TABLE_BYTES: usize = 32 << 20;
/// The bit of `INFO rule` for play that goes on after a five, which changes no single game.
const CONTINUOUS: u64 = 2;
/// The protocol gives an engine about a second to exit.
const TIME_TO_END: Duration = Duration::from_millis(700);

type Response = Result<String, Message>;

pub fn serve(game: Arc<dyn Game>, level: Level, input: Input, output: Output) -> io::Result<()> {
    let (shape, stop) = (shape_of(&*game), Stop::default());
    let mut input = read_in_background(input, stop.clone());
    let mut session = Session {
        searcher: game.searcher(TABLE_BYTES),
        searcher_game: game.name(),
        level,
        size: (shape.width(), shape.height()),
        length: shape.length(),
        rule: rule_of(shape),
        stones: Vec::new(),
        limits: Limits::default(),
        stop,
    };
    while let Some(line) = input.next() {
        let (command, argument) = line.split_once(' ').unwrap_or((&line, ""));
        let response = match &*command.to_ascii_uppercase() {
            "" => continue,
            "END" => break,
            "INFO" => {
                session.set_info(&argument.to_ascii_lowercase());
                continue;
            }
            "ABOUT" => Ok(concat!(
                "name=\"Plywood\", version=\"",
                env!("CARGO_PKG_VERSION"),
                "\", author=\"the Plywood authors\""
            )
            .to_owned()),
            "START" | "RECTSTART" => session.start(argument),
            "RESTART" => session.start(&format!("{},{}", session.size.0, session.size.1)),
            "BEGIN" => session.play_best_move(),
            "TURN" => session.place(argument, false).and_then(|_| session.play_best_move()),
            "PLAY" => session.place(argument, true),
            "TAKEBACK" => session.take_back(argument),
            "BOARD" => session
                .set_board(input.by_ref().take_while(|line| !line.eq_ignore_ascii_case("DONE"))),
            _ => {
                output.say(format!(
                    "UNKNOWN {}",
                    Message::new("engine-unknown-command").quoting("text", command)
                ));
                continue;
            }
        };
        output.say(response.unwrap_or_else(|cause| format!("ERROR {cause}")));
    }
    Ok(())
}

/// Reads on another thread, so that `END` can stop a search.
fn read_in_background(input: Input, stop: Stop) -> impl Iterator<Item = String> {
    let (sender, lines) = mpsc::sync_channel(1024);
    std::thread::spawn(move || {
        for line in input {
            let is_end = line.eq_ignore_ascii_case("END");
            if sender.send(line).is_err() || is_end {
                drop(sender);
                std::thread::sleep(TIME_TO_END);
                return stop.raise();
            }
        }
    });
    lines.into_iter()
}

struct Session {
    searcher: Box<dyn Searcher>,
    /// The name of the game that `searcher` was made for.
    searcher_game: String,
    level: Level,
    size: (usize, usize),
    length: usize,
    rule: u64,
    /// Each stone's point, and whether it is the engine's.
    stones: Vec<((usize, usize), bool)>,
    limits: Limits,
    stop: Stop,
}

impl Session {
    fn set_info(&mut self, text: &str) {
        let Some((key, Ok(value))) =
            text.trim().split_once(' ').map(|(key, value)| (key, value.trim().parse::<i64>()))
        else {
            return;
        };
        let value = value.max(0).cast_unsigned();
        let (time, limit) =
            (Duration::from_millis(value.min(UNLIMITED)), Some(value).filter(|&value| value > 0));
        match key {
            // A tenth of the time is kept back, since the move must arrive within the limit.
            "timeout_turn" => self.limits.move_time = Some(time * 9 / 10),
            "time_left" => {
                self.limits.clock = (value < UNLIMITED).then_some(TimeLeft {
                    remaining: time,
                    increment: Duration::ZERO,
                    moves_to_go: None,
                });
            }
            "max_node" => self.limits.nodes = limit,
            "max_depth" => self.limits.depth = limit.and_then(|depth| depth.try_into().ok()),
            "level" => self.level = value.to_string().parse().unwrap_or(self.level),
            "rule" => self.rule = value & !CONTINUOUS,
            ROW_LENGTH => self.length = value as usize,
            _ => {}
        }
    }

    fn game(&self) -> Result<Arc<dyn Game>, Message> {
        let ((width, height), length) = (self.size, self.length);
        let name = match self.rule {
            0 => format!("mnk:{width}x{height}x{length}"),
            1 if width == height && length == 5 => format!("gomoku-exact:{width}"),
            4 | 5 if width == height && length == 5 => format!("renju:{width}"),
            rule => return Err(unsupported_variant(&format!("INFO rule {rule}"))),
        };
        Variant::named(&name).expect("these are the family's own names").map(erase)
    }

    fn start(&mut self, size: &str) -> Response {
        let size = match numbers(size).as_deref() {
            Some(&[side]) => (side, side),
            Some(&[width, height]) => (width, height),
            _ => return Err(Message::new("engine-unknown-command").quoting("text", size)),
        };
        // Only the size is checked, because `INFO` with the rule and the row's length may come
        // later.
        Variant::named(&format!("mnk:{}x{}x3", size.0, size.1)).transpose()?;
        (self.size, self.stones) = (size, Vec::new());
        Ok("OK".to_owned())
    }

    fn point(&self, text: &str) -> Result<(usize, usize), Message> {
        match numbers(text).as_deref() {
            Some(&[x, y, ..]) if x < self.size.0 && y < self.size.1 => Ok((x, y)),
            _ => Err(Message::new("off-the-board").quoting("square", text)),
        }
    }

    fn place(&mut self, text: &str, is_own: bool) -> Response {
        let point = self.point(text)?;
        if self.stones.iter().any(|&(taken, _)| taken == point) {
            return Err(Message::new("square-taken").quoting("square", text));
        }
        self.stones.push((point, is_own));
        Ok(format!("{},{}", point.0, point.1))
    }

    fn take_back(&mut self, text: &str) -> Response {
        let point = self.point(text)?;
        self.stones.retain(|&(taken, _)| taken != point);
        Ok("OK".to_owned())
    }

    /// Reads to the end of the list even after a bad line, so that the rest is not taken for commands.
    fn set_board(&mut self, lines: impl Iterator<Item = String>) -> Response {
        self.stones.clear();
        let mut first_error = None;
        for line in lines.filter(|line| !line.is_empty()) {
            let placed = match numbers(&line).as_deref() {
                Some(&[_, _, owner @ (1 | 2)]) => self.place(&line, owner == 1),
                _ => Err(Message::new("engine-unknown-command").quoting("text", &line)),
            };
            first_error = first_error.or(placed.err());
        }
        first_error.map_or_else(|| self.play_best_move(), Err)
    }

    fn play_best_move(&mut self) -> Response {
        let game = self.game()?;
        let layout = game.layout();
        let own = self.stones.iter().filter(|(_, is_own)| *is_own).count();
        let side = if 2 * own < self.stones.len() { Side::Second } else { Side::First };
        let mut owners = vec![None; layout.cells().count()];
        for &((x, y), is_own) in &self.stones {
            let Cell(index) = layout.cell(x, y).expect("points are checked as they come");
            owners[usize::from(index)] = Some(if is_own { side } else { !side });
        }
        let play = game.clone().begin(Some(&layout.placement_text(&owners, side)), 0)?;
        if std::mem::replace(&mut self.searcher_game, game.name()) != self.searcher_game {
            self.searcher = game.searcher(TABLE_BYTES);
        }
        let request = Request {
            limits: self.limits.or_usual_time(self.level),
            stop: self.stop.clone(),
            ..Request::at(self.level)
        };
        let report = self.searcher.search(&*play, &request, &mut |_| {});
        let (x, y) = layout.coordinates(
            report.best().and_then(|id| layout.named(id)).ok_or(Message::new("game-over"))?,
        );
        self.place(&format!("{x},{y}"), true)
    }
}
