use serde::Serialize;

use crate::contract::{Gesture, Playthrough, Suggestion};
use crate::language::{Language, Message};
use crate::rules::Side;
use crate::search::{Evaluation, Line, Score};

/// How much of a line is shown, unless it is a forced win.
const SHOWN_PLIES: usize = 12;

/// One of the engine's lines.
#[derive(Serialize, utoipa::ToSchema)]
pub struct LineView {
    moves: Vec<String>,
    /// As a book prints it.
    text: String,
    /// The usual way to make each move. A pass has none.
    gestures: Vec<Option<Gesture>>,
    /// Who is ahead and by how much, for a person. Empty if an outside engine doesn't say.
    score: String,
    /// The mover's final margin, in a game that counts one.
    margin: Option<String>,
    /// The first side's winning chances.
    chance: f64,
    exact: bool,
    /// Whether it is a win or a loss by force.
    forced: bool,
}

impl LineView {
    pub fn new(
        play: &dyn Playthrough,
        mut line: Line<String>,
        language: Language,
    ) -> Result<Self, Message> {
        let (Evaluation { score, exact, .. }, coaching) = (line.evaluation, play.coaching());
        if !score.is_decisive() {
            line.moves.truncate(SHOWN_PLIES);
        }
        let (lead, for_first) = (f64::from(score.0) / 100.0, score.seen_by(play.turn()));
        let ahead = play.game().side_name(if for_first.0 < 0 { Side::Second } else { Side::First });
        let words = match score.moves_to_end() {
            Some(moves) => language
                .say(&Message::new("line-wins-in").with("side", ahead).with("count", moves.abs())),
            None if exact && score.0 == 0 => language.text("line-drawn"),
            None if coaching.counts_margin => {
                format!("{} +{:.*}", language.say(&ahead), usize::from(!exact), lead.abs())
            }
            None if exact || score.is_from_tables() => {
                language.say(&Message::new("line-wins").with("side", ahead))
            }
            None => format!("{:+.2}", f64::from(for_first.0) / 100.0),
        };
        Ok(Self {
            text: play.numbered(&line.moves)?,
            gestures: play
                .ahead_along(&line.moves)?
                .iter()
                .map(|ply| ply.played.gestures.first().copied())
                .collect(),
            moves: line.moves,
            score: words,
            margin: coaching
                .counts_margin
                .then(|| format!("{:+}", lead.round() + 0.0).replace("+0", "0")),
            chance: coaching.chance(Evaluation { score: for_first, ..line.evaluation }),
            exact,
            forced: score.is_decisive(),
        })
    }

    /// An outside engine's line.
    pub fn suggested(
        play: &dyn Playthrough,
        line: &Suggestion,
        language: Language,
    ) -> Result<Self, Message> {
        let evaluation = Evaluation::new(line.score.unwrap_or(Score::DRAW), false);
        let view = Self::new(play, Line { moves: line.moves.clone(), evaluation }, language)?;
        Ok(if line.score.is_some() {
            view
        } else {
            Self { score: String::new(), margin: None, ..view }
        })
    }
}
