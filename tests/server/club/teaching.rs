//! The demonstration board, assignments and the report.

use plywood::learn::lessons::Course;
use plywood::services::wall_clock;
use serde_json::{Value, json};

use super::{Person, School, begin, play};
use crate::client::text;
use crate::harness::eventually;

pub fn in_a_week() -> i64 {
    wall_clock() + 7 * 24 * 3_600_000
}

#[test]
fn pupils_follow_the_board_and_only_the_teacher_sees_who_answered_what() {
    let school = School::start();
    let [ann, bob, cy] = school.pupils(["Annika", "Bob", "Cy"]);
    let mut cys = cy.connect("/api/club/live?board=true").unwrap();
    let show = |phase, shown| {
        let shapes = json!([{"from": 62, "to": 45, "colour": "red"}]);
        let board = json!({"game": "chess", "moves": ["e4", "e5", "Nf3"], "shown": shown, "shapes": shapes, "phase": phase});
        school.head.put(&school.path("/board"), board).ok()["board"].take()
    };
    let answer = |pupil: &Person, mv| pupil.post(&school.path("/answers"), json!({"move": mv}));
    show("hidden", 2);
    assert_eq!(cy.get(&school.path("/board")).ok()["board"], Value::Null);
    show("showing", 2);
    let seen = cys.until(|it| it["board"].is_object())["board"].take();
    assert_eq!((&seen["notations"], &seen["options"]), (&json!(["e4", "e5"]), &json!([])));
    assert_eq!(seen["demonstration"]["shapes"][0]["to"], 45);
    answer(&ann, "Nf3").refused(409);

    show("asking", 2);
    answer(&ann, "Ke3").refused(400);
    for (pupil, mv) in [(&ann, "Qh5"), (&ann, "Nf3"), (&bob, "g1f3"), (&cy, "d4")] {
        answer(pupil, mv).ok();
    }
    assert_eq!(cys.until(|it| it["board"]["own_answer"] == "d2d4")["board"]["answers"], json!([]));
    show("showing", 1);
    let answers = show("revealed", 2)["answers"].take();
    assert_eq!(
        (&answers[0]["notation"], &answers[0]["count"], &answers[1]["pupils"][0]["name"]),
        (&json!("Nf3"), &json!(2), &json!("Cy"))
    );
    let revealed = cys.until(|it| it["board"]["answers"][0]["count"] == 2);
    assert!(!revealed.to_string().contains("Annika"));
    answer(&cy, "Nf3").refused(409);
    assert_eq!(show("asking", 3)["answers"], json!([]));
    cy.post(&school.path("/answers"), json!({"move": "d5", "position": seen["position"]}))
        .refused(409);

    let sent = json!({"terms": {"game": "chess", "position": show("showing", 3)["position"]}, "opponent": "computer:1", "members": [cy.id]});
    let table =
        cy.read(&json!({"id": school.head.post(&school.path("/pairings"), sent).ok()[0]["table"]}));
    assert_eq!(
        (&table["turn"], &table["seats"]["second"]["yours"]),
        (&json!("second"), &json!(true))
    );
}

#[test]
fn each_kind_of_assignment_is_done_by_doing_it() {
    let school = School::start();
    let [ann, bob] = school.pupils(["Ann", "Bob"]);
    let lesson = &Course::of("tictactoe").unwrap().lessons()[0];
    let assign = |task, due_at| {
        school.head.post(&school.path("/assignments"), json!({"task": task, "due_at": due_at}))
    };
    let puzzles =
        |theme, count| json!({"kind": "puzzles", "game": "chess", "theme": theme, "count": count});
    assign(puzzles("mateIn1", 2), 0).refused(400);
    assign(puzzles("%", 2), in_a_week()).refused(400);
    assign(puzzles("mateIn1", 0), in_a_week()).refused(400);
    assign(json!({"kind": "lesson", "game": "tictactoe", "lesson": lesson.id}), in_a_week()).ok();
    assign(puzzles("mateIn1", 2), in_a_week() + 1).ok();
    let position = json!({"kind": "position", "game": "tictactoe", "position": "XX./OO./... X", "level": 10, "goal": "win"});
    let position =
        format!("/api/club/assignments/{}", text(&assign(position, in_a_week() + 2).ok()["id"]));
    let done = |pupil: &Person| {
        let listed = pupil.get(&school.path("/assignments")).ok();
        [0, 1, 2].map(|place| listed[place]["done"] == listed[place]["target"])
    };
    assert!(ann.get("/").body.contains("solve 2 puzzles"));

    for task in &lesson.tasks {
        let (path, mut progress) =
            (format!("/api/lessons/tictactoe/{}/{}", lesson.id, task.key), Vec::new());
        while let Some(next) = task.exercise.solution.get(progress.len()) {
            let grade = ann.post(&path, json!({"move": next, "progress": progress})).ok();
            let Some(ids) = grade["next"]["progress"].as_array() else { break };
            progress.clone_from(ids);
        }
    }
    assert_eq!(done(&ann), [true, false, false]);

    let listed = crate::harness::output_of(&[
        "puzzles", "chess", "--theme", "mateIn1", "--count", "3", "--json",
    ]);
    for (place, line) in listed.lines().enumerate() {
        assert!(!done(&ann)[1]);
        let puzzle: Value = serde_json::from_str(line).unwrap();
        let answer = if place == 0 { json!({}) } else { json!({"move": puzzle["solution"][0]}) };
        ann.post(&format!("/api/puzzles/chess/{}", text(&puzzle["id"])), answer).ok();
    }
    for (pupil, mv) in [(&ann, "c3"), (&bob, "a1")] {
        let table = pupil.post(&position, json!({})).ok();
        assert_eq!(pupil.post(&position, json!({})).ok(), table);
        pupil.post(&crate::client::path(&table, "/hint"), json!({})).refused(403);
        pupil.play(&pupil.read(&table), mv);
    }
    eventually("the position to be done", || (done(&ann) == [true; 3]).then_some(()));
    assert_eq!(done(&bob), [false; 3]);

    school.server.database.change("UPDATE assignments SET due_at = assigned_at");
    let report = school.head.get("/api/club/report").ok();
    let row = |place: usize| {
        ["done", "assigned", "puzzles_solved", "puzzles", "concerns"]
            .map(|it| report["pupils"][place][it].clone())
    };
    assert_eq!(json!([row(0), row(1)]), json!([[3, 3, 2, 3, []], [0, 3, 0, 0, ["overdue"]]]));
    assert_eq!(report["pupils"][0]["exercises"], lesson.tasks.len());
    let [newcomer] = school.pupils(["Cy"]);
    assert_eq!(newcomer.get(&school.path("/assignments")).ok(), json!([]));
}

#[test]
fn games_are_reviewed_unasked_and_the_report_says_who_needs_help_and_what_to_teach() {
    let school = School::start();
    let [ann, bob, _] = school.pupils(["Ann", "Bob", "Cy"]);
    // The first is ended by mistake and started again, and nobody comes to the last.
    for (present, is_over) in
        [(&[&ann][..], false), (&[&bob], true), (&[&ann, &bob], true), (&[], true)]
    {
        school.meet(json!({}));
        for pupil in present {
            pupil.connect("/api/club/live").unwrap().next("room");
        }
        school.head.delete(&school.path("/meeting")).ok();
        if is_over {
            school.server.database.change("UPDATE meetings SET started_at = started_at - 86400000, ends_at = ends_at - 86400000");
            school.server.database.change("UPDATE members SET joined_at = 0");
            school.server.database.change("UPDATE club SET revision = revision + 1");
        }
    }
    for _ in 0..5 {
        let table = begin(&ann, &bob, json!({"game": "chess"}));
        let is_white = table["seats"]["first"]["yours"] == true;
        play([&ann, &bob], &table, if is_white { "e4 f6 d4 g5 Qh5" } else { "f3 e5 g4 Qh4" });
    }
    let report = eventually("the reviews", || {
        Some(school.head.get("/api/club/report").ok()).filter(|it| it["total"]["reviewed"] == 10)
    });
    let concerns = [0, 1, 2].map(|place| &report["pupils"][place]["concerns"]);
    assert_eq!(json!(concerns), json!([[], ["inaccurate", "losing"], ["absent"]]));
    assert_eq!(
        [&report["total"]["attended"], &report["total"]["meetings"], &report["pupils"][1]["games"]],
        [4, 6, 5]
    );
    // Colours are drawn. If Bob always has the same one, his first move is as common a fault as the mate.
    let topics = report["topics"].as_array().unwrap();
    let mut commonest = topics.iter().take_while(|topic| topic["count"] == 5);
    let mate = commonest.find(|topic| text(&topic["motif"]).starts_with("mate"));
    assert!(mate.is_some_and(|topic| topic["puzzles"].is_string()), "{topics:?}");
    assert!(school.head.get("/club/report").body.contains("loses nearly every game"));
}
