//! Things that come in grids and are no board.

use crate::canvas::{Canvas, Paint, dice, mix};
use crate::styles::PALETTE;

const WHITE: Paint = [255; 3];

/// One of each, by name.
pub fn draw_all(seed: u32) -> Vec<(&'static str, Canvas)> {
    let roll = |x: u32, y: u32, limit: u32| dice([x, y, 100 + seed], limit);
    let any_colour = |x, y| [0, 1, 2].map(|channel| dice([x, y, 3 * seed + channel], 256) as u8);
    let plain = |side: u32, paint: &dyn Fn(u32, u32) -> Paint| {
        Canvas::new(288, 240, |x, y| paint(x / side, y / side))
    };
    let wave = |x: u32, y: u32| {
        let [x, y] = [x + seed, y + 2 * seed].map(|at| at as f32);
        0.5 + 0.25 * ((0.6 * x + 0.2 * y).sin() + (0.7 * y - 0.3 * x).cos())
    };
    let mine = |x, y| u32::from(roll(x, y, 7) == 0);
    vec![
        ("blank", plain(1, &|_, _| [200; 3])),
        ("noise", plain(1, &any_colour)),
        ("print", Canvas::print(500, 300)),
        ("chessboard", plain(24, &|x, y| PALETTE[(x + y) as usize % 2])),
        ("stripes", plain(24, &|x, _| PALETTE[x as usize % 3])),
        ("wallpaper", plain(16, &|x, y| PALETTE[roll(x % 3, y % 3, 4) as usize])),
        ("QR code", plain(12, &|x, y| [255 * roll(x, y, 2) as u8; 3])),
        ("colour chart", plain(24, &any_colour)),
        ("map", plain(16, &|x, y| PALETTE[(wave(x, y) * 3.9) as usize])),
        ("table", squares([12, 10], [90; 3], |_, _| (WHITE, None))),
        ("sums", squares([12, 10], [235; 3], |x, y| ([235; 3], Some((roll(x, y, 4), [0; 3]))))),
        (
            "heat map",
            squares([12, 10], WHITE, |x, y| (mix(PALETTE[1], PALETTE[2], wave(x, y)), None)),
        ),
        (
            "activity calendar",
            squares([20, 7], WHITE, |x, y| {
                (mix([235, 237, 240], [20, 110, 50], roll(x, y, 5) as f32 / 4.0), None)
            }),
        ),
        (
            "crossword",
            squares([11, 11], [0; 3], |x, y| match roll(x, y, 4) {
                0 => ([0; 3], None),
                _ => (WHITE, Some((roll(y, x, 26), [30, 40, 140]))),
            }),
        ),
        (
            "word game",
            squares([5, 6], WHITE, |x, y| {
                let colours = [[120, 124, 126], [200, 180, 90], [105, 170, 100]];
                (colours[roll(x, y, 3) as usize], Some((roll(y, x, 26), WHITE)))
            }),
        ),
        (
            "minefield",
            squares([12, 10], [128; 3], |x, y| {
                let near = (0..9).map(|at| mine(x + at % 3, y + at / 3)).sum::<u32>();
                ([192; 3], (near > 0).then(|| (near, PALETTE[near as usize % 8])))
            }),
        ),
        (
            "Latin square",
            squares([7, 7], WHITE, |x, y| {
                let [x, y] = [x, y].map(|at| [0, 3, 1, 2, 6, 4, 5][at as usize]);
                (PALETTE[(x + 2 * y + seed as usize) % 7], None)
            }),
        ),
        (
            "pixel art",
            squares([11, 10], WHITE, |x, y| (PALETTE[roll(x.abs_diff(5), y, 4) as usize], None)),
        ),
        (
            "seating plan",
            squares([14, 9], WHITE, |x, y| {
                ([PALETTE[0], PALETTE[2], PALETTE[3]][roll(x, y, 8).min(2) as usize], None)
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
