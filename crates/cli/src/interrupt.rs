//! Ctrl-C, for the commands that have something to print or to tidy up before they end.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};

static HAPPENED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C or a request to terminate is noted and no longer ends the process.
pub fn catch() -> Result<()> {
    ctrlc::set_handler(|| HAPPENED.store(true, Relaxed)).context("cannot catch Ctrl-C")
}

/// Whether the user has asked to stop.
pub fn happened() -> bool {
    HAPPENED.load(Relaxed)
}
