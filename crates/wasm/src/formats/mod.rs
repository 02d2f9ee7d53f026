//! Boards and games as text, files and links.

mod compat;
mod puzzle;
mod read;
mod write;
