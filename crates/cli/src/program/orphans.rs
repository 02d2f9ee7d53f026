//! The processes that a program started and that left its process group. Linux hands them to the
//! judge when their parents end. On Windows none can leave the job; on other systems they escape.

#[cfg(target_os = "linux")]
pub use linux::Orphans;

#[cfg(not(target_os = "linux"))]
pub struct Orphans;

#[cfg(not(target_os = "linux"))]
impl Orphans {
    pub fn adopt() -> Self {
        Self
    }

    pub fn end(&self) {}
}

#[cfg(target_os = "linux")]
mod linux {
    use std::collections::BTreeSet;
    use std::fs;

    use nix::sys::prctl::set_child_subreaper;
    use nix::sys::signal::{Signal, kill};
    use nix::sys::wait::waitpid;
    use nix::unistd::Pid;

    pub struct Orphans {
        /// Children that are not the program's, such as a shell leaves for `>(…)`.
        spared: BTreeSet<Pid>,
    }

    impl Orphans {
        /// To be called before the program starts.
        pub fn adopt() -> Self {
            // Where this is refused, ending the process group is all that can be done.
            let _ = set_child_subreaper(true);
            Self { spared: children() }
        }

        /// Ends them all. Each one ended may leave orphans of its own.
        pub fn end(&self) {
            let ended =
                |&&pid: &&Pid| kill(pid, Signal::SIGKILL).and_then(|()| waitpid(pid, None)).is_ok();
            while children().difference(&self.spared).filter(ended).count() > 0 {}
        }
    }

    fn children() -> BTreeSet<Pid> {
        let path = format!("/proc/self/task/{}/children", std::process::id());
        let list = fs::read_to_string(path).unwrap_or_default();
        list.split_whitespace().filter_map(|pid| pid.parse().ok()).map(Pid::from_raw).collect()
    }
}
