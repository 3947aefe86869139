//! Other web sites can't act in a visitor's name.

use crate::client::{a_move, order, path, seated_pair, text};
use crate::harness::Server;

#[test]
fn writes_and_sockets_must_come_from_the_servers_own_origin() {
    let server = Server::start();
    let (ann, _, table) = seated_pair(&server);
    let (own, live) = (format!("http://{}", server.address), path(&table, "/live"));
    for (header, value) in [
        ("origin", "http://elsewhere.test"),
        ("origin", "http://127.0.0.1:1"),
        ("origin", "null"),
        ("origin", &format!("{own}.elsewhere.test")),
        ("sec-fetch-site", "cross-site"),
    ] {
        let foreign = ann.sending(header, value);
        foreign.submit(&table, a_move(&table, "e4")).refused(403);
        foreign.send("POST", "/api/guests", "").refused(403);
        assert_eq!(foreign.connect(&live).err(), Some(403), "{value}");
        assert_eq!(foreign.connect("/api/lobby/live").err(), Some(403), "{value}");
        assert_eq!(foreign.get("/").status, 200, "a link from another site still opens");
    }
    let page = ann.sending("origin", &own);
    assert_eq!(page.follow(&table).next("table")["version"], table["version"]);
    page.play(&table, "e4");
}

#[test]
fn the_host_must_be_localhost_or_an_address() {
    let server = Server::start();
    let (ann, _, table) = seated_pair(&server);
    for host in ["elsewhere.test", "localhost.elsewhere.test", "127.0.0.1.elsewhere.test:80"] {
        let rebound = ann.sending("host", host).sending("origin", &format!("http://{host}"));
        rebound.get(&path(&table, "")).refused(403);
        rebound.submit(&table, a_move(&table, "e4")).refused(403);
        assert_eq!(rebound.get("/").status, 403);
        assert_eq!(rebound.connect(&path(&table, "/live")).err(), Some(403), "{host}");
    }
    for host in ["localhost:8470", "LOCALHOST", "192.0.2.7:8470", "[::1]:8470"] {
        assert_eq!(ann.sending("host", host).read(&table)["version"], table["version"]);
    }
}

#[test]
fn the_public_url_is_the_servers_own_and_invitations_carry_it() {
    let server = Server::start_with(&["--public-url", "http://club.test:8080"]);
    let ann = server.guest();
    let page = ann.sending("host", "club.test:8080").sending("origin", "http://club.test:8080");
    let table = page.create(order("chess", "me", "open"));
    page.follow(&table).next("table");
    let link = format!("http://club.test:8080/t/{}", text(&table["id"]));
    assert_eq!(ann.read(&table)["invitation"]["url"], link);
    ann.sending("host", "other.club.test:8080").get("/healthz").refused(403);
}
