//! Every route against every role. A route that is not in the table fails the test.

use std::collections::BTreeSet;
use std::fs;

use serde_json::{Value, json};

use super::{Person, School, begin, new_club, play};
use crate::client::{Client, order, text, with};
use crate::harness::Server;

/// The least privileged first. Ann is the pupil whom the routes are about.
const ROLES: [&str; 8] = [
    "nobody",
    "guest",
    "other group's pupil",
    "classmate",
    "Ann",
    "other group's teacher",
    "Ann's teacher",
    "head",
];

/// For each role in that order, `x` if it gets through.
const ANYONE: &str = "xxxxxxxx";
const SIGNED_IN: &str = ".xxxxxxx";
const NO_PUPIL: &str = ".x...xxx";
const MEMBERS: &str = "..xxxxxx";
const GROUP: &str = "...xx.xx";
const GROUPS_PUPILS: &str = "...xx...";
const TEACHERS: &str = ".....xxx";
const HER_TEACHERS: &str = "......xx";
const HER_AND_TEACHERS: &str = "....x.xx";
const HEAD: &str = ".......x";
const ONLY_HER: &str = "....x...";
const HER_AND_CLASSMATE: &str = GROUPS_PUPILS;
const NOBODY: &str = "........";

/// `{id}` is a finished rated game between Ann and another classmate. The requests are made in this order.
const ROUTES: &[(&str, &str, &str)] = &[
    ("GET /", ANYONE, ""),
    ("GET /about", ANYONE, ""),
    ("GET /boards", ANYONE, ""),
    ("GET /coach", ANYONE, ""),
    ("GET /drills", ANYONE, ""),
    ("GET /editor/{game}", ANYONE, ""),
    ("GET /endings", ANYONE, ""),
    ("GET /endings/{game}", ANYONE, ""),
    ("GET /endings/{game}/{id}", ANYONE, ""),
    ("GET /learn", ANYONE, ""),
    ("GET /learn/{game}", ANYONE, ""),
    ("GET /learn/{game}/{id}", ANYONE, ""),
    ("GET /link", ANYONE, ""),
    ("GET /login/{secret}", HEAD, ""),
    ("GET /me", ANYONE, ""),
    ("GET /puzzles", ANYONE, ""),
    ("GET /puzzles/{game}", ANYONE, ""),
    ("GET /puzzles/{game}/{id}", ANYONE, ""),
    ("GET /repertoire", ANYONE, ""),
    ("GET /repertoire/{game}", ANYONE, ""),
    ("GET /repertoire/{game}/drills", ANYONE, ""),
    ("GET /rules/{game}", ANYONE, ""),
    ("GET /terms/{game}", ANYONE, ""),
    ("GET /worksheet/{game}", ANYONE, ""),
    ("GET /t/{id}", GROUP, ""),
    ("GET /t/{id}/qr.svg", GROUP, ""),
    ("GET /r/{id}", GROUP, ""),
    ("GET /club", ANYONE, ""),
    ("GET /club/board", MEMBERS, ""),
    ("GET /club/assignments", TEACHERS, ""),
    ("GET /club/cards", TEACHERS, ""),
    ("GET /club/report", TEACHERS, ""),
    ("GET /club/roster", TEACHERS, ""),
    ("GET /club/settings", TEACHERS, ""),
    ("GET /club/members/{member}", HER_AND_TEACHERS, ""),
    ("GET /tournaments", ANYONE, ""),
    ("GET /tournaments/{tournament}", MEMBERS, ""),
    ("GET /tournaments/{tournament}/qr.svg", MEMBERS, ""),
    ("GET /api/tournaments", ANYONE, ""),
    (
        "POST /api/tournaments",
        NO_PUPIL,
        r#"{"name": "Cup", "format": "keizer", "terms": {"game": "chess"}}"#,
    ),
    ("GET /api/tournament-suggestion", ANYONE, "?players=8"),
    ("POST /api/tournament-imports", SIGNED_IN, "?game=chess"),
    ("POST /api/entry-lists", SIGNED_IN, ""),
    ("GET /api/tournaments/{tournament}", MEMBERS, ""),
    ("GET /api/tournaments/{tournament}/live", MEMBERS, ""),
    ("GET /api/tournaments/{tournament}/entrants", MEMBERS, ""),
    ("GET /api/tournaments/{tournament}/entrants/{entrant}", MEMBERS, ""),
    ("GET /api/tournaments/{tournament}/rounds/{round}", MEMBERS, ""),
    ("GET /api/tournaments/{tournament}/standings", MEMBERS, ""),
    ("GET /api/tournaments/{tournament}/download", TEACHERS, "?format=trf"),
    ("POST /api/tournaments/{tournament}/actions", TEACHERS, r#"{"action": "reopen"}"#),
    ("GET /healthz", ANYONE, ""),
    ("POST /api/guests", ANYONE, ""),
    ("GET /api/me", SIGNED_IN, ""),
    ("POST /api/me/link", NO_PUPIL, ""),
    ("POST /api/me/recovery", NO_PUPIL, r#"{"keep_earlier": true}"#),
    ("GET /api/people", SIGNED_IN, ""),
    ("POST /api/people", ANYONE, ""),
    ("POST /api/people/{key}/resume", NOBODY, ""),
    ("POST /api/sessions", NOBODY, r#"{"code": "none"}"#),
    ("POST /api/me/board-token", NO_PUPIL, ""),
    ("DELETE /api/me/board-token", SIGNED_IN, ""),
    ("GET /api/opponents", ANYONE, ""),
    ("GET /api/club/bots", TEACHERS, ""),
    ("POST /api/club/bots", TEACHERS, r#"{"name": "Robbie"}"#),
    ("POST /api/club/bots/{bot}", TEACHERS, ""),
    ("DELETE /api/club/bots/{bot}", TEACHERS, ""),
    ("POST /api/tables/{id}/decline", NOBODY, ""),
    ("GET /api/lobby", ANYONE, ""),
    ("GET /api/lobby/live", ANYONE, ""),
    ("GET /api/boards", ANYONE, ""),
    ("GET /api/boards/live", ANYONE, ""),
    ("GET /api/codes/{code}", GROUP, ""),
    ("GET /api/waiting", SIGNED_IN, ""),
    ("GET /api/tables", SIGNED_IN, ""),
    ("POST /api/tables", SIGNED_IN, r#"{"game": "tictactoe", "first": "me", "second": "me"}"#),
    ("GET /api/tables/{id}", GROUP, ""),
    ("GET /api/tables/{id}/live", GROUP, ""),
    ("POST /api/tables/{id}/join", GROUP, ""),
    ("POST /api/tables/{id}/actions", ONLY_HER, r#"{"version": 1, "action": "resign"}"#),
    ("POST /api/tables/{id}/hint", NOBODY, ""),
    ("GET /api/tables/{id}/threats", NOBODY, ""),
    ("POST /api/tables/{id}/warning", NOBODY, r#"{"move": "a1"}"#),
    ("GET /api/games", SIGNED_IN, ""),
    ("GET /api/games/{id}", GROUP, ""),
    ("GET /api/games/{id}/analysis", GROUP, ""),
    ("GET /api/games/{id}/download", GROUP, "?format=json"),
    ("GET /api/games/{id}/downloads", GROUP, ""),
    ("GET /api/games/{id}/positions/{node}", GROUP, ""),
    ("POST /api/games/{id}/lines", GROUP, r#"{"moves": ["c3"]}"#),
    ("DELETE /api/games/{id}/lines", GROUP, r#"{"moves": ["c3"]}"#),
    ("GET /api/games/{id}/review", GROUP, ""),
    ("POST /api/games/{id}/review", GROUP, ""),
    ("GET /api/games/{id}/mistakes/{ply}", GROUP, ""),
    ("POST /api/games/{id}/mistakes/{ply}", GROUP, ""),
    ("POST /api/games/{id}/mistakes/{ply}/hint", GROUP, ""),
    ("GET /api/download", SIGNED_IN, "?format=json"),
    ("GET /api/downloads", SIGNED_IN, ""),
    ("POST /api/imports", SIGNED_IN, ""),
    ("GET /api/imports/{id}", SIGNED_IN, ""),
    ("POST /api/imports/{id}/stop", SIGNED_IN, ""),
    ("POST /api/positions", ANYONE, r#"{"game": "chess"}"#),
    ("POST /api/analyses", SIGNED_IN, r#"{"game": "chess"}"#),
    ("GET /api/explorer/{game}", SIGNED_IN, ""),
    ("POST /api/explorer/{game}", SIGNED_IN, ""),
    ("POST /api/reviews", SIGNED_IN, ""),
    ("GET /api/progress", SIGNED_IN, ""),
    ("GET /api/overview/{game}", SIGNED_IN, ""),
    ("GET /api/progress/openings", SIGNED_IN, ""),
    ("GET /api/repertoires", SIGNED_IN, ""),
    ("GET /api/repertoires/{game}/{side}", SIGNED_IN, ""),
    ("PUT /api/repertoires/{game}/{side}", SIGNED_IN, ""),
    ("DELETE /api/repertoires/{game}/{side}", SIGNED_IN, ""),
    ("GET /api/repertoires/{game}/{side}/lines", SIGNED_IN, ""),
    ("POST /api/repertoires/{game}/{side}/lines", SIGNED_IN, ""),
    ("DELETE /api/repertoires/{game}/{side}/lines", SIGNED_IN, r#"{"moves": []}"#),
    ("GET /api/repertoires/{game}/{side}/gaps", SIGNED_IN, ""),
    ("POST /api/repertoires/{game}/{side}/import", SIGNED_IN, ""),
    ("GET /api/repertoires/{game}/{side}/download", SIGNED_IN, ""),
    ("GET /api/repertoires/{game}/{side}/drills", SIGNED_IN, ""),
    ("POST /api/repertoires/{game}/{side}/drills/{key}", SIGNED_IN, ""),
    ("POST /api/repertoires/{game}/{side}/drills/{key}/hint", SIGNED_IN, ""),
    ("GET /api/drills", SIGNED_IN, ""),
    ("POST /api/drills/{id}", SIGNED_IN, ""),
    ("POST /api/drills/{id}/hint", SIGNED_IN, ""),
    ("GET /api/puzzles/{game}", SIGNED_IN, ""),
    ("GET /api/puzzles/{game}/{id}", SIGNED_IN, ""),
    ("POST /api/puzzles/{game}/{id}", SIGNED_IN, ""),
    ("POST /api/puzzles/{game}/{id}/hint", SIGNED_IN, ""),
    ("GET /api/puzzle-runs/{game}/{kind}", SIGNED_IN, ""),
    ("POST /api/puzzle-runs/{game}/{kind}", SIGNED_IN, ""),
    ("GET /api/own-puzzles/{game}", SIGNED_IN, ""),
    ("POST /api/own-puzzles/{game}", SIGNED_IN, ""),
    ("GET /api/endings/{game}", ANYONE, ""),
    ("POST /api/endings/{game}/{id}", SIGNED_IN, ""),
    ("POST /api/endings/{game}/{id}/moves", SIGNED_IN, ""),
    ("POST /api/endings/{game}/{id}/hint", SIGNED_IN, ""),
    ("GET /api/lessons/{game}", ANYONE, ""),
    ("GET /api/lessons/{game}/{id}", ANYONE, ""),
    ("POST /api/lessons/{game}/{id}", SIGNED_IN, ""),
    ("POST /api/lessons/{game}/{id}/{key}", SIGNED_IN, ""),
    ("POST /api/lessons/{game}/{id}/{key}/hint", SIGNED_IN, ""),
    ("GET /api/club", ANYONE, ""),
    ("POST /api/club", HEAD, r#"{"name": "x", "teacher": "x", "group": "x"}"#),
    (
        "PUT /api/club",
        HEAD,
        r#"{"name": "Oak", "settings": {"visibility": "group", "shows_ratings": true}}"#,
    ),
    ("POST /api/club/sessions", NOBODY, r#"{"code": "none"}"#),
    ("GET /api/club/room", MEMBERS, ""),
    ("GET /api/club/live", MEMBERS, ""),
    (
        "POST /api/club/challenges",
        "...x..xx",
        r#"{"member": "{member}", "terms": {"game": "chess"}}"#,
    ),
    ("POST /api/club/mail/{mail}", ONLY_HER, ""),
    ("DELETE /api/club/mail/{mail}", MEMBERS, ""),
    ("POST /api/club/phrases", ONLY_HER, r#"{"table": "{id}", "phrase": "hello"}"#),
    ("PUT /api/club/results/{id}", HER_TEACHERS, r#"{"result": "draw"}"#),
    ("GET /api/club/report", HER_TEACHERS, "?group={group}"),
    ("GET /api/club/report.csv", HER_TEACHERS, "?group={group}"),
    ("GET /api/club/roster", TEACHERS, ""),
    ("POST /api/club/roster", TEACHERS, "Zed"),
    ("POST /api/club/teachers", HEAD, r#"{"name": "Mr New"}"#),
    ("POST /api/club/groups", TEACHERS, r#"{"name": "New"}"#),
    ("PUT /api/club/groups/{group}", HER_TEACHERS, r#"{"name": "5B"}"#),
    ("DELETE /api/club/groups/{group}", HER_TEACHERS, ""),
    ("PUT /api/club/groups/{group}/meeting", HER_TEACHERS, ""),
    ("PUT /api/club/members/{member}/attendance", HER_TEACHERS, r#"{"present": true}"#),
    (
        "POST /api/club/groups/{group}/pairings",
        HER_TEACHERS,
        r#"{"terms": {"game": "chess"}, "members": []}"#,
    ),
    ("PUT /api/club/groups/{group}/board", HER_TEACHERS, r#"{"game": "chess", "phase": "asking"}"#),
    ("GET /api/club/groups/{group}/board", GROUP, ""),
    ("POST /api/club/groups/{group}/answers", HER_AND_CLASSMATE, r#"{"move": "e4"}"#),
    ("DELETE /api/club/groups/{group}/meeting", HER_TEACHERS, ""),
    ("GET /api/club/assignable/{game}", TEACHERS, ""),
    ("GET /api/club/groups/{group}/assignments", GROUP, ""),
    (
        "POST /api/club/groups/{group}/assignments",
        HER_TEACHERS,
        r#"{"due_at": 0, "task": {"kind": "puzzles", "game": "chess", "count": 1}}"#,
    ),
    ("POST /api/club/assignments/{assignment}", GROUP, ""),
    ("DELETE /api/club/assignments/{assignment}", "......x.", ""),
    ("GET /api/club/members", TEACHERS, ""),
    ("POST /api/club/members", HER_TEACHERS, r#"{"group": "{group}", "pupils": []}"#),
    ("PUT /api/club/members", HER_TEACHERS, r#"{"members": ["{member}"]}"#),
    ("GET /api/club/members/{member}", HER_AND_TEACHERS, ""),
    ("PUT /api/club/members/{member}", HER_TEACHERS, ""),
    ("GET /api/club/members/{member}/games", HER_AND_TEACHERS, ""),
    ("GET /api/club/members/{member}/export", HER_AND_TEACHERS, ""),
    ("GET /api/club/members/{member}/guests", HER_TEACHERS, ""),
    ("POST /api/club/members/{member}/guests", HER_TEACHERS, r#"{"guest": "none"}"#),
    ("DELETE /api/club/members/{member}/devices/{device}", HER_AND_TEACHERS, ""),
    ("PUT /api/me", NO_PUPIL, r#"{"name": "Renamed"}"#),
    ("PUT /api/tournaments/{tournament}/boards/{board}/moves", "....xxxx", "e4"),
    // What follows destroys what the routes are about. Once Ann's teacher has, the head finds nothing.
    ("DELETE /api/tournaments/{tournament}", ".....x..", ""),
    ("DELETE /api/games/{id}", "...x..xx", ""),
    ("DELETE /api/club/groups/{group}/pairings", HER_TEACHERS, ""),
    ("DELETE /api/games", SIGNED_IN, ""),
    ("POST /api/club/members/{member}/card", HER_TEACHERS, ""),
    ("DELETE /api/club/members/{member}", "......x.", ""),
    ("DELETE /api/sessions", ".xxx.xxx", ""),
];

/// What a 404 says when something is hidden from the caller, and is not merely a made-up id of the test's.
const HIDDEN: [&str; 6] = [
    "no_such_tournament",
    "no_such_game",
    "no_such_member",
    "no_such_group",
    "no_such_challenge",
    "no_such_assignment",
];

fn routes_of(server: &Server) -> BTreeSet<String> {
    let description = server.visitor().get("/api/openapi.json").ok();
    let api = description["paths"].as_object().unwrap().iter().flat_map(|(path, methods)| {
        methods
            .as_object()
            .unwrap()
            .keys()
            .map(move |method| format!("{} {path}", method.to_uppercase()))
    });
    let source =
        fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/src/server/pages/mod.rs"))
            .unwrap();
    let pages = source
        .split(".route(")
        .skip(1)
        .map(|rest| format!("GET {}", rest.split('"').nth(1).unwrap()));
    api.chain(pages).collect()
}

/// Whether a request gets past the guards, and what it is answered.
fn ask(client: &Client, method: &str, path: &str, body: &str) -> (bool, String) {
    if path.ends_with("/live") || path.ends_with("/analysis") {
        let first = client.connect(path).map(|mut socket| socket.until(|_| true).to_string());
        return (first.is_ok(), first.unwrap_or_default());
    }
    let answer = client.send(method, path, body);
    assert!(answer.status < 500, "{method} {path}: {}", answer.body);
    let is_hidden = HIDDEN.iter().any(|code| answer.body.contains(code))
        || answer.status == 404 && path.contains("/people/");
    (![401, 403].contains(&answer.status) && !is_hidden, answer.body)
}

#[test]
fn every_route_lets_through_only_its_roles_and_tells_no_stranger_a_name() {
    let school = School::start();
    let listed = BTreeSet::from_iter(ROUTES.iter().map(|(route, ..)| route.to_string()));
    assert_eq!(Vec::from_iter(routes_of(&school.server).symmetric_difference(&listed)), [""; 0]);

    let ([ann, bob, cy], other) =
        (school.pupils(["Annika", "Bobik", "Cyrus"]), school.add_group("6A"));
    let table = begin(&ann, &bob, json!({"game": "tictactoe", "rated": true}));
    let game = bob.act(&play([&ann, &bob], &table, "b2 a1"), "resign").ok();
    let open = ann.create(with(order("chess", "me", "open"), "listed", true));
    let challenge = bob
        .post("/api/club/challenges", json!({"member": ann.id, "terms": {"game": "chess"}}))
        .ok();
    let task = json!({"kind": "position", "game": "tictactoe", "position": "XX./OO./... X", "level": 1, "goal": "win"});
    let assignment = school
        .head
        .post(
            &school.path("/assignments"),
            json!({"task": task, "due_at": super::teaching::in_a_week()}),
        )
        .ok();
    let tournament = super::tournaments::for_club(&school.head, &[&ann, &bob], "round_robin");
    tournament.act(json!({"action": "prefer_board", "entrant": 0, "board": true}));
    tournament.start(1);
    let members =
        [school.pupil_in(&other, "Dora"), cy, ann.clone(), school.teacher_of(&other, "Mr Six")];
    let members = members
        .into_iter()
        .chain([school.teacher_of(&school.group, "Mr Five"), school.head.clone()]);
    let clients = [school.server.visitor(), school.server.guest()]
        .into_iter()
        .chain(members.map(|it| it.client));
    let clients = Vec::from_iter(clients);
    let code = text(&open["code"]).replace(' ', "");
    let values = [
        ("{id}", text(&game["id"])),
        ("{member}", &ann.id),
        ("{group}", &school.group),
        ("{mail}", text(&challenge["id"])),
        ("{assignment}", text(&assignment["id"])),
        ("{tournament}", &tournament.id),
        ("{entrant}", "0"),
        ("{round}", "1"),
        ("{board}", "0"),
        ("{code}", &code),
        ("{game}", "tictactoe"),
        ("{kind}", "streak"),
        ("{side}", "first"),
        ("{node}", "1"),
        ("{ply}", "1"),
        ("{key}", "none"),
        ("{secret}", "none"),
        ("{device}", "none"),
        ("{bot}", "Robbie"),
    ];
    let fill = |text: &str| {
        values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value))
    };

    let mut faults = Vec::new();
    for (route, allowed, extra) in ROUTES {
        let (query, body) = if extra.starts_with('?') { (*extra, "") } else { ("", *extra) };
        let (method, path) = route.split_once(' ').unwrap();
        for ((role, client), mark) in ROLES.iter().zip(&clients).zip(allowed.chars()) {
            let (passed, answer) =
                ask(client, method, &fill(&format!("{path}{query}")), &fill(body));
            let is_stranger = !role.starts_with("Ann") && !["classmate", "head"].contains(role);
            // Every teacher runs the club's tournaments.
            let runs_it = route.contains("{tournament}") && role.ends_with("teacher");
            let leaks = is_stranger
                && !runs_it
                && ["Annika", "Bobik", &ann.id].iter().any(|secret| answer.contains(secret));
            if passed != (mark == 'x') || leaks {
                faults.push(format!("{route} as {role}: {answer:.150}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_pupil_sees_another_only_as_the_club_allows() {
    let school = School::start();
    let ([ann, bob, cy], dora) =
        (school.pupils(["Ann", "Bob", "Cy"]), school.pupil_in(&school.add_group("6A"), "Dora"));
    let table = begin(&ann, &bob, json!({"game": "chess"}));
    let imported = crate::games::upload(&ann, "1. e4 *");
    let sees = |viewer: &Person| {
        ann.room();
        let has_ann = |list: &Value| list.to_string().contains("Ann");
        let reads = |id: &Value| viewer.get(&format!("/api/games/{}", text(id))).status == 200;
        let views = [
            has_ann(&viewer.room()["people"]),
            has_ann(&viewer.get("/api/boards").ok()),
            has_ann(&viewer.get("/api/lobby?stage=playing").ok()),
            reads(&table["id"]),
            reads(&ann.list("/api/games")[1]),
        ];
        assert!(views.iter().all(|&it| it == views[0]), "{views:?} {imported:?}");
        views[0]
    };
    for (visibility, expected) in
        [("group", [true, false]), ("club", [true, true]), ("nobody", [false, false])]
    {
        school.configure(visibility, true);
        assert_eq!([sees(&cy), sees(&dora)], expected, "{visibility}");
        assert_eq!(bob.read(&table)["stage"], "playing");
    }
}

#[test]
fn members_and_outsiders_dont_meet_and_outsiders_play_on_among_themselves() {
    let school = School::start();
    let ([ann], guest, friend) =
        (school.pupils(["Ann"]), school.server.guest(), school.server.guest());
    let open = guest.create(with(order("chess", "me", "open"), "listed", true));
    assert_eq!(ann.list("/api/lobby"), [""; 0]);
    assert!(ann.join(&open).refused(403).contains("only each other"));
    assert_eq!(friend.list("/api/lobby"), [open["id"].clone()]);
    assert_eq!(school.server.visitor().read(&friend.join(&open).ok())["stage"], "playing");
}

#[test]
fn only_the_owner_makes_the_club_and_a_store_without_one_shows_none() {
    let server = Server::start();
    let stranger = server.guest();
    assert!(stranger.post("/api/club", new_club()).refused(403).contains("plywood login"));
    assert_eq!(stranger.get("/api/club").ok()["may_found"], false);
    stranger.get("/api/club/room").refused(404);
    assert!(!stranger.get("/").body.contains("club.css"));
    let school = School::on(server);
    school.head.post("/api/club", new_club()).refused(409);
    school.head.delete(&school.head.path("")).refused(409);
    school.head.delete("/api/sessions").ok();
    assert_eq!(super::owner(&school.server).get("/api/club").ok()["me"]["role"], "head");
}
