//! The computer when it plays like a person, and what the coach takes from that.

use std::collections::BTreeSet;

use plywood::contract::{MoveLimits, Playthrough, Prediction};
use plywood::games;
use plywood::language::Language;
use plywood::players::{Choice, Computer, Program};
use plywood::record::Tags;
use plywood::review::{Review, ReviewSummary, Subject};
use plywood::rules::{BySide, Side};
use plywood::search::{Limits, Persona, Stop};

fn at(game: &str, position: Option<&str>, moves: &str) -> Box<dyn Playthrough> {
    let mut play = games::find(game).unwrap().begin(position, 0).unwrap();
    play.play_all(&Vec::from_iter(moves.split_whitespace())).unwrap();
    play
}

fn computer(persona: &str, seed: u64) -> Computer {
    Computer::new(persona.parse::<Persona>().unwrap(), seed)
}

fn choose(computer: &mut Computer, play: &dyn Playthrough) -> Choice {
    let limits = MoveLimits { limits: Limits::default(), clocks: None };
    computer.choose(play, limits, &Stop::default()).unwrap()
}

fn choices(persona: &str, play: &dyn Playthrough, seeds: u64) -> Vec<String> {
    (0..seeds).map(|seed| choose(&mut computer(persona, seed), play).id).collect()
}

fn predict(play: &dyn Playthrough, rating: &str) -> Prediction {
    let mut searcher = play.game().searcher(Prediction::TABLE_BYTES);
    Prediction::new(&mut *searcher, play, rating.parse().unwrap(), &Stop::default())
}

fn chance(play: &dyn Playthrough, rating: &str, moves: &str) -> f32 {
    let ids = Vec::from_iter(moves.split(' ').map(|text| play.identify(text).unwrap()));
    let candidates = predict(play, rating).candidates.into_iter();
    candidates.filter(|it| ids.contains(&it.id)).map(|it| it.chance).sum()
}

/// Plays to the end, and gives the first side's half points.
fn play_out(play: &mut dyn Playthrough, personas: [&str; 2], seed: u64) -> usize {
    let mut computers = BySide::from_fn(|side| computer(personas[side as usize], seed));
    while play.outcome().is_none() {
        let id = choose(&mut computers[play.turn()], play).id;
        play.play(&id).unwrap();
    }
    play.outcome().unwrap().winner.map_or(1, |side| 2 * usize::from(side == Side::First))
}

#[test]
fn every_game_predicts_all_of_its_moves_and_can_be_played_to_the_end() {
    let names =
        games::menu().flat_map(|item| [item.name].into_iter().chain(item.variants.iter().copied()));
    for (name, seed) in names.zip(1..) {
        let mut play = at(name, None, "");
        for rating in ["400", "1337", "2200"] {
            let likely = predict(&*play, rating).likely();
            let ids = BTreeSet::from_iter(likely.iter().map(|it| it.id.clone()));
            assert_eq!(ids, BTreeSet::from_iter(play.legal()), "{name}");
            assert!(likely.is_sorted_by(|one, other| one.chance >= other.chance), "{name}");
            assert!((likely.iter().map(|it| it.chance).sum::<f32>() - 1.0).abs() < 1e-3, "{name}");
        }
        play_out(&mut *play, ["400:bold", "900:adaptive"], seed);
    }
}

#[test]
fn a_far_higher_rating_wins() {
    for game in ["chess", "othello", "gomoku"] {
        let as_second = |seed| 2 - play_out(&mut *at(game, None, ""), ["600", "1600"], seed);
        assert!((0..6).map(as_second).sum::<usize>() >= 10, "{game}");
    }
}

#[test]
fn openings_vary_and_a_seed_repeats_them() {
    let start = at("chess", None, "");
    let first_moves = choices("1200", &*start, 60);
    assert!(BTreeSet::from_iter(&first_moves).len() >= 4, "{first_moves:?}");
    let count = |id: &str| first_moves.iter().filter(|it| *it == id).count();
    assert!((25..=50).contains(&count("e2e4")) && count("d2d4") >= 5, "{first_moves:?}");
    assert_eq!(first_moves, choices("1200", &*start, 60));
}

#[test]
fn what_is_plainly_free_is_taken() {
    let corner = ".OX..... ........ ........ ...OX... ...XO... ...XOO.. ........ ........ X"
        .replace(' ', "");
    let corner = format!("{} X", &corner[..64]);
    for (play, expected) in [
        (at("chess", None, "e4 e5 Nf3 Qg5"), "f3g5"),
        (at("chess", None, "e4 e5 Ba6"), "a6"),
        (at("chess", None, "f3 e5 g4"), "d8h4"),
        (at("othello", Some(&corner), ""), "a1"),
        (at("gomoku", None, "d4 c3 e5 a15 f6 a13 g7 a11"), "h8"),
    ] {
        for persona in ["400", "400:careful", "1200"] {
            let chosen = choices(persona, &*play, 20);
            assert!(chosen.iter().all(|id| id.ends_with(expected)), "{persona}: {chosen:?}");
        }
    }
}

#[test]
fn a_won_game_is_finished() {
    for position in [
        "8/8/8/4k3/8/8/8/KQ6 w - - 0 1",
        "8/8/8/4k3/8/8/8/KR6 w - - 0 1",
        "8/5pk1/6p1/8/8/8/5PPP/R5K1 w - - 0 1",
    ] {
        for seed in 0..2 {
            let result = play_out(&mut *at("chess", Some(position), ""), ["400", "1600"], seed);
            assert_eq!(result, 2, "{position}");
        }
    }
}

#[test]
fn beginners_fall_for_what_stronger_players_see() {
    let scholars_mate = at("chess", None, "e4 e5 Bc4 Nc6 Qh5");
    let defences = |rating| chance(&*scholars_mate, rating, "g6 Qe7 Qf6 Nh6 d5");
    assert!(defences("400") < 0.85 && defences("2000") > 0.95, "{}", defences("400"));

    let blocks = |moves, ends, rating| chance(&*at("gomoku", None, moves), rating, ends);
    let straight = |rating| blocks("h8 h10 i8 j10 j8", "g8 k8", rating);
    let diagonal = |rating| blocks("h8 h10 i7 j10 j6", "g9 k5", rating);
    let broken = |rating| blocks("g8 h10 h8 j10 j8", "f8 i8 k8", rating);
    assert!(straight("400") > diagonal("400") + 0.1 && straight("400") > broken("400") + 0.1);
    assert!(diagonal("2000") > 0.95 && broken("2000") > 0.95);

    // b2 flips two discs, and gives the corner away.
    let board =
        "........ ........ ..O..... ...OO... ...OX... ...XOO.. ........ ........".replace(' ', "");
    let x_square = |rating| chance(&*at("othello", Some(&format!("{board} X")), ""), rating, "b2");
    assert!(x_square("400") > 0.1 && x_square("1600") < 0.03, "{}", x_square("400"));
}

#[test]
fn styles_differ() {
    let play = at("chess", None, "e4 e5 Nf3 Nc6 Bb5 a6");
    let takes = |persona| choices(persona, &*play, 200).iter().filter(|id| *id == "b5c6").count();
    assert!(
        takes("1200:greedy") > takes("1200") + 10 && takes("1200") > takes("1200:careful") + 10
    );
}

#[test]
fn the_adaptive_opponent_keeps_games_closer() {
    let margins = |persona, other| {
        let margin = |seed| {
            let mut play = at("othello", None, "");
            play_out(&mut *play, [persona, other], seed);
            play.final_score().unwrap().first.abs_diff(32)
        };
        (0..10).map(margin).sum::<u32>()
    };
    for other in ["500", "1900"] {
        assert!(3 * margins("1200:adaptive", other) < 2 * margins("1200", other), "{other}");
    }
}

#[test]
fn an_obvious_move_is_less_difficult_than_a_real_choice() {
    let opening = "e4 e5 Nf3 Nc6 Bc4 Bc5 d3 d6 Nc3 Nf6 O-O O-O Bg5 h6";
    let difficulty = |rest| {
        let play = at("chess", None, &format!("{opening} {rest}"));
        choose(&mut computer("1400", 1), &*play).difficulty
    };
    assert!(difficulty("Bxf6") < 10 && difficulty("Be3") > 20 && difficulty("Bh4") > 20);
}

#[test]
fn an_opening_is_followed_through_transpositions_and_symmetries_but_not_into_a_blunder() {
    let london = "d4 d5 Bf4 Nf6 e3 e6 Nf3";
    for (game, line, played, expected) in [
        ("chess", "e4 c5 Nf3 d6", "e4", Some("c7c5")),
        ("chess", "d4 Nf6 c4 g6 Nc3 Bg7", "c4 g6 d4 Nf6 Nc3", Some("f8g7")),
        ("chess", london, "d4 Nf6", Some("c1f4")),
        ("chess", london, "d4 e5", None),
        ("othello", "c4 c5", "f5", Some("f4")),
        ("gomoku", "h8 i9 i7", "h8 g7", Some("")),
    ] {
        let (line, play) = (at(game, None, line).moves(), at(game, None, played));
        let follow = |seed| choose(&mut computer("1000", seed).following(line.clone()), &*play).id;
        let chosen = BTreeSet::from_iter((0..8).map(follow));
        match expected {
            Some("") => {
                assert!(chosen.len() == 1 && chosen.iter().all(|id| id == "g9" || id == "i7"))
            }
            Some(id) => assert_eq!(chosen, BTreeSet::from([id.to_owned()]), "{played}"),
            None => assert!(!chosen.contains("c1f4"), "{played}"),
        }
    }
}

#[test]
fn every_named_opening_can_be_played_and_has_a_title() {
    for game in games::menu().map(|item| games::find(item.name).unwrap()) {
        for (name, moves) in game.named_lines() {
            at(&game.name(), None, moves);
            assert!(Language::default().has(&format!("line-{name}")), "{name}");
        }
    }
}

/// The review of a line's last move, by a player of this rating.
fn review_of_last(play: &dyn Playthrough, rating: &str) -> ReviewSummary {
    let mut tags = Tags::default();
    tags.set("WhiteElo", rating);
    let record = plywood::contract::record_of(play, tags).unwrap();
    let subject = Subject::of(&record).unwrap();
    let mut findings = vec![None; play.plies() - 1];
    findings.push(subject.examine(play.plies() - 1, &Stop::default()).unwrap());
    Review::of_record(&record, &subject, &findings).unwrap().summary(Language::default())
}

#[test]
fn a_review_says_when_a_mistake_is_a_common_one() {
    let common =
        |moves, rating| review_of_last(&*at("chess", None, moves), rating).moves.pop().unwrap();
    let trap = common("e4 e5 Nf3 Nc6 Bc4 Nd4 Nxe5", "1000").common.unwrap();
    assert!(trap.contains("common mistake") && trap.contains("rated 1000"), "{trap}");
    let odd = common("e4 e5 Ba6", "1000");
    assert!(odd.label.is_some() && odd.common.is_none());
}

#[test]
fn a_review_prefers_a_better_move_that_the_player_could_have_found() {
    // Each game ends with a mistake that has two nearly equal alternatives.
    let games = [
        "d3 e6 Nf3 c5 Nc3 d5 g3 Nc6 Bg2 Nf6 d4 cxd4 Nxd4 Nxd4 Qxd4 Be7 e4 O-O exd5 Qd6",
        "d3 e6 Nf3 c5 Nc3 d5 g3 Nc6 Bg2 Be7 e4 dxe4 Nd2 Nf6 Ndxe4 Nxe4 Bxe4 Nd4 f4",
        "c4 c5 Nc3 d6 b3 e6 e3 a6 Be2 Nc6 Nf3 Nf6 Bb2 Be7 Rb1 b6 O-O O-O d4 Bd7 Bd3 Rc8 d5 e5",
    ];
    let advised_instead = |moves| {
        let game = at("chess", None, moves);
        let subject = Subject::of(&plywood::contract::record_of(&*game, Tags::default()).unwrap());
        let ply = game.plies() - 1;
        let finding = subject.unwrap().examine(ply, &Stop::default()).unwrap()?;
        let easier = finding.alternative?.moves.remove(0);
        let is_advised = review_of_last(&*game, "1200").moves.pop().unwrap().best == easier;
        is_advised.then(|| (game.moves()[..ply].join(" "), easier, finding.best.moves[0].clone()))
    };
    let (moves, easier, best) = games.into_iter().find_map(advised_instead).unwrap();
    let priors = at("chess", None, &moves).priors("1200".parse().unwrap());
    assert!(priors.chance_of(&easier) >= 2.0 * priors.chance_of(&best), "{moves}: {easier}");
}
