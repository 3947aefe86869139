use std::io::{Seek, Write};
use std::process::Command;

use plywood::contract::MarkKind;
use plywood::games;

use super::PYTHON;

#[test]
#[ignore = "runs other programs"]
fn crowded_positions_have_the_fouls_that_the_renju_package_finds() {
    let (game, mut dice) = (games::find("renju").unwrap(), fastrand::Rng::with_seed(1));
    let (mut lists, mut expected) = (tempfile::tempfile().unwrap(), Vec::new());
    for _ in 0..60 {
        let mut play = game.clone().begin(None, 0).unwrap();
        let corner = [dice.usize(..7), dice.usize(..7)];
        while play.plies() < 60 {
            // White mostly plays elsewhere, so that Black's threes stay open.
            let is_near = play.plies() % 2 == 0 || dice.u8(..5) == 0;
            let [column, row] =
                corner.map(|from| if is_near { from + dice.usize(..9) } else { dice.usize(..15) });
            let id = game.layout().name(game.layout().cell(column, row).unwrap());
            if play.play(&id).is_ok() && play.outcome().is_some() {
                play.shift(-1).unwrap();
            }
        }
        let marks = play.scene_at(play.plies()).marks.into_iter();
        let fouls = marks.filter(|mark| mark.kind == MarkKind::Forbidden);
        let mut fouls: Vec<_> = fouls.map(|mark| game.layout().name(mark.cell)).collect();
        fouls.sort();
        writeln!(lists, "{}", play.moves().join(" ")).unwrap();
        expected.push(fouls.join(" "));
    }
    lists.rewind().unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers/judge_fouls.py");
    let output = Command::new(PYTHON).arg(script).stdin(lists).output().unwrap();
    assert!(expected.concat().len() > 500);
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().collect::<Vec<_>>(), expected);
}
