//! The full-screen mode.

mod board;
mod draw;
mod geometry;
mod input;
mod state;

use std::io::{self, stdout};
use std::time::Duration;

use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::execute;
use tokio::sync::mpsc;

pub use state::{Colours, Screen};

use super::Session;

/// How often a running clock is redrawn.
const TICK: Duration = Duration::from_millis(100);

/// Plays until the person quits or the terminal goes away.
///
/// # Errors
/// If the terminal or the store fails.
pub async fn run(session: &Session, colours: Colours) -> anyhow::Result<()> {
    let mut guard = TerminalGuard::take()?;
    let mut changes = session.live.changes();
    let mut events = read_events();
    let mut screen = Screen::new(session.clone(), colours);
    while !screen.wants_to_quit() {
        screen.refresh();
        guard.0.draw(|frame| screen.draw(frame))?;
        let is_ticking = screen.table.running_clock().is_some();
        tokio::select! {
            event = events.recv() => {
                let Some(event) = event else { break };
                screen.handle(event).await?;
            }
            () = changes.next() => {}
            () = screen.receive_hint() => {}
            () = tokio::time::sleep(TICK), if is_ticking => {}
        }
    }
    Ok(())
}

/// Reads on a thread of its own, so that keys respond while other work is going on.
fn read_events() -> mpsc::UnboundedReceiver<Event> {
    let (sender, receiver) = mpsc::unbounded_channel();
    std::thread::spawn(
        move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {},
    );
    receiver
}

/// Restores the terminal when it is dropped: on a return, a panic or a cancellation.
struct TerminalGuard(std::mem::ManuallyDrop<DefaultTerminal>);

impl TerminalGuard {
    fn take() -> io::Result<Self> {
        // The terminal's own `drop` reports to standard error, which panics once the window is closed.
        let guard = Self(std::mem::ManuallyDrop::new(ratatui::try_init()?));
        execute!(stdout(), EnableMouseCapture)?;
        Ok(guard)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        // Errors are ignored, because they mean that the terminal has closed.
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = self.0.show_cursor();
        let _ = ratatui::try_restore();
    }
}
