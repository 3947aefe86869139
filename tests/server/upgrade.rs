//! Stores that earlier releases have written. Each dump's first line has the secrets that open it.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::client::{Client, text};
use crate::coach::of_game;
use crate::database::Database;
use crate::games::upload;
use crate::harness::{Server, eventually, run};
use crate::stores::{command, execute};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A server on the dumped store itself and one on its restored backup, and the dump's secrets.
fn open(name: &str) -> ([Server; 2], Vec<String>) {
    let dump = fs::read_to_string(Path::new(ROOT).join(format!("tests/server/formats/{name}.sql")))
        .unwrap();
    let secrets = dump
        .lines()
        .next()
        .unwrap()
        .split_once(": ")
        .unwrap()
        .1
        .split(' ')
        .map(String::from)
        .collect();
    let (old, moved) = (Arc::new(Database::in_a_folder()), Arc::new(Database::new()));
    fs::create_dir(old.folder()).unwrap();
    execute(&old.folder().join("plywood.db"), dump);
    let before = fs::read(old.folder().join("plywood.db")).unwrap();
    command("backup", &old.folder().join("backup"), &old).unwrap();
    command("restore", &old.folder().join("backup"), &moved).unwrap();
    assert!(fs::read(old.folder().join("plywood.db")).unwrap() == before);
    ([Server::on(old, &[]), Server::on(moved, &[])], secrets)
}

#[test]
fn a_store_of_each_format_opens_whole() {
    let latest = fs::read_dir(Path::new(ROOT).join("migrations")).unwrap().count();
    // No store rests at migration 4, which is always followed by the next.
    for version in (1..=latest).filter(|&version| version != 4) {
        let (servers, secrets) = open(&version.to_string());
        for server in servers {
            let guest = Client::new(&server.address).bearing(&secrets[0]);
            let games = guest.get("/api/download?format=json").body;
            assert_eq!(games.lines().count(), 3, "{games}");
            assert!(
                games.contains("Sharper") && games.contains(r#"["f2f3","e7e5","g2g4","d8h4"]"#),
                "{games}"
            );
            let timed = json!({"id": guest.list("/api/tables")[0]});
            assert_eq!(guest.play(&guest.read(&timed), "c3")["moves"], json!(["f5", "d6", "c3"]));
            assert_eq!(guest.get("/api/drills").ok()["total"].as_u64() > Some(0), version >= 2);
            let lesson = guest.get("/api/lessons/tictactoe/ours");
            assert_eq!(lesson.body.contains(r#""done":1,"stars":3"#), version >= 8);
            if version >= 9 {
                let head = server.visitor().bearing(secrets.last().unwrap());
                let pupil = head.get("/api/club/report?days=65535").ok()["pupils"][0].take();
                assert_eq!([&pupil["attended"], &pupil["games"], &pupil["assigned"]], [1; 3]);
                assert_eq!(pupil["ratings"][0]["game"], "tictactoe");
            }
            if version >= 10 {
                let guest = server.visitor().bearing(&secrets[secrets.len() - 2]);
                let path = format!(
                    "/api/tournaments/{}",
                    text(&guest.get("/api/tournaments").ok()[0]["id"])
                );
                let rows = guest.get(&format!("{path}/standings")).ok()["rows"].take();
                assert_eq!([&rows[0]["figures"][0], &rows[0]["figures"][2]], [1.0, 64.0]);
                assert_eq!(
                    guest.get(&format!("{path}/download?format=json")).body.lines().count(),
                    2
                );
            }
            if version >= 11 {
                let [guest, bot] = [1, 2].map(|place| server.visitor().bearing(&secrets[place]));
                let asked = json!({"source": "imported", "moves": ["d4", "d5", "Nf3"]});
                let explore = || Some(guest.post("/api/explorer/chess", asked.clone()).ok());
                let found =
                    eventually("the index", || explore().filter(|it| it["progress"].is_null()));
                assert_eq!(found["moves"][0]["move"], "g8f6");
                let line = guest.get("/api/repertoires/othello/first/lines?moves=f5+d6").ok();
                assert_eq!(line["moves"][0]["comment"], "Tiger");
                assert_eq!(bot.get("/api/account").ok()["username"], "Robbie");
            }
        }
    }
}

/// Ann imported two games, set up a position, deleted a game against Bob, is playing him, and has an
/// open table. Bob reviewed the deleted game, and worked on her first import through its link.
#[test]
fn two_guests_keep_all_their_work() {
    let (servers, secrets) = open("3-two-guests");
    for server in servers {
        let [ann, bob] = [0, 1].map(|place| server.visitor().bearing(&secrets[place]));
        assert_eq!(
            server.visitor().post("/api/sessions", json!({"code": secrets[2]})).ok()["name"],
            "Ann"
        );
        let cards =
            |guest: &Client| guest.get("/api/games").ok()["tables"].as_array().unwrap().clone();
        let names = |cards: &[Value]| {
            cards.iter().map(|card| text(&card["game"]).to_owned()).collect::<Vec<_>>()
        };
        let (anns, bobs) = (cards(&ann), cards(&bob));
        assert_eq!(names(&anns), ["renju", "chess", "othello", "chess", "chess"]);
        assert_eq!(names(&bobs), ["chess", "tictactoe", "chess"]);
        assert_eq!(ann.list("/api/games?player=ann&result=won"), [anns[4]["id"].clone()]);
        assert!(
            ann.get(&of_game(&anns[2], "/download?format=moves"))
                .body
                .replace(" ", "")
                .contains("f5d6")
        );
        assert_eq!(ann.get("/api/explorer/chess").ok()["collections"][0]["games"], 2);
        assert_eq!(upload(&ann, "[White \"Ann\"][Black \"Eve\"] 1. d4 1-0").ok()["known"], 1);

        let shared = &anns[3];
        ann.send("DELETE", &of_game(shared, ""), "").ok();
        let pgn = bob.get(&of_game(shared, "/download?format=pgn")).body.replace('\n', " ");
        assert!(pgn.contains("1. e4 ( 1. d4 ) 1... e5 ( 1... c5 2. Nf3 ) ( 1... e6 )"), "{pgn}");
        let review = bob.get(&of_game(shared, "/review")).ok();
        assert_eq!(
            (&review["pupil"], &review["review"]["moves"][5]["label"]),
            (&json!("second"), &json!("blunder"))
        );
        // He has tried one of his two drills, and its schedule must still be under its key.
        let drills = bob.get("/api/drills").ok();
        assert_eq!(drills["total"], 2, "{drills}");
        assert_eq!(
            server.database.count(
                "schedules JOIN mistakes ON schedules.guest = mistakes.guest AND exercise = drill"
            ),
            1
        );
        assert_eq!(
            bob.get("/api/progress").ok()["games"]["chess"]["reviewed"][0]["date"],
            "2026.03.01"
        );

        let running = ann.read(&anns[1]);
        assert_eq!(running["offers"][0]["kind"], "draw");
        assert_eq!(ann.play(&running, "Nf3")["moves"], json!(["e2e4", "e7e5", "g1f3"]));
        let code = text(&ann.read(&anns[0])["invitation"]["code"]).replace(' ', "");
        bob.join(&bob.get(&format!("/api/codes/{code}")).ok()).ok();
    }
}

#[test]
fn an_upgrade_that_fails_names_the_game_and_changes_nothing() {
    let dump = fs::read_to_string(Path::new(ROOT).join("tests/server/formats/3.sql")).unwrap();
    let old = Database::in_a_folder();
    fs::create_dir(old.folder()).unwrap();
    execute(&old.folder().join("plywood.db"), dump + "UPDATE records SET summary = '{';");
    let refusal = run(&["login", "--data", old.folder().to_str().unwrap()]);
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("damaged: game "));
    assert_eq!((old.count("_sqlx_migrations"), old.count("shelves")), (3, 3));
}
