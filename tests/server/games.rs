//! My games: importing, finding, downloading and deleting.

use serde_json::{Value, json};

use crate::client::{Answer, Client, order, path, seated_pair, text};
use crate::harness::{Server, eventually};

const CLUB: &str = "[White \"Аня\"][Black \"Bob_\"] 1. e4 1-0\n[White \"Bobs\"][Black \"аня\"] 1. d4 {Quiet} 1-0\n";

pub fn upload(guest: &Client, file: &str) -> Answer {
    let body = format!(
        "--edge\r\ncontent-disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n{file}\r\n--edge--\r\n"
    );
    guest.sending("content-type", "multipart/form-data; boundary=edge").send(
        "POST",
        "/api/imports",
        &body,
    )
}

fn counts(answer: Answer) -> [Value; 3] {
    let answer = answer.ok();
    ["added", "known", "failed"].map(|field| answer[field].clone())
}

fn delete(guest: &Client, game: &Value) -> Answer {
    guest.send("DELETE", &format!("/api/games/{}", text(&game["id"])), "")
}

#[test]
fn importing_twice_or_from_a_download_doubles_nothing() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    assert_eq!(counts(upload(&ann, &format!("{CLUB}[Event \"Bad\"] 1. e5 *"))), [2, 0, 1]);
    assert_eq!(counts(upload(&ann, CLUB)), [0, 2, 0]);
    assert_eq!(counts(upload(&bob, CLUB)), [2, 0, 0]);
    upload(&ann, "f5d6c3").ok();
    for (format, known) in [("pgn", 2), ("sgf", 1), ("json", 3)] {
        assert_eq!(
            counts(upload(&ann, &ann.get(&format!("/api/download?format={format}")).body)),
            [0, known, 0]
        );
    }
    assert!(upload(&ann, "h8 i9").refused(400).contains("Choose one from the list"));
    upload(&server.visitor(), CLUB).refused(401);
}

#[test]
fn games_are_filtered_and_paged() {
    let server = Server::start();
    let ann = server.guest();
    upload(&ann, CLUB).ok();
    ann.act(&ann.create(order("gomoku:9", "me", "computer:1")), "resign").ok();
    for (query, count) in [
        ("", 3),
        ("game=gomoku", 1),
        ("player=%D0%90%D0%9D", 2),
        ("player=bob_", 1),
        ("player=%25", 0),
        ("result=first", 2),
        ("result=lost", 1),
        ("result=won&player=bob", 1),
        ("game=chess&result=draw", 0),
    ] {
        assert_eq!(ann.list(&format!("/api/games?{query}")).len(), count, "{query}");
    }
    ann.get("/api/games?result=glory").refused(400);

    let many: String = (0..30).map(|round| format!("[Event \"{round}\"] *\n")).collect();
    upload(&ann, &many).ok();
    let pages = [0, 1].map(|page| ann.get(&format!("/api/games?page={page}")).ok());
    assert_eq!(
        (&pages[0]["more"], &pages[1]["more"], &pages[1]["tables"][0]["heading"]),
        (&json!(true), &json!(false), &json!("24"))
    );
}

#[test]
fn a_table_is_downloaded_with_its_names_clocks_and_result() {
    let server = Server::start();
    let ann = server.guest();
    let table = ann.create(json!({"game": "chess", "first": "me", "second": "me", "clock": "5+3", "names": {"first": "A\"]"}}));
    let table = ann.act(&ann.play(&table, "e4"), "resign").ok();
    let game = format!("/api/games/{}", text(&table["id"]));
    let pgn = server.visitor().get(&format!("{game}/download?format=pgn")).body;
    assert!(pgn.contains("[White \"A\\\"]\"]") && pgn.contains("[TimeControl \"300+3\"]"), "{pgn}");
    assert!(pgn.ends_with("\n1. e4 { [%clk 0:05:00] } 1-0\n\n"), "{pgn}");
    assert_eq!(ann.get(&format!("{game}/positions/0")).ok()["position"], table["start"]);
    ann.get(&format!("{game}/positions/2")).refused(404);
    ann.get(&format!("{game}/download?format=psq")).refused(400);
}

#[test]
fn a_game_is_erased_once_nobody_has_it() {
    let server = Server::start();
    let (ann, bob, table) = seated_pair(&server);
    delete(&server.guest(), &table).refused(404);
    delete(&ann, &table).refused(409);
    upload(&ann, CLUB).ok();
    ann.create(order("othello", "me", "me"));
    assert_eq!(ann.send("DELETE", "/api/games", "").ok()["deleted"], 3);

    let table = bob.act(&table, "resign").ok();
    delete(&ann, &table).ok();
    let table = bob.act(&table, "rematch").ok();
    assert_eq!((ann.list("/api/games").len(), bob.list("/api/games").len()), (0, 1));
    let mut socket = bob.follow(&table);
    delete(&bob, &table).ok();
    socket.send(json!({"version": table["version"], "action": "decline_rematch"}));
    assert_eq!(socket.next("refused")["error"], "no_such_table");
    bob.get(&path(&table, "")).refused(404);
}

#[test]
fn imported_games_come_along_at_a_sign_in() {
    let server = Server::start();
    let (old, new) = (server.guest(), server.guest());
    upload(&new, CLUB).ok();
    upload(&old, CLUB.lines().next().unwrap()).ok();
    let code = old.post("/api/me/recovery", json!({})).ok()["code"].clone();
    new.post("/api/sessions", json!({"code": code, "bring_games": true})).ok();
    assert_eq!(old.list("/api/games").len(), 2);
}

#[test]
fn won_and_lost_mean_the_player_who_is_named_and_not_one_whose_name_holds_theirs() {
    let server = Server::start();
    let guest = server.guest();
    let pairs = [
        ("Joanna", "Ann"),
        ("Ann", "Joanna"),
        ("Joanna", "Eve"),
        ("Smith, Ann", "Ann"),
        ("Smith, Ann", "Eve"),
    ];
    let game = |(place, (winner, loser))| {
        format!("[Event \"{place}\"][White \"{winner}\"][Black \"{loser}\"] 1-0\n")
    };
    upload(&guest, &pairs.into_iter().enumerate().map(game).collect::<String>()).ok();
    guest.act(&guest.create(order("chess", "me", "computer:1")), "abort").ok();
    for (query, events) in [
        ("player=Ann&result=won", "14"),
        ("player=Ann&result=lost", "03"),
        ("player=joan&result=won", "02"),
        ("player=smith,ann", "34"),
        ("player=h,", "34"),
        ("player=.", ""),
        ("player=an&result=won", "24"),
        ("player=%EF%BC%A5ve", "24"),
        ("player=Computer,+level+1", "-"),
        ("player=level+10", ""),
    ] {
        let cards =
            guest.get(&format!("/api/games?{query}")).ok()["tables"].as_array().unwrap().clone();
        let found: String =
            cards.iter().map(|card| card["occasion"].as_str().unwrap_or("-")).collect();
        assert_eq!(found, events, "{query}");
    }
}

#[test]
fn a_stopped_import_says_what_it_kept_and_another_finishes_it() {
    const GAMES: u64 = 6000;
    let server = Server::start();
    let ann = server.guest();
    let games: String = (0..GAMES).map(|round| format!("[Round \"{round}\"] 1. e4 *\n")).collect();
    // The id is a second field of the form.
    let named = format!(
        "{games}\r\n--edge\r\ncontent-disposition: form-data; name=\"id\"\r\n\r\nfirst-try"
    );
    let (answer, kept) = std::thread::scope(|scope| {
        let importing = scope.spawn(|| upload(&ann, &named));
        eventually("a batch", || {
            (ann.get("/api/imports/first-try").ok()["added"] != 0).then_some(())
        });
        let kept =
            ann.post("/api/imports/first-try/stop", json!({})).ok()["added"].as_u64().unwrap();
        (importing.join().unwrap(), kept)
    });
    assert_eq!(server.database.count("games"), kept.cast_signed());
    if kept < GAMES {
        assert!(answer.refused(409).contains("that were kept"));
    }
    assert_eq!(counts(upload(&ann, &games)), [GAMES - kept, kept, 0]);
    assert!(upload(&ann, &named).refused(409).contains("kept: 0"));
}
