//! `gridfall show`: the board as it was read.

use anyhow::{Result, bail};
use gridfall::formats::{GameKind, Puzzle, Reading, write};
use serde_json::{Value, json};

use crate::flags;
use crate::input::Input;
use crate::output::Output;

const EXAMPLES: &str = "\
Examples:
  gridfall show board.txt
  gridfall show - --game jump --json < input.txt
  gridfall show lists.json --order columns --zero empty
  gridfall show board.txt --as tatham";

/// The arguments of `show`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game; worked out from the board if left out
    #[arg(long, value_parser = flags::one_of(flags::GAMES))]
    game: Option<GameKind>,
    /// The form to print the board in
    #[arg(long = "as", value_enum, default_value_t, conflicts_with = "json")]
    form: Form,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Form {
    /// One character a cell
    #[default]
    Rows,
    /// One emoji a cell
    Emoji,
    /// A game ID for Simon Tatham's Same Game
    Tatham,
    /// Only the moves that came with it
    Moves,
}

/// Prints each board; of a link or a save, its start.
pub fn run(args: &Args) -> Result<()> {
    for (index, reading) in args.input.boards(args.game)?.into_iter().enumerate() {
        let reading = &reading?.value;
        let is_block = matches!(args.form, Form::Rows | Form::Emoji);
        let gap = if index > 0 && is_block { "\n" } else { "" };
        args.output.print(format!("{gap}{}", text(reading, args.form)?), &details(reading))?;
    }
    Ok(())
}

fn text(reading: &Reading, form: Form) -> Result<String> {
    Ok(match (form, &reading.puzzle) {
        (Form::Rows, _) => reading.rows().join("\n"),
        (Form::Emoji, puzzle) => write::emoji(puzzle),
        (Form::Moves, puzzle) => write::moves(puzzle),
        (Form::Tatham, Puzzle::SameGame { board, rules, .. }) => {
            write::tatham_id(board, rules.unwrap_or_default())?
        }
        (Form::Tatham, Puzzle::Jump { .. }) => bail!("a Tatham game ID cannot hold a Jump board"),
    })
}

fn details(reading: &Reading) -> Value {
    let (rules, moves) = match &reading.puzzle {
        Puzzle::SameGame { rules, moves, .. } => (*rules, json!(moves)),
        Puzzle::Jump { moves, .. } => (None, json!(moves)),
    };
    json!({
        "game": reading.puzzle.game(),
        "rows": reading.rows(),
        "rules": rules,
        "moves": moves,
        "position": reading.position,
        "challenge": reading.challenge,
        "format": reading.format,
        "line": reading.line,
        "assumptions": reading.assumptions,
        "notices": reading.notices,
    })
}
