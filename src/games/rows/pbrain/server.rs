use std::io;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use super::board::{Board, Coordinates, Field};
use super::{ROW_LENGTH, UNLIMITED, numbers, rule_of, shape_of};
use crate::contract::{Game, Input, Output, Searcher, erase, unsupported_variant};
use crate::games::rows::Variant;
use crate::language::Message;
use crate::search::{Level, Limits, Request, Score, Stop, TimeLeft};

/// Well inside Gomocup's limit on memory.
const TABLE_BYTES: usize = 32 << 20;
/// The share of `max_memory` that the transposition table may take. The program needs the rest.
const MEMORY_DIVISOR: u64 = 4;
/// How many random openings are compared to find an even one for Swap2.
const OPENINGS_TRIED: u32 = 8;
/// How far from the centre, along a row or a column, the stones of such an opening lie at most.
const OPENING_RADIUS: usize = 5;
/// The bit of `INFO rule` for play that goes on after a five, which `BOARD` shows as dead stones.
const CONTINUOUS: u64 = 2;
/// The protocol gives an engine about a second to exit.
const TIME_TO_END: Duration = Duration::from_millis(700);

type Response = Result<String, Message>;

pub fn serve(game: Arc<dyn Game>, level: Level, input: Input, output: Output) -> io::Result<()> {
    let (shape, stop) = (shape_of(&*game), Stop::default());
    let mut input = read_in_background(input, stop.clone());
    let mut session = Session {
        searcher: None,
        table_bytes: TABLE_BYTES,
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
            "TURN" => {
                session.place(argument, Field::Opposing).and_then(|_| session.play_best_move())
            }
            "PLAY" => session.place(argument, Field::Own),
            "TAKEBACK" => session.take_back(argument),
            "BOARD" => session.set_board(until_done(&mut input)),
            "SWAP2BOARD" => session.swap2(until_done(&mut input)),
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

/// The lines of a list. Callers read to its end even after a bad line, so that the rest is not taken
/// for commands.
fn until_done(input: impl Iterator<Item = String>) -> impl Iterator<Item = String> {
    input.take_while(|line| !line.eq_ignore_ascii_case("DONE")).filter(|line| !line.is_empty())
}

fn point_text((x, y): Coordinates) -> String {
    format!("{x},{y}")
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
    /// It is made for the first move, when the rule and the memory are known. With it are the name
    /// of the game and the size of the table that it was made for.
    searcher: Option<((String, usize), Box<dyn Searcher>)>,
    table_bytes: usize,
    level: Level,
    size: (usize, usize),
    length: usize,
    rule: u64,
    stones: Vec<(Coordinates, Field)>,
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
            "max_memory" => {
                let share = limit.and_then(|bytes| usize::try_from(bytes / MEMORY_DIVISOR).ok());
                self.table_bytes = share.map_or(TABLE_BYTES, |share| share.min(TABLE_BYTES));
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

    fn point(&self, text: &str) -> Result<Coordinates, Message> {
        match numbers(text).as_deref() {
            Some(&[x, y, ..]) if x < self.size.0 && y < self.size.1 => Ok((x, y)),
            _ => Err(Message::new("off-the-board").quoting("square", text)),
        }
    }

    fn place(&mut self, text: &str, field: Field) -> Response {
        let point = self.point(text)?;
        if self.stones.iter().any(|&(taken, _)| taken == point) {
            return Err(Message::new("square-taken").quoting("square", text));
        }
        self.stones.push((point, field));
        Ok(point_text(point))
    }

    fn take_back(&mut self, text: &str) -> Response {
        let point = self.point(text)?;
        self.stones.retain(|&(taken, _)| taken != point);
        Ok("OK".to_owned())
    }

    /// Replaces the stones. `field` says what a line puts on its point, given the line's numbers
    /// and its place in the list.
    fn set_stones(
        &mut self,
        lines: impl Iterator<Item = String>,
        field: impl Fn(&[usize], usize) -> Option<Field>,
    ) -> Result<(), Message> {
        self.stones.clear();
        let mut first_error = None;
        for (index, line) in lines.enumerate() {
            let placed = match numbers(&line).and_then(|numbers| field(&numbers, index)) {
                Some(field) => self.place(&line, field),
                None => Err(Message::new("engine-unknown-command").quoting("text", &line)),
            };
            first_error = first_error.or(placed.err());
        }
        first_error.map_or(Ok(()), Err)
    }

    fn set_board(&mut self, lines: impl Iterator<Item = String>) -> Response {
        self.set_stones(lines, |numbers, _| match numbers {
            [_, _, 1] => Some(Field::Own),
            [_, _, 2] => Some(Field::Opposing),
            [_, _, 3] => Some(Field::Dead),
            _ => None,
        })?;
        self.play_best_move()
    }

    /// Proposes the first three stones, or chooses a colour after three or five. White is to move
    /// then, so the engine either plays White's move or swaps to Black.
    fn swap2(&mut self, lines: impl Iterator<Item = String>) -> Response {
        self.set_stones(lines, |_, index| Some([Field::Opposing, Field::Own][index % 2]))?;
        match self.stones.len() {
            0 => self.propose_opening(),
            3 | 5 => match self.search(self.limits)? {
                (point, score) if score >= Score::DRAW => {
                    self.place(&point_text(point), Field::Own)
                }
                _ => Ok("SWAP".to_owned()),
            },
            count => Err(Message::new("pbrain-swap2-stones").with("count", count)),
        }
    }

    /// The opponent takes the better side, so the best opening is the most even one.
    fn propose_opening(&mut self) -> Response {
        let mut limits = self.limits.or_usual_time(self.level);
        limits.move_time = limits.move_time.map(|time| time / OPENINGS_TRIED);
        if let Some(clock) = &mut limits.clock {
            clock.remaining /= OPENINGS_TRIED;
        }
        let near_centre = |side: usize| {
            (side / 2).saturating_sub(OPENING_RADIUS)..side.min(side / 2 + OPENING_RADIUS + 1)
        };
        let (columns, rows) = (near_centre(self.size.0), near_centre(self.size.1));
        let mut points: Vec<_> = rows.flat_map(|y| columns.clone().map(move |x| (x, y))).collect();
        let mut tried = Vec::new();
        for _ in 0..OPENINGS_TRIED {
            fastrand::shuffle(&mut points);
            let fields = [Field::Opposing, Field::Own, Field::Opposing];
            self.stones = points.iter().copied().zip(fields).collect();
            tried.push((self.search(limits)?.1.0.abs(), self.stones.clone()));
        }
        let most_even = tried.into_iter().min_by_key(|(imbalance, _)| *imbalance);
        self.stones = most_even.expect("some were tried").1;
        Ok(self.stones.iter().map(|&(point, _)| point_text(point)).collect::<Vec<_>>().join(" "))
    }

    fn play_best_move(&mut self) -> Response {
        let game = self.game()?;
        let urgent = Board { game: &game, stones: &self.stones }.urgent_move();
        let point = match urgent.and_then(|id| game.layout().named(&id)) {
            Some(cell) => game.layout().coordinates(cell),
            None => self.search(self.limits)?.0,
        };
        self.place(&point_text(point), Field::Own)
    }

    /// The best move, and its score.
    fn search(&mut self, limits: Limits) -> Result<(Coordinates, Score), Message> {
        let game = self.game()?;
        let play = Board { game: &game, stones: &self.stones }.position()?;
        let wanted = (game.name(), self.table_bytes);
        // The old table is freed before the new one is made.
        self.searcher.take_if(|(made_for, _)| *made_for != wanted);
        let (_, searcher) =
            self.searcher.get_or_insert_with(|| (wanted, game.searcher(self.table_bytes)));
        let request = Request {
            limits: limits.or_usual_time(self.level),
            stop: self.stop.clone(),
            ..Request::at(self.level)
        };
        let report = searcher.search(&*play, &request, &mut |_| {});
        let best = report.best().and_then(|id| game.layout().named(id));
        let cell = best.ok_or(Message::new("game-over"))?;
        Ok((game.layout().coordinates(cell), report.lines[0].evaluation.score))
    }
}
