//! Finding and running other programs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// The first program of this name on `PATH`.
pub fn find(name: &str) -> Option<PathBuf> {
    let extensions: &[&str] = if cfg!(windows) { &["exe", "cmd"] } else { &[""] };
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|folder| extensions.iter().map(move |end| folder.join(name).with_extension(end)))
        .find(|path| path.is_file())
}

/// A command from a line of words, none of which holds a space.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let name = words.next().unwrap_or_default();
    let mut command = Command::new(find(name).unwrap_or_else(|| name.into()));
    command.args(words);
    command
}

/// Shows a command and runs it to a successful end.
pub fn run(command: &mut Command) -> Result<()> {
    let line = describe(command);
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("could not start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// What a successful command prints.
pub fn output(command: &mut Command) -> Result<String> {
    let line = describe(command);
    let output = command.output().with_context(|| format!("could not start `{line}`"))?;
    ensure!(output.status.success(), "`{line}`: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// Installs the npm tools, unless they are newer than their lock file.
pub fn install_npm_tools() -> Result<()> {
    let changed = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") >= changed("package-lock.json") {
        return Ok(());
    }
    ensure!(find("npm").is_some(), "this task needs Node.js 20 or later: https://nodejs.org");
    run(&mut command("npm ci"))
}

/// Makes a folder, or empties it.
pub fn empty_folder(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    Ok(fs::create_dir_all(folder)?)
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().into_iter();
    Vec::from_iter(program.chain(command.get_args()).map(OsStr::to_string_lossy)).join(" ")
}
