//! `gridfall solve`: the best SameGame found within a budget.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use gridfall::samegame::Rules;
use gridfall::samegame::search::{Method, Report};

use crate::effort::{self, Effort};
use crate::input::Input;
use crate::output::{self, Output};
use crate::{flags, progress, team};

const EXAMPLES: &str = "\
Examples:
  gridfall solve board.txt
  gridfall solve screenshot.png --rules clear --time 30
  gridfall solve board.txt --nodes 1000000 --seed 7 --json
  gridfall solve small.txt --algorithm exact

Ctrl-C stops the search and prints the best game so far.";

const BAR_STEPS: u64 = 1000;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The arguments of `solve`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How the game is scored [default: the file's rules, else standard]
    #[arg(long, value_parser = flags::rules())]
    rules: Option<Rules>,
    /// How to search
    #[arg(long, default_value_t, value_parser = effort::algorithm())]
    algorithm: Method,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: Effort,
}

/// Solves each board from its start.
pub fn run(args: &Args) -> Result<()> {
    let games = args.input.samegames(args.rules)?;
    ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).context("cannot catch Ctrl-C")?;
    let count = games.len();
    for (index, game) in games.into_iter().enumerate() {
        let game = &game?.value;
        let bar = progress::bar(BAR_STEPS);
        let report = team::solve(
            game,
            args.effort.config(args.algorithm),
            args.effort.budget(),
            |progress| {
                bar.set_position((progress.spent * BAR_STEPS as f64) as u64);
                bar.set_message(
                    progress.score.map_or(String::new(), |score| format!("best {score}")),
                );
                !INTERRUPTED.load(Relaxed)
            },
        )?;
        drop(bar);
        args.output.print(text(&report), &report)?;
        if INTERRUPTED.load(Relaxed) {
            output::notice(format_args!("stopped on board {} of {count}", index + 1));
            break;
        }
    }
    Ok(())
}

fn text(report: &Report) -> String {
    let verdict = match report.proved {
        true => "proved optimal".to_owned(),
        false => format!("best found; no game scores more than {}", report.bound),
    };
    let moves: Vec<_> = report.moves.iter().map(ToString::to_string).collect();
    format!(
        "score: {} ({verdict})\nleft: {}\nmoves: {}",
        report.score,
        report.left,
        moves.join(" ")
    )
}
