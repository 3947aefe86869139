//! Guests, the owner, and their secrets.

use std::fs;

use serde_json::{Value, json};

use crate::client::{Answer, Client, order, path, seated_pair, text};
use crate::harness::{Server, output_of};

/// The path of a new link that signs the owner in.
pub fn owners_link(server: &Server) -> String {
    let [option, value] = server.database.option();
    let link = output_of(&["login", &option, &value]);
    link.trim().strip_prefix(&format!("http://{}", server.address)).unwrap().to_owned()
}

/// The browser that has been given this answer's cookie.
fn browser(server: &Server, answer: &Answer) -> Client {
    server.visitor().sending("cookie", answer.cookie().expect("a cookie"))
}

fn sign_in(server: &Server, code: &str) -> Answer {
    server.visitor().post("/api/sessions", json!({"code": code}))
}

fn device_code(guest: &Client) -> String {
    let link = guest.post("/api/me/link", json!({})).ok();
    text(&link["url"]).split_once('#').unwrap().1.to_owned()
}

pub fn recovery_code(guest: &Client) -> String {
    text(&guest.post("/api/me/recovery", json!({})).ok()["code"]).to_owned()
}

fn holds_first_seat(client: &Client, table: &Value) -> bool {
    client.read(table)["seats"]["first"]["yours"] == true
}

#[test]
fn a_guest_is_known_by_a_lasting_cookie_or_by_a_token() {
    let server = Server::start();
    let answer = server.visitor().post("/api/guests", json!({"name": " ليلى "}));
    let cookie = answer.headers["set-cookie"].to_str().unwrap();
    for attribute in ["HttpOnly", "SameSite=Lax", "Max-Age="] {
        assert!(cookie.contains(attribute), "{cookie}");
    }
    let by_cookie = browser(&server, &answer);
    let by_token = server.visitor().bearing(text(&answer.ok()["token"]));
    let table = by_cookie.create(order("chess", "me", "open"));
    assert!(holds_first_seat(&by_token, &table));
    assert_eq!(server.visitor().read(&table)["seats"]["first"]["name"], "ليلى");

    let markup = "</script><b>Ann</b>";
    by_token.send("PUT", "/api/me", json!({"name": markup}).to_string()).ok();
    assert_eq!(server.visitor().read(&table)["seats"]["first"]["name"], markup);
    for page in ["/".into(), "/me".into(), format!("/t/{}", text(&table["id"]))] {
        assert!(!by_cookie.get(&page).body.contains("<b>Ann"), "{page}");
    }
}

#[test]
fn the_owners_link_works_once_and_loopback_proves_nothing() {
    let server = Server::start();
    let (link, visitor) = (owners_link(&server), server.visitor());
    let owner = browser(&server, &visitor.get(&link));
    let table = owner.create(order("chess", "me", "me"));

    let guests_link = format!("/login/{}", device_code(&server.guest()));
    for link in [link.as_str(), "/login/made-up", &guests_link] {
        let answer = visitor.get(link);
        assert_eq!((answer.status, answer.cookie()), (403, None), "{link}");
    }
    visitor.get("/api/tables").refused(401);
    assert!(!holds_first_seat(&server.guest(), &table));
    assert!(!holds_first_seat(&browser(&server, &visitor.get("/")), &table));
    assert!(holds_first_seat(&browser(&server, &visitor.get(&owners_link(&server))), &table));
}

#[test]
fn the_games_of_a_guest_who_turns_out_to_be_the_owner_come_along() {
    let server = Server::start();
    let guest = browser(&server, &server.visitor().post("/api/guests", json!({})));
    let table = guest.create(order("chess", "me", "me"));
    guest.get(&owners_link(&server));

    let owner = browser(&server, &server.visitor().get(&owners_link(&server)));
    assert_eq!(owner.list("/api/tables"), [table["id"].clone()]);
    owner.play(&owner.read(&table), "e4");
}

#[test]
fn someone_who_signs_in_on_a_borrowed_browser_takes_its_games_only_by_choice() {
    let server = Server::start();
    for bring_games in [false, true] {
        let (lender, borrower) = (server.guest(), server.guest());
        let table = lender.create(order("chess", "me", "me"));
        let request = json!({"code": recovery_code(&borrower), "bring_games": bring_games});
        lender.post("/api/sessions", request).ok();
        assert_eq!(holds_first_seat(&borrower, &table), bring_games);
        assert_eq!(holds_first_seat(&lender, &table), !bring_games);
    }
}

#[test]
fn a_device_link_carries_a_guest_to_one_other_device() {
    let server = Server::start();
    let (ann, _, table) = seated_pair(&server);
    let code = device_code(&ann);
    server.visitor().bearing(&code).get("/api/me").refused(401);
    let phone = browser(&server, &sign_in(&server, &code));
    assert!(holds_first_seat(&phone, &table) && holds_first_seat(&ann, &table));
    sign_in(&server, &code).refused(403);
}

#[test]
fn a_recovery_code_works_however_it_is_typed_until_it_is_replaced() {
    let server = Server::start();
    let (ann, _, table) = seated_pair(&server);
    let code = recovery_code(&ann);
    for typed in [code.clone(), format!(" {}\n", code.to_lowercase().replace('-', " "))] {
        assert!(holds_first_seat(&browser(&server, &sign_in(&server, &typed)), &table));
    }
    assert_ne!(recovery_code(&ann), code);
    sign_in(&server, &code).refused(403);
    sign_in(&server, "").refused(403);
}

#[test]
fn no_answer_page_log_or_file_holds_another_guests_secret() {
    let server = Server::start();
    let (ann, bob) = (server.guest(), server.guest());
    let recovery = recovery_code(&ann);
    let plain_recovery = recovery.replace('-', "").to_lowercase();
    let secrets = [ann.token(), &device_code(&ann), &recovery, &plain_recovery];
    let table =
        ann.create(json!({"game": "chess", "first": "me", "second": "open", "listed": true}));
    let table = ann.play(&bob.join(&table).ok(), "e4");

    let page = format!("/t/{}", text(&table["id"]));
    let mut seen = vec![format!("{:?}", bob.act(&table, "offer_draw"))];
    for client in [&bob, &server.visitor()] {
        let paths = ["/", "/boards", "/me", "/api/lobby", "/api/tables", &page, &path(&table, "")];
        seen.extend(paths.map(|path| format!("{:?}", client.get(path))));
        seen.push(client.follow(&table).next("table").to_string());
    }
    seen.push(server.log());
    for file in fs::read_dir(server.data()).into_iter().flatten() {
        seen.push(String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned());
    }
    for (index, text) in seen.iter().enumerate() {
        assert!(!secrets.iter().any(|secret| text.contains(secret)), "in text {index}");
    }
}
