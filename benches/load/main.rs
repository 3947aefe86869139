//! What one server holds, on loopback, with the load made by this process on the same cores.
//!
//! `cargo bench --bench load -- [games | stored | computer | coach | bulk | explorer | puzzles | club | tournaments | bots]`.
//! `PLYWOOD_DATABASE` is passed on, and `PLYWOOD_BINARY` names another build to measure.

mod bots;
mod bulk;
mod client;
mod club;
mod coach;
mod computer;
mod explorer;
mod games;
mod puzzles;
mod relay;
mod server;
mod stored;
mod tournaments;

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with("--")).collect();
    let is_wanted = |name: &str| wanted.is_empty() || wanted.iter().any(|it| it == name);
    if wanted == [relay::ARGUMENT] {
        return relay::serve();
    }
    server::allow_many_files();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        if is_wanted("games") {
            games::measure().await;
        }
        if is_wanted("computer") {
            computer::measure().await;
        }
        if is_wanted("coach") {
            coach::measure().await;
        }
        if is_wanted("bulk") {
            bulk::measure();
        }
        if is_wanted("explorer") {
            explorer::measure();
        }
        if is_wanted("puzzles") {
            puzzles::measure();
        }
        if is_wanted("club") {
            club::measure().await;
        }
        if is_wanted("tournaments") {
            tournaments::measure().await;
        }
        if is_wanted("bots") {
            bots::measure();
        }
        if is_wanted("stored") {
            stored::measure().await;
        }
    });
}
