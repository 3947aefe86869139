use super::{Player, Table};
use crate::contract::{record_of, tag_result};
use crate::games;
use crate::language::Message;
use crate::record::tags::{self, Verdict};
use crate::record::{Record, Tags};
use crate::rules::{Side, Termination};

impl Table {
    /// The game so far, as other programs would keep it. `began` is in milliseconds since 1970.
    ///
    /// # Errors
    /// If it is longer than a record can be.
    pub fn record(&self, began: u64) -> Result<Record, Message> {
        let (family, _) = games::find_with_family(&self.setup().game)?;
        let mut tags = Tags::default();
        tags.set("Site", "Plywood");
        tags.set_date(began);
        for (side, tag) in Side::BOTH.into_iter().zip(family.player_tags) {
            let seat = &self.seats()[side];
            match (&seat.name, seat.player.strength()) {
                (Some(name), _) => tags.set(tag, name.as_str()),
                (None, Some(strength)) => tags.set(tag, strength.name()),
                (None, None) => {}
            }
            if seat.is_bot() {
                tags.set(&format!("{tag}Title"), "BOT");
            }
            if let Player::Persona(persona) = seat.player {
                tags.set(&format!("{tag}Elo"), persona.elo.to_string());
            }
        }
        if !self.setup().given.is_empty() {
            tags.set(tags::GIVEN, self.setup().given.len().to_string());
        }
        if let Some(opening) = self.opening() {
            opening.tag(&mut tags);
        }
        if let Some(control) = self.setup().clock {
            let seconds = |time: super::Millis| time.0 as f64 / 1000.0;
            tags.set(
                "TimeControl",
                format!("{}+{}", seconds(control.base), seconds(control.increment)),
            );
        }

        let mut record = record_of(self.play(), tags)?;
        for (ply, node) in record.nodes().skip(1).enumerate() {
            if let Some(time) = self.clock_after_move(ply) {
                record.notes_mut(node).clock_ms = Some(time.0);
            }
        }
        if let Some(outcome) = self.outcome().filter(|outcome| !outcome.is_void()) {
            tag_result(self.play(), &mut record.tags);
            record.tags.set_verdict(Verdict(outcome.winner));
            let reason = if outcome.reason == Termination::Time {
                tags::TIME_FORFEIT.into()
            } else {
                outcome.reason.code().replace('_', " ")
            };
            record.tags.set(tags::TERMINATION, reason);
        } else if self.outcome().is_some() {
            // PGN's word for a game that was called off, whose result stays `*`.
            record.tags.set(tags::TERMINATION, "abandoned");
        }
        Ok(record)
    }
}
