//! Limits, proxies, logs and metrics.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::client::{Client, order, path, seated_pair};
use crate::harness::{PATIENCE, Server, eventually};

fn new_guest(client: &Client) -> u16 {
    client.post("/api/guests", json!({})).status
}

fn import_of(kib: usize) -> String {
    format!(
        "--x\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\n1. e4 *{}\r\n--x--\r\n",
        " ".repeat(kib << 10)
    )
}

#[test]
fn a_class_of_forty_behind_one_address_meets_no_limit() {
    let server = Server::start();
    let pupil = |_| {
        let guest = server.guest();
        (0..3).for_each(|_| drop(guest.get("/api/codes/123456").refused(404)));
        let tables = [(); 3]
            .map(|()| guest.play(&guest.create(order("tictactoe", "me", "computer:1")), "b2"));
        tables.map(|table| guest.follow(&table))
    };
    let mut sockets: Vec<_> = (0..40).flat_map(pupil).collect();
    sockets.iter_mut().for_each(|socket| drop(socket.next("table")));
}

#[test]
fn each_limit_is_refused_with_its_cause() {
    let server =
        Server::start_with(&["--max-guests", "2", "--max-tables", "1", "--max-imports", "1"]);
    let (ann, _, _) = seated_pair(&server);
    assert!(server.visitor().post("/api/guests", json!({})).refused(429).contains("new guests"));
    let page = server.visitor().get("/");
    let browser = server.visitor().sending("cookie", page.cookie().unwrap());
    assert!(browser.send("PUT", "/api/me", "{}").refused(429).contains("new guests"));
    assert!(
        ann.post("/api/tables", order("chess", "me", "me")).refused(429).contains("Too many games")
    );
    let form = import_of(600);
    let importer = ann.sending("content-type", "multipart/form-data; boundary=x");
    importer.send("POST", "/api/imports", &form).ok();
    assert!(
        importer
            .sending("expect", "100-continue")
            .send("POST", "/api/imports", &form)
            .refused(429)
            .contains("imported")
    );
    ann.get("/api/games?player=%00").refused(400);
}

#[test]
fn socket_messages_count_as_actions() {
    let server = Server::start_with(&["--max-actions", "8"]);
    let (ann, _, table) = seated_pair(&server);
    let mut socket = ann.follow(&table);
    (0..10).for_each(|_| socket.send("{}"));
    socket.until(|message| message["error"] == "too_many_actions");
}

#[test]
fn engine_time_runs_out_for_one_guest_alone() {
    let server = Server::start_with(&["--max-engine", "1"]);
    let (ann, against) = (server.guest(), order("tictactoe", "me", "computer:10"));
    let statuses: Vec<_> =
        (0..40).map(|_| ann.post("/api/tables", against.clone()).status).collect();
    assert!(statuses[..30] == [200; 30] && statuses.contains(&429), "{statuses:?}");
    ann.create(order("tictactoe", "me", "open"));
    server.guest().create(against);
}

#[test]
fn trying_a_mistake_again_takes_engine_time() {
    let server = Server::start_with(&["--max-engine", "1"]);
    let (ann, bob) = (server.guest(), server.guest());
    let game = crate::coach::played(&ann, "tictactoe", "a1 b2 c3 a3");
    crate::coach::reviewed(&ann, &game, "second");
    let mistake = crate::coach::of_game(&game, "/mistakes/3");
    assert!((0..400).any(|_| bob.send("POST", &mistake, "").status == 429));
    ann.send("POST", &mistake, "").ok();
}

#[test]
fn connections_are_counted_until_they_close() {
    for limit in ["--max-connections", "--max-connections-each"] {
        let server = Server::start_with(&[limit, "3"]);
        let lobby = || server.visitor().try_connect("/api/lobby/live").ok();
        let mut sockets = [(); 3].map(|()| eventually("a socket", lobby));
        assert!(lobby().is_none());
        sockets[0].next("lobby");
        drop(sockets);
        eventually("room", lobby);
    }
}

#[test]
fn a_silent_connection_is_closed_but_a_quiet_socket_is_not() {
    let server = Server::start_with(&["--max-silence", "1"]);
    let mut socket = server.visitor().connect("/api/lobby/live").unwrap();
    for said in [
        "",
        "GET / HTTP/1.1\r\nHo",
        "GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n",
        "POST /api/guests HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{",
    ] {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.write_all(said.as_bytes()).unwrap();
        stream.read_to_end(&mut Vec::new()).expect(said);
    }
    socket.send("ping");
    socket.next("pong");
}

#[test]
fn an_import_of_unstated_length_is_charged_what_it_holds() {
    let server = Server::start_with(&["--max-imports", "1"]);
    let importer = server.guest().sending("content-type", "multipart/form-data; boundary=x");
    let import = |(header, value), kib| {
        importer.sending(header, value).send("POST", "/api/imports", import_of(kib)).status
    };
    assert_eq!([10, 600].map(|kib| import(("transfer-encoding", "chunked"), kib)), [200, 200]);
    assert_eq!([600, 1100].map(|kib| import(("expect", "100-continue"), kib)), [429, 413]);
}

#[test]
fn a_compressed_import_counts_as_what_it_unpacks_to() {
    let server = Server::start_with(&["--max-imports", "1"]);
    let importer = server.guest().sending("content-type", "multipart/form-data; boundary=x");
    let import = |first_move: &str, spaces: usize| {
        let pgn = format!("1. {first_move} *{}", " ".repeat(spaces));
        let form = [
            b"--x\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\n".as_slice(),
            &zstd::encode_all(pgn.as_bytes(), 1).unwrap(),
            b"\r\n--x--\r\n",
        ];
        importer.send("POST", "/api/imports", form.concat())
    };
    assert_eq!(import("e4", 600 << 10).ok()["added"], 1);
    assert!(import("d4", 600 << 10).refused(429).contains("imported"));
    assert_eq!(importer.get("/api/games").ok()["tables"].as_array().unwrap().len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_peer_that_reads_nothing_is_dropped() {
    let server = Server::start_with(&["--max-silence", "1"]);
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    let request = "GET /api/openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(10);
    let failure = eventually("the connection's end", || stream.write_all(request.as_bytes()).err());
    assert_ne!(failure.kind(), std::io::ErrorKind::WouldBlock);
}

#[test]
fn a_forwarded_address_counts_only_from_a_named_proxy() {
    let from = |server: &Server, chain| server.visitor().sending("x-forwarded-for", chain);
    let direct = Server::start_with(&["--max-guests", "1"]);
    assert_eq!(
        ["192.0.2.1", "192.0.2.2"].map(|chain| new_guest(&from(&direct, chain))),
        [200, 429]
    );

    let proxied = Server::start_with(&[
        "--max-guests",
        "1",
        "--max-connections-each",
        "1",
        "--proxy",
        "127.0.0.0/8",
    ]);
    let chains = [
        "192.0.2.1",
        "192.0.2.2:4711",
        "192.0.2.3, 192.0.2.1",
        "192.0.2.2, 127.0.0.9",
        "2001:db8::1",
        "2001:db8::2",
    ];
    assert_eq!(
        chains.map(|chain| new_guest(&from(&proxied, chain))),
        [200, 200, 429, 429, 200, 429]
    );
    let sockets = ["192.0.2.1", "192.0.2.1", "192.0.2.2"]
        .map(|chain| from(&proxied, chain).connect("/api/lobby/live"));
    assert_eq!(sockets.each_ref().map(|socket| socket.as_ref().err()), [None, Some(&429), None]);
}

#[test]
fn logs_are_json_without_secrets_and_metrics_have_a_port_of_their_own() {
    let server =
        Server::start_with(&["--log", "trace", "--log-format", "json", "--metrics", "127.0.0.1:0"]);
    let (ann, _, table) = seated_pair(&server);
    ann.play(&table, "e4");
    ann.get("/login/hush");
    assert_eq!(ann.get("/metrics").status, 404);

    let log = server.log();
    assert!(
        [ann.token(), "hush", &path(&table, "")["/api/tables/".len()..]]
            .iter()
            .all(|secret| !log.contains(secret)),
        "{log}"
    );
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(
        lines
            .iter()
            .any(|line| line["route"] == "/api/tables/{id}/actions" && line["status"] == 200)
    );
    let address = lines[0]["metrics"]
        .as_str()
        .unwrap()
        .trim_start_matches("http://")
        .trim_end_matches("/metrics");
    let metrics = Client::new(address).get("/metrics").body;
    assert!(
        metrics.contains("\nplywood_events_total 2\n")
            && metrics.contains("\nplywood_tables_in_memory 1\n"),
        "{metrics}"
    );
}
