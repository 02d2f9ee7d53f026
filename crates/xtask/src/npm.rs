//! The WebAssembly bindings, packed for npm.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::shell::{self, command};

const VERSION: &str = env!("CARGO_PKG_VERSION");

const FILES: [&str; 7] = [
    "crates/wasm/npm/package.json",
    "crates/wasm/npm/node.js",
    "crates/wasm/npm/README.md",
    "www/pkg/gridfall.js",
    "www/pkg/gridfall.d.ts",
    "www/pkg/gridfall_bg.wasm",
    "LICENSE",
];

/// Packs the bindings as they are built, and gives the archive's path.
pub fn pack() -> Result<PathBuf> {
    let folder = Path::new("dist/npm");
    shell::empty_folder(folder)?;
    for file in FILES.map(Path::new) {
        fs::copy(file, folder.join(file.file_name().unwrap_or_default()))?;
    }
    shell::run(command("npm pkg set").arg(format!("version={VERSION}")).current_dir(folder))?;
    shell::run(command("npm pack --silent --pack-destination ..").current_dir(folder))?;
    Ok(std::path::absolute(format!("dist/gridfall-{VERSION}.tgz"))?)
}
