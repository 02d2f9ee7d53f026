//! `gridfall bench`: scores and speed over many boards, beside the baselines.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};
use gridfall::samegame::generate::{Shape, random};
use gridfall::samegame::search::Method;
use gridfall::samegame::{Game, Rules};
use serde::Serialize;

use crate::effort::{self, Effort};
use crate::input::Input;
use crate::output::{self, Output};
use crate::{flags, progress, team};

const EXAMPLES: &str = "\
Examples:
  gridfall bench --time 0.5
  gridfall bench boards/ --algorithm auto
  gridfall bench --size 50x50 --colours 5 --boards 10 --algorithm auto,playouts --json

`ratio` is the mean of score ÷ (largest colour − 2)². `MB` is the most that the process held.";

/// The arguments of `bench`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A folder of SameGame boards, or one file of them [default: random boards]
    #[arg(conflicts_with_all = ["boards", "size", "colours", "first_board"])]
    folder: Option<PathBuf>,
    /// The number of random boards
    #[arg(long, value_name = "N", default_value_t = 5)]
    boards: u16,
    /// Their columns and rows
    #[arg(long, value_name = "WxH", default_value = "15x15", value_parser = flags::size)]
    size: (usize, usize),
    /// Their number of colours
    #[arg(long, alias = "colors", value_name = "N", default_value_t = 5)]
    colours: usize,
    /// The seed of the first, as in `generate`; the others count up from it
    #[arg(long, value_name = "SEED", default_value_t = 1)]
    first_board: u64,
    /// How the games are scored [default: each file's rules, else standard]
    #[arg(long, value_parser = flags::rules())]
    rules: Option<Rules>,
    /// The algorithms to compare
    #[arg(long, value_delimiter = ',', value_parser = effort::algorithm())]
    #[arg(default_value = "playouts,depth-first,best-first,auto")]
    algorithm: Vec<Method>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    effort: Effort,
}

/// One algorithm on all the boards.
#[derive(Default, Serialize)]
struct Row {
    algorithm: Method,
    total: i64,
    mean: f64,
    ratio: f64,
    cleared: usize,
    proved: usize,
    nodes_per_second: f64,
    peak_mb: usize,
    longest_seconds: f64,
    scores: Vec<i32>,
}

/// Prints a row for each algorithm.
pub fn run(args: &Args) -> Result<()> {
    let games = match &args.folder {
        Some(folder) => read_games(folder, args.rules)?,
        None => random_games(args)?,
    };
    ensure!(!games.is_empty(), "there are no boards to solve");
    if !args.output.json {
        output::line(
            "algorithm       total      mean  ratio  cleared  proved    nodes/s    MB  longest",
        )?;
    }
    for &algorithm in &args.algorithm {
        let row = measure(&games, algorithm, args.effort)?;
        args.output.print(text(&row), &row)?;
    }
    Ok(())
}

fn read_games(path: &Path, rules: Option<Rules>) -> Result<Vec<Game>> {
    Input::from(path).samegames(rules)?.into_iter().map(|game| Ok(game?.value)).collect()
}

fn random_games(args: &Args) -> Result<Vec<Game>> {
    let shape = Shape { width: args.size.0, height: args.size.1, colours: args.colours };
    let board = |index: u16| random(shape, args.first_board.wrapping_add(index.into()));
    (0..args.boards)
        .map(|index| Ok(Game::under(board(index)?, args.rules.unwrap_or_default().into())))
        .collect()
}

fn measure(games: &[Game], algorithm: Method, effort: Effort) -> Result<Row> {
    let bar = progress::bar(games.len() as u64).with_message(algorithm.name());
    let mut row = Row { algorithm, ..Row::default() };
    let (mut nodes, mut seconds, mut peak_bytes) = (0, 0.0, resident_bytes());
    for game in bar.wrap_iter(games.iter()) {
        let started = Instant::now();
        let report = team::solve(game, effort.config(algorithm), effort.budget(), |_| {
            peak_bytes = peak_bytes.max(resident_bytes());
            true
        })?;
        let elapsed = started.elapsed().as_secs_f64();
        (nodes, seconds) = (nodes + report.nodes, seconds + elapsed);
        row.longest_seconds = row.longest_seconds.max(elapsed);
        row.ratio += f64::from(report.score) / largest_colour_points(game) / games.len() as f64;
        row.cleared += usize::from(report.left == 0);
        row.proved += usize::from(report.proved);
        row.total += i64::from(report.score);
        row.scores.push(report.score);
    }
    row.mean = row.total as f64 / games.len() as f64;
    row.nodes_per_second = nodes as f64 / seconds;
    row.peak_mb = peak_bytes >> 20;
    Ok(row)
}

fn largest_colour_points(game: &Game) -> f64 {
    let tiles = game.start().colour_counts().into_iter().max().unwrap_or(0);
    Rules::Standard.points(tiles.into()).max(1).into()
}

fn resident_bytes() -> usize {
    memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem)
}

fn text(row: &Row) -> String {
    let Row { total, mean, ratio, proved, nodes_per_second, peak_mb, longest_seconds, .. } = row;
    let (name, cleared) = (row.algorithm.name(), format!("{}/{}", row.cleared, row.scores.len()));
    format!(
        "{name:<11} {total:>9} {mean:>9.0} {ratio:>6.3} {cleared:>8} {proved:>7} \
         {nodes_per_second:>10.0} {peak_mb:>5} {longest_seconds:>6.2} s"
    )
}
