//! A player who takes a win, blocks an immediate loss, and otherwise takes the most that it can
//! or, where nothing can be taken, extends its longest row.

use fastrand::Rng;
use plywood::contract::Playthrough;
use plywood::rules::Side;

pub fn choose(play: &mut dyn Playthrough, rng: &mut Rng) -> Option<String> {
    let (side, mut moves) = (play.turn(), play.legal());
    rng.shuffle(&mut moves);
    if !play.game().layout().sliding && play.scene_at(0).tally[side].count.is_none() {
        return moves.into_iter().max_by_key(|id| placement_score(play, id));
    }
    moves.into_iter().max_by_key(|id| {
        after_move(play, id, |play| (has_won(play, side), !can_win(play, !side), lead(play, side)))
    })
}

/// Trying every answer to every move would be too slow on a wide board, so a block is found by
/// giving the opponent the turn.
fn placement_score(play: &mut dyn Playthrough, id: &str) -> (bool, bool, usize) {
    let (game, side) = (play.game(), play.turn());
    let layout = game.layout();
    let owners: Vec<_> =
        play.board_at(play.plies()).iter().map(|it| it.map(|it| it.side)).collect();
    let (column, row) = layout.coordinates(layout.named(id).expect("a move is its square"));
    let longest_row = |side| {
        let run = |across: isize, down: isize| {
            let cell = |steps| {
                layout.cell(
                    column.checked_add_signed(across * steps)?,
                    row.checked_add_signed(down * steps)?,
                )
            };
            (1..)
                .map_while(cell)
                .take_while(|cell| owners[usize::from(cell.0)] == Some(side))
                .count()
        };
        [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(x, y)| run(x, y) + run(-x, -y)).into_iter().max()
    };
    let blocks = longest_row(!side) > Some(1) && {
        let passed = game.clone().begin(Some(&layout.placement_text(&owners, !side)), 0);
        passed.is_ok_and(|mut passed| passed.play(id).is_ok() && has_won(&*passed, !side))
    };
    (after_move(play, id, |play| has_won(play, side)), blocks, longest_row(side).unwrap_or(0))
}

fn after_move<T>(
    play: &mut dyn Playthrough,
    id: &str,
    evaluate: impl FnOnce(&mut dyn Playthrough) -> T,
) -> T {
    let before = play.plies();
    play.play(id).expect("the move is legal");
    let value = evaluate(play);
    play.shift(-(play.plies() - before).cast_signed()).expect("it was just played");
    value
}

fn has_won(play: &dyn Playthrough, side: Side) -> bool {
    play.outcome().is_some_and(|outcome| outcome.winner == Some(side))
}

fn can_win(play: &mut dyn Playthrough, side: Side) -> bool {
    if play.outcome().is_some() {
        return has_won(play, side);
    }
    play.legal().iter().any(|id| after_move(play, id, |play| has_won(play, side)))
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
