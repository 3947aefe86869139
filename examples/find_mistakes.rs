//! Reads a game and says what went wrong in it: `cargo run --example find_mistakes -- '1. f3 e5 2. g4'`.

use plywood::exchange::Reader;
use plywood::language::Message;
use plywood::review::{Review, Subject};
use plywood::search::Stop;

fn main() -> Result<(), Message> {
    let text =
        std::env::args().nth(1).unwrap_or("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#".to_owned());
    for record in Reader::open(text.as_bytes(), None, &|_| None)? {
        let subject = Subject::of(&record?)?;
        let findings = (0..subject.moves.len()).map(|ply| subject.examine(ply, &Stop::default()));
        let review = Review::new(&subject, &findings.collect::<Result<Vec<_>, _>>()?)?;
        for explanation in review.verdicts.iter().filter_map(|verdict| verdict.explanation.as_ref())
        {
            println!("{}", explanation.message);
        }
    }
    Ok(())
}
