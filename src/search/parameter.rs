//! The constants of a search that `plywood tune` can vary.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

/// A constant of a search. In a build with the `train` feature it can be changed for the whole
/// process; in any other, the compiler sees its value.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// Its module's path and its name.
    pub(crate) path: &'static str,
    /// The value in the source.
    pub default: i32,
    /// The least value that it may be given.
    pub min: i32,
    /// The greatest.
    pub max: i32,
    pub(crate) current: &'static AtomicI32,
}

impl Parameter {
    /// Its name after its module's, as in `razoring::MARGIN`.
    pub fn name(self) -> &'static str {
        self.path.rmatch_indices("::").nth(1).map_or(self.path, |(at, _)| &self.path[at + 2..])
    }

    /// Its value.
    #[inline(always)]
    pub fn get(self) -> i32 {
        if cfg!(feature = "train") { self.current.load(Relaxed) } else { self.default }
    }

    /// Changes its value, unless the new one is out of its range.
    #[cfg(feature = "train")]
    pub fn set(self, value: i32) -> Option<()> {
        (self.min..=self.max).contains(&value).then(|| self.current.store(value, Relaxed))
    }
}

/// Declares a module's [`Parameter`]s, each as `NAME = VALUE, MIN..=MAX;`, and `PARAMETERS`, which
/// lists them.
macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal, $min:literal..=$max:literal;)*) => {
        $(
            $(#[$doc])*
            pub const $name: $crate::search::Parameter = {
                static CURRENT: std::sync::atomic::AtomicI32 = std::sync::atomic::AtomicI32::new($value);
                assert!($min <= $value && $value <= $max);
                $crate::search::Parameter {
                    path: concat!(module_path!(), "::", stringify!($name)),
                    default: $value,
                    min: $min,
                    max: $max,
                    current: &CURRENT,
                }
            };
        )*
        pub const PARAMETERS: &[$crate::search::Parameter] = &[$($name),*];
    };
}
pub(crate) use parameters;
