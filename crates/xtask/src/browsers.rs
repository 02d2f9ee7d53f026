//! Makes sure that the browsers the tests drive are installed.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::shell;

/// Where to look for a browser. The tests read the same list.
const BROWSERS: &str = "tests/support/browsers.json";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Browser {
    /// The environment variable that may hold its path.
    setting: String,
    /// Its names on `PATH`, or absolute paths.
    programs: Vec<String>,
    debian_package: String,
}

/// Installs each missing browser where apt can, and otherwise says how to.
pub fn install() -> Result<()> {
    let browsers: Vec<Browser> = serde_json::from_str(&std::fs::read_to_string(BROWSERS)?)?;
    for browser in browsers.iter().filter(|browser| browser.path().is_none()) {
        let Browser { setting, debian_package: package, .. } = browser;
        let advice = || {
            format!(
                "the tests need {package}. Install it (on Debian, `sudo apt-get install \
                 {package}`), or set {setting} to its path"
            )
        };
        let install = format!("apt-get install --yes --quiet --no-install-recommends {package}");
        for line in ["apt-get update --quiet", &install] {
            shell::run(shell::command(line).env("DEBIAN_FRONTEND", "noninteractive"))
                .with_context(advice)?;
        }
        browser.path().with_context(advice)?;
    }
    Ok(())
}

impl Browser {
    fn path(&self) -> Option<PathBuf> {
        let chosen = env::var_os(&self.setting).filter(|path| !path.is_empty()).map(PathBuf::from);
        chosen.or_else(|| self.programs.iter().find_map(|name| shell::find(name)))
    }
}
