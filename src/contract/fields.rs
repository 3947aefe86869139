//! What a position holds besides its pieces and the side to move, as an editor shows it.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::language::Message;

/// One such part of a position: a right to castle, say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its key in [`FieldValues`].
    pub name: String,
    /// What a person calls it.
    pub label: Message,
    /// Its value. An empty one means off, or none.
    pub value: String,
    /// How it is changed.
    pub control: Control,
}

/// The value of each field, by name. A field that is left out is empty.
pub type FieldValues = BTreeMap<String, String>;

/// The values that a field can take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema), schema(as = FieldControl))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Control {
    /// It is on if its value is not empty.
    Checkbox,
    /// One of a list, or none.
    Select {
        /// The values, which are shown as they are.
        options: Vec<String>,
    },
    /// A whole number.
    Number {
        /// The least.
        min: u32,
        /// The greatest.
        max: u32,
    },
}
