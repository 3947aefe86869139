//! The last four fields of a FEN, as the controls of an editor.

use super::{Setup, Variant};
use crate::contract::{Control, Field, FieldValues};
use crate::games::chess::view::side_name;
use crate::games::chess::{Bitboard, Role, Square};
use crate::language::Message;
use crate::rules::Side;

const EN_PASSANT: &str = "en_passant";
const HALFMOVE_CLOCK: &str = "halfmove_clock";
const MOVE_NUMBER: &str = "move_number";

impl Setup {
    /// The rights that its pieces allow, and its counters.
    pub(in crate::games::chess) fn fields(&self, variant: Variant) -> Vec<Field> {
        let castling = Side::BOTH.into_iter().flat_map(|side| {
            let rooks = self.board.pieces(side, Role::Rook).into_iter();
            rooks.filter_map(move |rook| self.castling_field(side, rook, variant))
        });
        let counters = [
            counter_field(MOVE_NUMBER, "chess-field-move-number", self.move_number, 1),
            counter_field(HALFMOVE_CLOCK, "chess-field-halfmove-clock", self.halfmove_clock, 0),
        ];
        castling.chain(self.en_passant_field(variant)).chain(counters).collect()
    }

    /// The same pieces and turn, with these rights and counters.
    pub(in crate::games::chess) fn with_fields(
        self,
        values: &FieldValues,
    ) -> Result<Self, Message> {
        let value = |name: &str| values.get(name).filter(|value| !value.is_empty());
        let counter = |name, usual| {
            value(name).map_or(Ok(usual), |text| {
                text.parse().map_err(|_| Message::new("chess-fen-counter").quoting("text", text))
            })
        };
        let rooks = self.board.role(Role::Rook).into_iter();
        Ok(Self {
            castling_rooks: rooks.filter(|&rook| value(&castling_name(rook)).is_some()).collect(),
            en_passant: value(EN_PASSANT).and_then(|name| Square::from_name(name.as_bytes())),
            halfmove_clock: counter(HALFMOVE_CLOCK, 0)?,
            move_number: counter(MOVE_NUMBER, 1)?,
            ..self
        })
    }

    fn castling_field(&self, side: Side, rook: Square, variant: Variant) -> Option<Field> {
        let granted = Self { castling_rooks: rook.bit(), ..*self }.validate(variant).ok()?;
        granted.setup().castling_rooks.intersects(rook.bit()).then(|| Field {
            name: castling_name(rook),
            label: Message::new("chess-field-castling")
                .with("side", side_name(side))
                .with("square", rook.to_string()),
            value: if self.castling_rooks.intersects(rook.bit()) { "on" } else { "" }.to_owned(),
            control: Control::Checkbox,
        })
    }

    fn en_passant_field(&self, variant: Variant) -> Option<Field> {
        let kept = |target| {
            Self { en_passant: Some(target), ..*self }.validate(variant).ok()?.setup().en_passant
        };
        let targets = Bitboard::rank_for(!self.turn, 2).into_iter().filter_map(kept);
        let options: Vec<_> = targets.map(|target| target.to_string()).collect();
        (!options.is_empty()).then(|| Field {
            name: EN_PASSANT.to_owned(),
            label: Message::new("chess-field-en-passant"),
            value: self.en_passant.map(|target| target.to_string()).unwrap_or_default(),
            control: Control::Select { options },
        })
    }
}

fn castling_name(rook: Square) -> String {
    format!("castling_{rook}")
}

fn counter_field(name: &str, label: &'static str, value: u16, min: u32) -> Field {
    Field {
        name: name.to_owned(),
        label: Message::new(label),
        value: value.to_string(),
        control: Control::Number { min, max: u16::MAX.into() },
    }
}
