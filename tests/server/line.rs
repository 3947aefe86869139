//! A line to PostgreSQL that can go dead without closing, as one through a network does.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread;

use crate::database::postgres;

#[derive(Default)]
struct Connection {
    is_listening: AtomicBool,
    is_dead: AtomicBool,
}

#[derive(Clone)]
pub struct Line {
    pub address: String,
    connections: Arc<Mutex<Vec<Arc<Connection>>>>,
    is_to_die_before_a_commit: Arc<AtomicBool>,
}

impl Line {
    pub fn open() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let line = Self {
            address,
            connections: Arc::default(),
            is_to_die_before_a_commit: Arc::default(),
        };
        let own = line.clone();
        thread::spawn(move || listener.incoming().flatten().for_each(|near| own.connect(near)));
        line
    }

    /// Kills the connections that listen for news, and says whether there were any.
    pub fn kill_listeners(&self) -> bool {
        let connections = self.connections.lock().unwrap();
        let listeners = connections.iter().filter(|it| it.is_listening.load(SeqCst));
        listeners.map(|it| it.is_dead.store(true, SeqCst)).count() > 0
    }

    /// Kills the next connection that is about to commit, and waits for that.
    pub fn kill_before_a_commit(&self) {
        self.is_to_die_before_a_commit.store(true, SeqCst);
        crate::harness::eventually("a commit", || {
            (!self.is_to_die_before_a_commit.load(SeqCst)).then_some(())
        });
    }

    fn connect(&self, near: TcpStream) {
        let far = TcpStream::connect(postgres().unwrap().split_once('@').unwrap().1).unwrap();
        let connection = Arc::new(Connection::default());
        self.connections.lock().unwrap().push(connection.clone());
        for (from, to) in [(&near, &far), (&far, &near)] {
            let (from, to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
            let (line, connection) = (self.clone(), connection.clone());
            thread::spawn(move || line.carry(from, to, &connection));
        }
    }

    fn carry(&self, mut from: TcpStream, mut to: TcpStream, connection: &Connection) {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let says = |word| String::from_utf8_lossy(&buffer[..length]).contains(word);
            // A query, which the tag of its answer is not.
            if buffer[0] == b'Q'
                && says("COMMIT")
                && self.is_to_die_before_a_commit.swap(false, SeqCst)
            {
                connection.is_dead.store(true, SeqCst);
            }
            if !connection.is_dead.load(SeqCst) {
                to.write_all(&buffer[..length]).ok();
            }
            // The command's tag in the answer, by when the server is listening.
            connection.is_listening.fetch_or(says("LISTEN\0"), SeqCst);
        }
        to.shutdown(std::net::Shutdown::Both).ok();
    }
}
