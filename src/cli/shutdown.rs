//! The signals that end a process. Each is caught from the call on, and not before.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

/// Completes when the process is asked to stop.
///
/// # Errors
/// If the system won't deliver signals.
pub fn interrupted() -> io::Result<impl Future<Output = ()> + Send + 'static> {
    #[cfg(unix)]
    return either(SignalKind::interrupt(), SignalKind::terminate());
    #[cfg(windows)]
    return tokio::signal::windows::ctrl_c().map(|mut signal| async move {
        signal.recv().await;
    });
}

/// Completes when the terminal goes away or quits. A server doesn't ask, so that `nohup` works.
///
/// # Errors
/// If the system won't deliver signals.
#[cfg(feature = "terminal")]
pub fn hung_up() -> io::Result<impl Future<Output = ()> + Send + 'static> {
    #[cfg(unix)]
    return either(SignalKind::hangup(), SignalKind::quit());
    #[cfg(windows)]
    return tokio::signal::windows::ctrl_close().map(|mut signal| async move {
        signal.recv().await;
    });
}

#[cfg(unix)]
fn either(one: SignalKind, other: SignalKind) -> io::Result<impl Future<Output = ()>> {
    let (mut one, mut other) = (signal(one)?, signal(other)?);
    Ok(async move {
        tokio::select! {
            _ = one.recv() => {}
            _ = other.recv() => {}
        }
    })
}
