//! Rows of cells, however they are dressed. A text goes one way through these stages:
//!
//! 1. [`scan`], and [`data`] for JSON and other literals, cut it into lines, rows, rules and moves.
//! 2. [`blocks`] gathers the lines that belong together, and [`rows`] drops their titles.
//! 3. [`rectangles`] parts rows into grids of symbols, each a candidate for a board.
//! 4. [`board`] reads a grid as a board of either game, with its doubts.
//! 5. [`puzzles`] picks the boards from the candidates, and gives each its rules and moves.
//!
//! Pieces are read as they are found, so that only one block's lines are in memory. A line that
//! could be part of a board is in one, or is named in a refusal or in a remark.

mod blocks;
mod board;
mod context;
mod data;
mod decoration;
mod grid;
mod line;
mod literal;
mod margins;
mod piece;
mod puzzles;
mod rectangles;
mod rows;
mod scan;
mod symbol;
mod tiles;

use super::{Options, Paste, Result, Source, Span, json};
use context::Context;
use piece::{Piece, game_named};
use puzzles::{Decoded, Puzzles};

/// `text` is the source without its links and game IDs, and `decoded` their boards.
pub fn read(source: &Source, text: &str, options: Options, decoded: Decoded) -> Result<Paste> {
    let json = json::unescaped(text, 2);
    let bare = if json.is_some() { String::new() } else { decoration::strip(text)? };
    let json = json.or_else(|| json::unescaped(&bare, 2));
    let (is_json, text) = (json.is_some(), Span::whole(json.as_deref().unwrap_or(&bare)));
    let is_program = !is_json && decoration::is_program(source.text());
    let (scope, remarks, mut blocks): (_, _, blocks::Blocks) = Default::default();
    let context = &mut Context { source, text, options, is_json, is_program, scope, remarks };
    let mut puzzles = Puzzles::new(decoded);
    scan::scan(text, options, is_json, &mut |piece| {
        for block in blocks.take(&piece, context)?.iter_mut().filter(|it| !it.is_empty()) {
            rows::drop_comments(block, context);
            for run in rows::split(block, context)? {
                puzzles.offer(rectangles::split(&block[run], false, context), context)?;
            }
        }
        match piece {
            Piece::Line(_) => {}
            Piece::Break(scope) => context.scope = scope,
            Piece::Rows(rows) => puzzles.offer(rectangles::split(&rows, true, context), context)?,
            Piece::Game(name) => context.options.game = game_named(name).or(context.options.game),
            Piece::Rules(name) => puzzles.name_rules(name, context)?,
            Piece::Moves(list, has_label) => puzzles.add_moves(list, has_label, context)?,
        }
        Ok(())
    })?;
    puzzles.finish(context)
}
