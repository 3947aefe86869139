//! One person's requests and sockets. Whatever their headers say, they go to the test's own server.

use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, HandshakeError, Message, WebSocket};
use ureq::Agent;
use ureq::http::{HeaderMap, Request, Response};

use crate::harness::{PATIENCE, Server, eventually};

/// The API's path for a table, followed by `rest`.
pub fn path(table: &Value, rest: &str) -> String {
    format!("/api/tables/{}{rest}", text(&table["id"]))
}

#[track_caller]
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}

pub fn order(game: &str, first: &str, second: &str) -> Value {
    json!({"game": game, "first": first, "second": second})
}

/// An action that names the version of `table`.
pub fn action(table: &Value, action: &str) -> Value {
    json!({"version": table["version"], "action": action})
}

pub fn a_move(table: &Value, text: &str) -> Value {
    with(action(table, "move"), "move", text)
}

pub fn with(mut object: Value, key: &str, value: impl Into<Value>) -> Value {
    object[key] = value.into();
    object
}

/// Two new guests at a game of chess, in the order of their seats.
pub fn seated_pair(server: &Server) -> (Client, Client, Value) {
    let (ann, bob) = (server.guest(), server.guest());
    let table = bob.join(&ann.create(order("chess", "me", "open"))).ok();
    (ann, bob, table)
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: String,
    pub bytes: Vec<u8>,
}

impl Answer {
    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body);
        serde_json::from_str(&self.body).unwrap()
    }

    /// Checks that this is a refusal in the documented form, and gives its message.
    #[track_caller]
    pub fn refused(self, status: u16) -> String {
        assert_eq!(self.status, status, "{}", self.body);
        let problem: Value = serde_json::from_str(&self.body).unwrap();
        let (error, message) = (text(&problem["error"]), text(&problem["message"]));
        assert!(!error.is_empty() && !error.contains(' '), "{problem}");
        assert!(message.contains(' ') && !message.contains("{$"), "{problem}");
        message.to_owned()
    }

    /// The `name=value` of the cookie that it sets.
    pub fn cookie(&self) -> Option<&str> {
        self.headers.get("set-cookie")?.to_str().unwrap().split(';').next()
    }
}

#[derive(Clone)]
pub struct Client {
    address: String,
    headers: Vec<(&'static str, String)>,
}

impl Client {
    pub fn new(address: &str) -> Self {
        Self { address: address.to_owned(), headers: Vec::new() }
    }

    /// The same person, at a server that has restarted.
    pub fn at(self, server: &Server) -> Self {
        self.at_address(&server.address)
    }

    pub fn at_address(self, address: &str) -> Self {
        Self { address: address.to_owned(), ..self }
    }

    pub fn sending(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((header, value.to_owned()));
        client
    }

    pub fn bearing(&self, token: &str) -> Self {
        self.sending("authorization", &format!("Bearer {token}"))
    }

    pub fn token(&self) -> &str {
        self.headers.iter().find_map(|(_, value)| value.strip_prefix("Bearer ")).unwrap()
    }

    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> Answer {
        self.try_send(method, path, body).unwrap()
    }

    pub fn try_send(
        &self,
        method: &str,
        path: &str,
        body: impl AsRef<[u8]>,
    ) -> Result<Answer, ureq::Error> {
        let (head, mut body) = self.request(method, path, body)?.into_parts();
        let bytes = body.read_to_vec()?;
        Ok(Answer {
            status: head.status.as_u16(),
            headers: head.headers,
            body: String::from_utf8_lossy(&bytes).into_owned(),
            bytes,
        })
    }

    /// A response whose body has not been read.
    pub fn request(
        &self,
        method: &str,
        path: &str,
        body: impl AsRef<[u8]>,
    ) -> Result<Response<ureq::Body>, ureq::Error> {
        let body = body.as_ref();
        let config = Agent::config_builder().http_status_as_error(false).max_redirects(0);
        let agent = config.proxy(None).timeout_global(Some(PATIENCE)).build().new_agent();
        let mut request = Request::builder().method(method);
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        let request = request.uri(format!("http://{}{path}", self.address));
        match method {
            "DELETE" if body.is_empty() => agent.run(request.body(()).unwrap()),
            "POST" | "PUT" | "DELETE" => agent.run(request.body(body).unwrap()),
            _ => agent.run(request.body(()).unwrap()),
        }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.sending("content-type", "application/json").send("POST", path, body.to_string())
    }

    #[track_caller]
    pub fn create(&self, order: Value) -> Value {
        self.post("/api/tables", order).ok()
    }

    pub fn read(&self, table: &Value) -> Value {
        self.get(&path(table, "")).ok()
    }

    pub fn join(&self, table: &Value) -> Answer {
        self.send("POST", &path(table, "/join"), "")
    }

    pub fn submit(&self, table: &Value, submission: Value) -> Answer {
        self.post(&path(table, "/actions"), submission)
    }

    pub fn act(&self, table: &Value, name: &str) -> Answer {
        self.submit(table, action(table, name))
    }

    #[track_caller]
    pub fn play(&self, table: &Value, text: &str) -> Value {
        self.submit(table, a_move(table, text)).ok()
    }

    /// The table once it has at least so many plies.
    pub fn await_plies(&self, table: &Value, plies: usize) -> Value {
        let has_them = |table: &Value| table["moves"].as_array().unwrap().len() >= plies;
        eventually("a move", || Some(self.read(table)).filter(has_them))
    }

    /// The ids of the tables in a list.
    pub fn list(&self, path: &str) -> Vec<Value> {
        let cards = self.get(path).ok();
        cards["tables"].as_array().unwrap().iter().map(|card| card["id"].clone()).collect()
    }

    /// A socket, or the status that refuses it.
    pub fn connect(&self, path: &str) -> Result<Socket, u16> {
        self.try_connect(path).map_err(|status| status.expect("an answer"))
    }

    /// The same, where the server may hang up instead.
    pub fn try_connect(&self, path: &str) -> Result<Socket, Option<u16>> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request().unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Socket { socket, moves: Vec::new(), seats: Value::Null }),
            Err(HandshakeError::Failure(Error::Http(answer))) => {
                Err(Some(answer.status().as_u16()))
            }
            Err(_) => Err(None),
        }
    }

    pub fn follow(&self, table: &Value) -> Socket {
        self.connect(&path(table, "/live")).unwrap()
    }
}

pub struct Socket {
    socket: WebSocket<TcpStream>,
    moves: Vec<Value>,
    seats: Value,
}

impl Socket {
    pub fn send(&mut self, message: impl ToString) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn closing_code(&mut self) -> u16 {
        eventually("the socket's end", || match self.socket.read().unwrap() {
            Message::Close(frame) => Some(frame.unwrap().code.into()),
            _ => None,
        })
    }

    /// The next message that is wanted. Like a page, it adds each move to what the last table had.
    #[track_caller]
    pub fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        eventually("a message", || match self.socket.read().unwrap() {
            Message::Text(json) => {
                let mut message: Value = serde_json::from_str(&json).unwrap();
                if message["type"] == "table" {
                    self.moves.clone_from(message["moves"].as_array().unwrap());
                    self.seats = message["seats"].clone();
                } else if message["type"] == "moved" {
                    let plies = message["plies"].as_array().unwrap();
                    self.moves.extend(plies.iter().map(|ply| ply["id"].clone()));
                    message["moves"] = self.moves.clone().into();
                    message["seats"] = self.seats.clone();
                }
                Some(message).filter(&is_wanted)
            }
            _ => None,
        })
    }

    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        self.until(|message| message["type"] == kind)
    }
}
