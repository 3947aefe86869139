use plywood::language::Language;
use plywood::rules::BySide;
use plywood::search::Level;
use plywood::services::tables::{NewTable, Pace};
use plywood::services::{Options, Services, Storage};
use plywood::table::{Action, Name, Player, Policy, Seat, Sender, Submission, Venue};
use plywood::terminal::Session;
use plywood::terminal::screen::{Colours, Screen};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::style::Color;

struct Console {
    session: Session,
    screen: Screen,
    size: (u16, u16),
}

impl Console {
    async fn new(game: &str, colours: Colours, adjust: impl FnOnce(&mut NewTable)) -> Self {
        let store = Storage::in_memory().await.unwrap();
        // The computer takes for ever, so that what happens while it thinks can be tested.
        let pace = Pace { reply: std::time::Duration::from_secs(3600), ..Pace::default() };
        let services =
            Services::start(&store, Options::new(Venue::Terminal(1), pace)).await.unwrap();
        let guest = services.people.owner().await.unwrap().id;
        let seats = BySide::from_fn(|_| Seat::from(Player::Person(guest.clone())));
        let mut new = NewTable {
            invited: None,
            game: game.into(),
            position: None,
            balanced: false,
            opening: None,
            line: None,
            seats,
            policy: Policy::PRACTICE,
            clock: None,
            maker: guest.clone(),
            listed: false,
            seed: None,
        };
        adjust(&mut new);
        let live = services.tables.create(new).await.unwrap();
        let session =
            Session { engines: services.engines, live, guest, language: Language::ENGLISH };
        Self { screen: Screen::new(session.clone(), colours), session, size: (62, 13) }
    }

    fn buffer(&mut self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        self.screen.refresh();
        terminal.draw(|frame| self.screen.draw(frame)).unwrap().buffer.clone()
    }

    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    async fn press(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.screen.handle(Event::Key(key.into())).await.unwrap();
        }
    }

    async fn enter(&mut self, lines: &str) {
        let keys = lines.chars().map(|c| if c == '|' { KeyCode::Enter } else { KeyCode::Char(c) });
        self.press(&keys.chain([KeyCode::Enter]).collect::<Vec<_>>()).await;
    }

    async fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.buffer();
        let event = MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE };
        self.screen.handle(Event::Mouse(event)).await.unwrap();
    }

    fn moves(&self) -> Vec<String> {
        self.session.live.snapshot().state().moves
    }
}

const DOWN: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
const UP: MouseEventKind = MouseEventKind::Up(MouseButton::Left);

#[tokio::test]
async fn without_colour_brackets_and_dots_say_everything() {
    let mut player =
        Console::new("chess", Colours::Off, |new| new.clock = Some("5+0".parse().unwrap())).await;
    player.enter("e4").await;
    player.mouse(DOWN, (23, 0)).await;
    let expected = "
  8  r  n  b  q  k  b {n} r   ▸ Black
  7  p  p  p  p  p  p  p  p                              5:00
  6  ·  ·  ·  ·  ·  •  ·  •   ┌ Chess ───────────────────────┐
  5  ·  ·  ·  ·  ·  ·  ·  ·   │   1.  e4                     │
  4  ·  ·  ·  · [P] ·  ·  ·   │                              │
  3  ·  ·  ·  ·  ·  ·  ·  ·   │                              │
  2  P  P  P  P [·] P  P  P   └──────────────────────────────┘
  1  R  N  B  Q  K  B  N  R     White
     a  b  c  d  e  f  g  h                              5:00
Black to move

>
? help · ^C quit · Click, type, or arrows+Enter · [ ] back, fo
";
    assert_eq!(player.text(), expected[1..]);
    assert!(
        player
            .buffer()
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
}

#[tokio::test]
async fn the_board_scales_with_the_window_or_says_that_it_is_too_small() {
    for item in plywood::games::menu() {
        let mut player = Console::new(item.name, Colours::On, |_| {}).await;
        let mut coloured = Vec::new();
        for size in [(0, 0), (1, 1), (40, 10), (80, 24), (130, 50), (250, 90)] {
            player.size = size;
            coloured.push(
                player.buffer().content.iter().filter(|cell| cell.bg != Color::Reset).count(),
            );
            assert_eq!(player.text().contains("too small"), size == (40, 10));
        }
        assert!(
            coloured[2..].is_sorted_by(|smaller, larger| smaller < larger),
            "{}: {coloured:?}",
            item.name
        );
    }
}

#[tokio::test]
async fn wide_characters_leave_the_frame_in_line() {
    let mut player = Console::new("othello", Colours::On, |new| {
        new.seats.second.name = Name::parse(&"さくら".repeat(9)).unwrap()
    })
    .await;
    let buffer = player.buffer();
    assert_eq!(buffer[(32, 0)].symbol(), "さ");
    assert_eq!(buffer[(34, 0)].symbol(), "く");
    assert_eq!((buffer[(30, 2)].symbol(), buffer[(61, 2)].symbol()), ("┌", "┐"));
    assert_eq!(player.text().matches('•').count(), 4);
}

#[tokio::test]
async fn moves_are_made_by_arrows_clicks_drags_and_typing() {
    use KeyCode::{Down, Enter, Up};
    let mut player = Console::new("chess", Colours::Off, |_| {}).await;
    player.press(&[Down, Down, Enter, Up, Up, Enter]).await;
    for (kind, place) in
        [(DOWN, (14, 1)), (UP, (14, 1)), (DOWN, (14, 3)), (DOWN, (17, 4)), (UP, (14, 3))]
    {
        player.mouse(kind, place).await;
    }
    player.enter("qxd5|Ke9").await;
    assert_eq!(player.moves(), ["e2e4", "d7d5", "e4d5", "d8d5"]);
    assert!(player.text().contains("“Ke9” is not a move"));
}

#[tokio::test]
async fn a_promotion_is_chosen_on_the_board() {
    let mut player = Console::new("chess", Colours::Off, |new| {
        new.position = Some("8/1P6/8/7k/8/8/8/4K3 w".into())
    })
    .await;
    for (kind, place) in [(DOWN, (8, 1)), (UP, (8, 0))] {
        player.mouse(kind, place).await;
    }
    assert!(["{Q}", "{N}", "{R}", "{B}"].iter().all(|choice| player.text().contains(choice)));
    player.mouse(DOWN, (8, 2)).await;
    assert_eq!(player.moves(), ["b7b8r"]);
}

#[tokio::test]
async fn keys_answer_while_the_computer_thinks() {
    let mut player = Console::new("chess", Colours::Off, |new| {
        new.seats.second = Player::Computer(Level::MIDDLING).into()
    })
    .await;
    player.enter("e4").await;
    assert!(player.text().contains("The computer is thinking"));
    player.press(&[KeyCode::Tab, KeyCode::Char('[')]).await;
    assert!(player.text().starts_with("  1  R  N  B  K  Q  B  N  R"));
    assert!(player.text().contains("Looking back") && !player.text().contains("[P]"));
    player.enter("undo").await;
    assert!(player.moves().is_empty());
    player.size = (80, 24);
    player.press(&[KeyCode::Char('?')]).await;
    assert!(player.text().contains("redo [N]") && player.text().contains("Esc closes it"));
    player.enter("quit").await;
    assert!(player.screen.wants_to_quit());
}

#[tokio::test]
async fn a_result_replaces_an_old_refusal() {
    let mut player = Console::new("chess", Colours::Off, |_| {}).await;
    player.enter("e4|xx").await;
    let resign = Submission::new(0, Action::Resign);
    player.session.live.act(Sender::Guest(player.session.guest.clone()), resign).await.unwrap();
    assert!(player.text().contains("White wins. Resignation."));
}

#[tokio::test]
async fn a_line_typed_over_a_popup_keeps_its_first_character() {
    let mut player = Console::new("tictactoe", Colours::Off, |_| {}).await;
    player.enter("a1|b1|moves|-1 -1").await;
    assert_eq!(player.moves(), ["a1"]);
}

#[tokio::test]
async fn nothing_is_played_on_a_board_that_is_not_shown() {
    let mut player = Console::new("chess", Colours::Off, |_| {}).await;
    player.enter("e4|[e5").await;
    assert!(player.text().contains("Looking back"));
    player.press(&[KeyCode::End]).await;
    player.size = (20, 5);
    player.buffer();
    player.enter("e5").await;
    assert_eq!(player.moves(), ["e2e4"]);
}

#[tokio::test]
async fn an_opening_rule_shows_its_step_its_choices_and_the_offered_moves() {
    let rule = |new: &mut NewTable| new.opening = Some("soosyrv8".into());
    let mut player = Console::new("renju", Colours::Off, rule).await;
    player.size = (84, 24);
    player.enter("h8").await;
    let text = player.text();
    assert!(text.contains("▸ Black") && text.contains("within the central 3×3"), "{text}");
    assert_eq!(text.matches('•').count(), 8);
    player.enter("h9|j10").await;
    assert!(player.text().contains("keep (Stay White), swap (Swap to Black)"));
    player.enter("keep|i9|2|keep|g7|g8").await;
    let text = player.text();
    assert!(text.contains("Pick the marked move") && text.matches("?•?").count() == 2, "{text}");
    player.press(&[KeyCode::Left, KeyCode::Enter]).await;
    assert_eq!(player.moves(), ["h8", "h9", "j10", "i9", "g8"]);
}
