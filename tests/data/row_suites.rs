//! Renju's fouls and forced wins, and the values of small boards.

use plywood::contract::Playthrough;
use plywood::games;
use plywood::rules::Side;
use plywood::search::{Limits, Line, Request, Score};

fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(crate::folder().join("rows").join(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn renju(black: &str, white: &str, turn: Side) -> Box<dyn Playthrough> {
    let game = games::find("renju").unwrap();
    let holds =
        |stones: &str, cell| stones.split(' ').any(|name| game.layout().named(name) == Some(cell));
    let owner =
        |cell| Side::BOTH.into_iter().zip([black, white]).find(|(_, stones)| holds(stones, cell));
    let owners: Vec<_> =
        game.layout().cells().map(|cell| owner(cell).map(|(side, _)| side)).collect();
    game.clone().begin(Some(&game.layout().placement_text(&owners, turn)), 0).unwrap()
}

fn proof(play: &dyn Playthrough, nodes: u64) -> Option<Line<String>> {
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    let (request, mut proof) = (Request { limits, is_proving: true, ..Request::default() }, None);
    play.game().searcher(16 << 20).search(play, &request, &mut |report| {
        if report.lines[0].evaluation.proven {
            proof = Some(report.lines[0].clone());
            request.stop.raise();
        }
    });
    proof
}

#[test]
#[ignore = "needs the data folder"]
fn every_foul_is_judged_as_published() {
    let cases = table("forbidden-quintet.tsv");
    assert_eq!(cases.len(), 25);
    for case in cases {
        let verdict = renju(&case[1], &case[2], Side::First)
            .identify(&case[3])
            .map_err(|why| why.to_string());
        let words = match case[4].as_str() {
            "double-three" => "two open threes",
            "double-four" => "two fours",
            "overline" => "six or more",
            _ => "",
        };
        assert_eq!(verdict.is_ok(), words.is_empty(), "{case:?}");
        assert!(verdict.err().unwrap_or_default().contains(words), "{case:?}");
    }
}

#[test]
#[ignore = "needs the data folder"]
fn the_puzzles_that_are_not_hard_are_won_to_the_five() {
    for case in table("quintet-vcf-vct.tsv").iter().filter(|case| !case[0].starts_with("hard")) {
        let turn = if case[2] == "black" { Side::First } else { Side::Second };
        let mut play = renju(&case[3], &case[4], turn);
        let line = proof(&*play, 20_000_000).expect(&case[0]).moves;
        play.play_all(&line.iter().map(String::as_str).collect::<Vec<_>>()).unwrap();
        assert_eq!(play.outcome().unwrap().winner, Some(turn), "{}", case[0]);
    }
}

#[test]
#[ignore = "needs the data folder"]
fn small_boards_have_their_published_values() {
    for case in table("values.tsv").iter().filter(|case| case[4] == "computed") {
        let name = format!("mnk:{}", case[..3].join("x"));
        let play = games::find(&name).unwrap().begin(None, 0).unwrap();
        let score = proof(&*play, 50_000_000).expect(&name).evaluation.score;
        assert_eq!(score.cmp(&Score::DRAW), (case[3] == "first").cmp(&false), "{name}");
    }
}
