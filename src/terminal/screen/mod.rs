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

use super::Sitting;

/// How often a running clock is redrawn.
const TICK: Duration = Duration::from_millis(100);

/// Plays until the person quits or the terminal goes away.
///
/// # Errors
/// If the terminal or the store fails.
pub async fn run(sitting: &Sitting, colours: Colours) -> anyhow::Result<()> {
    let mut borrowed = BorrowedTerminal::take()?;
    let mut changes = sitting.live.changes();
    let mut events = read_events();
    let mut screen = Screen::new(sitting.clone(), colours);
    while !screen.wants_to_quit() {
        screen.refresh();
        borrowed.0.draw(|frame| screen.draw(frame))?;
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

/// Reads on a thread of its own, so that keys answer whatever else is going on.
fn read_events() -> mpsc::UnboundedReceiver<Event> {
    let (sender, receiver) = mpsc::unbounded_channel();
    std::thread::spawn(
        move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {},
    );
    receiver
}

/// Gives the terminal back as it was on every way out: a return, a panic, or being cancelled.
struct BorrowedTerminal(std::mem::ManuallyDrop<DefaultTerminal>);

impl BorrowedTerminal {
    fn take() -> io::Result<Self> {
        // The terminal's own `drop` reports to standard error, which panics once the window is closed.
        let borrowed = Self(std::mem::ManuallyDrop::new(ratatui::try_init()?));
        execute!(stdout(), EnableMouseCapture)?;
        Ok(borrowed)
    }
}

impl Drop for BorrowedTerminal {
    fn drop(&mut self) {
        // There is nothing to restore, and nobody to tell, if the terminal has gone.
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = self.0.show_cursor();
        let _ = ratatui::try_restore();
    }
}
