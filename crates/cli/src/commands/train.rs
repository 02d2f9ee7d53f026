//! `gridfall train`: makes the weights of the search's evaluation again.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gridfall::samegame::search::training::{Course, train};

use crate::{flags, progress};

const EXAMPLES: &str = "\
Examples:
  gridfall train small --out small.weights
  gridfall train large --rounds 100 --seed 2 --out trial.weights

The solver embeds its weights: put the file in crates/solver/src/samegame/search/value and build
again. The large network starts from the small one that is built in.";

/// The arguments of `train`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The network for boards up to 16×16, or the one for all others
    #[arg(value_parser = flags::one_of(&[("small", Course::Small), ("large", Course::Large)]))]
    network: Course,
    /// The file to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Rounds of self-play and fitting [default: as for the built-in weights]
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    /// The seed of the boards and of the first weights
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

/// Trains one network and writes its weights.
pub fn run(args: &Args) -> Result<()> {
    let place = || args.out.display().to_string();
    // Opened now, to fail before the long part, but left whole until there is something to write.
    let mut file = File::options()
        .create(true)
        .write(true)
        .truncate(false)
        .open(&args.out)
        .with_context(place)?;
    let rounds = args.rounds.unwrap_or(args.network.rounds());
    let bar = progress::bar(rounds as u64);
    let weights = train(args.network, rounds, args.seed, |error| {
        bar.set_message(format!("error {error:.3}"));
        bar.inc(1);
    });
    file.set_len(0).and_then(|()| file.write_all(&weights)).with_context(place)
}
