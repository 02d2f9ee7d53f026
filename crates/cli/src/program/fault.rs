//! The ways in which a program fails to give any answer.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

/// The characters of a program's output that a message repeats.
const QUOTED: usize = 60;

/// Why no answer came.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Timeout(Duration),
    /// It printed more than this many bytes.
    Flood(usize),
    /// It crashed, or left before its answer.
    Ended(ExitStatus),
    /// The user stopped the judge, which is no fault of the program's.
    Interrupted,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Timeout(limit) => {
                write!(f, "timeout: the program was not done after {} s", limit.as_secs_f64())
            }
            Self::Flood(bytes) => {
                write!(f, "too much output: the program printed over {} KB", bytes >> 10)
            }
            Self::Ended(status) if status.success() => {
                write!(f, "no answer: the program ended without printing one")
            }
            Self::Ended(status) => write!(f, "crash: the program ended with {status}"),
            Self::Interrupted => write!(f, "stopped before the verdict"),
        }
    }
}

impl std::error::Error for Fault {}

/// The start of a program's output, on one line and safe for a terminal.
pub fn quote(output: &str) -> String {
    let start: String = output.chars().take(QUOTED).collect();
    format!("{start:?}{}", if start.len() < output.len() { "…" } else { "" })
}
