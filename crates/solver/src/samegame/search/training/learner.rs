//! The network in floating point, with its gradients and the Adam optimiser.

use std::array;

use fearless_simd::{Level, Simd, dispatch};

use super::self_play::Sample;
use crate::random::Random;
use crate::samegame::search::packed::{Column, MAIN, SECOND};
use crate::samegame::search::value::features::{self, BAND, Surroundings};
use crate::samegame::search::value::network::{
    BOARD, BOARD_DENSE, COLUMN, COLUMN_CAP, COLUMN_DENSE, FACTOR_BITS, LANES, OUTPUT, ROWS, Row,
    TILE, VECTOR_BITS,
};
use crate::samegame::search::value::{Goal, Scales};

type Vector = [f32; LANES];

const ZERO: Vector = [0.0; LANES];
const CAP: f32 = COLUMN_CAP as f32 / (1 << VECTOR_BITS) as f32;
/// Errors past this, in units of the first output, pull no harder.
const ERROR_LIMIT: f32 = 1.0;
/// How much harder an underestimate pulls than an overestimate. A wide beam finds the lucky
/// lines, so what it needs to know is how well a position can go, not how it goes on average.
const OPTIMISM: f32 = 10.0;

pub struct Learner {
    weights: Vec<Vector>,
    gradients: Vec<Vector>,
    momenta: Vec<Vector>,
    variances: Vec<Vector>,
    tiles: Vec<(Tile, Vector)>,
    columns: Vec<ColumnPass>,
}

/// The rows that one tile picks.
#[derive(Clone, Copy)]
struct Tile {
    own: [usize; 5],
    left: [usize; 3],
    right: [usize; 3],
}

#[inline(always)]
fn of_lane<const N: usize>(features: &[[u16; 8]; N], lane: usize) -> [usize; N] {
    array::from_fn(|feature| features[feature][lane].into())
}

/// What the forward pass keeps of a column for the backward one.
struct ColumnPass {
    height: usize,
    rows: [usize; 5],
    sum: Vector,
    output: Vector,
}

fn unit(row: usize) -> f32 {
    (1 << if row < COLUMN_DENSE { VECTOR_BITS } else { FACTOR_BITS }) as f32
}

impl Learner {
    pub fn random(random: &mut Random) -> Self {
        let row = |index: usize| {
            let (centre, spread) = match index {
                COLUMN..BOARD => (0.04, 0.0),
                BOARD..COLUMN_DENSE => (0.03, 0.03),
                COLUMN_DENSE..BOARD_DENSE => (0.0, 0.08),
                BOARD_DENSE.. => (0.0, 0.1),
                _ => (0.0, 0.05),
            };
            array::from_fn(|_| centre + spread * (random.below(2001) as f32 / 1000.0 - 1.0))
        };
        Self {
            weights: (0..ROWS).map(row).collect(),
            gradients: vec![ZERO; ROWS],
            momenta: vec![ZERO; ROWS],
            // Starting high makes the first steps small, in place of Adam's bias correction.
            variances: vec![[1.0; LANES]; ROWS],
            tiles: Vec::new(),
            columns: Vec::new(),
        }
    }

    /// The weights in fixed point.
    pub fn rows(&self) -> Vec<Row> {
        let row = |(index, row): (usize, &Vector)| row.map(|w| (w * unit(index)).round() as i16);
        self.weights.iter().enumerate().map(row).collect()
    }

    /// Adds a sample's gradient to the batch, and returns its error.
    pub fn observe<C: Column>(&mut self, sample: &Sample<C>) -> f32 {
        dispatch!(Level::new(), simd => {
            let pooled = self.forward(simd, sample.position.columns());
            let (error, slope) = self.fit_board(sample, &pooled);
            self.backward(&slope);
            error
        })
    }

    /// Takes one step down the batch's gradient.
    pub fn update(&mut self, rate: f32) {
        let state =
            self.momenta.as_flattened_mut().iter_mut().zip(self.variances.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut();
        let rows = weights.zip(self.gradients.as_flattened_mut()).zip(state);
        dispatch!(Level::new(), _simd => {
            for ((weight, gradient), (momentum, variance)) in rows {
                // The tiny terms keep idle rows out of the slow subnormal range.
                *momentum += 0.1 * (*gradient - *momentum) + 1e-20;
                *variance += 0.002 * (*gradient * *gradient - *variance) + 1e-20;
                *weight -= rate * (*momentum / (variance.sqrt() + 1e-3) + 0.01 * *weight);
                *gradient = 0.0;
            }
        });
    }

    #[inline(always)]
    fn forward<S: Simd, C: Column>(&mut self, simd: S, columns: &[C]) -> Vector {
        self.tiles.clear();
        self.columns.clear();
        let at = |x: usize| columns.get(x).copied().unwrap_or_default();
        let mut pooled = ZERO;
        for x in 0..columns.len() {
            let surroundings = Surroundings::new([at(x.wrapping_sub(1)), at(x), at(x + 1)]);
            let mut sum = ZERO;
            let mut band = surroundings.band(simd, 0);
            for y in 0..surroundings.height() {
                if y > 0 && y % BAND == 0 {
                    band = surroundings.band(simd, y);
                }
                let lane = (y % BAND) as usize;
                let tile = Tile {
                    own: of_lane(&band.own, lane),
                    left: of_lane(&band.left, lane),
                    right: of_lane(&band.right, lane),
                };
                let mut input = ZERO;
                for row in tile.right {
                    add(&mut input, &self.weights[TILE + row], 1.0);
                }
                input = swap_halves(&input);
                for row in tile.own {
                    add(&mut input, &self.weights[TILE + row], 1.0);
                }
                for row in tile.left {
                    add(&mut input, &self.weights[TILE + row], 1.0);
                }
                add(&mut sum, &clipped(input, f32::MAX), 1.0);
                self.tiles.push((tile, input));
            }
            let (rows, mut bias) = (surroundings.column(), ZERO);
            for row in rows {
                add(&mut bias, &self.weights[COLUMN + row], 1.0);
            }
            let output = clipped(self.dense(COLUMN_DENSE, &sum, bias), CAP);
            add(&mut pooled, &output, 1.0);
            self.columns.push(ColumnPass {
                height: surroundings.height() as usize,
                rows,
                sum,
                output,
            });
        }
        pooled
    }

    /// Runs the board layer both ways. Returns the error and the slope at the pooled columns.
    #[inline(always)]
    fn fit_board<C: Column>(&mut self, sample: &Sample<C>, pooled: &Vector) -> (f32, Vector) {
        let (counts, width) = (sample.position.counts(), sample.position.columns().len());
        let board_rows = || features::board_rows(Goal::of(sample.rules), counts, width);
        let mut bias = ZERO;
        for row in board_rows() {
            add(&mut bias, &self.weights[BOARD + row], 1.0);
        }
        let hidden = clipped(self.dense(BOARD_DENSE, pooled, bias), f32::MAX);

        let Scales { base, outputs } =
            Scales::new(sample.rules, counts[usize::from(MAIN)], counts[usize::from(SECOND)]);
        let scales = outputs.map(|scale| scale as f32 / outputs[0] as f32);
        let mut error = (base - sample.value) as f32 / outputs[0] as f32;
        for (index, scale) in scales.into_iter().enumerate() {
            error += scale * dot(&hidden, &self.weights[OUTPUT + index]);
        }

        let pull =
            error.clamp(-ERROR_LIMIT, ERROR_LIMIT) * if error < 0.0 { OPTIMISM } else { 1.0 };
        let mut slope = ZERO;
        for (index, scale) in scales.into_iter().enumerate() {
            add(&mut self.gradients[OUTPUT + index], &hidden, pull * scale);
            add(&mut slope, &self.weights[OUTPUT + index], pull * scale);
        }
        let slope = where_unclipped(slope, &hidden, f32::MAX);
        for row in board_rows() {
            add(&mut self.gradients[BOARD + row], &slope, 1.0);
        }
        (error, dense_backward(&self.weights, &mut self.gradients, BOARD_DENSE, pooled, &slope))
    }

    #[inline(always)]
    fn backward(&mut self, pooled_slope: &Vector) {
        let Self { weights, gradients, tiles, columns, .. } = self;
        let mut tiles = tiles.iter();
        for column in columns {
            let slope = where_unclipped(*pooled_slope, &column.output, CAP);
            for row in column.rows {
                add(&mut gradients[COLUMN + row], &slope, 1.0);
            }
            let sum_slope = dense_backward(weights, gradients, COLUMN_DENSE, &column.sum, &slope);
            for (tile, input) in tiles.by_ref().take(column.height) {
                let slope = where_unclipped(sum_slope, input, f32::MAX);
                for row in tile.own {
                    add(&mut gradients[TILE + row], &slope, 1.0);
                }
                for row in tile.left {
                    add(&mut gradients[TILE + row], &slope, 1.0);
                }
                let swapped = swap_halves(&slope);
                for row in tile.right {
                    add(&mut gradients[TILE + row], &swapped, 1.0);
                }
            }
        }
    }

    #[inline(always)]
    fn dense(&self, first_row: usize, input: &Vector, mut sum: Vector) -> Vector {
        for (row, &factor) in self.weights[first_row..].iter().zip(input) {
            add(&mut sum, row, factor);
        }
        sum
    }
}

/// Adds a dense layer's gradients, and returns the slope at its input.
#[inline(always)]
fn dense_backward(
    weights: &[Vector],
    gradients: &mut [Vector],
    first_row: usize,
    input: &Vector,
    slope: &Vector,
) -> Vector {
    let mut input_slope = ZERO;
    for lane in 0..LANES {
        add(&mut gradients[first_row + lane], slope, input[lane]);
        input_slope[lane] = dot(&weights[first_row + lane], slope);
    }
    input_slope
}

#[inline(always)]
fn add(sum: &mut Vector, term: &Vector, factor: f32) {
    for lane in 0..LANES {
        sum[lane] += term[lane] * factor;
    }
}

/// Summed in eight strands, so that it vectorises.
#[inline(always)]
fn dot(a: &Vector, b: &Vector) -> f32 {
    let mut strands = [0.0; 8];
    for lane in 0..LANES {
        strands[lane % 8] += a[lane] * b[lane];
    }
    let [a, b, c, d, e, f, g, h] = strands;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
fn swap_halves(vector: &Vector) -> Vector {
    let mut swapped = ZERO;
    swapped[..LANES / 2].copy_from_slice(&vector[LANES / 2..]);
    swapped[LANES / 2..].copy_from_slice(&vector[..LANES / 2]);
    swapped
}

#[inline(always)]
fn clipped(mut vector: Vector, cap: f32) -> Vector {
    for lane in &mut vector {
        *lane = lane.clamp(0.0, cap);
    }
    vector
}

#[inline(always)]
fn where_unclipped(mut slope: Vector, value: &Vector, cap: f32) -> Vector {
    for lane in 0..LANES {
        slope[lane] = if (value[lane] > 0.0) & (value[lane] < cap) { slope[lane] } else { 0.0 };
    }
    slope
}
