//! Othello's move counts at the depths where games first end.

use plywood::games;

#[test]
#[ignore = "too slow for the quick tests"]
fn deep_othello_perft_matches_the_published_counts() {
    let game = games::find("othello").unwrap();
    assert_eq!(game.perft(None, 0, 10), Ok(24_571_056));
    assert_eq!(game.perft(None, 0, 11), Ok(212_258_216));
}
