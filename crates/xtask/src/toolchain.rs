//! Finds or fetches a Rust toolchain that can compile to WebAssembly.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::shell;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge has a compiler and a WebAssembly standard library that match at this version.
const CONDA_VERSION: &str = "1.96.0";

pub enum Toolchain {
    /// The one on `PATH`.
    Default,
    /// conda-forge's, whose programs are in this folder.
    Cached(PathBuf),
}

impl Toolchain {
    /// The first that has the target, or can be given it.
    pub fn with_wasm_target() -> Result<Self> {
        if has_target(Path::new("rustc")) {
            return Ok(Self::Default);
        }
        let prefix = cache()?.join(format!("rust-{CONDA_VERSION}"));
        let programs = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
        let rustc = programs.join("rustc");
        if has_target(&rustc) || (fetch_from_conda(&prefix) && has_target(&rustc)) {
            return Ok(Self::Cached(programs));
        }
        // The `rustc` on `PATH` may not be the one that rustup adds the target to.
        let add = format!("rustup target add {TARGET}");
        if attempt(&mut shell::command(&add)) && has_target(Path::new("rustc")) {
            return Ok(Self::Default);
        }
        bail!(
            "this Rust has no {TARGET} target, and it could not be fetched. Install Rust with \
             rustup (https://rustup.rs), put it first on PATH and run `{add}`, or put micromamba \
             on PATH"
        )
    }

    /// A cargo subcommand, aimed at the WebAssembly bindings.
    pub fn cargo(&self, subcommand: &str) -> Result<Command> {
        let mut cargo = match self {
            Self::Default => shell::command("cargo"),
            Self::Cached(programs) => {
                let inherited = env::var_os("PATH").unwrap_or_default();
                let path = [programs.clone()].into_iter().chain(env::split_paths(&inherited));
                let mut cargo = Command::new(programs.join("cargo"));
                cargo.env("PATH", env::join_paths(path)?).env("RUSTC", programs.join("rustc"));
                cargo
            }
        };
        // Either variable would replace the flags in .cargo/config.toml, and so turn SIMD off.
        cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
        cargo.args([subcommand, "--package", "gridfall-wasm", "--target", TARGET]);
        Ok(cargo)
    }
}

fn has_target(rustc: &Path) -> bool {
    shell::output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]))
        .is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn cache() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let folder = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(folder.context("set XDG_CACHE_HOME to a folder for the toolchain")?.join("gridfall"))
}

fn fetch_from_conda(prefix: &Path) -> bool {
    let packages = format!("rust={CONDA_VERSION} rust-std-{TARGET}={CONDA_VERSION}");
    let create = format!("micromamba create --yes --quiet --channel conda-forge {packages}");
    shell::find("micromamba").is_some()
        && attempt(shell::command(&create).arg("--prefix").arg(prefix))
}

/// Runs a command whose failure leaves other ways to try.
fn attempt(command: &mut Command) -> bool {
    shell::run(command).inspect_err(|error| eprintln!("{error:#}")).is_ok()
}
