use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use plywood::services::library::Query;
use plywood::services::tables::Pace;
use plywood::services::{Location, Options, ServiceError, Services, Storage};
use plywood::table::{Action, Sender, Submission, Venue};
use tempfile::TempDir;

use super::{dialogue, feed, plywood};

/// A game between two people that has seen `moves`, and is waiting for more.
fn game_in_progress(data: &TempDir, moves: &str, until: &str) -> Child {
    let mut command = plywood(&["play", "chess", "--second", "human", "--clock", "5+0", "--data"]);
    let mut child = command.arg(data.path()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(moves.as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(until)));
    child
}

#[test]
fn resume_picks_up_the_latest_game_or_the_named_one() {
    let data = TempDir::new().unwrap();
    let play = |arguments: &[&str], input| {
        dialogue(&[arguments, &["--data", data.path().to_str().unwrap()]].concat(), input)
    };
    play(&["tictactoe", "--second", "human"], "a1\nb1\nb2\n");
    play(&["othello", "--second", "human"], "f5\nquit\n");
    assert!(play(&["--resume"], "").contains("Black 4; White 1"));
    assert!(play(&["--resume", "tictactoe"], "c1\nc3\n").ends_with("X wins. A row is complete.\n"));

    let refused = feed(plywood(&["play", "--resume", "tictactoe", "--data"]).arg(data.path()), b"");
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("no unfinished game"));
}

#[test]
fn a_killed_terminal_loses_no_move() {
    let data = TempDir::new().unwrap();
    let mut child = game_in_progress(&data, "e4\ne5\nNf3\n", "knight to f3");
    child.kill().unwrap();
    child.wait().unwrap();
    let text = dialogue(&["--resume", "--data", data.path().to_str().unwrap()], "");
    assert!(text.contains("3  . . . . . N . .") && text.contains("To move: Black"), "{text}");
}

#[test]
fn no_save_leaves_no_trace() {
    let home = TempDir::new().unwrap();
    let mut command = plywood(&["play", "tictactoe", "--no-save"]);
    command
        .current_dir(&home)
        .env("HOME", home.path())
        .env_remove("XDG_DATA_HOME")
        .env_remove("PLYWOOD_DATA");
    assert!(feed(&mut command, b"b2\n").status.success());
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[tokio::test]
async fn a_server_only_watches_until_the_terminal_pauses_and_leaves() {
    let data = TempDir::new().unwrap();
    let store = Storage::open(&Location::Folder(data.path().into())).await.unwrap();
    let server =
        Services::start(&store, Options::new(Venue::Server, Pace::default())).await.unwrap();
    let owner = server.people.owner().await.unwrap().id;
    let mut child = game_in_progress(&data, "e4\n", "pawn to e4");

    let live = server
        .tables
        .get(&server.library.find(&owner, &Query::playing(), 0, 1).await.unwrap()[0].id)
        .await
        .unwrap();
    let mut changes = live.changes();
    let play = async |text: &str| {
        let submission =
            Submission::new(live.snapshot().version(), Action::Move { text: text.to_owned() });
        live.act(Sender::Guest(owner.clone()), submission).await
    };
    assert!(
        matches!(play("c5").await, Err(ServiceError::Refused(refusal)) if refusal.message.id() == "played-elsewhere")
    );

    child.stdin.take().unwrap().write_all(b"e5\n").unwrap();
    assert!(child.wait().unwrap().success());
    while live.snapshot().venue() != Venue::Server {
        changes.next().await;
    }
    assert!(live.snapshot().is_paused());
    assert_eq!(play("Nf3").await.ok().unwrap().state().moves, ["e2e4", "e7e5", "g1f3"]);
}
