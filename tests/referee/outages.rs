//! Services that stop, sleep or are busy, on a wall clock that only the test moves.

use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::available_parallelism;
use std::time::Duration;

use plywood::rules::{BySide, Side};
use plywood::services::engines::Priority;
use plywood::services::library::Query;
use plywood::services::tables::{LiveTable, NewTable, Pace};
use plywood::services::{Guest, Location, Options, Secret, Services, Storage};
use plywood::table::{GuestId, Millis, Policy, Submission, Table, Venue};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::sync::RwLock;

use crate::scene::Who::{self, Ann, Bob};
use crate::scene::{SECOND_COMPUTER, play, seconds};

const PATIENCE: Duration = Duration::from_secs(60);
const SOME_DAY: i64 = 1_800_000_000_000;

/// What outlives the services: its folder, and the time.
struct Machine {
    folder: TempDir,
    wall: Arc<AtomicI64>,
    idle: Duration,
}

impl Machine {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), wall: Arc::new(SOME_DAY.into()), idle: PATIENCE }
    }

    /// Runs the services, and then drops them with all their tasks and no shutdown, as a crash does.
    fn run<T>(&self, session: impl AsyncFnOnce(Services) -> T) -> T {
        let wall = self.wall.clone();
        let wall_clock = Arc::new(move || wall.load(Ordering::SeqCst));
        let options =
            Options { wall_clock, idle: self.idle, ..Options::new(Venue::Server, Pace::default()) };
        Runtime::new().unwrap().block_on(async {
            let storage =
                Storage::open(&Location::Folder(self.folder.path().into())).await.unwrap();
            let services = Services::start(&storage, options).await.unwrap();
            for id in [Ann.id(), Bob.id()] {
                services
                    .people
                    .register(&Guest { id, name: None }, &Secret::generate())
                    .await
                    .unwrap();
            }
            session(services).await
        })
    }

    /// Moves the wall clock all at once, as a server finds it after being stopped or asleep.
    fn jump(&self, seconds: i64) {
        self.wall.fetch_add(seconds * 1000, Ordering::SeqCst);
    }

    /// Lets time pass with the server awake. Sitting down again changes nothing, but makes it look.
    async fn pass(&self, seconds: u64, live: &Arc<LiveTable>) {
        for _ in 0..seconds {
            self.jump(1);
            live.join(Guest { id: Ann.id(), name: None }).await.unwrap();
        }
    }
}

async fn open(services: &Services, clock: &str, second: Who) -> Arc<LiveTable> {
    let seats = BySide { first: Ann, second }.map(|who| who.player().into());
    let table = NewTable {
        invited: None,
        game: "chess".into(),
        position: None,
        balanced: false,
        opening: None,
        line: None,
        policy: Policy::default_for(&seats),
        seats,
        clock: Some(clock.parse().unwrap()),
        maker: Ann.id(),
        listed: false,
        seed: Some(1),
    };
    services.tables.create(table).await.unwrap()
}

async fn make_move(live: &Arc<LiveTable>, who: Who, text: &str) {
    live.act(who.sender(), Submission::new(live.snapshot().version(), play(text))).await.unwrap();
}

/// A game between two people in which the clocks have just started.
async fn begun(services: &Services, clock: &str) -> Arc<LiveTable> {
    let live = open(services, clock, Bob).await;
    make_move(&live, Ann, "e4").await;
    make_move(&live, Bob, "e5").await;
    live
}

fn clocks(live: &LiveTable) -> Option<BySide<Millis>> {
    let table = live.snapshot();
    table.clocks(live.context(&table).now)
}

async fn until(live: &LiveTable, holds: impl Fn(&Table) -> bool) {
    let mut changes = live.changes();
    while !holds(&live.snapshot()) {
        tokio::time::timeout(PATIENCE, changes.next()).await.expect("the table goes on");
    }
}

#[test]
fn a_stop_of_thirty_seconds_loses_no_move_and_is_charged_to_nobody() {
    let machine = Machine::new();
    let id = machine.run(async |services| {
        let live = begun(&services, "0.5+0").await;
        machine.pass(4, &live).await;
        make_move(&live, Ann, "Nf3").await;
        machine.pass(10, &live).await;
        live.snapshot().id().clone()
    });
    machine.jump(30);
    machine.run(async |services| {
        let live = services.tables.get(&id).await.unwrap();
        assert_eq!(live.snapshot().play().moves(), ["e2e4", "e7e5", "g1f3"]);
        assert_eq!(clocks(&live), seconds(26, 20));
        machine.pass(2, &live).await;
        make_move(&live, Bob, "Nc6").await;
        assert_eq!(clocks(&live), seconds(26, 18));
    });
}

#[test]
fn a_closed_lid_or_a_clock_set_back_is_charged_to_nobody() {
    for jump in [3600, -3600] {
        let machine = Machine::new();
        machine.run(async |services| {
            let live = begun(&services, "1+0").await;
            machine.pass(5, &live).await;
            machine.jump(jump);
            assert_eq!(clocks(&live), seconds(55, 60));
            make_move(&live, Ann, "Nf3").await;
            machine.pass(2, &live).await;
            assert_eq!(clocks(&live), seconds(55, 58));
        });
    }
}

#[test]
fn a_flag_falls_after_a_restart_although_nobody_asks_for_the_table() {
    let machine = Machine::new();
    machine.run(async |services| drop(begun(&services, "0.2s+0").await));
    machine.jump(30);
    machine.run(async |services| {
        let stored = async || {
            services.library.find(&Ann.id(), &Query::default(), 0, 1).await.unwrap().remove(0)
        };
        assert_eq!(stored().await.result, None);
        machine.jump(1);
        let flagged = async {
            while stored().await.result.is_none() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        };
        tokio::time::timeout(PATIENCE, flagged).await.expect("the flag falls");
        assert_eq!(stored().await.result.unwrap().0, Some(Side::Second));
    });
}

#[test]
fn the_computer_is_not_charged_while_every_worker_is_busy() {
    let (machine, gate) = (Machine::new(), Arc::new(RwLock::new(())));
    let (started, starts) = mpsc::channel();
    machine.run(async |services| {
        let live = open(&services, "1+0", SECOND_COMPUTER).await;
        make_move(&live, Ann, "Nf3").await;
        until(&live, Table::has_begun).await;

        let closed = gate.write().await;
        for core in 0..available_parallelism().unwrap().get() {
            let (engines, gate, started) =
                (services.engines.clone(), gate.clone(), started.clone());
            let occupy = move |_: &_| started.send(()).map(|()| drop(gate.blocking_read()));
            tokio::spawn(async move {
                engines.run(&GuestId(core.to_string()), Priority::Move, occupy).await
            });
            starts.recv_timeout(PATIENCE).unwrap();
        }
        make_move(&live, Ann, "g3").await;
        machine.pass(70, &live).await;
        assert_eq!(live.snapshot().awaited(), Some(Side::Second));

        drop(closed);
        until(&live, |table| table.awaited() != Some(Side::Second)).await;
        assert_eq!((live.snapshot().play().plies(), live.snapshot().outcome()), (4, None));
    });
}

#[test]
fn an_idle_table_leaves_memory_and_comes_back_for_its_flag() {
    let machine = Machine { idle: Duration::from_millis(10), ..Machine::new() };
    machine.run(async |services| {
        let (live, watched) =
            (open(&services, "20s+0", Bob).await, open(&services, "60+0", Bob).await);
        make_move(&live, Ann, "e4").await;
        make_move(&live, Bob, "e5").await;
        let id = live.snapshot().id().clone();
        drop(live);
        let until = async |is_so: &dyn Fn(usize) -> bool| {
            let looking = async {
                while !is_so(services.tables.in_memory().len()) {
                    tokio::time::sleep(Duration::from_millis(5)).await;
                }
            };
            tokio::time::timeout(PATIENCE, looking).await.unwrap();
        };
        until(&|tables| tables == 1).await;
        machine.pass(25, &watched).await;
        let flagged = async {
            while services.library.summary(&id).await.unwrap().result.is_none() {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        tokio::time::timeout(PATIENCE, flagged).await.unwrap();
        until(&|tables| tables == 1).await;
    });
}
