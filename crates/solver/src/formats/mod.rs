//! Boards as people have them: pasted text, other programs' files, and share links.
//!
//! ```
//! use gridfall::formats::{self, Options, Puzzle};
//!
//! let readings = formats::read(b"3 5\n21H32\n1H213\n32H14\n", Options::default())?;
//! assert!(matches!(readings[0].puzzle, Puzzle::Jump { .. }));
//! # Ok::<(), formats::ReadError>(())
//! ```

mod bgf;
mod compat;
mod decode;
mod error;
pub mod link;
pub mod moves;
mod options;
mod palette;
pub mod picture;
mod read;
mod reading;
mod record;
mod source;
mod tatham;
mod text;
pub mod write;

pub use decode::decode;
pub use error::{Place, ReadError};
pub use options::{Choice, GameKind, Header, Options, Order, Zero};
pub use read::{MAX_BYTES, read};
pub use reading::{Assumption, Format, Puzzle, Reading};
pub use record::{GameRecord, Layout};
