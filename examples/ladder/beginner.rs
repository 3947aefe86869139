//! A player who takes a win, blocks an immediate loss, and otherwise takes the most that it can.

use fastrand::Rng;
use plywood::contract::Playthrough;
use plywood::rules::Side;

pub fn choose(play: &mut dyn Playthrough, dice: &mut Rng) -> Option<String> {
    let (side, mut moves) = (play.turn(), play.legal());
    dice.shuffle(&mut moves);
    moves.into_iter().max_by_key(|id| {
        trying(play, id, |play| (has_won(play, side), !can_win(play, !side), lead(play, side)))
    })
}

fn trying<T>(
    play: &mut dyn Playthrough,
    id: &str,
    judge: impl FnOnce(&mut dyn Playthrough) -> T,
) -> T {
    let before = play.plies();
    play.play(id).expect("the move is legal");
    let judgement = judge(play);
    play.shift(-(play.plies() - before).cast_signed()).expect("it was just played");
    judgement
}

fn has_won(play: &dyn Playthrough, side: Side) -> bool {
    play.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}

fn can_win(play: &mut dyn Playthrough, side: Side) -> bool {
    if play.outcome().is_some() {
        return has_won(play, side);
    }
    play.legal().iter().any(|id| trying(play, id, |play| has_won(play, side)))
}

/// How much more a side has on the board, by the values that children are taught.
fn lead(play: &dyn Playthrough, side: Side) -> i32 {
    let pieces = play.board_at(play.plies()).into_iter().flatten();
    let values = pieces.map(|piece| {
        let value = match piece.id.rsplit('-').next() {
            Some("queen") => 9,
            Some("rook") => 5,
            Some("bishop" | "knight") => 3,
            _ => 1,
        };
        if piece.side == side { value } else { -value }
    });
    values.sum()
}
