//! The paired comparison of two settings. Boards differ far more than settings do, so each board
//! is compared with itself.

use distrs::StudentsT;
use serde::Serialize;

use super::Row;

/// By how much one setting scores more than another.
#[derive(Serialize)]
pub struct Difference {
    /// The name of the other setting.
    pub from: String,
    pub mean: f64,
    /// The 95% interval of the mean, by Student's t. One board gives none.
    pub interval: Option<[f64; 2]>,
    /// The boards on which it scores more.
    pub better: usize,
    /// Those on which it scores less.
    pub worse: usize,
}

impl Difference {
    pub fn between(row: &Row, baseline: &Row) -> Self {
        let pairs = row.scores.iter().zip(&baseline.scores);
        let gains = Vec::from_iter(pairs.map(|(&own, &other)| f64::from(own) - f64::from(other)));
        let count = gains.len() as f64;
        let mean = gains.iter().sum::<f64>() / count;
        let interval = (gains.len() > 1).then(|| {
            let squares: f64 = gains.iter().map(|gain| (gain - mean).powi(2)).sum();
            let standard_error = (squares / (count - 1.0) / count).sqrt();
            let margin = StudentsT::ppf(0.975, count - 1.0) * standard_error;
            [mean - margin, mean + margin]
        });
        Self {
            from: baseline.setting.clone(),
            mean,
            interval,
            better: gains.iter().filter(|&&gain| gain > 0.0).count(),
            worse: gains.iter().filter(|&&gain| gain < 0.0).count(),
        }
    }
}
