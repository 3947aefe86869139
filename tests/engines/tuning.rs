use super::{Engine, run};

fn printed(arguments: &[&str]) -> Vec<String> {
    let output = run(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
fn every_engine_can_be_tuned_and_takes_the_result() {
    for game in ["chess", "othello", "gomoku"] {
        let listed = printed(&["tune", game, "--list"]);
        let before: Vec<_> = listed.iter().map(|line| line.split(' ').next().unwrap()).collect();
        let conditions =
            ["--games", "12", "--nodes", "400", "--seed", "2", "--learning-rate", "250"];
        let tuned = printed(&[&["tune", game], &conditions[..]].concat());
        assert!(tuned.len() == before.len() && tuned != before, "{game}: {tuned:?}");
        let values: Vec<_> = tuned.iter().map(String::as_str).collect();
        let after = printed(&[&["tune", game, "--list", "--set"], &values[..]].concat());
        assert!(
            after.iter().zip(&tuned).all(|(line, value)| line.starts_with(&format!("{value} ")))
        );
    }
}

#[test]
fn a_value_changes_the_search() {
    let nodes = |arguments: &[&str]| {
        let mut engine = Engine::start(&[&["chess"], arguments].concat());
        let answer = engine.ask("go depth 7", "bestmove");
        engine.finish();
        let words = answer[answer.len() - 2].split(' ');
        words.skip_while(|&word| word != "nodes").nth(1).unwrap().parse::<u64>().unwrap()
    };
    assert!(nodes(&["--set", "reduction::BASE=-200", "reduction::SLOPE=200"]) > nodes(&[]));
}

#[test]
fn an_unknown_constant_and_a_value_out_of_range_are_refused() {
    for (arguments, cause) in [
        (&["engine", "chess", "--set", "reduction::NONE=1"][..], "reduction::NONE"),
        (&["engine", "chess", "--set", "reduction::HISTORY_PER_PLY=0"], "from 4000 to 20000"),
        (&["tune", "chess", "--only", "razoring", "--only", "zzz"], "zzz"),
        (&["tune", "minichess:pawns"], "no constants"),
    ] {
        let output = run(arguments);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
}
