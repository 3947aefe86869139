//! Endings to practise. Each position is from a close game that the engine plays against itself.

use fastrand::Rng;

use super::{Engine, Move, Position, people};
use crate::contract::{Difficulty, Ending, EndingAim, Endings, Playthrough, Rulebook};
use crate::language::Message;
use crate::rules::Position as _;
use crate::search::{Elo, Engine as _, Limits, Line, Request, Stop};

const WIN_EMPTIES: [u32; 13] = [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 20];
const HOLD_EMPTIES: [u32; 5] = [4, 6, 8, 10, 12];

const TABLE_BYTES: usize = 4 << 20;
const DISC: i32 = 100;
/// How deep the players look, and how many discs a move of theirs may seem to give away.
const PLAYERS_DEPTH: u32 = 2;
const SLACK: i32 = 3 * DISC;
/// A player who leads by more than this gives away twice as much, which keeps the game close.
const CLEAR_LEAD: i32 = 6 * DISC;
/// The players branch off from one game at so many plies before the ending.
const VARIED_PLIES: u32 = 8;
const BRANCHES: usize = 12;
/// Up to so many empties every move is solved. With more, they are estimated at this depth.
const SOLVED_EMPTIES: u32 = 14;
const ESTIMATE_DEPTH: u32 = 6;

pub(super) struct OthelloEndings;

fn kinds() -> impl Iterator<Item = (String, EndingAim, u32)> {
    let wins = WIN_EMPTIES.map(|count| (format!("win-{count}"), EndingAim::Win, count));
    let holds = HOLD_EMPTIES.map(|count| (format!("hold-{count}"), EndingAim::Hold(None), count));
    wins.into_iter().chain(holds)
}

impl Endings for OthelloEndings {
    fn list(&self) -> Vec<Ending> {
        let ending = |(id, aim, empties)| {
            let group = match (aim, empties) {
                (EndingAim::Hold(_), _) => "holding",
                (_, ..=7) => "counting",
                (_, 8..=12) => "parity",
                _ => "long",
            };
            Ending {
                id,
                group: Message::new(format!("othello-endings-{group}")),
                title: Message::new("othello-ending").with("count", empties),
                advice: Message::new(format!("othello-advice-{group}")),
                aim,
            }
        };
        kinds().map(ending).collect()
    }

    fn position(&self, id: &str, difficulty: Difficulty, seed: u64, stop: &Stop) -> Option<String> {
        let (_, aim, empties) = kinds().find(|kind| kind.0 == id)?;
        let mut maker = Maker { engine: Engine::new(TABLE_BYTES), rng: Rng::with_seed(seed), stop };
        while !stop.is_raised() {
            let Some(stem) = maker.play(Position::start(), empties + VARIED_PLIES) else {
                continue;
            };
            for _ in 0..BRANCHES {
                let found = maker.play(stem, empties).filter(|it| maker.suits(it, aim, difficulty));
                if let Some(position) = found {
                    return Some(super::Othello.position_text(&position));
                }
            }
        }
        None
    }

    fn has(&self, id: &str, play: &dyn Playthrough) -> bool {
        let empties = play.board_at(play.plies()).iter().filter(|cell| cell.is_none()).count();
        kinds().any(|kind| kind.0 == id && kind.2 as usize == empties)
    }
}

struct Maker<'a> {
    engine: Engine,
    rng: Rng,
    stop: &'a Stop,
}

impl Maker<'_> {
    fn lines(&mut self, position: &Position, lines: usize, depth: Option<u32>) -> Vec<Line<Move>> {
        let limits = Limits { depth, ..Limits::default() };
        let request = Request { limits, lines, stop: self.stop.clone(), ..Request::default() };
        self.engine.search(&[*position], &request, &mut |_| {}).lines
    }

    /// Plays on until so many squares are empty, unless the game ends first.
    fn play(&mut self, mut position: Position, empties: u32) -> Option<Position> {
        while position.board().empties().count() > empties {
            let lines = self.lines(&position, 3, Some(PLAYERS_DEPTH));
            let best = lines.first()?.evaluation.score.0;
            let slack = if best > CLEAR_LEAD { 2 * SLACK } else { SLACK };
            let good = lines.iter().filter(|line| line.evaluation.score.0 >= best - slack).count();
            let choice = if best > CLEAR_LEAD { good - 1 } else { self.rng.usize(..good) };
            position = position.play(lines[choice].moves[0]);
        }
        Some(position)
    }

    fn suits(&mut self, position: &Position, aim: EndingAim, difficulty: Difficulty) -> bool {
        let is_kept = |line: &Line<Move>| match aim {
            EndingAim::Win => line.evaluation.score.0 > 0,
            EndingAim::Hold(_) => line.evaluation.score.0 == 0,
        };
        let empties = position.board().empties().count();
        let depth = (empties > SOLVED_EMPTIES).then_some(ESTIMATE_DEPTH);
        let legal = position.count_moves() as usize;
        if legal < 2 || !self.lines(position, 1, depth).first().is_some_and(is_kept) {
            return false;
        }
        let lines = self.lines(position, legal, depth);
        let Some(best) = lines.first() else { return false };
        let keeping = lines.iter().filter(|line| is_kept(line)).count();
        let priors = people::priors(position, Elo::USUAL);
        let chance = priors.chance_of(&best.moves[0]);
        let is_likeliest = priors.chances().into_iter().all(|other| other <= chance);
        let is_wide = best.evaluation.score.0 > CLEAR_LEAD;
        let is_graded = match (difficulty, aim) {
            (Difficulty::Easy, EndingAim::Win) => is_wide && 3 * keeping >= legal,
            (Difficulty::Easy, _) => is_likeliest,
            (Difficulty::Medium, _) => !is_wide && 2 * keeping <= legal,
            (Difficulty::Hard, _) => !is_wide && keeping == 1 && legal > 2 && !is_likeliest,
        };
        let is_proven = |line: &Line<Move>| line.evaluation.exact && is_kept(line);
        is_graded && keeping < legal && self.lines(position, 1, None).first().is_some_and(is_proven)
    }
}
