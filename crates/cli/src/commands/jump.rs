//! `gridfall jump`: the answer to BOJ 1103.

use anyhow::Result;
use gridfall::jump::solve;

use crate::input::Input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  gridfall jump - < input.txt       the answer alone, as the judge expects
  gridfall jump board.txt --json    with a longest game, or the way to a cycle and the cycle";

/// The arguments of `jump`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

/// Prints each board's answer.
pub fn run(args: &Args) -> Result<()> {
    for board in args.input.jumps()? {
        let solution = solve(&board?.value);
        args.output.print(solution.answer, &solution)?;
    }
    Ok(())
}
