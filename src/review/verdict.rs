use serde::Serialize;

use super::{Finding, Subject, accuracy};
use crate::contract::{Case, Playthrough, Reason};
use crate::language::Message;
use crate::rules::{BySide, Side};
use crate::search::Evaluation;

/// The kind of a mistake for which its game has no reason.
const WORSE: &str = "worse";
/// How much of the better line is shown where there is no other reason.
const BETTER_PLIES: usize = 7;
/// A side with at least these chances is still in the game.
const IN_THE_GAME: f64 = 45.0;
/// A side with less than these chances has lost.
const LOST: f64 = 20.0;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Label {
    /// It gave away 5 points of winning chances, or missed a quick win.
    Inaccuracy,
    /// 10 points.
    Mistake,
    /// 15 points.
    Blunder,
}

impl Label {
    pub(super) const INACCURACY: f64 = 5.0;

    /// The label of a move that loses so many points.
    pub fn of(loss: f64) -> Option<Self> {
        let steps = [Self::Inaccuracy, Self::Mistake, Self::Blunder].into_iter().zip(1..);
        steps
            .take_while(|&(_, step)| loss >= f64::from(step) * Self::INACCURACY)
            .last()
            .map(|(label, _)| label)
    }

    /// What a person calls it.
    pub fn name(self) -> Message {
        Message::new(["label-inaccuracy", "label-mistake", "label-blunder"][self as usize])
    }

    /// How it is printed after a move.
    pub fn symbol(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// Why a move was worse than another.
pub type Explanation = Reason<String>;

/// What a review says of one ply.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The move's id.
    pub id: String,
    /// Who made it.
    pub side: Side,
    /// The best play instead. It is empty for a pass or a null move.
    pub best: Vec<String>,
    /// The first side's evaluation after the move.
    pub evaluation: Option<Evaluation>,
    /// The points of winning chances that it gave away.
    pub loss: f64,
    /// The same in final margin, in a game that counts one.
    pub margin_lost: Option<f64>,
    /// Whether its maker had a choice. Forced and given moves are never labelled.
    pub was_chosen: bool,
    /// How bad it was, if it was.
    pub label: Option<Label>,
    /// Why, for a labelled move, a foul and the turning point.
    pub explanation: Option<Explanation>,
}

/// A reviewed game.
#[derive(Clone, Debug)]
pub struct Review {
    /// One for each ply.
    pub verdicts: Vec<Verdict>,
    /// The first side's winning chances at the start, and after each ply.
    pub chances: Vec<f64>,
    /// For each side that chose a move.
    pub accuracy: BySide<Option<f64>>,
    /// The losing side's worst move during its last fall from a playable position to a lost one.
    pub turning_point: Option<usize>,
}

impl Review {
    /// Puts together what [`Subject::examine`] has found for each ply.
    ///
    /// A review in progress has findings for only the first plies. It then has verdicts for those,
    /// and no turning point.
    ///
    /// # Errors
    /// If the game refuses one of the moves.
    pub fn new(subject: &Subject, findings: &[Option<Finding>]) -> Result<Self, Message> {
        let plies = findings.len().min(subject.moves.len());
        let (whole, is_complete) = (subject.before(plies)?, plies == subject.moves.len());
        let (mut play, mut verdicts) = (whole.duplicate(), Vec::new());
        for (ply, (id, finding)) in subject.moves.iter().zip(findings).enumerate() {
            let mut verdict = Verdict::unscored(id, whole.turn_at(ply));
            if let Some(finding) = finding {
                play.seek(ply);
                verdict.score(&*play, finding, ply >= subject.given);
                if ply + 1 == plies && verdict.explanation.is_none() && whole.is_foul(ply) {
                    verdict.explanation = foul(&*play, id);
                }
            }
            verdicts.push(verdict);
        }
        let final_chance = whole
            .terminal_outcome()
            .filter(|_| is_complete)
            .map(|outcome| outcome.winner.map_or(50.0, |side| seen_by(side, 100.0)));
        let chances = chances(&verdicts, findings, final_chance);
        let turning_point = turning_point(&verdicts, &chances).filter(|_| is_complete);
        if let Some(ply) = turning_point.filter(|&ply| verdicts[ply].explanation.is_none()) {
            let finding = findings[ply].as_ref().filter(|finding| finding.loss() > 0.0);
            play.seek(ply);
            verdicts[ply].explanation = finding.map(|finding| explain_in_full(&*play, finding));
        }
        let accuracy = BySide::from_fn(|side| {
            let own =
                verdicts.iter().enumerate().filter(|(_, it)| it.was_chosen && it.side == side);
            accuracy::of_game(&own.map(|(ply, it)| (ply, it.loss)).collect::<Vec<_>>(), &chances)
        });
        Ok(Self { verdicts, chances, accuracy, turning_point })
    }
}

impl Verdict {
    fn unscored(id: &str, side: Side) -> Self {
        Self {
            id: id.to_owned(),
            side,
            best: Vec::new(),
            evaluation: None,
            loss: 0.0,
            margin_lost: None,
            was_chosen: false,
            label: None,
            explanation: None,
        }
    }

    fn score(&mut self, play: &dyn Playthrough, finding: &Finding, is_past_opening: bool) {
        let (best, played) = (finding.best.evaluation, finding.played.evaluation);
        self.best.clone_from(&finding.best.moves);
        self.evaluation = Some(Evaluation { score: played.score.seen_by(self.side), ..played });
        self.was_chosen = is_past_opening && play.legal().len() > 1;
        if self.was_chosen {
            self.loss = finding.loss();
            self.margin_lost = play
                .coaching()
                .counts_margin
                .then(|| f64::from(best.score.0 - played.score.0) / 100.0);
            self.label = finding.label();
        }
        self.explanation = self.label.map(|_| explain_in_full(play, finding));
    }
}

/// The reason, and then the better move unless the reason has named it.
fn explain_in_full(play: &dyn Playthrough, finding: &Finding) -> Explanation {
    let (explanation, best) = (explain(play, finding), &finding.best.moves[0]);
    if explanation.line[0] == *best && explanation.kind != WORSE {
        return explanation;
    }
    let message = Message::new("review-better")
        .with("reason", explanation.message)
        .with("best", play.notation(best));
    Explanation { message, ..explanation }
}

/// Why a move was a mistake: the game's own reason, or else just the better line. A reason whose
/// line begins with the mistake doesn't name the better move.
pub fn explain(play: &dyn Playthrough, finding: &Finding) -> Explanation {
    let (best, played) = (&finding.best, &finding.played);
    foul(play, &played.moves[0])
        .or_else(|| play.reason(Case { best, played }))
        .unwrap_or_else(|| Reason::new(WORSE, &best.moves[..best.moves.len().min(BETTER_PLIES)]))
        .with("move", play.notation(&played.moves[0]))
        .with("best", play.notation(&best.moves[0]))
}

fn foul(play: &dyn Playthrough, id: &str) -> Option<Explanation> {
    Some(Reason { kind: "foul", message: play.identify(id).err()?, line: vec![id.to_owned()] })
}

/// The first side's chance as `side` sees it, or the other way round.
fn seen_by(side: Side, chance: f64) -> f64 {
    if side == Side::First { chance } else { 100.0 - chance }
}

fn chances(
    verdicts: &[Verdict],
    findings: &[Option<Finding>],
    final_chance: Option<f64>,
) -> Vec<f64> {
    let mut chances = vec![50.0];
    for (ply, (verdict, finding)) in verdicts.iter().zip(findings).enumerate() {
        let both = finding
            .as_ref()
            .map(|it| [it.best_chance, it.chance].map(|chance| seen_by(verdict.side, chance)));
        chances.splice(ply.., both.unwrap_or([chances[ply]; 2]));
    }
    chances[verdicts.len()] = final_chance.unwrap_or(chances[verdicts.len()]);
    chances
}

fn turning_point(verdicts: &[Verdict], chances: &[f64]) -> Option<usize> {
    let loser =
        Side::BOTH.into_iter().find(|&side| seen_by(side, chances[verdicts.len()]) < LOST)?;
    let last_with = |least| chances.iter().rposition(|&chance| seen_by(loser, chance) >= least);
    // The range begins a ply early, since the engine may see a mistake only after the reply.
    let decline = last_with(IN_THE_GAME).unwrap_or(0).saturating_sub(1)..=last_with(LOST)?;
    let own = decline.filter(|&ply| verdicts[ply].side == loser && verdicts[ply].was_chosen);
    own.max_by(|&one, &other| verdicts[one].loss.total_cmp(&verdicts[other].loss))
}
