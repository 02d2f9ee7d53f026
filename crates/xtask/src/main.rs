//! Builds, serves and tests Gridfall.

fn main() {}
