//! Turns seconds into nodes, so that the algorithms need no clock.

/// Recent work counts most: a browser speeds up as it optimises, and a machine may get busy.
const MEMORY_SECONDS: f64 = 0.25;

/// The measured speed of a search.
pub struct Pace {
    nodes: f64,
    seconds: f64,
}

impl Pace {
    /// A guess of a million nodes a second, with the weight of one millisecond.
    pub const GUESS: Self = Self { nodes: 1000.0, seconds: 0.001 };

    pub fn record(&mut self, nodes: u64, seconds: f64) {
        let seconds = seconds.max(0.0);
        let kept = MEMORY_SECONDS / (MEMORY_SECONDS + seconds);
        self.nodes = self.nodes * kept + nodes as f64;
        self.seconds = self.seconds * kept + seconds;
    }

    pub fn nodes_in(&self, seconds: f64) -> u64 {
        (seconds * self.nodes / self.seconds) as u64
    }
}
