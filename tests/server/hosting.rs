//! What a server and its commands say when the store or a client is in trouble.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::sync::Arc;

use serde_json::json;
use tempfile::TempDir;

use crate::client::{order, seated_pair};
use crate::database::Database;
use crate::games::upload;
use crate::harness::{PATIENCE, Server, eventually, run};
use crate::stores::command;

/// All that a server answers to these bytes before it closes the connection.
fn answer_to(address: &str, request: &str) -> String {
    let (mut stream, mut answer) = (TcpStream::connect(address).unwrap(), String::new());
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn refusals_carry_the_headers_and_codes_that_http_asks_for() {
    let server = Server::start_with(&["--max-guests", "1", "--max-silence", "1"]);
    let ann = server.guest();
    assert_eq!(server.visitor().get("/api/me").headers["www-authenticate"], "Bearer");
    let refused = server.visitor().post("/api/guests", json!({}));
    let seconds: u32 = refused.headers["retry-after"].to_str().unwrap().parse().unwrap();
    assert!((3000..=3600).contains(&seconds), "{seconds}");

    for (path, kind, begun) in [
        ("tables", "application/json", "{"),
        ("imports", "multipart/form-data; boundary=x", "--x\r\n"),
    ] {
        let head = format!(
            "Host: localhost\r\nAuthorization: Bearer {}\r\nContent-Type: {kind}",
            ann.token()
        );
        let stalled =
            format!("POST /api/{path} HTTP/1.1\r\n{head}\r\nContent-Length: 99\r\n\r\n{begun}");
        assert!(answer_to(&server.address, &stalled).starts_with("HTTP/1.1 408"), "{path}");
    }
    let mut socket = ann.follow(&ann.create(order("chess", "me", "me")));
    socket.send(" ".repeat(20_000));
    assert_eq!(socket.closing_code(), 1009);
}

#[test]
fn the_metrics_port_closes_a_silent_connection() {
    let server = Server::start_with(&["--metrics", "127.0.0.1:0", "--max-silence", "1"]);
    let address = eventually("the address", || {
        Some(server.log().split_once("/metrics")?.0.rsplit_once("http://")?.1.to_owned())
    });
    assert!(
        answer_to(&address, "GET /metrics HTTP/1.1\r\nHost: localhost\r\n\r\n")
            .starts_with("HTTP/1.1 200")
    );
}

#[test]
fn a_store_that_a_server_runs_on_is_not_restored_into() {
    let (source, target, folder) = (Server::start(), Server::start(), TempDir::new().unwrap());
    let (ann, file) = (target.guest(), folder.path().join("backup"));
    command("backup", &file, &source.database).unwrap();
    assert!(command("restore", &file, &target.database).unwrap_err().contains("Stop it first"));
    ann.get("/api/me").ok();
}

/// A store in a folder that nothing runs on, with enough games to fill many pages.
fn stopped_store() -> Arc<Database> {
    let mut server = Server::on(Arc::new(Database::in_a_folder()), &[]);
    upload(
        &server.guest(),
        &(0..500).map(|round| format!("[Round \"{round}\"] 1. e4 *\n")).collect::<String>(),
    )
    .ok();
    server.terminate();
    eventually("the end", || server.exit());
    server.database.clone()
}

#[test]
fn a_damaged_store_is_called_that_and_is_not_healthy() {
    let store = stopped_store();
    let file = store.folder().join("plywood.db");
    let mut bytes = fs::read(&file).unwrap();
    let end = bytes.len();
    bytes[end - 100_000..].fill(0x55);
    fs::write(&file, &bytes).unwrap();
    let server = Server::on(store.clone(), &[]);
    let answer = eventually("the scan", || {
        Some(server.visitor().get("/healthz")).filter(|it| it.status != 200)
    });
    assert!(answer.refused(503).contains("damaged"));
    drop(server);

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("plywood.db"), [0x55; 8192]).unwrap();
    let refusal =
        run(&["serve", "--listen", "127.0.0.1:0", "--data", folder.path().to_str().unwrap()]);
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("restore your latest backup"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_store_is_backed_up_and_restored_from() {
    use std::os::unix::fs::PermissionsExt;
    // A killed server leaves its last moves in the log, which must be copied too.
    let server = Server::on(Arc::new(Database::in_a_folder()), &[]);
    let ((ann, _, table), store) = (seated_pair(&server), server.database.clone());
    drop(server);
    fs::remove_file(store.folder().join("plywood.db-shm")).unwrap();
    let set_mode =
        |mode| fs::set_permissions(store.folder(), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o500);

    let (copy, folder) = (Arc::new(Database::in_a_folder()), TempDir::new().unwrap());
    for (name, file, data) in [
        ("backup", folder.path().join("backup"), store.folder()),
        ("restore", store.folder().join("plywood.db"), copy.folder()),
    ] {
        // Root ignores permissions unless it gives that right up.
        let mut command = Command::new("setpriv");
        command
            .args(rustix::process::geteuid().is_root().then_some("--bounding-set=-dac_override"));
        let output = command
            .args([env!("CARGO_BIN_EXE_plywood"), name])
            .arg(file)
            .arg("--data")
            .arg(data)
            .output()
            .unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    set_mode(0o700);
    let restored = Server::on(copy, &[]);
    ann.at(&restored).play(&table, "e4");
}
