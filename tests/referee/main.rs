//! The referee, and the host around it, on clocks that the tests control.

mod clocks;
mod etiquette;
#[cfg(feature = "services")]
mod outages;
mod random;
mod scene;
mod seats;
mod takebacks;
