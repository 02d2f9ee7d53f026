//! `gridfall jump`: the answer to BOJ 1103.

use anyhow::Result;
use gridfall::jump::solve;

use crate::input::{Input, Named};
use crate::output::{self, Output, Status, WithName};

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
pub fn run(args: &Args) -> Result<Status> {
    output::each(args.input.jumps()?, |Named { name, value: board }| {
        let solution = solve(&board);
        let text = args.input.label(&name) + &solution.answer.to_string();
        args.output.print(text, &WithName { name: &name, result: &solution })?;
        Ok(Status::Done)
    })
}
