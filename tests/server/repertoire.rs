//! Repertoires, and the results in each opening.

use serde_json::{Value, json};

use crate::client::{Answer, Client, order, text, with};
use crate::coach::{of_game, played, reviewed};
use crate::games::upload;
use crate::harness::{Server, eventually};

/// Two chapters that transpose, and one from a position of its own.
const STUDY: &str = r#"[Event "Study: Queen's Gambit"]
{ Play for the centre. } 1. d4 d5 (1... Nf6 2. c4 e6 3. Nc3 d5 { Transposes. }) 2. c4! { The point. [%cal Gc4d5] }
(2. g4? { Never. } Bxg4 3. h3) e6 3. Nc3 Nf6 4. Bg5 $14 *

[Event "Study: Exchange"]
1. d4 d5 2. c4 { Strikes at d5. } e6 3. Nc3 Nf6 4. cxd5 (4. -- dxc4) *

[Event "Study: Ending"]
[FEN "4k3/8/4K3/4P3/8/8/8/8 w - - 0 1"]
{ Go round. } 1. Kd6 Kd8 2. e6 *
"#;

/// One guest's repertoire for one side.
struct Repertoire {
    guest: Client,
    path: String,
}

fn words(moves: &str) -> Vec<&str> {
    moves.split_whitespace().collect()
}

impl Repertoire {
    fn of(guest: &Client, game: &str, side: &str) -> Self {
        Self { guest: guest.clone(), path: format!("/api/repertoires/{game}/{side}") }
    }

    fn get(&self, rest: &str) -> Answer {
        self.guest.get(&format!("{}{}", self.path, rest.replace(' ', "+")))
    }

    fn send(&self, method: &str, rest: &str, body: impl ToString) -> Answer {
        self.guest.send(method, &format!("{}{rest}", self.path), body.to_string())
    }

    fn add(&self, moves: &str) -> Value {
        self.change(moves, json!({})).ok()
    }

    fn change(&self, moves: &str, change: Value) -> Answer {
        self.send("POST", "/lines", with(change, "moves", words(moves)))
    }

    fn remove(&self, moves: &str, only_one_move: bool) -> Answer {
        self.send(
            "DELETE",
            "/lines",
            json!({"moves": words(moves), "only_one_move": only_one_move}),
        )
    }

    /// Its moves after a line.
    fn after(&self, moves: &str) -> Vec<String> {
        let position = self.get(&format!("/lines?moves={moves}")).ok();
        let moves = position["moves"].as_array().unwrap();
        moves.iter().map(|it| text(&it["ply"]["notation"]).to_owned()).collect()
    }

    /// How many moves it has, how many positions to learn, and how many of those are due.
    fn figures(&self) -> [u64; 3] {
        let it = self.get("").ok();
        [&it["moves"], &it["drills"]["total"], &it["drills"]["due"]].map(|it| it.as_u64().unwrap())
    }

    fn answer(&self, moves: &str, answer: &str) -> Value {
        let key = self.get(&format!("/lines?moves={moves}")).ok()["key"].clone();
        self.send("POST", &format!("/drills/{}", text(&key)), json!({"move": answer})).ok()
    }

    /// The line to each position of one round of practice.
    fn round(&self, query: &str) -> Vec<String> {
        let next = |after: String| {
            self.get(&format!("/drills?early=true{query}{after}")).ok()["drill"].clone()
        };
        let after = |drill: &Value| drill["id"].as_str().map(|id| next(format!("&after={id}")));
        let drills = std::iter::successors(Some(next(String::new())), after);
        drills.filter_map(|drill| drill["line_text"].as_str().map(String::from)).collect()
    }
}

#[test]
fn a_transposition_is_one_position_and_outlives_one_of_its_ways() {
    let mut server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let white = Repertoire::of(&ann, "chess", "first");
    white.add("d4 d5 c4 e6 Nc3");
    white.add("d4 e6 c4 d5");
    assert_eq!(white.after("c4 e6 d4 d5"), ["Nc3"]);
    assert_eq!(white.figures(), [8, 4, 4]);
    assert_eq!(Repertoire::of(&ann, "chess", "second").figures(), [0; 3]);
    assert_eq!(Repertoire::of(&bob, "chess", "first").figures(), [0; 3]);

    white.change("d4 d5 e5", json!({})).refused(400);
    assert!(white.remove("d4 d5", true).refused(409).contains("moves of yours: 3"));
    white.remove("d4 d5", false).ok();
    server.crash_and_restart();
    let white = Repertoire::of(&ann.at(&server), "chess", "first");
    assert_eq!(white.round(""), ["", "1. d4 e6", "1. d4 e6 2. c4 d5"]);
    white.remove("d4", false).ok();
    assert_eq!(server.database.count("repertoire_moves"), 0);
}

#[test]
fn rotations_and_reflections_are_one_position() {
    let server = Server::start();
    let ann = server.guest();
    let othello = Repertoire::of(&ann, "othello", "first");
    othello.add("f5 d6 c3");
    othello.add("c4 e3 f6");
    assert_eq!(othello.figures(), [3, 2, 2]);
    assert_eq!(othello.after("d3 c5"), ["f6"]);
    assert_eq!(othello.answer("", "e6")["right"], true);
    let rows = Repertoire::of(&ann, "gomoku", "second");
    rows.add("h8 i9 j8 i8");
    assert_eq!(rows.after("h8 g7 h6"), ["h7"]);
    for (game, side, original) in [("othello", "first", othello), ("gomoku", "second", rows)] {
        for format in original.get("").ok()["formats"].as_array().unwrap() {
            let file = original.get(&format!("/download?format={}", text(format))).body;
            let copy = Repertoire::of(&server.guest(), game, side);
            copy.send("POST", "/import", &file).ok();
            assert_eq!(copy.round(""), original.round(""), "{file}");
        }
    }
}

#[test]
fn a_study_comes_back_from_its_export_unchanged() {
    let server = Server::start();
    let white = Repertoire::of(&server.guest(), "chess", "first");
    white.get("/download").refused(404);
    let report = white.send("POST", "/import", format!("{STUDY}\n[Event \"Bad\"] 1. e5 *")).ok();
    assert_eq!([&report["games"], &report["added"], &report["failed"]], [3, 21, 1]);
    let gambit = white.get("/lines?moves=d4 d5").ok();
    assert_eq!(gambit["moves"][0]["comment"], "The point. [%cal Gc4d5]\nStrikes at d5.");
    assert_eq!([&gambit["moves"][0]["drilled"], &gambit["moves"][1]["drilled"]], [true, false]);
    white.change("d4 Nf6", json!({"drilled": false})).ok();
    white.add("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3");

    let file = white.get("/download").body;
    assert_eq!(["Bg5", "Ng8", "Go round."].map(|it| file.matches(it).count()), [1; 3], "{file}");
    assert_eq!(white.send("POST", "/import", &file).ok()["added"], 0);
    assert_eq!(white.send("POST", "/import", STUDY).ok()["added"], 0);
    let copy = Repertoire::of(&server.guest(), "chess", "first");
    copy.send("POST", "/import", &file).ok();
    assert_eq!([white.get("/download").body, copy.get("/download").body], [&*file; 2]);
    assert_eq!(copy.round(""), white.round(""));
}

#[test]
fn what_is_refused_changes_nothing() {
    let server = Server::start();
    let white = Repertoire::of(&server.guest(), "chess", "first");
    white.change("e4", json!({"comment": "Mine"})).ok();
    let stale = json!({"comment": "Other", "previous_comment": ""});
    white.change("e4", stale).refused(409);
    let long = "x".repeat(20_001);
    assert!(white.change("d4", json!({"comment": long})).refused(400).contains("characters"));
    white.send("POST", "/import", format!("1. d4 {{ {long} }} *")).refused(400);
    white.change(&"Nf3 Nf6 Ng1 Ng8 ".repeat(63), json!({})).refused(400);
    for file in ["", "Dear diary", "(;GM[2]SZ[8];B[fe])"] {
        white.send("POST", "/import", file).refused(400);
    }
    white.send("PUT", "", json!({"depth": 0})).refused(400);
    assert_eq!(white.figures()[0], 1);
    assert_eq!(white.get("/lines?moves=e4").ok()["last"]["comment"], "Mine");
}

#[test]
fn drills_accept_each_drilled_move_and_keep_to_the_depth() {
    let server = Server::start();
    let ann = server.guest();
    let black = Repertoire::of(&ann, "chess", "second");
    for line in ["e4 c5 Nf3 d6 d4 cxd4", "e4 e5", "e4 e6 d4 d5", "d4 d5"] {
        black.add(line);
    }
    black.change("e4 e6", json!({"drilled": false})).ok();
    assert_eq!(black.round(""), ["1. e4", "1. e4 c5 2. Nf3", "1. e4 c5 2. Nf3 d6 3. d4", "1. d4"]);
    let from = format!("&from={}", text(&black.get("/lines?moves=e4 c5").ok()["key"]));
    assert_eq!(black.round(&from).len(), 2);
    black.send("PUT", "", json!({"depth": 2})).ok();
    assert_eq!(black.figures(), [12, 3, 3]);
    assert_eq!(ann.get("/api/progress").ok()["repertoires"][0]["drills"]["due"], 3);
    assert_eq!(
        ann.get("/api/overview/chess").ok()["due"][0]["page"],
        "/repertoire/chess/drills?side=second"
    );

    assert_eq!(black.answer("e4", "e6")["right"], false);
    assert_eq!(black.figures()[2], 3, "a move that is kept is no attempt");
    assert_eq!(black.answer("e4", "e5")["message"], "Yes: e5. You also play c5.");
    assert_eq!(
        black.answer("d4", "f5")["message"],
        "f5 is not your move here. Your repertoire has d5."
    );
    assert_eq!(black.get("/drills").ok()["drill"]["line_text"], "1. e4 c5 2. Nf3");
    black.answer("e4 c5 Nf3", "d6");
    assert_eq!(black.get("/drills").ok()["drill"], Value::Null);

    // Practice before it is due leaves the schedule alone.
    assert_eq!((black.round("").len(), &black.answer("e4", "c5")["right"]), (3, &json!(true)));
    assert_eq!(server.database.count("attempts"), 3);
    server.database.change("UPDATE schedules SET due_at = 1");
    assert_eq!(black.figures()[2], 3);
}

#[test]
fn gaps_are_ranked_and_go_once_they_are_answered() {
    let server = Server::start();
    let white = Repertoire::of(&server.guest(), "chess", "first");
    let gaps = || white.get("/gaps").ok().as_array().unwrap().clone();
    assert!(gaps().is_empty());
    white.add("e4");
    let before = gaps();
    let chances = Vec::from_iter(before.iter().map(|gap| gap["chance"].as_f64().unwrap()));
    assert!(chances.is_sorted_by(|one, other| one >= other), "{chances:?}");
    assert!((0.6..=1.0).contains(&chances.iter().sum::<f64>()), "{chances:?}");
    assert!(before.iter().take(3).any(|gap| gap["text"] == "1. e4 e5"), "{before:?}");
    white.add("e4 e5 Nf3");
    assert!(gaps().iter().all(|gap| gap["text"] != "1. e4 e5"));
    assert!(gaps().iter().any(|gap| gap["text"] == "1. e4 e5 2. Nf3 Nc6"));
    white.send("PUT", "", json!({"depth": 2})).ok();
    assert!(gaps().iter().all(|gap| gap["moves"].as_array().unwrap().len() == 2));
}

#[test]
fn a_move_that_is_kept_as_a_warning_is_no_answer() {
    let server = Server::start();
    let ann = server.guest();
    let white = Repertoire::of(&ann, "chess", "first");
    white.change("e4 e5 Qh5", json!({"comment": "a } b"})).ok();
    white.send("POST", "/import", "1. e4 e5 2. Qh5?? (2. Nf3 d6 3. Ng5?) *").ok();
    assert_eq!(white.round("").len(), 2);
    let file = white.get("/download").body;
    assert!(!file.contains("%drill"), "{file}");
    white.send("POST", "/import", &file).ok();
    assert_eq!(white.get("/download").body, file);
    let gaps = white.get("/gaps?moves=e4 e5 Nf3").body;
    assert!(gaps.contains("2… d6"), "{gaps}");

    let game = played(&ann, "chess", "e4 e5 Qh5 Ke7 Qxe5");
    reviewed(&ann, &game, "first");
    let left = ann.get(&of_game(&game, "/review")).ok()["repertoire"][0]["text"].take();
    assert_eq!(left, "You left your repertoire with 2. Qh5. It has Nf3.");
}

#[test]
fn a_review_says_who_left_the_repertoire() {
    let server = Server::start();
    let ann = server.guest();
    Repertoire::of(&ann, "tictactoe", "first").add("b2 a1 c3 a3 a2");
    for (moves, ply, left_by, said) in [
        ("b2 c3 a2 c2", 2, json!("first"), "You left your repertoire with 2. a2. It has a1."),
        ("b2 a2 a1", 1, json!("second"), "Your opponent left your repertoire with 1… a2."),
        ("c3 a1 b2 a3 a2 c2", 5, Value::Null, "Your repertoire ends before 3… c2."),
    ] {
        let game = played(&ann, "tictactoe", moves);
        reviewed(&ann, &game, "first");
        let left = &ann.get(&of_game(&game, "/review")).ok()["repertoire"][0];
        assert_eq!((&left["ply"], &left["left_by"]), (&json!(ply), &left_by), "{left}");
        assert_eq!(left["text"], said);
        reviewed(&ann, &game, "second");
        assert_eq!(ann.get(&of_game(&game, "/review")).ok()["repertoire"], json!([]));
    }
}

#[test]
fn a_repertoire_is_closed_at_a_live_games_position() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let white = Repertoire::of(&ann, "chess", "first");
    let key = white.add("e4 e5")["key"].clone();
    white.add("e4 e5 Nf3");
    let table = bob.join(&ann.create(order("chess", "me", "open"))).ok();
    let table = bob.play(&ann.play(&table, "e4"), "e5");
    white.get("/lines?moves=e4 e5").refused(403);
    white.change("e4 e5", json!({})).refused(403);
    white.send("POST", &format!("/drills/{}", text(&key)), json!({})).refused(403);
    assert_eq!(white.answer("", "e4")["right"], true);
    white.get("/drills").refused(403);
    bob.act(&table, "resign").ok();
    assert_eq!(white.after("e4 e5"), ["Nf3"]);
}

#[test]
fn edits_at_once_and_merged_guests_lose_no_move() {
    let server = Server::start();
    let (old, new) = (server.guest(), server.guest());
    let (kept, brought) =
        (Repertoire::of(&old, "chess", "first"), Repertoire::of(&new, "chess", "first"));
    std::thread::scope(|scope| {
        for file in 'a'..='h' {
            let kept = &kept;
            scope.spawn(move || kept.add(&format!("e4 {file}6")));
        }
    });
    assert_eq!(kept.after("e4").len(), 8);
    brought.add("e4 c5");
    brought.change("e4", json!({"comment": "Brought"})).ok();
    let code = old.post("/api/me/recovery", json!({})).ok()["code"].clone();
    new.post("/api/sessions", json!({"code": code, "bring_games": true})).ok();
    assert_eq!(kept.after("e4").len(), 9);
    assert_eq!(kept.get("/lines?moves=e4").ok()["last"]["comment"], "Brought");
    assert_eq!(server.database.count("repertoires"), 1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_node_sees_what_another_has_changed() {
    let one = Server::start();
    let (other, ann) = (Server::on(one.database.clone(), &[]), one.guest());
    let [here, there] =
        [ann.clone(), ann.at(&other)].map(|it| Repertoire::of(&it, "chess", "first"));
    here.add("e4");
    there.add("d4");
    assert_eq!([here.after(""), there.after("")], [["e4", "d4"]; 2]);
}

#[test]
fn progress_counts_each_opening_by_side_with_the_worst_first() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let games = [
        ("Ann", "Eve", "1. e4 e6 2. d4 d5 1-0"),
        ("Ann", "Eve", "1. e4 c5 2. Nf3 d6 0-1"),
        ("Ann", "Eve", "1. e4 c5 2. c3 1/2-1/2"),
        ("Eve", "Ann", "1. e4 c5 0-1"),
        ("Eve", "Joanna", "1. e4 c5 0-1"),
    ];
    let game = |(white, black, moves)| format!("[White \"{white}\"][Black \"{black}\"] {moves}\n");
    upload(&ann, &games.map(game).concat()).ok();
    let table = bob.join(&ann.create(order("chess", "me", "open"))).ok();
    ann.act(&bob.play(&ann.play(&table, "e4"), "c5"), "resign").ok();

    let rows = |player: &str| {
        let read = || Some(ann.get(&format!("/api/progress/openings?player={player}")).ok());
        let all = eventually("the count", || read().filter(|it| it["uncounted"] == 0));
        let mut rows = Vec::new();
        for side in all["sides"].as_array().unwrap() {
            for it in side["openings"].as_array().unwrap() {
                let (side, name) = (text(&side["side"]), text(&it["name"]));
                rows.push(format!(
                    "{side} {name} +{} ={} -{}",
                    it["wins"], it["draws"], it["losses"]
                ));
            }
        }
        (rows, all["sides"][0]["openings"][0]["last_loss"].clone())
    };
    assert_eq!(rows("").0, ["first Sicilian Defense +0 =0 -1"]);
    let expected = [
        "first Sicilian Defense +0 =1 -2",
        "first French Defense +1 =0 -0",
        "second Sicilian Defense +1 =0 -0",
    ];
    assert_eq!(rows("ann"), (expected.map(String::from).into(), table["id"].clone()));
}
