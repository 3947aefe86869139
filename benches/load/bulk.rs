//! How long a move waits while another guest works on very many games.

use std::fmt::Write;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::{Guest, percentile};
use crate::server::Server;

const GAMES: usize = 80_000;
const MOVES: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O 9. h3 Nb8 10. d4 Nbd7 \
    11. c4 c6 12. cxb5 axb5 13. Nc3 Bb7 14. Bg5 b4 15. Nb1 h6 16. Bh4 c5 17. dxe5 Nxe4 18. Bxe7 Qxe7 19. exd6 Qf6 20. Nbd2 Nxd6";
const PAUSE: Duration = Duration::from_millis(10);

pub fn measure() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::plywood(folder.path());
    let [owner, other, player] = [(); 3].map(|()| Guest::nobody(&server.address).another());
    let mut pgn = String::new();
    for round in 0..GAMES {
        let _ = writeln!(
            pgn,
            "[White \"Player {}\"][Black \"Ann\"][Round \"{round}\"]\n\n{MOVES} 1-0\n",
            round % 500
        );
    }
    let code = other.post("/me/recovery", json!({}))["code"].clone();
    let jobs: [(&str, &(dyn Fn() + Sync)); 5] = [
        ("importing", &|| assert_eq!(owner.import(&pgn)["added"], GAMES)),
        ("downloading", &|| assert!(owner.download("/download?format=pgn") > pgn.len() as u64)),
        ("finding none of", &|| drop(owner.get("/games?player=nobody&result=won"))),
        ("bringing along", &|| {
            drop(owner.post("/sessions", json!({"code": code, "bring_games": true})))
        }),
        ("deleting", &|| assert_eq!(other.delete("/games")["deleted"], GAMES)),
    ];
    for (name, job) in jobs {
        let (began, mut waits) = (Instant::now(), Vec::new());
        std::thread::scope(|scope| {
            let working = scope.spawn(job);
            while !working.is_finished() {
                waits.extend(play_a_game(&player));
            }
        });
        let (took, longest) = (began.elapsed(), percentile(&mut waits, 100));
        println!(
            "{name} {GAMES} games took {took:.1?}; the longest wait of {} moves was {longest:.0?}",
            waits.len()
        );
    }
}

/// How long each move took to be acknowledged.
pub fn play_a_game(player: &Guest) -> Vec<Duration> {
    let table = player.post("/tables", json!({"game": "chess", "first": "me", "second": "me"}));
    let path = format!("/tables/{}/actions", table["id"].as_str().unwrap());
    let timed = |(version, id)| {
        std::thread::sleep(PAUSE);
        let began = Instant::now();
        player.post(&path, json!({"version": version, "action": "move", "move": id}));
        began.elapsed()
    };
    (1..).zip(["e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6", "Qxf7"]).map(timed).collect()
}
