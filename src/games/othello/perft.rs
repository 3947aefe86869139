use super::{Board, Flipper};

/// How many sequences of `depth` plies can be played. A pass takes a ply.
pub(super) fn leaves(flipper: impl Flipper, board: Board, depth: u32) -> u64 {
    flipper.run(
        #[inline(always)]
        move || {
            let moves = flipper.moves(board);
            if depth == 0 {
                return 1;
            }
            if moves.is_empty() {
                let is_over = flipper.moves(board.pass()).is_empty();
                return if is_over { 0 } else { leaves(flipper, board.pass(), depth - 1) };
            }
            let mut count = 0;
            for square in moves.iter() {
                let next = flipper.place(board, square);
                let replies = if depth == 2 { flipper.moves(next).count() } else { 0 };
                count +=
                    if replies > 0 { replies.into() } else { leaves(flipper, next, depth - 1) };
            }
            count
        },
    )
}
