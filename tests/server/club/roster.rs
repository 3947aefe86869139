//! Keeping the roster.

use std::io::{Cursor, Read};

use serde_json::{Value, json};

use super::{School, beat, begin};
use crate::client::{order, path, text, with};

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|it| text(&it["name"])).collect()
}

#[test]
fn a_spreadsheet_is_previewed_added_with_its_groups_and_comes_back_from_its_download() {
    let school = School::start();
    school.pupils(["Ann Lee"]);
    let file = "Chess club;;;\nNo;First name;Surname;Class\n1;Ann;Lee;5b\n2;=1+1;<b>;6 A\n3;007;;6a\n4;007;;\n";
    let preview = school.head.send("POST", "/api/club/roster", file).ok();
    assert_eq!(names(&preview["pupils"]), ["Ann Lee", "=1+1 <b>", "007", "007"]);
    let remarks = Vec::from_iter(
        preview["pupils"].as_array().unwrap().iter().map(|it| it["remark"].is_string()),
    );
    assert_eq!(remarks, [true; 4]);
    assert_eq!(preview["new_groups"], json!(["6 A"]));
    assert_eq!(
        names(&school.head.send("POST", "/api/club/roster?names=2", file).ok()["pupils"]),
        ["Lee", "<b>"]
    );

    let add = |pupils: &[Value]| {
        school.head.post("/api/club/members", json!({"group": school.group, "pupils": pupils}))
    };
    assert!(
        add(&[json!({"name": "Fine"}), json!({"name": "x".repeat(61)})])
            .refused(400)
            .contains("xxx")
    );
    add(&preview["pupils"].as_array().unwrap()[1..3]).ok();
    assert_eq!(names(&school.head.get("/api/club").ok()["groups"]), ["5B", "6 A"]);

    for (language, row) in
        [("en", "\"'007\",\"'6 A\""), ("ru", "\"'007\";\"'6 A\""), ("ja", "\"'=1+1 <b>\",")]
    {
        let teacher = school.head.sending("accept-language", language);
        for download in ["/api/club/roster", "/api/club/report.csv"] {
            let file = teacher.get(download).body;
            assert!(file.starts_with('\u{feff}') && file.contains(row), "{file}");
            let again = teacher.send("POST", "/api/club/roster", file).ok();
            assert_eq!(names(&again["pupils"]), ["007", "=1+1 <b>", "Ann Lee"]);
            assert_eq!(again["pupils"][2]["group_name"], "5B");
        }
    }
    assert!(!school.head.get("/club/report").body.contains("<b>"));
}

#[test]
fn members_are_moved_and_archived_all_or_none() {
    let school = School::start();
    let ([ann, bob], next) = (school.pupils(["Ann", "Bob"]), school.add_group("6B"));
    let table = beat(&ann, &bob);
    let change = |changes| school.head.put("/api/club/members", changes);
    change(json!({"members": [ann.id, "none"], "group": next})).refused(404);
    assert_eq!(ann.room()["group"], school.group);
    change(json!({"members": [ann.id, bob.id], "group": next})).ok();
    assert_eq!(bob.room()["group"], next);
    school.head.delete(&format!("/api/club/groups/{next}")).refused(409);
    school.head.delete(&school.path("")).ok();

    let card = school.card(&ann.id);
    change(json!({"members": [ann.id, bob.id], "archived": true})).ok();
    ann.get("/api/me").refused(401);
    school.enter(&card).refused(403);
    school.server.guest().get(&path(&table, "")).refused(404);
    assert_eq!(school.head.get("/api/club/report").ok()["pupils"], json!([]));
    change(json!({"members": [ann.id], "archived": false})).ok();
    assert_eq!(school.signed_in(&ann.id, &card).list("/api/games"), [table["id"].clone()]);
}

#[test]
fn a_guests_earlier_games_are_merged_and_their_opponent_learns_no_name() {
    let school = School::start();
    let ([ann], teacher) = (school.pupils(["Annika"]), school.teacher_of(&school.group, "Mr Five"));
    let cookie = school.server.visitor().get("/").cookie().unwrap().to_owned();
    let (phone, friend) =
        (school.server.visitor().sending("cookie", &cookie), school.server.guest());
    let table = friend.join(&phone.create(order("tictactoe", "me", "open"))).ok();
    let table = friend.act(&friend.play(&phone.play(&table, "b2"), "a1"), "resign").ok();
    assert_eq!(teacher.get(&ann.path("/guests")).ok(), json!([]));

    phone.post("/api/club/sessions", json!({"code": school.card(&ann.id)})).ok();
    let guests = teacher.get(&ann.path("/guests")).ok();
    assert_eq!((&guests[0]["games"], &guests[0]["same_device"]), (&json!(1), &json!(true)));
    teacher.post(&ann.path("/guests"), json!({"guest": school.head.id})).refused(404);
    assert_eq!(
        teacher.post(&ann.path("/guests"), json!({"guest": guests[0]["id"]})).ok()["games"],
        1
    );
    assert_eq!(teacher.get(&ann.path("/games")).ok()["games"][0]["card"]["id"], table["id"]);
    phone.get("/api/me").refused(401);
    let seen = friend.read(&table);
    assert!(!seen.to_string().contains("Annika"));
    friend.act(&seen, "rematch").refused(403);
}

#[test]
fn an_export_has_everything_and_erasing_leaves_no_name_but_the_opponents_rating() {
    let mut school = School::start();
    let [ann, bob] = school.pupils(["Annika", "Bob"]);
    school.meet(json!({}));
    school.head.put(&ann.path("/attendance"), json!({"present": true})).ok();
    let (finished, unfinished) = (beat(&bob, &ann), begin(&ann, &bob, json!({"game": "chess"})));
    ann.create(with(order("othello", "me", "computer:1"), "listed", true));
    let puzzle = ann.get("/api/puzzles/tictactoe").ok();
    ann.post(&format!("/api/puzzles/tictactoe/{}", text(&puzzle["puzzle"]["id"])), json!({})).ok();
    ann.post(
        "/api/repertoires/othello/second/lines",
        json!({"moves": ["f5", "d6"], "comment": "Annika's"}),
    )
    .ok();
    school.settle();

    let mut archive =
        zip::ZipArchive::new(Cursor::new(school.head.get(&ann.path("/export")).bytes)).unwrap();
    let mut read = |name| {
        let mut text = String::new();
        archive.by_name(name).unwrap().read_to_string(&mut text).map(|_| text).unwrap()
    };
    let entry: Value = serde_json::from_str(&read("member.json")).unwrap();
    assert_eq!(entry["member"]["ratings"][0]["games"], 1);
    assert_eq!(entry["records"]["attempts"][0]["result"], "failed");
    assert_eq!(entry["records"]["attendance"][0]["group_name"], "5B");
    assert_eq!(read("games.json").lines().count(), 3);
    assert!(read("repertoire-othello-second.sgf").contains("Annika's"));

    ann.delete(&format!("/api/games/{}", text(&finished["id"]))).refused(403);
    assert_eq!(ann.delete("/api/games?game=tictactoe").ok()["deleted"], 0);
    let before = bob.history();
    school.head.delete(&ann.path("")).ok();
    assert!(!bob.read(&finished).to_string().contains("Annika"));
    school.server.crash_and_restart();
    let bob = bob.at(&school.server);
    assert_eq!(bob.history(), before);
    assert_eq!(bob.read(&unfinished)["outcome"]["reason"], "aborted");
    for (rows, count) in [
        ("events WHERE body LIKE '%Annika%'", 0),
        ("players WHERE name = 'Annika' OR search_name LIKE '%annika%'", 0),
        ("guests WHERE name = 'Annika'", 0),
        ("attempts", 0),
        ("repertoire_moves", 0),
        ("attendance", 0),
        ("games", 2),
    ] {
        assert_eq!(school.server.database.count(rows), count, "{rows}");
    }
}
