//! `gridfall train`: makes the weights of the search's evaluation again.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gridfall::samegame::search::training::{ROUNDS, train};

use crate::progress;

const EXAMPLES: &str = "\
Examples:
  gridfall train --out network.weights
  gridfall train --rounds 100 --seed 2 --out trial.weights

The defaults make the weights that are built in. To use others, put the file in
crates/solver/src/samegame/search/value and build again.";

/// The arguments of `train`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rounds of self-play and fitting
    #[arg(long, value_name = "N", default_value_t = ROUNDS)]
    rounds: usize,
    /// The seed of the boards and of the first weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// Trains the network and writes its weights.
pub fn run(args: &Args) -> Result<()> {
    let place = || args.out.display().to_string();
    // Opened now, to fail before the long part, but left whole until there is something to write.
    let mut file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(&args.out)
        .with_context(place)?;
    let bar = progress::bar(args.rounds as u64);
    let weights = train(args.rounds, args.seed, |error| {
        bar.set_message(format!("error {error:.3}"));
        bar.inc(1);
    });
    file.set_len(0).and_then(|()| file.write_all(&weights)).with_context(place)
}
