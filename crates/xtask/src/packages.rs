//! Uses each package as a stranger would: outside the checkout, to solve a board.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;
use serde_json::Value;

use crate::npm;
use crate::shell::{self, command, run};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The board of the npm package's example. Its best game takes 6 tiles twice.
const BOARD: &str = "ABBA\nABBA\nAABB\n";
const BEST_SCORE: i64 = 1032;

pub fn check() -> Result<()> {
    shell::install_npm_tools()?;
    let outside = tempfile::tempdir()?;
    let trial = Trial { checkout: std::env::current_dir()?, outside: outside.path().to_owned() };
    fs::write(trial.outside.join("board.txt"), BOARD)?;
    trial.command_line_from_git()?;
    let [library, command_line] = trial.unpack_crates()?;
    trial.command_line_from_crate(&command_line, &library)?;
    trial.library_examples(&library)?;
    trial.npm_example()?;
    println!("packages: 4 passed, 0 failed");
    Ok(())
}

struct Trial {
    checkout: PathBuf,
    outside: PathBuf,
}

impl Trial {
    /// This installs the last commit, without any changes since.
    fn command_line_from_git(&self) -> Result<()> {
        let url = format!("file://{}", self.checkout.display());
        let commit = shell::output(&mut command("git rev-parse HEAD"))?;
        let mut install = self.cargo("install --debug --locked --root from-git gridfall-cli");
        run(install.args(["--git", &url, "--rev", &commit]))?;
        self.solve_with("from-git")
    }

    fn unpack_crates(&self) -> Result<[PathBuf; 2]> {
        let packages = "--package gridfall --package gridfall-cli";
        run(&mut command(&format!(
            "cargo package --no-verify --allow-dirty --target-dir target {packages}"
        )))?;
        let names = ["gridfall", "gridfall-cli"].map(|name| format!("{name}-{VERSION}"));
        for name in &names {
            let archive = File::open(format!("target/package/{name}.crate"))?;
            tar::Archive::new(GzDecoder::new(archive)).unpack(&self.outside)?;
            for file in ["LICENSE", "README.md"] {
                let packed = fs::read(self.outside.join(name).join(file)).ok();
                ensure!(packed == Some(fs::read(file)?), "{name} lacks the project's {file}");
            }
        }
        Ok(names.map(|name| self.outside.join(name)))
    }

    fn command_line_from_crate(&self, command_line: &Path, library: &Path) -> Result<()> {
        let patch = format!("patch.crates-io.gridfall.path={library:?}");
        let mut install = self.cargo("install --debug --root from-crate");
        run(install.args(["--config", &patch, "--path"]).arg(command_line))?;
        self.solve_with("from-crate")
    }

    /// Runs the examples of the library's front page in a crate that only depends on it.
    fn library_examples(&self, library: &Path) -> Result<()> {
        let source = fs::read_to_string(library.join("src/lib.rs"))?;
        let docs = Vec::from_iter(source.lines().filter(|line| line.starts_with("//!"))).join("\n");
        ensure!(
            docs.contains("Search::from_game"),
            "the library's front page has no example that solves"
        );
        run(&mut self.cargo("new --lib --vcs none reader"))?;
        fs::write(self.outside.join("reader/src/lib.rs"), docs)?;
        run(self.cargo("add --manifest-path reader/Cargo.toml --path").arg(library))?;
        run(&mut self.cargo("test --doc --manifest-path reader/Cargo.toml"))
    }

    /// Checks the README's example against the packed types, and runs it.
    fn npm_example(&self) -> Result<()> {
        let archive = npm::pack()?;
        fs::write(self.outside.join("package.json"), r#"{ "type": "module" }"#)?;
        run(command("npm install").arg(archive).current_dir(&self.outside))?;
        let readme = fs::read_to_string(self.outside.join("node_modules/gridfall/README.md"))?;
        let example = readme.split("```").nth(1).and_then(|block| block.strip_prefix("js"));
        fs::write(self.outside.join("example.js"), example.context("the README has no example")?)?;

        let flags = "--noEmit --strict --allowJs --checkJs --target esnext --module nodenext";
        let mut tsc = command("node");
        tsc.arg(self.checkout.join("node_modules/typescript/bin/tsc")).args(flags.split(' '));
        run(tsc.arg("example.js").current_dir(&self.outside))?;
        self.expect_best_score(&mut command("node example.js"))
    }

    fn cargo(&self, args: &str) -> Command {
        let mut cargo = command(&format!("cargo {args}"));
        // Only compiled dependencies are shared between trials and runs.
        cargo
            .current_dir(&self.outside)
            .env("CARGO_TARGET_DIR", self.checkout.join("target/packages"));
        cargo
    }

    fn solve_with(&self, root: &str) -> Result<()> {
        let mut solve = Command::new(self.outside.join(root).join("bin/gridfall"));
        self.expect_best_score(solve.args(["solve", "board.txt", "--nodes", "100000", "--json"]))
    }

    fn expect_best_score(&self, solve: &mut Command) -> Result<()> {
        let report: Value =
            serde_json::from_str(&shell::output(solve.current_dir(&self.outside))?)?;
        ensure!(
            report["score"] == BEST_SCORE,
            "expected a score of {BEST_SCORE}, but got {report}"
        );
        Ok(())
    }
}
