//! WebAssembly bindings: conversions and handles, nothing else.
