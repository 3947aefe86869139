//! Catches signals, so that a command can stop its engines before it exits.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};

use crate::search::Stop;

/// A flag that SIGINT, SIGTERM or SIGHUP raises, instead of ending the process.
pub fn interruption() -> io::Result<Stop> {
    let (flag, signals) = (Arc::<AtomicBool>::default(), [SIGINT, SIGTERM]);
    #[cfg(unix)]
    let signals = signals.into_iter().chain(is_sighup_enabled().then_some(libc::SIGHUP));
    for signal in signals {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    Ok(flag.into())
}

/// Whether SIGHUP is not ignored. It is false under `nohup`, as long as no handler has been
/// installed.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn is_sighup_enabled() -> bool {
    // SAFETY: zeros are a valid `sigaction`, and without a new one the call only fills in the old.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &raw mut current);
        current.sa_sigaction != libc::SIG_IGN
    }
}

#[cfg(not(unix))]
pub fn is_sighup_enabled() -> bool {
    true
}
