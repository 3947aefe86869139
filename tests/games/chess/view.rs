use plywood::contract::{Cell, Gesture, Mark, MarkKind, Playthrough};

use super::{START, after, begin};

fn names(game: &dyn Playthrough, gestures: &[Gesture]) -> Vec<String> {
    let name = |cell| game.game().layout().name(cell);
    let describe = |gesture: &Gesture| {
        let choice: String = gesture.choice.iter().map(|piece| piece.letter).collect();
        format!("{}{}{choice}", name(gesture.from.unwrap()), name(gesture.to))
    };
    gestures.iter().map(describe).collect()
}

fn gestures(game: &str, fen: &str, notation: &str) -> Vec<String> {
    let game = begin(game, fen);
    let options = game.options().into_iter().filter(|option| option.notation.starts_with(notation));
    names(&*game, &options.flat_map(|option| option.gestures).collect::<Vec<_>>())
}

#[test]
fn castling_never_shares_a_gesture_with_a_king_step() {
    assert_eq!(gestures("chess", "k7/8/8/8/8/8/8/4K2R w K", "O-O"), ["e1g1", "e1h1"]);
    assert_eq!(gestures("chess960", "k7/8/8/8/8/8/8/4K2R w K", "O-O"), ["e1h1", "e1g1"]);
    assert_eq!(gestures("chess960", "k7/8/8/8/8/8/8/5K1R w K", "O-O"), ["f1h1"]);
    assert_eq!(gestures("chess960", "k7/8/8/8/8/8/8/6KR w K", "O-O"), ["g1h1"]);
    assert_eq!(gestures("chess960", "k7/8/8/8/8/8/8/4K1R1 w K", "O-O"), ["e1g1"]);
}

#[test]
fn promotions_offer_the_queen_first() {
    let offered = gestures("chess", "8/4P3/8/8/8/k7/8/K7 w", "e8");
    assert_eq!(offered, ["e7e8Q", "e7e8N", "e7e8R", "e7e8B"]);
}

#[test]
fn the_scene_shows_check_and_the_material_difference() {
    let scene = after("r3k3/p7/8/1B6/8/8/PPP5/KN6 b", "").scene_at(0);
    assert_eq!(scene.marks, [Mark { cell: Cell(4), kind: MarkKind::Danger }]);
    let tally = scene.tally.map(|tally| {
        (tally.captured.iter().map(|piece| piece.letter).collect::<String>(), tally.lead)
    });
    assert_eq!(tally.first, ("ppnb".to_owned(), Some(3)));
    assert_eq!(tally.second, ("R".to_owned(), None));
}

#[test]
fn premoves_follow_geometry_alone() {
    let game = after(START, "e4");
    let premoves = names(&*game, &game.premoves());
    for expected in ["e4d5", "e4e5", "d2d4", "a1a8", "d1d2", "e1g1", "e1h1", "e1c1"] {
        assert!(premoves.iter().any(|premove| premove == expected), "{expected}");
    }
    for unexpected in ["e4e6", "e7e5", "b1b3"] {
        assert!(premoves.iter().all(|premove| premove != unexpected), "{unexpected}");
    }
    let game = after("8/P7/8/8/8/k7/8/K7 b", "");
    assert!(names(&*game, &game.premoves()).contains(&"a7b8N".to_owned()));
}
