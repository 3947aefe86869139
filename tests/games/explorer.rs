//! Positions are recognised across transpositions and symmetries, by every way of counting.

use std::collections::HashMap;

use plywood::contract::{Playthrough, Symmetry, record_of};
use plywood::explorer::segment::{self, Builder, Header, Selection};
use plywood::explorer::{Book, BookBuilder, MoveCount, Origin, Scan, Tally, opening_name};
use plywood::games;
use plywood::language::Language;
use plywood::record::tags::Verdict;
use plywood::record::{Record, Tags};
use plywood::rules::Side;

fn after(game: &str, moves: &str) -> Box<dyn Playthrough> {
    let mut play = games::find(game).unwrap().begin(None, 0).unwrap();
    play.play_all_recorded(&play.game().layout().split_moves(moves)).unwrap();
    play
}

fn key(game: &str, moves: &str) -> u64 {
    let play = after(game, moves);
    play.orientation_at(play.plies()).key
}

fn record(play: &dyn Playthrough, winner: Option<Side>) -> Record {
    let mut tags = Tags::default();
    tags.set_verdict(Verdict(winner));
    record_of(play, tags).unwrap()
}

fn scan(records: &[Record], play: &dyn Playthrough) -> Vec<MoveCount> {
    let mut scan = Scan::new(play);
    records.iter().for_each(|record| scan.add(record).unwrap());
    scan.moves()
}

fn listed(moves: &[MoveCount]) -> Vec<(&str, u32)> {
    moves.iter().map(|it| (it.id.as_str(), it.games)).collect()
}

/// Games that choose among few moves, so that they often meet.
fn random_games(game: &str, count: u64, plies: usize) -> Vec<Box<dyn Playthrough>> {
    let random = |seed| {
        let (mut rng, mut play) = (fastrand::Rng::with_seed(seed), after(game, ""));
        while play.plies() < plies && play.outcome().is_none() {
            let mut legal = play.legal();
            legal.sort();
            legal.truncate(4);
            play.play(&rng.choice(legal).unwrap()).unwrap();
        }
        play
    };
    (0..count).map(random).collect()
}

#[test]
fn stored_keys_and_codes_never_change() {
    let visit = |game, moves: &str| {
        let play = after(game, "");
        let visits = play.game().visits(&play.position_at(0), &mut moves.split(' ')).unwrap();
        visits.last().map(|visit| (visit.key, visit.code)).unwrap()
    };
    let visits = [
        visit("chess", "e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1"),
        visit("othello", "f5 d6 c3"),
        visit("gomoku", "h8 i9 j7"),
        visit("renju", "h8 i9 j7"),
    ];
    assert_eq!(
        visits,
        [
            (5894519364919925274, 37316),
            (11030602172882274676, 45),
            (4076226917758063906, 81),
            (1746993463115831315, 83)
        ]
    );
}

#[test]
fn a_key_follows_the_position_and_the_rules_but_not_the_way_there() {
    assert_eq!(key("chess", "d4 Nf6 c4 e6"), key("chess", "c4 e6 d4 Nf6"));
    assert_eq!(key("chess", "Nf3 Nf6 Ng1 Ng8"), key("chess", ""));
    assert_ne!(key("chess", "e4 a6 e5 d5"), key("chess", "e4 d5 e5 a6"), "en passant");
    assert_ne!(key("chess", "Nf3 Nf6 Rg1 Rg8 Rh1 Rh8"), key("chess", "Nf3 Nf6"), "castling");
    assert_ne!(key("chess", ""), key("chess960:518", ""));
    let others = ["gomoku-exact", "renju", "gomoku:19"].map(|game| key(game, "h8"));
    assert!(!others.contains(&key("gomoku", "h8")));
}

#[test]
fn every_image_of_a_game_has_its_keys_and_canonical_moves() {
    for game in ["othello", "tictactoe", "renju", "mnk:6x4x4"] {
        for play in random_games(game, 6, 30) {
            let rules = play.game();
            let (layout, start) = (rules.layout(), play.position_at(0));
            let visits =
                |moves: &[String]| rules.visits(&start, &mut moves.iter().map(String::as_str));
            let mut legal_images = 0;
            for symmetry in Symmetry::all(layout.columns.len(), layout.rows.len()) {
                let moves = play.moves().into_iter().map(|id| symmetry.apply_to_move(layout, &id));
                // Half of the symmetries exchange the colours of Othello's first discs.
                let Ok(image) = visits(&Vec::from_iter(moves)) else { continue };
                assert_eq!(image, visits(&play.moves()).unwrap(), "{game} {symmetry:?}");
                legal_images += 1;
            }
            assert_eq!(legal_images, if ["tictactoe", "renju"].contains(&game) { 8 } else { 4 });
        }
    }
}

#[test]
fn a_game_counts_once_by_its_first_move_there_and_in_the_askers_orientation() {
    let chess = ["Nf3 Nf6 Ng1 Ng8 e4", "e4 -- d4 d5", "d4 -- e4 c5"];
    let chess = chess.map(|moves| record(&*after("chess", moves), None));
    assert_eq!(
        listed(&scan(&chess, &*after("chess", ""))),
        [("d2d4", 1), ("e2e4", 1), ("g1f3", 1)]
    );
    assert_eq!(listed(&scan(&chess, &*after("chess", "e4 -- d4"))), [("c7c5", 1), ("d7d5", 1)]);

    let othello = ["f5 d6", "d3 c5", "c4 c3"].map(|it| record(&*after("othello", it), None));
    assert_eq!(listed(&scan(&othello, &*after("othello", ""))), [("f5", 3)]);
    assert_eq!(listed(&scan(&othello, &*after("othello", "e6"))), [("f4", 2), ("f6", 1)]);
    assert_eq!(scan(&othello, &*after("chess", "")), []);
}

#[test]
fn the_index_and_a_book_count_what_a_scan_counts() {
    for game in ["chess", "othello", "gomoku:5"] {
        let plays = random_games(game, 400, 12);
        let winners = [Some(Side::First), None, Some(Side::Second)].into_iter().cycle();
        let records = Vec::from_iter(plays.iter().zip(winners).map(|(it, won)| record(&**it, won)));
        let rules = plays[0].game();
        let mut index = Builder::default();
        let mut book = BookBuilder::new(rules.clone(), Origin::Engine, vec![0]);
        for (number, record) in records.iter().enumerate() {
            let header = Header { number, result: record.tags.verdict(), ..Header::default() };
            index.add(&header, &rules.visits(&record.start, &mut record.moves()).unwrap());
            book.add(record, 0).unwrap();
        }
        let (index, book) = (index.finish(), Book::read(&rules, &book.finish(1)).unwrap());
        let pages = HashMap::<_, _>::from_iter(index.pages);
        for (ply, mut play) in (0..8).cycle().zip(plays).take(24) {
            play.seek(ply);
            let (key, mut tally) = (play.orientation_at(ply).key, Tally::default());
            let page = &pages[&(segment::page_of(key) / index.span)];
            Selection::default().count(key, (page, &[]), &mut tally, |_| {});
            let scanned = scan(&records, &*play);
            assert!(!scanned.is_empty());
            assert_eq!(tally.moves(&*play), scanned, "{game} {:?}", play.moves());
            assert_eq!(book.moves(&*play, None), scanned, "{game} {:?}", play.moves());
        }
    }
}

#[test]
fn the_built_in_books_say_whose_games_they_have() {
    for (game, origin) in [
        ("chess", Origin::People),
        ("othello", Origin::Engine),
        ("gomoku", Origin::Engine),
        ("renju", Origin::Engine),
    ] {
        let mut play = after(game, "");
        let book = Book::of(&play.game()).unwrap();
        assert_eq!(book.origin, origin);
        let games = |rating| book.moves(&*play, rating).iter().map(|it| it.games).sum::<u32>();
        assert_eq!(book.bands.iter().map(|&least| games(Some(least))).sum::<u32>(), games(None));
        while let Some(commonest) = book.moves(&*play, None).first() {
            play.play(&commonest.id).unwrap();
        }
        assert!(play.plies() >= 6, "{game} {:?}", play.moves());
    }
    assert!(Book::of(&games::find("gomoku:19").unwrap()).is_none());
}

#[test]
fn openings_are_named_in_any_orientation() {
    let name =
        |game, moves| opening_name(&*after(game, moves)).map(|it| Language::ENGLISH.say(&it));
    assert_eq!(name("othello", "f5 d6 c3 d3 c4").unwrap(), "Tiger");
    assert_eq!(name("othello", "f5 f6 e6 f4 e3 d3").unwrap(), "Cow");
    assert_eq!(name("othello", "f5 d6 c5 f4 e3 c6 d3 f6 e6 d7").unwrap(), "Rose");
    assert_eq!(name("renju", "h8 g8 g7 a1").unwrap(), "Kagetsu (D4)");
    assert_eq!(name("renju", "h8 g7 j10").unwrap(), "Suisei (I13)");
    assert_eq!(name("othello", "f5"), None);

    let near =
        ["f", "g", "h", "i", "j"].map(|column| (6..=10).map(move |row| format!("{column}{row}")));
    let mut names = std::collections::BTreeSet::new();
    for second in ["h7", "g9"] {
        let thirds = near.clone().into_iter().flatten().filter(|it| it != "h8" && it != second);
        names.extend(thirds.map(|third| name("renju", format!("h8 {second} {third}").leak())));
    }
    assert_eq!(names.len(), 26);
}
