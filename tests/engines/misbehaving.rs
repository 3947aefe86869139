//! Engines that crash, hang, flood or cheat. Each starts a child of its own, which must die with it.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use super::matches::games_in;
use super::{PLYWOOD, match_result, run};

/// A UCI engine that runs this shell command when it is asked for a move.
struct FaultyEngine(TempDir);

impl FaultyEngine {
    fn new(on_go: &str) -> Self {
        let faulty = Self(tempfile::tempdir().unwrap());
        let script = format!(
            "sleep 600 >/dev/null & echo $$ $! >> {}
             while read -r command rest; do case $command in
                 uci) echo id name Rogue; echo uciok;; isready) echo readyok;; go) {on_go};;
             esac; done",
            faulty.path("pids"),
        );
        fs::write(faulty.path("engine"), script).unwrap();
        faulty
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn player(&self) -> String {
        format!("uci:sh {}", self.path("engine"))
    }

    fn assert_all_dead(&self) {
        for pid in fs::read_to_string(self.path("pids")).unwrap().split_whitespace() {
            let state = || {
                String::from_utf8(
                    Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout,
                )
                .unwrap()
            };
            eventually(|| state().trim().chars().next().is_none_or(|state| state == 'Z'));
        }
    }
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let is_reached = (0..3000).any(|_| {
        holds() || {
            std::thread::sleep(Duration::from_millis(10));
            false
        }
    });
    assert!(is_reached);
}

#[test]
fn each_fault_loses_the_game_with_its_reason_and_leaves_no_process() {
    for (on_go, limits, reason) in [
        ("exit 3", ["--move-time", "60"], "engine crashed"),
        ("sleep 600 & exit 3", ["--clock", "0.3s"], "engine crashed"),
        ("sleep 600", ["--clock", "0.3s"], "engine hung"),
        ("yes info string more", ["--move-time", "60"], "engine flooded"),
        ("cat /dev/zero", ["--move-time", "60"], "engine flooded"),
        ("echo bestmove e1e8", ["--move-time", "60"], "illegal move"),
        ("echo bestmove", ["--move-time", "60"], "illegal move"),
    ] {
        let faulty = FaultyEngine::new(on_go);
        let result = match_result(&[
            "chess",
            &faulty.player(),
            "computer:1",
            "--games",
            "2",
            "--opening-plies",
            "0",
            "--out",
            &faulty.path("out"),
            limits[0],
            limits[1],
        ]);
        assert_eq!((&result["losses"], &result["forfeits"][0]), (&2.into(), &2.into()), "{on_go}");
        for record in games_in(faulty.path("out").as_ref()) {
            assert_eq!(record.tags.get("Termination"), Some(reason), "{on_go}");
        }
        faulty.assert_all_dead();
    }
}

#[test]
fn a_legal_move_after_the_flag_loses_on_time() {
    let faulty = FaultyEngine::new("sleep 0.2; echo bestmove g1f3");
    fs::write(faulty.path("openings"), "e4 e5").unwrap();
    match_result(&[
        "chess",
        &faulty.player(),
        "computer:1",
        "--games",
        "1",
        "--clock",
        "0.1s",
        "--openings",
        &faulty.path("openings"),
        "--out",
        &faulty.path("out"),
    ]);
    assert_eq!(
        games_in(faulty.path("out").as_ref())[0].tags.get("Termination"),
        Some("time forfeit")
    );
}

#[test]
fn an_interrupt_keeps_the_finished_games() {
    let faulty = FaultyEngine::new("[ $(wc -l < \"${0%engine}pids\") = 1 ] && exit; sleep 600");
    let mut command = Command::new(PLYWOOD);
    command.args([
        "match",
        "chess",
        &faulty.player(),
        "computer:1",
        "--move-time",
        "600",
        "--out",
        &faulty.path("out"),
    ]);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| {
        fs::read_to_string(faulty.path("pids")).is_ok_and(|pids| pids.lines().count() == 2)
    });
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(!output.status.success() && !output.stdout.is_empty());
    assert_eq!(games_in(faulty.path("out").as_ref()).len(), 1);
    faulty.assert_all_dead();
}

#[test]
#[cfg(feature = "terminal")]
fn an_engine_sits_in_the_terminal_and_its_command_is_not_stored() {
    let faulty = FaultyEngine::new("echo bestmove e2e4");
    let play =
        |arguments: &[&str]| run(&[&["play", "--data", &faulty.path("data")], arguments].concat());
    let printed = String::from_utf8(
        play(&["chess", "--first", &faulty.player(), "--second", "human"]).stdout,
    )
    .unwrap();
    assert!(
        printed.contains("Rogue (White) against You") && printed.contains("White: pawn to e4"),
        "{printed}"
    );
    assert!(
        !String::from_utf8_lossy(&fs::read(faulty.path("data/plywood.db")).unwrap())
            .contains(&faulty.path("engine"))
    );
    assert!(
        String::from_utf8_lossy(&play(&["--resume"]).stderr).contains("Name it again with --first")
    );
    assert!(play(&["--resume", "--first", &faulty.player()]).status.success());

    let printed = play(&["chess", "--first", &faulty.player(), "--second", "computer:1"]).stdout;
    assert!(printed.ends_with(b"Black wins. The engine played an illegal move.\n"));
    faulty.assert_all_dead();
}

#[test]
#[cfg(feature = "terminal")]
fn a_signal_ends_an_engine_that_is_still_starting() {
    for signal in [Signal::TERM, Signal::HUP] {
        let faulty = FaultyEngine::new(":");
        fs::write(faulty.path("engine"), format!("echo $$ > {}; sleep 600", faulty.path("pids")))
            .unwrap();
        let mut command = Command::new(PLYWOOD);
        command.args(["play", "chess", "--no-save", "--second", &faulty.player()]);
        let mut child = command.stdin(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| fs::read(faulty.path("pids")).is_ok_and(|pids| !pids.is_empty()));
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(1));
        faulty.assert_all_dead();
    }
}

#[test]
fn a_match_under_nohup_outlives_a_hang_up() {
    let faulty = FaultyEngine::new("kill -HUP $PPID; sleep 0.1; exit");
    let mut command = Command::new("nohup");
    command.args([PLYWOOD, "match", "chess", &faulty.player(), "computer:1", "--games", "2"]);
    assert!(command.output().unwrap().status.success());
}

#[test]
fn a_gomocup_engine_may_print_a_banner_suggest_its_moves_and_end_a_line_with_cr() {
    let faulty = FaultyEngine::new(":");
    let script = "echo Welcome; x=0; IFS=$(printf ' \\r'); while read -r command rest; do
        case $command in START) printf 'OK\\r';; BEGIN|TURN) echo SUGGEST $x,0; x=$((x + 1));; PLAY) echo $rest;;
        INFO) ;; END) exit;; *) echo UNKNOWN;;
    esac; done";
    fs::write(faulty.path("engine"), script).unwrap();
    let player = faulty.player().replace("uci:", "pbrain:");
    let length = ["--games", "1", "--opening-plies", "0", "--max-plies", "3"];
    let result = match_result(&[&["gomoku", &player, "computer:1"], &length[..]].concat());
    assert_eq!(result["draws"], 1, "{result}");
}

#[test]
fn an_engine_that_is_silent_or_slow_about_its_name_plays_all_the_same() {
    for on_about in [":", "sleep 2.5; echo ERROR no name >&3"] {
        let filter = format!(
            "while read -r line; do case $line in ABOUT*) {on_about};; *) echo $line;; esac; done"
        );
        let engine = format!(
            "pbrain:sh -c 'exec 3>&1; {filter} | \"$0\" engine gomoku --level 1' '{PLYWOOD}'"
        );
        let result = match_result(&["gomoku", &engine, "computer:1", "--games", "2"]);
        assert_eq!(result["forfeits"], serde_json::json!([0, 0]), "{on_about}");
    }
}
