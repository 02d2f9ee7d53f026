//! Things that come in grids and are no board. Grids whose squares come in a few kinds at random,
//! such as a crossword or a seating plan, cannot be told from one.

use crate::canvas::{Canvas, Paint, dice};
use crate::styles::PALETTE;

const WHITE: Paint = [255; 3];

/// One of each, by name.
pub fn draw_all(seed: u32) -> Vec<(&'static str, Canvas)> {
    let roll = |x: u32, y: u32, limit: u32| dice([x, y, 100 + seed], limit);
    let any_colour = |x, y| [0, 1, 2].map(|channel| dice([x, y, 3 * seed + channel], 256) as u8);
    let plain = |side: u32, paint: &dyn Fn(u32, u32) -> Paint| {
        Canvas::new(288, 240, |x, y| paint(x / side, y / side))
    };
    vec![
        ("blank", plain(1, &|_, _| [200; 3])),
        ("noise", plain(1, &any_colour)),
        ("print", Canvas::print(500, 300)),
        ("chessboard", plain(24, &|x, y| PALETTE[(x + y) as usize % 2])),
        ("stripes", plain(24, &|x, _| PALETTE[x as usize % 3])),
        ("wallpaper", plain(16, &|x, y| PALETTE[roll(x % 3, y % 3, 4) as usize])),
        ("QR code", plain(12, &|x, y| [255 * roll(x, y, 2) as u8; 3])),
        ("colour chart", plain(24, &any_colour)),
        ("table", squares([12, 10], [90; 3], |_, _| (WHITE, None))),
        ("sums", squares([12, 10], [235; 3], |x, y| ([235; 3], Some((roll(x, y, 4), [0; 3]))))),
        (
            "word game",
            squares([5, 6], WHITE, |x, y| {
                let colours = [[120, 124, 126], [200, 180, 90], [105, 170, 100]];
                (colours[roll(x, y, 3) as usize], Some((roll(y, x, 26), WHITE)))
            }),
        ),
        (
            "Latin square",
            squares([7, 7], WHITE, |x, y| {
                let [x, y] = [x, y].map(|at| [0, 3, 1, 2, 6, 4, 5][at as usize % 7]);
                (PALETTE[(x + 2 * y + seed as usize) % 7], None)
            }),
        ),
        ("home screen", squares([4, 6], [40; 3], |x, y| (any_colour(x, y), Some((x + y, WHITE))))),
    ]
}

/// Squares with lines between them. Each has a colour, and perhaps a letter in an ink.
fn squares(
    [columns, rows]: [u32; 2],
    lines: Paint,
    square: impl Fn(u32, u32) -> (Paint, Option<(u32, Paint)>),
) -> Canvas {
    Canvas::new(24 * columns + 2, 24 * rows + 2, |x, y| {
        let (u, v) = (x % 24, y % 24);
        let is_ink = |letter| {
            (8..17).contains(&u) && (6..18).contains(&v) && dice([letter, u / 3, v / 3], 2) == 0
        };
        match square(x / 24, y / 24) {
            _ if u < 2 || v < 2 => lines,
            (_, Some((letter, ink))) if is_ink(letter) => ink,
            (colour, _) => colour,
        }
    })
}
