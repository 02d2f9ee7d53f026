//! The trained network, and its form on disk. `gridfall train` makes the file.

use std::sync::{Arc, LazyLock};

use super::network::{BOARD, LANES, Network, ROWS, Row};

const WEIGHTS: &[u8] = include_bytes!("network.weights");

/// The rows of tiles and columns, which are nearly all, keep a byte a weight, in steps of this.
const STEP: i16 = 8;

pub fn network() -> Arc<Network> {
    static NETWORK: LazyLock<Arc<Network>> =
        LazyLock::new(|| Network::new(&decode(WEIGHTS)).into());
    Arc::clone(&NETWORK)
}

/// Lane by lane, since the weights of one lane are alike and so compress better together.
pub fn encode(rows: &[Row]) -> Vec<u8> {
    let (coarse, fine) = rows.split_at(BOARD);
    let byte =
        |weight: i16| weight.saturating_add(STEP / 2).div_euclid(STEP).clamp(-128, 127) as u8;
    let coarse = (0..LANES).flat_map(|lane| coarse.iter().map(move |row| byte(row[lane])));
    coarse.chain(fine.as_flattened().iter().flat_map(|weight| weight.to_le_bytes())).collect()
}

fn decode(bytes: &[u8]) -> Vec<Row> {
    let (coarse, fine) = bytes.split_at(BOARD * LANES);
    let mut rows = vec![[0; LANES]; ROWS];
    for (index, &byte) in coarse.iter().enumerate() {
        rows[index % BOARD][index / BOARD] = i16::from(byte as i8) * STEP;
    }
    for (weight, &pair) in rows[BOARD..].as_flattened_mut().iter_mut().zip(fine.as_chunks().0) {
        *weight = i16::from_le_bytes(pair);
    }
    rows
}
