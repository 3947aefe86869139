//! The FFO endings, whose lines give every move's final margin, the best first.

use plywood::games::othello::{Engine, Position};
use plywood::search::{Engine as _, Evaluation, Request, Score};

fn solve_all(file: &str, count: usize, threads: usize) {
    let text = std::fs::read_to_string(super::folder().join("othello").join(file)).unwrap();
    let (lines, mut engine) = (Vec::from_iter(text.lines().take(count)), Engine::new(32 << 20));
    assert_eq!(lines.len(), count);
    for line in lines {
        let root = [line.parse::<Position>().unwrap()];
        let report = engine.search(&root, &Request { threads, ..Request::default() }, &mut |_| {});
        let (_, best) = line.split(';').nth(1).unwrap().split_once(':').unwrap();
        let score = Score(100 * best.parse::<i32>().unwrap());
        assert_eq!(report.lines[0].evaluation, Evaluation::new(score, true), "{line}");
        let chosen = format!("{}:{best};", report.best().unwrap()).to_uppercase();
        assert!(line.contains(&chosen), "{chosen} in {line}");
    }
}

#[test]
#[ignore = "needs the data folder"]
fn ffo_1_to_19_are_solved() {
    solve_all("fforum-1-19.obf", 19, 1);
    solve_all("fforum-1-19.obf", 19, 3);
}

#[test]
#[ignore = "needs the data folder, and a release build"]
fn deep_ffo_20_to_44_are_solved() {
    solve_all("fforum-20-39.obf", 20, 1);
    solve_all("fforum-40-59.obf", 5, 2);
}
