//! `gridfall parameters`: the constants that `--set` changes.

use anyhow::Result;
use gridfall::samegame::search::{Parameter, Parameters};
use serde_json::json;

use crate::output::{self, Output};

const EXAMPLES: &str = "\
Examples:
  gridfall parameters
  gridfall solve board.txt --set noise=30
  gridfall bench --boards 100 --nodes 1000000 --trial noise=30";

/// The arguments of `parameters`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    output: Output,
}

/// Prints a line for each parameter.
pub fn run(args: &Args) -> Result<()> {
    if !args.output.json {
        output::line(format_args!("{:<16} {:>7}  {:<14} meaning", "name", "default", "range"))?;
    }
    for &Parameter { name, default, least, most, meaning, .. } in Parameters::ALL {
        let range = format!("{least} to {most}");
        let json = json!({
            "name": name, "default": default, "least": least, "most": most, "meaning": meaning,
        });
        args.output.print(format_args!("{name:<16} {default:>7}  {range:<14} {meaning}"), &json)?;
    }
    Ok(())
}
