//! Lets a command end its engines before it ends itself.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::search::Stop;

/// A flag that a signal to stop raises, instead of ending the process.
pub fn interruption() -> io::Result<Stop> {
    let (flag, mut signals) = (Arc::<AtomicBool>::default(), vec![SIGINT, SIGTERM]);
    #[cfg(unix)]
    signals.extend(heeds_hang_up().then_some(libc::SIGHUP));
    for signal in signals {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    Ok(flag.into())
}

/// False under `nohup`, until the signal is caught.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn heeds_hang_up() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new one the call only fills in the old.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut current);
        current.sa_sigaction != libc::SIG_IGN
    }
}

#[cfg(not(unix))]
pub fn heeds_hang_up() -> bool {
    true
}
