//! The game IDs and save files of Simon Tatham's Same Game.

mod id;
mod save;

pub use id::find_ids;
pub use save::read_saves;
