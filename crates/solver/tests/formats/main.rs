//! The reader, the writers and the links.

mod ambiguity;
mod kinds;
mod links;
mod moves;
mod outside;
mod programs;
mod refusals;
mod round_trip;
mod support;
