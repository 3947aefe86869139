//! A record's tree against a simple model, and its conversions to and from playthroughs.

use std::iter::successors;

use plywood::contract::{plies_of, record_of, replay};
use plywood::exchange::{from_json, to_json};
use plywood::games;
use plywood::record::{MoveId, NodeId, Record, Tags, tags};
use plywood::search::{Limits, Request};
use proptest::collection::vec;
use proptest::prelude::any;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::strategies::{check, game_names, record};
use super::{game, moves};

/// The ids of the moves from the root to a node.
fn path(record: &Record, node: NodeId) -> Vec<&str> {
    let ancestors = successors(Some(node), |&node| record.parent(node));
    let mut path: Vec<_> = ancestors.map(|node| record.move_at(node).as_str()).collect();
    path.pop();
    path.reverse();
    path
}

/// The model is the list of every node's path, in the order that they were added.
fn children_in(model: &[Vec<&str>], parent: usize) -> Vec<usize> {
    let is_child = |path: &[&str]| path.split_last().is_some_and(|(_, rest)| rest == model[parent]);
    (0..model.len()).filter(|&node| is_child(&model[node])).collect()
}

fn depth_first_in(model: &[Vec<&str>], node: usize) -> Vec<usize> {
    let below = children_in(model, node).into_iter().flat_map(|child| depth_first_in(model, child));
    [node].into_iter().chain(below).collect()
}

#[test]
fn added_lines_make_the_tree_that_a_list_of_paths_does() {
    const IDS: &[&str] = &["a", "b", "c"];
    let id = |text: &str| MoveId::parse(text).unwrap();
    check(200, vec((any::<Index>(), vec(select(IDS), 0..6)), 0..20), |lines| {
        let mut record = Record::new(String::new(), String::new(), Tags::default());
        let mut model: Vec<Vec<&str>> = vec![Vec::new()];
        for (from, line) in lines {
            let from = record.nodes().nth(from.index(model.len())).unwrap();
            let mut expected = model[from.index()].clone();
            for &mv in &line {
                expected.push(mv);
                if !model.contains(&expected) {
                    model.push(expected.clone());
                }
            }
            let end = record.add_line(from, line.into_iter().map(id)).unwrap();
            assert_eq!(model[end.index()], expected);
        }
        assert_eq!(Vec::from_iter(record.nodes().map(|node| path(&record, node))), model);
        assert!(record.depth_first().map(NodeId::index).eq(depth_first_in(&model, 0)));
        let main_line = successors(Some(0), |&node| children_in(&model, node).first().copied());
        assert!(record.main_line().map(NodeId::index).eq(main_line.skip(1)));
        for node in record.nodes() {
            let children = children_in(&model, node.index());
            assert_eq!(Vec::from_iter(record.children(node).map(NodeId::index)), children);
            assert_eq!(record.ply(node), model[node.index()].len());
            for mv in IDS {
                let expected = children.iter().find(|&&child| model[child].last() == Some(mv));
                assert_eq!(record.child(node, id(mv)).map(NodeId::index), expected.copied());
            }
        }
    });
}

#[test]
fn each_node_is_described_as_its_own_line_replays() {
    for name in game_names() {
        let game = games::find(name).unwrap();
        check(8, record(name, 64), |record| {
            let plies = plies_of(&game, &record).unwrap();
            assert_eq!(plies.len(), record.nodes().len() - 1);
            for (node, ply) in record.nodes().skip(1).zip(plies) {
                let line = path(&record, node);
                let play = replay(&game, &record.start, &line).unwrap();
                assert_eq!(play.moves()[..line.len()], line);
                assert_eq!(play.describe(line.len() - 1), ply);
            }
            let play = replay(&game, &record.start, &path(&record, record.end())).unwrap();
            let copy = record_of(&*play, Tags::default()).unwrap();
            assert_eq!((&copy.start, moves(&copy)), (&record.start, moves(&record)));
        });
    }
}

#[test]
fn a_json_tree_may_list_its_nodes_in_any_order_that_puts_parents_first() {
    for name in game_names() {
        check(8, record(name, 64), |record| {
            let mut document: Value = serde_json::from_str(&to_json(&record)).unwrap();
            let mut order: Vec<_> = record.nodes().collect();
            order.sort_by_key(|&node| record.ply(node));
            let describe = |&node: &NodeId| {
                let mut fields = json!(record.notes(node));
                fields["move"] = json!(record.move_at(node).as_str());
                fields["parent"] =
                    json!(order.iter().position(|&it| Some(it) == record.parent(node)));
                fields
            };
            document["tree"] = order.iter().map(describe).collect();
            let mut read = from_json(&document.to_string()).unwrap();
            read.tags = record.tags.clone();
            assert_eq!(to_json(&read), to_json(&record));
        });
    }
    let orphan = r#"{"game":"tictactoe","tree":[{},{"parent":1,"move":"a1"}]}"#;
    assert_eq!(from_json(orphan).unwrap_err().id(), "record-bad-json");
}

/// Replaying from the root, or between the two lines, would take billions of moves.
#[test]
fn long_lines_whose_nodes_alternate_are_read_and_described() {
    let (mut tree, length) = (vec![json!({})], usize::from(Record::LONGEST_LINE));
    let lines = [["g1f3", "g8f6", "f3g1", "f6g8"], ["b1c3", "b8c6", "c3b1", "c6b8"]];
    for place in 0..2 * length {
        tree.push(
            json!({"parent": place.saturating_sub(1), "move": lines[place % 2][place / 2 % 4]}),
        );
    }
    let record = from_json(&json!({"game": "chess", "tree": tree}).to_string()).unwrap();
    let plies = plies_of(&games::find("chess").unwrap(), &record).unwrap();
    let last = plies.last().unwrap();
    assert_eq!((plies.len(), last.number, &*last.played.notation), (2 * length, 10_000, "Nb8"));
}

#[test]
fn only_a_record_takes_null_moves_and_a_foul() {
    for (name, line, numbered) in
        [("chess", "e4 --", "1… --"), ("renju", "f8 a1 g8 o1 h7 a15 h6 o15 h8", "5. h8")]
    {
        let (game, line) = (games::find(name).unwrap(), Vec::from_iter(line.split(' ')));
        let (mut table, last) = (game.clone().begin(None, 0).unwrap(), line.len() - 1);
        assert!(table.play_all(&line).is_err() && table.play(line[last]).is_err());
        assert_eq!(table.numbered(&[line[last].to_owned()]).unwrap(), numbered);

        let mut play = replay(&game, &table.position_at(0), &line).unwrap();
        let is_foul = name == "renju";
        assert_eq!((play.plies(), play.is_foul(last)), (line.len(), is_foul));
        assert_eq!(play.play_recorded(line.len(), "a3").is_err(), is_foul);
    }
}

#[test]
fn repetitions_and_searches_do_not_reach_across_a_null_move() {
    let record = game("[Event \"?\"] 1. Nf3 Nf6 2. Ng1 Ng8 3. -- -- 4. Nf3 -- 5. Ng1 -- *");
    let chess = games::find("chess").unwrap();
    let play = replay(&chess, &record.start, &path(&record, record.end())).unwrap();
    assert_eq!(play.outcome(), None);

    let alone = chess.clone().begin(Some(&play.position_at(play.plies())), 0).unwrap();
    let limits = Limits { depth: Some(5), ..Limits::default() };
    let [with_line, without] = [play, alone].map(|play| {
        let request = Request { limits, ..Request::default() };
        let report = chess.searcher(1 << 16).search(&*play, &request, &mut |_| {});
        (report.lines, report.nodes)
    });
    assert_eq!(with_line, without);
}

#[test]
fn a_move_id_is_a_few_printable_ascii_characters() {
    assert_eq!(MoveId::parse("0000"), Some(MoveId::NULL));
    assert_eq!(MoveId::parse("12345678").unwrap().as_str(), "12345678");
    assert_eq!(["", "123456789", "é4", "e4\0", "e 4"].map(MoveId::parse), [None; 5]);
}

#[test]
fn a_date_is_the_day_in_utc() {
    for (millis, date) in
        [(0, "1970.01.01"), (951_868_799_999, "2000.02.29"), (u64::MAX, "????.??.??")]
    {
        let mut dated = Tags::default();
        dated.set_date(millis);
        assert_eq!(dated.get(tags::DATE), Some(date));
    }
}
