//! sgbust's binary format: `BGF2`, the width, the height, the smallest group, then the cells.

use super::{Format, ReadError, Reading};
use crate::samegame::{Board, BoardError, Colour};

pub const MAGIC: &[u8] = b"BGF2";

/// Reads what follows [`MAGIC`].
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    let &[width, height, smallest_group, ref cells @ ..] = bytes else {
        return Err(ReadError::whole("the BGF file is cut short before its cells"));
    };
    let (width, height) = (usize::from(width), usize::from(height));
    Board::check_size(width, height).map_err(ReadError::whole)?;
    if smallest_group != 2 {
        return Err(ReadError::whole(format!(
            "the BGF file is for a game whose smallest group is {smallest_group}; here it is 2"
        )));
    }
    if cells.len() != width * height {
        return Err(ReadError::whole(BoardError::CellCount(width * height, cells.len())));
    }
    let used: Vec<u8> = (1..=u8::MAX).filter(|colour| cells.contains(colour)).collect();
    let colour = |cell| used.binary_search(cell).ok().map(|rank| rank as Colour);
    let cells: Vec<_> = cells.iter().map(colour).collect();
    Reading::settle(width, height, &cells, Format::Bgf).map_err(ReadError::whole)
}
