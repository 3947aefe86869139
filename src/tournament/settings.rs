//! What an organiser chooses.

use serde::{Deserialize, Serialize};

use super::Format;
use crate::club::Terms;
use crate::events::standings::Tiebreak;
use crate::games;
use crate::language::Message;
use crate::table::RefusalKind::Invalid;
use crate::table::{Name, Refusal};

const MOST_SWISS_ROUNDS: usize = 30;
const LONGEST_ARENA_MINUTES: u32 = 24 * 60;
const MOST_TIEBREAKS: usize = 6;

/// What an organiser chooses. The format, the game, `rated` and `club` are fixed once a round has been paired.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = TournamentSettings))]
pub struct Settings {
    /// Its name.
    pub name: String,
    /// How it is paired and scored.
    pub format: Format,
    /// What its games are. Only a club's tournament can be rated.
    pub terms: Terms,
    /// How many rounds a Swiss has.
    pub rounds: Option<usize>,
    /// How long an arena lasts.
    pub minutes: Option<u32>,
    /// Whether two players who both have a device play on their screens. Otherwise all play on real boards.
    #[serde(default)]
    pub on_screens: bool,
    /// Whether players may enter themselves.
    #[serde(default)]
    pub open: bool,
    /// Whether it is the club's, and so for members alone. Any other is for whoever has its link.
    #[serde(default)]
    pub club: bool,
    /// Whether the list of tournaments shows it to everyone who may see it.
    #[serde(default)]
    pub listed: bool,
    /// Whether players of one team don't meet in a Swiss or on a ladder.
    #[serde(default)]
    pub keep_teams_apart: bool,
    /// Whether bots may be entered, which they can only if it is played on screens.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bots: bool,
    /// The codes of the tie-breaks of a Swiss or a round robin. If there are none, the usual ones apply.
    #[serde(default)]
    pub tiebreaks: Vec<String>,
}

impl Settings {
    /// The same settings, each in its usual form.
    ///
    /// # Errors
    /// If no tournament can be played by them.
    pub fn checked(self) -> Result<Self, Refusal> {
        let name = Name::parse(&self.name)?.ok_or(Message::new("tournament-name-needed"))?;
        let is = |format| self.format == format;
        if is(Format::Swiss) && !self.rounds.is_some_and(|it| (1..=MOST_SWISS_ROUNDS).contains(&it))
        {
            return Err(Message::new("tournament-bad-rounds")
                .with("most", MOST_SWISS_ROUNDS)
                .into());
        }
        if is(Format::Arena)
            && !self.minutes.is_some_and(|it| (1..=LONGEST_ARENA_MINUTES).contains(&it))
        {
            return Err(Message::new("tournament-bad-minutes")
                .with("most", LONGEST_ARENA_MINUTES)
                .into());
        }
        let is_timed = self.terms.clock.is_some();
        Invalid.unless(
            !is(Format::Arena) || !self.on_screens || is_timed,
            "tournament-arena-needs-clock",
        )?;
        Invalid.unless(self.club || !self.terms.rated, "tournament-only-clubs-rated")?;
        if self.tiebreaks.len() > MOST_TIEBREAKS {
            return Err(Message::new("tournament-too-many-tiebreaks")
                .with("most", MOST_TIEBREAKS)
                .into());
        }
        let (terms, known) = (self.terms.checked()?, self.known_tiebreaks());
        let codes =
            self.tiebreaks.iter().map(|typed| Ok(Tiebreak::among(&known, typed)?.0.to_owned()));
        Ok(Self {
            name: name.as_str().to_owned(),
            rounds: self.rounds.filter(|_| is(Format::Swiss)),
            minutes: self.minutes.filter(|_| is(Format::Arena)),
            tiebreaks: codes.collect::<Result<_, Message>>()?,
            bots: self.bots && self.on_screens,
            terms,
            ..self
        })
    }

    /// How many pieces the two players of a game share, if its results are counted so.
    pub fn pieces(&self) -> Option<u16> {
        games::find(&self.terms.game).ok()?.counted_pieces()
    }

    /// The tie-breaks that its game can have, by their codes.
    pub fn known_tiebreaks(&self) -> Vec<(&'static str, Tiebreak)> {
        let by_pieces = Tiebreak::PIECE_CODES.into_iter().filter(|_| self.pieces().is_some());
        by_pieces.chain(Tiebreak::CODES).collect()
    }

    /// The tie-breaks that apply, in order.
    pub fn applied_tiebreaks(&self) -> Vec<(&'static str, Tiebreak)> {
        let codes = match self.tiebreaks.is_empty() {
            false => Vec::from_iter(self.tiebreaks.iter().map(String::as_str)),
            true if self.pieces().is_some() => vec!["BQ", "PIECES"],
            true if self.format.is_round_robin() => vec!["DE", "WIN", "SB", "KS"],
            true => vec!["BH/C1", "SB", "DE"],
        };
        let known = self.known_tiebreaks();
        codes.into_iter().filter_map(|code| Tiebreak::among(&known, code).ok()).collect()
    }
}
