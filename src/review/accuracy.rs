//! Accuracy, from 0 to 100, by the formulas that lichess has published.

/// The standard deviation of the chances around a move is taken over a tenth of the game, within these bounds.
const WINDOW: (usize, usize) = (2, 8);
const WEIGHT: (f64, f64) = (0.5, 12.0);

fn of_move(loss: f64) -> f64 {
    (103.1668 * (-0.043_544 * loss).exp() - 2.1669).clamp(0.0, 100.0)
}

/// A side's accuracy, given each of its moves' ply and loss, and the chances in every position.
/// Moves count for more where the chances vary most.
pub fn of_game(moves: &[(usize, f64)], chances: &[f64]) -> Option<f64> {
    let width = (chances.len() / 10).clamp(WINDOW.0, WINDOW.1).min(chances.len());
    let weight = |ply: usize| {
        let window = &chances[(ply + 2).saturating_sub(width)..][..width];
        let mean = window.iter().sum::<f64>() / width as f64;
        let variance =
            window.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / width as f64;
        variance.sqrt().clamp(WEIGHT.0, WEIGHT.1)
    };
    let sum = |term: &dyn Fn(usize, f64) -> f64| {
        moves.iter().map(|&(ply, loss)| term(ply, of_move(loss))).sum::<f64>()
    };
    let weighted = sum(&|ply, accuracy| weight(ply) * accuracy) / sum(&|ply, _| weight(ply));
    let harmonic = moves.len() as f64 / sum(&|_, accuracy| 1.0 / accuracy.max(1.0));
    (!moves.is_empty()).then(|| f64::midpoint(weighted, harmonic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_published_values() {
        assert_eq!(
            [0.0, 5.0, 20.0].map(|loss| (10.0 * of_move(loss)).round()),
            [1000.0, 808.0, 410.0]
        );
        assert_eq!(of_game(&[(0, 0.0), (2, 0.0)], &[50.0; 4]), Some(100.0));
        assert_eq!(of_game(&[], &[50.0]), None);
    }
}
