//! Keys and the mouse.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::Screen;
use super::state::PromotionChoice;
use crate::contract::Cell;
use crate::services::ServiceError;
use crate::terminal::command::Command;

const MAX_TYPED_CHARS: usize = 40;

impl Screen {
    /// Handles a key, a mouse event or a change of size.
    ///
    /// # Errors
    /// If the store fails.
    pub async fn handle(&mut self, event: Event) -> Result<(), ServiceError> {
        let command = match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.on_key(key),
            Event::Mouse(mouse) => self.on_mouse(mouse),
            _ => None,
        };
        let (session, table) = (&self.session, &self.table);
        match command {
            None => {}
            Some(Command::Quit) => self.is_quitting = true,
            Some(Command::Moves) => self.popup = Some(session.legal_moves(table).into()),
            Some(Command::Help) => {
                self.popup = Some(
                    format!("{}\n\n{}", session.help(table), session.language.text("help-keys"))
                        .into(),
                );
            }
            Some(Command::Hint { names_move }) => {
                let step = self.hints.advance(table, names_move);
                self.message = session.language.text("hint-coming");
                self.hint = Some(Box::pin(session.clone().hint(step)));
            }
            Some(Command::Move(_)) if self.viewed_ply.is_some() => self.message.clear(),
            Some(command) => {
                let done = session.perform(command).await;
                self.refresh();
                self.view_ply(usize::MAX);
                self.message =
                    done.map_or_else(|error| self.session.explain(error), |()| Ok(String::new()))?;
            }
        }
        Ok(())
    }

    fn on_key(&mut self, key: KeyEvent) -> Option<Command> {
        let code = match (key.modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c' | 'd')) => return Some(Command::Quit),
            // Some terminals send these for the keys of the same meaning.
            (KeyModifiers::CONTROL, KeyCode::Char('h')) => KeyCode::Backspace,
            (KeyModifiers::CONTROL, KeyCode::Char('j')) => KeyCode::Enter,
            (KeyModifiers::CONTROL, KeyCode::Char('u' | 'w')) => KeyCode::Esc,
            (KeyModifiers::CONTROL | KeyModifiers::ALT, _) => return None,
            (_, code) => code,
        };
        if self.is_too_small {
            return None;
        }
        if let Some(popup) = &mut self.popup {
            match code {
                KeyCode::Up | KeyCode::PageUp => popup.scroll = popup.scroll.saturating_sub(1),
                KeyCode::Down | KeyCode::PageDown => popup.scroll = popup.scroll.saturating_add(1),
                _ => self.popup = None,
            }
            // A character that could begin a move or a command closes the popup and is also typed.
            if !matches!(code, KeyCode::Char(c) if c.is_alphanumeric() || c == '-') {
                return None;
            }
        }
        match code {
            KeyCode::Left => self.step_cursor(-1, 0),
            KeyCode::Right => self.step_cursor(1, 0),
            KeyCode::Up => self.step_cursor(0, -1),
            KeyCode::Down => self.step_cursor(0, 1),
            KeyCode::PageUp | KeyCode::Char('[') => {
                self.view_ply(self.shown_plies().saturating_sub(1))
            }
            KeyCode::PageDown | KeyCode::Char(']') => self.view_ply(self.shown_plies() + 1),
            KeyCode::Home => self.view_ply(0),
            KeyCode::End => self.view_ply(usize::MAX),
            KeyCode::Tab => self.is_flipped = !self.is_flipped,
            KeyCode::Esc => {
                self.typed.clear();
                self.message.clear();
                self.view_ply(usize::MAX);
            }
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Enter | KeyCode::Char(' ') if self.typed.is_empty() => {
                // The first Enter only shows the cursor, so that a stray one doesn't play on a
                // hidden cursor.
                let was_shown = std::mem::replace(&mut self.shows_cursor, true);
                return was_shown.then(|| self.press(self.cursor))?;
            }
            KeyCode::Char('?') if self.typed.is_empty() => return Some(Command::Help),
            KeyCode::Enter => return self.submit(),
            KeyCode::Char(c) if !c.is_control() && self.typed.chars().count() < MAX_TYPED_CHARS => {
                self.typed.push(c)
            }
            _ => {}
        }
        None
    }

    fn on_mouse(&mut self, mouse: MouseEvent) -> Option<Command> {
        let cell = self.geometry.as_ref()?.cell_at(Position::new(mouse.column, mouse.row));
        match mouse.kind {
            MouseEventKind::ScrollUp => self.view_ply(self.shown_plies().saturating_sub(1)),
            MouseEventKind::ScrollDown => self.view_ply(self.shown_plies() + 1),
            MouseEventKind::Down(MouseButton::Left) if self.popup.take().is_none() => {
                return self.press(cell?);
            }
            // A piece that is let go on another cell was dragged there.
            MouseEventKind::Up(MouseButton::Left)
                if self.choices.is_empty() && self.selected.is_some() && self.selected != cell =>
            {
                return self.press(cell?);
            }
            _ => {}
        }
        None
    }

    fn submit(&mut self) -> Option<Command> {
        self.shows_cursor = false;
        let line = std::mem::take(&mut self.typed);
        Command::parse(&line, self.table.play().game().layout()).unwrap_or_else(|cause| {
            self.message = self.session.say(&cause);
            None
        })
    }

    fn step_cursor(&mut self, right: isize, down: isize) {
        self.shows_cursor = true;
        let facing = if self.is_flipped { -1 } else { 1 };
        self.cursor =
            self.neighbour(self.cursor, right * facing, down * facing).unwrap_or(self.cursor);
    }

    fn neighbour(&self, cell: Cell, right: isize, down: isize) -> Option<Cell> {
        let game = self.table.play().game();
        let (column, row) = game.layout().coordinates(cell);
        game.layout().cell(column.checked_add_signed(right)?, row.checked_add_signed(down)?)
    }

    fn press(&mut self, cell: Cell) -> Option<Command> {
        self.cursor = cell;
        self.message.clear();
        if !self.choices.is_empty() {
            let chosen = self.choices.drain(..).find(|choice| choice.cell == cell);
            self.deselect();
            return chosen.map(|choice| Command::Move(choice.id));
        }
        let matching: Vec<_> =
            self.available_gestures().filter(|(_, gesture)| gesture.to == cell).collect();
        let game = self.table.play().game();
        match matching[..] {
            [(option, _)] => return Some(Command::Move(option.id.clone())),
            // The illegal move is sent anyway, so that the referee explains why it is illegal.
            [] if !game.layout().sliding && self.viewed_ply.is_none() => {
                return Some(Command::Move(game.layout().name(cell)));
            }
            [] => {
                let mut gestures = self.options.iter().flat_map(|option| &option.gestures);
                let can_move = gestures.any(|gesture| gesture.from == Some(cell));
                self.selected = Some(cell).filter(|_| can_move && self.selected != Some(cell));
            }
            _ => {
                let inward = if game.layout().coordinates(cell).1 == 0 { 1 } else { -1 };
                let choices = matching.iter().zip(0..).filter_map(|((option, gesture), rank)| {
                    let cell = self.neighbour(cell, 0, rank * inward)?;
                    Some(PromotionChoice { cell, piece: gesture.choice?, id: option.id.clone() })
                });
                self.choices = choices.collect();
                self.message = self.session.language.text("choose-piece");
            }
        }
        None
    }
}
