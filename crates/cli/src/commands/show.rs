//! `gridfall show`: the board as it was read.

use anyhow::Result;
use gridfall::formats::GameKind;
use serde_json::json;

use crate::flags;
use crate::input::Input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  gridfall show board.txt
  gridfall show - --game jump --json < input.txt
  gridfall show columns.json --order columns --zero empty";

/// The arguments of `show`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game; worked out from the board if left out
    #[arg(long, value_parser = flags::one_of(flags::GAMES))]
    game: Option<GameKind>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

/// Prints each board; of a link or a save, its start.
pub fn run(args: &Args) -> Result<()> {
    for reading in args.input.read(args.game)? {
        let rows = reading.rows();
        args.output.print(rows.join("\n"), &json!({ "rows": rows }))?;
    }
    Ok(())
}
