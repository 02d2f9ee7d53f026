//! Outside boards with known answers, which lie beside the repository or nowhere.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;

/// A file or folder in `../shared/data`. If it is missing, this says that the test was skipped.
pub fn find(path: &str) -> Option<PathBuf> {
    let found = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(path);
    if found.exists() {
        return Some(found);
    }
    let test = thread::current();
    let test = test.name().unwrap_or("a test");
    // The test runner hides what a passing test prints with `eprintln!`, but not this.
    writeln!(io::stderr(), "SKIPPED {test}: ../shared/data/{path} is missing").ok();
    None
}
