//! What every game in the registry must do, checked over seeded random games.

use std::collections::HashSet;

use plywood::contract::{Effect, Piece, Playthrough};
use plywood::games;
use plywood::language::{Language, Message};
use plywood::rules::Side;
use plywood::search::{Level, Request};

const ODD_SIZES: [&str; 6] =
    ["mnk:3x26x3", "mnk:26x3x4", "mnk:26x26x4", "tictactoe:6", "gomoku:5", "gomoku-exact:7"];
const GAMES_OF_EACH: u64 = 3;
const TABLE_BYTES: usize = 1 << 16;

fn names() -> impl Iterator<Item = &'static str> {
    games::menu().flat_map(|item| item.variants.iter().copied().chain([item.name])).chain(ODD_SIZES)
}

fn begin(name: &str, position: Option<&str>, seed: u64) -> Box<dyn Playthrough> {
    let play = games::find(name).and_then(|game| game.begin(position, seed));
    play.unwrap_or_else(|refusal| panic!("{name} from {position:?}: {refusal}"))
}

/// Random games played to their ends, each with a label that says how to repeat it.
fn finished_games() -> impl Iterator<Item = (String, Box<dyn Playthrough>)> {
    let play_out = |name, seed| {
        let (mut play, mut dice) = (begin(name, None, seed), fastrand::Rng::with_seed(seed));
        while play.outcome().is_none() {
            play.play(&dice.choice(play.legal()).expect("a game that goes on has a move")).unwrap();
        }
        (format!("{name} with seed {seed}"), play)
    };
    names().flat_map(move |name| (0..GAMES_OF_EACH).map(move |seed| play_out(name, seed)))
}

/// Checks each position of those games in which a player had a choice, and the last.
fn at_every_position(check: impl Fn(&dyn Playthrough, &str)) {
    for (label, mut play) in finished_games() {
        loop {
            check(&*play, &format!("{label} at {}", position(&*play)));
            if play.shift(-1).is_err() {
                break;
            }
        }
    }
}

fn position(play: &dyn Playthrough) -> String {
    play.position_at(play.plies())
}

fn board(play: &dyn Playthrough) -> Vec<Option<Piece>> {
    play.board_at(play.plies())
}

fn apply(mut board: Vec<Option<Piece>>, effects: &[Effect], label: &str) -> Vec<Option<Piece>> {
    for (cell, piece) in effects.iter().filter_map(|effect| effect.from) {
        assert_eq!(board[usize::from(cell.0)].take(), Some(piece), "{label}: {effects:?}");
    }
    for (cell, piece) in effects.iter().filter_map(|effect| effect.to) {
        assert_eq!(board[usize::from(cell.0)].replace(piece), None, "{label}: {effects:?}");
    }
    board
}

fn assert_has_words(message: &Message) {
    for language in Language::all() {
        let words = language.say(message);
        let is_whole = !words.is_empty() && words != message.id() && !words.contains('{');
        assert!(is_whole, "{} in {} is {words:?}", message.id(), language.tag());
    }
}

#[test]
fn a_game_is_found_by_its_own_name_however_it_is_typed() {
    for name in names() {
        let own = games::find(name).unwrap().name();
        assert_eq!(games::find(&format!(" {} ", own.to_uppercase())).unwrap().name(), own);
    }
}

#[test]
fn a_move_is_known_by_its_id_and_by_its_notation() {
    at_every_position(|play, label| {
        let options = play.options();
        assert!(options.iter().map(|option| &option.id).eq(&play.legal()), "{label}");
        for option in options {
            assert_eq!(play.identify(&option.id).as_ref(), Ok(&option.id), "{label}");
            assert_eq!(play.identify(&option.notation).as_ref(), Ok(&option.id), "{label}");
        }
    });
}

#[test]
fn no_two_moves_share_an_id_or_a_gesture() {
    at_every_position(|play, label| {
        let (mut ids, mut gestures) = (HashSet::new(), HashSet::new());
        for option in play.options() {
            assert!(ids.insert(option.id.clone()), "{label}: {} twice", option.id);
            assert!(!option.gestures.is_empty(), "{label}: no way to make {}", option.id);
            for gesture in option.gestures {
                let key = (gesture.from, gesture.to, gesture.choice.map(|piece| piece.id));
                assert!(gestures.insert(key), "{label}: {gesture:?} twice");
            }
        }
    });
}

#[test]
fn a_position_is_read_back_from_its_text() {
    at_every_position(|play, label| {
        let copy = begin(&play.game().name(), Some(&position(play)), 0);
        assert_eq!(position(&*copy), position(play), "{label}");
        assert_eq!((board(&*copy), copy.turn()), (board(play), play.turn()), "{label}");
        assert_eq!(copy.legal(), play.legal(), "{label}");
    });
}

#[test]
fn a_game_is_replayed_from_its_moves_with_or_without_the_passes() {
    for (label, play) in finished_games() {
        let (game, plies) = (play.game(), play.played(0));
        let chosen = plies.iter().enumerate().filter(|(ply, _)| !play.is_pass(*ply));
        let notations: Vec<_> = chosen.map(|(_, ply)| ply.played.notation.as_str()).collect();
        for list in [play.moves().join(" "), notations.join(" ")] {
            let mut copy = begin(&game.name(), Some(&play.position_at(0)), 0);
            assert_eq!(copy.play_all(&game.layout().split_moves(&list)), Ok(()), "{label}");
            assert_eq!(copy.state(copy.outcome()), play.state(play.outcome()), "{label}");
        }
    }
}

#[test]
fn going_back_and_forward_restores_the_game() {
    let mut dice = fastrand::Rng::with_seed(1);
    for (label, whole) in finished_games() {
        let mut play = whole.duplicate();
        for _ in 0..20 {
            let target = dice.usize(..=whole.plies());
            play.shift(target.cast_signed() - play.plies().cast_signed()).unwrap();
            let ply = play.plies();
            assert_eq!(ply.abs_diff(target), usize::from(whole.is_pass(target)), "{label}");
            assert_eq!(ply + play.ahead(), whole.plies(), "{label}");
            assert_eq!(position(&*play), whole.position_at(ply), "{label}");
            assert_eq!(play.moves(), whole.moves()[..ply], "{label}");
            assert_eq!(play.outcome(), whole.outcome().filter(|_| play.ahead() == 0), "{label}");
        }
    }
}

#[test]
fn a_shift_out_of_range_is_refused_and_a_new_move_drops_what_lay_ahead() {
    for (label, mut play) in finished_games() {
        play.shift(-3).unwrap();
        let (behind, ahead) = (play.plies(), play.ahead());
        for plies in [-behind.cast_signed() - 1, ahead.cast_signed() + 1, isize::MIN, isize::MAX] {
            assert_has_words(&play.shift(plies).expect_err(&label));
            assert_eq!((play.plies(), play.ahead()), (behind, ahead), "{label}");
        }
        play.play(&play.legal()[0]).unwrap();
        assert_eq!(play.ahead(), 0, "{label}");
    }
}

#[test]
fn effects_turn_the_old_board_into_the_new_and_back() {
    for (label, play) in finished_games() {
        for (index, ply) in play.played(0).into_iter().enumerate() {
            let (old, new) = (play.board_at(index), play.board_at(index + 1));
            let effects = ply.played.effects;
            let reversed: Vec<_> =
                effects.iter().map(|effect| Effect { from: effect.to, to: effect.from }).collect();
            assert_eq!(apply(old.clone(), &effects, &label), new, "{label}");
            assert_eq!(apply(new, &reversed, &label), old, "{label}");
        }
    }
}

/// Random play seldom chooses the rare moves, but it is often offered them.
#[test]
fn the_effects_of_a_move_that_does_several_things_are_right_before_it_is_played() {
    at_every_position(|play, label| {
        for option in play.options().into_iter().filter(|option| option.effects.len() > 1) {
            let mut next = play.duplicate();
            next.play(&option.id).unwrap();
            assert_eq!(apply(board(play), &option.effects, label), board(&*next), "{label}");
        }
    });
}

#[test]
fn every_game_side_piece_move_and_ending_has_words() {
    for item in games::menu() {
        assert_has_words(&Message::new(format!("pitch-{}", item.name)));
    }
    for (_, play) in finished_games() {
        let game = play.game();
        assert_has_words(&game.title());
        Side::BOTH.into_iter().for_each(|side| assert_has_words(&game.side_name(side)));
        game.layout().pieces.iter().for_each(|piece| assert_has_words(&piece.name()));
        play.played(0).iter().for_each(|ply| assert_has_words(&ply.spoken));
        assert_has_words(&play.outcome().unwrap().explanation());
    }
    at_every_position(|play, label| {
        let pieces = play.game().layout().pieces;
        assert!(board(play).iter().flatten().all(|piece| pieces.contains(piece)), "{label}");
        assert_has_words(&play.flag_fall().explanation());
        assert_has_words(&play.identify("z99").unwrap_err());
    });
}

#[test]
fn a_low_level_gives_a_legal_move_and_repeats_it_for_a_seed() {
    for ((label, mut play), seed) in finished_games().zip(1..) {
        play.shift(-play.plies().cast_signed() / 2).unwrap();
        for level in Level::all().take(3) {
            let request = Request { level, seed, ..Request::default() };
            let choose = || {
                let report =
                    play.game().searcher(TABLE_BYTES).search(&*play, &request, &mut |_| {});
                report.best().expect(&label).clone()
            };
            let best = choose();
            assert!(play.legal().contains(&best), "{label}: level {level} plays {best}");
            assert_eq!(choose(), best, "{label}: level {level}");
        }
    }
}

#[test]
fn a_list_of_moves_is_split_as_people_write_it() {
    for (name, list, moves) in [
        ("othello", "1. F5 f4 2. F3 g4", "F5 f4 F3 g4"),
        ("othello", "e6f4e3f6g5d6e7f5c5", "e6 f4 e3 f6 g5 d6 e7 f5 c5"),
        ("gomoku", "h8,j10h11", "h8 j10 h11"),
        ("chess", "1.e4 e5", "e4 e5"),
        ("chess", "1. e2e4 1... e5\n2.Nf3", "e2e4 e5 Nf3"),
    ] {
        let mut play = begin(name, None, 0);
        let split = play.game().layout().split_moves(list);
        assert_eq!(split.join(" "), moves);
        assert_eq!((play.play_all(&split), play.plies()), (Ok(()), split.len()), "{list}");
    }
}
