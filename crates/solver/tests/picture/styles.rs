//! Boards drawn in the ways that games draw them.

use gridfall::samegame::generate::{self, Shape};
use gridfall::samegame::{Board, Cell, Colour};

use crate::canvas::{Canvas, Paint, mix};

pub const PALETTE: [Paint; 8] = [
    [220, 50, 60],
    [40, 110, 220],
    [250, 200, 40],
    [40, 160, 80],
    [150, 70, 190],
    [250, 130, 30],
    [70, 210, 220],
    [120, 80, 50],
];

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Squares that touch, with no line between them.
    Flat,
    /// Groups that merge into outlined shapes.
    Merged,
    Bevelled,
    /// Shaded balls on a graded background.
    Balls,
    /// Squares with a symbol for each colour, in slots that show when empty.
    Symbols,
    /// Grey squares that differ by their symbols alone.
    Grey,
}

pub const STYLES: [Style; 6] =
    [Style::Flat, Style::Merged, Style::Bevelled, Style::Balls, Style::Symbols, Style::Grey];

pub fn deal(width: usize, height: usize, colours: usize, seed: u64) -> Board {
    generate::random(Shape { width, height, colours }, seed).unwrap()
}

/// The board after a third of its tiles are gone.
pub fn half_played(mut board: Board) -> Board {
    while 3 * board.tiles() > 2 * board.width() * board.height() {
        let groups = board.groups();
        board.remove(groups[board.tiles() * 7 % groups.len()][0]);
    }
    board
}

/// Draws a board with half a cell of background round it.
pub fn draw(board: &Board, style: Style, pitch: u32) -> Canvas {
    let (width, height) = (board.width() as u32, board.height() as u32);
    Canvas::new((width + 1) * pitch, (height + 1) * pitch, |x, y| {
        let across = (x as f32 + 0.5) / pitch as f32 - 0.5;
        let up = height as f32 + 0.5 - (y as f32 + 0.5) / pitch as f32;
        let tile_at = |x: f32, y: f32| {
            board.tile(Cell { x: x as usize, y: y as usize }).filter(|_| x >= 0.0 && y >= 0.0)
        };
        let (u, v) = (across.fract() - 0.5, up.fract() - 0.5);
        let (square, round) = (u.abs().max(v.abs()), u.hypot(v));
        let ground = match style {
            Style::Merged => [228; 3],
            Style::Balls => mix([235, 215, 170], [200, 170, 130], across / width as f32),
            Style::Symbols if square < 0.45 => [34, 36, 48],
            _ => [22, 24, 32],
        };
        let Some(tile) = tile_at(across, up) else { return ground };
        let colour = PALETTE[usize::from(tile)];
        let is_outline =
            [tile_at(across + 0.06, up), tile_at(across, up + 0.06)] != [Some(tile); 2];
        match style {
            Style::Merged if is_outline => ground,
            Style::Bevelled if square > 0.36 => {
                mix(colour, if v > u { [255; 3] } else { [0; 3] }, 0.4)
            }
            Style::Flat | Style::Merged | Style::Bevelled => colour,
            Style::Balls if round < 0.45 => {
                mix([255; 3], colour, ((u + 0.15).hypot(v - 0.15) * 4.0).min(1.0))
            }
            Style::Symbols | Style::Grey if is_symbol(tile, u, v) => [40; 3],
            Style::Symbols if square < 0.45 => colour,
            Style::Grey if square < 0.45 => [180; 3],
            _ => ground,
        }
    })
}

fn is_symbol(tile: Colour, u: f32, v: f32) -> bool {
    let (near, far) = (u.abs().min(v.abs()), u.abs().max(v.abs()));
    far < 0.3
        && match tile % 4 {
            0 => u.hypot(v) < 0.2,
            1 => near < 0.07,
            2 => far > 0.2,
            _ => far - near < 0.08,
        }
}
