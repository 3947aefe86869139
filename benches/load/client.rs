//! Requests and sockets.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};

const READ_BUFFER: usize = 8 << 10;

#[derive(Clone)]
pub struct Guest {
    agent: ureq::Agent,
    address: String,
    token: String,
}

impl Guest {
    pub fn nobody(address: &str) -> Self {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        Self { agent, address: address.to_owned(), token: String::new() }
    }

    /// A new guest, who shares this one's connections.
    pub fn another(&self) -> Self {
        self.signed_in("/guests", json!({}))
    }

    /// Whomever a request gives the token of.
    pub fn signed_in(&self, path: &str, body: Value) -> Self {
        let token = self.post(path, body)["token"].as_str().unwrap().to_owned();
        Self { token, ..self.clone() }
    }

    pub fn holding(address: &str, token: &str) -> Self {
        Self { token: token.to_owned(), ..Self::nobody(address) }
    }

    pub fn at(&self, address: &str) -> Self {
        Self::holding(address, &self.token)
    }

    /// The lines of an answer, as they come.
    pub fn lines(&self, path: &str) -> impl Iterator<Item = String> + use<> {
        let request = self.agent.get(format!("http://{}/api{path}", self.address));
        let body = request.header("authorization", self.bearer()).call().unwrap().into_body();
        BufReader::new(body.into_reader()).lines().map_while(Result::ok)
    }

    pub fn get(&self, path: &str) -> Value {
        let request = self.agent.get(format!("http://{}/api{path}", self.address));
        json_of(request.header("authorization", self.bearer()).call())
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        let request = self.agent.post(format!("http://{}/api{path}", self.address));
        json_of(request.header("authorization", self.bearer()).send_json(body))
    }

    pub fn put(&self, path: &str, body: Value) -> Value {
        let request = self.agent.put(format!("http://{}/api{path}", self.address));
        json_of(request.header("authorization", self.bearer()).send_json(body))
    }

    pub fn delete(&self, path: &str) -> Value {
        let request = self.agent.delete(format!("http://{}/api{path}", self.address));
        json_of(request.header("authorization", self.bearer()).call())
    }

    pub fn import(&self, file: &str) -> Value {
        let form = format!(
            "--x\r\nContent-Disposition: form-data; name=\"file\"\r\n\r\n{file}\r\n--x--\r\n"
        );
        let request = self.agent.post(format!("http://{}/api/imports", self.address));
        json_of(
            request
                .header("authorization", self.bearer())
                .content_type("multipart/form-data; boundary=x")
                .send(form),
        )
    }

    /// Gives the file's length.
    pub fn download(&self, path: &str) -> u64 {
        self.page(&format!("/api{path}"))
    }

    /// Gives the page's length.
    pub fn page(&self, path: &str) -> u64 {
        let request = self.agent.get(format!("http://{}{path}", self.address));
        let body = request.header("authorization", self.bearer()).call().unwrap().into_body();
        std::io::copy(&mut body.into_reader(), &mut std::io::sink()).unwrap()
    }

    pub fn text(&self, path: &str) -> String {
        let request = self.agent.get(format!("http://{}/api{path}", self.address));
        request
            .header("authorization", self.bearer())
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap()
    }

    pub async fn connect(&self, path: &str) -> Socket {
        let mut request = format!("ws://{}/api{path}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("authorization", self.bearer().parse().unwrap());
        let stream = TcpStream::connect(&self.address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER);
        Socket(
            tokio_tungstenite::client_async_with_config(request, stream, Some(config))
                .await
                .unwrap()
                .0,
        )
    }

    fn bearer(&self) -> String {
        format!("Bearer {}", self.token)
    }
}

fn json_of(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Value {
    response.unwrap().body_mut().read_json().unwrap()
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn send(&mut self, text: impl Into<Utf8Bytes>) {
        self.0.send(Message::text(text)).await.unwrap();
    }

    pub async fn receive(&mut self) -> Utf8Bytes {
        loop {
            if let Message::Text(text) = self.0.next().await.unwrap().unwrap() {
                assert!(!text.starts_with(r#"{"type":"refused""#), "{text}");
                return text;
            }
        }
    }

    /// Sends a move as the page does.
    pub async fn send_move(&mut self, version: u64, id: &str) {
        self.send(format!(r#"{{"action":"move","move":"{id}","think_ms":1,"version":{version},"request":{version}}}"#)).await;
    }

    /// Reads up to the table with this version. Only its head is parsed, to leave the cores to the server.
    pub async fn await_version(&mut self, wanted: u64) -> Utf8Bytes {
        loop {
            let text = self.receive().await;
            let version = text
                .split_once(r#""version":"#)
                .and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
            if version >= Some(wanted) {
                return text;
            }
        }
    }
}

/// The time that this share of `times` keeps within.
pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() * percent).div_ceil(100) - 1]
}

pub fn print_times(what: &str, times: &mut [Duration]) {
    println!(
        "{what}: median {:.1?}, longest {:.1?}",
        percentile(times, 50),
        percentile(times, 100)
    );
}
