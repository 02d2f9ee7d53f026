//! The flags that change the beam's constants and its network.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use gridfall::samegame::search::{Config, Weights};

/// No file of weights is nearly this long, and an endless one must be refused too.
const MOST_BYTES: u64 = 64 << 20;

/// A parameter's name and value.
pub type Assignment = (String, i64);

/// What differs from the built-in search.
#[derive(clap::Args)]
pub struct Tuning {
    /// A network from `gridfall train`, in place of the built-in one
    #[arg(long, value_name = "FILE", help_heading = "Tuning")]
    pub weights: Option<PathBuf>,
    /// Change a constant of the search; `gridfall parameters` lists them
    #[arg(long, value_name = "NAME=VALUE", value_parser = assignment, help_heading = "Tuning")]
    pub set: Vec<Assignment>,
}

impl Tuning {
    pub fn apply(&self, mut config: Config) -> Result<Config> {
        if let Some(file) = &self.weights {
            config.weights = read_weights(file)?;
        }
        for (name, value) in &self.set {
            let changed = config.parameters.set(name, *value);
            changed.map_err(|error| anyhow!("{error}; see `gridfall parameters`"))?;
        }
        Ok(config)
    }
}

/// Parses `NAME=VALUE`.
pub fn assignment(text: &str) -> Result<Assignment, &'static str> {
    let (name, value) = text.split_once('=').ok_or("write a name, = and a value")?;
    Ok((name.to_owned(), value.parse().map_err(|_| "the value must be a whole number")?))
}

/// Reads a file of weights.
pub fn read_weights(file: &Path) -> Result<Weights> {
    let mut bytes = Vec::new();
    let read = File::open(file).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    let weights = read.map_err(anyhow::Error::from).and_then(|_| Ok(Weights::from_bytes(&bytes)?));
    weights.with_context(|| file.display().to_string())
}
