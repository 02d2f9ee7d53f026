//! Fuzzes every parser: boards, other programs' files, moves, links and stored games.
//!
//! `cargo run --package gridfall --example fuzz -- [SECONDS] [SEED]`
//!
//! Run it without `--release`, so that overflows panic. It prints the first finding of each kind as
//! a byte string, ready to be kept in `tests/formats/findings.rs`.

mod checks;
mod mutate;
mod samples;

use std::collections::BTreeMap;
use std::panic;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use mutate::Mutator;

/// Inputs that parse join a target's samples, up to this many, so that mutations build up.
const MOST_SAMPLES: usize = 2000;

/// A parser and what must hold of it. `check` panics at a fault, and else says whether it parsed.
struct Target {
    name: &'static str,
    check: fn(&[u8]) -> bool,
    samples: Vec<Vec<u8>>,
}

static LAST_PANIC: Mutex<(String, String)> = Mutex::new((String::new(), String::new()));

fn main() -> ExitCode {
    let argument = |at, usual| std::env::args().nth(at).map_or(Ok(usual), |text| text.parse());
    let (Ok(seconds), Ok(seed)) = (argument(1, 30), argument(2, 0)) else {
        eprintln!("usage: fuzz [SECONDS] [SEED]");
        return ExitCode::from(2);
    };
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        *LAST_PANIC.lock().unwrap() = (place, panic.to_string());
    }));

    let targets = [
        (5, Target { name: "boards", check: checks::boards, samples: samples::boards() }),
        (
            2,
            Target { name: "programs' files", check: checks::boards, samples: samples::programs() },
        ),
        (1, Target { name: "moves", check: checks::moves, samples: samples::moves() }),
        (1, Target { name: "links", check: checks::payload, samples: samples::payloads() }),
        (1, Target { name: "stored games", check: checks::stored, samples: samples::stored() }),
    ];
    let mut mutator = Mutator::new(seed);
    let mut run =
        |(tenths, target)| fuzz(target, Duration::from_secs(seconds) * tenths / 10, &mut mutator);
    let findings: usize = targets.into_iter().map(&mut run).sum();
    if findings == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns the number of findings.
fn fuzz(
    Target { name, check, mut samples }: Target,
    time: Duration,
    mutator: &mut Mutator,
) -> usize {
    let mut findings = BTreeMap::new();
    let (start, seeds) = (Instant::now(), samples.len());
    let (mut runs, mut parsed) = (0u64, 0u64);
    while start.elapsed() < time {
        let pool = if runs % 2 == 0 { &samples[..seeds] } else { &samples };
        let input = mutator.mutant(pool);
        runs += 1;
        match panic::catch_unwind(|| check(&input)) {
            Ok(false) => {}
            Ok(true) => {
                parsed += 1;
                samples.extend((samples.len() < MOST_SAMPLES).then_some(input));
            }
            Err(_) => {
                let (place, message) = LAST_PANIC.lock().unwrap().clone();
                findings.entry(place).or_insert_with(|| (message, shrink(input, check)));
            }
        }
    }
    println!("{name}: {runs} inputs, {parsed} parsed, {} findings", findings.len());
    for (message, input) in findings.values() {
        println!("  {message}\n  b\"{}\"", input.escape_ascii());
    }
    findings.len()
}

/// Drops every byte that the fault does not need.
fn shrink(mut input: Vec<u8>, check: fn(&[u8]) -> bool) -> Vec<u8> {
    for length in [16, 4, 3, 2, 1, 1] {
        for at in (0..input.len()).rev() {
            let shorter =
                [&input[..at.min(input.len())], &input[(at + length).min(input.len())..]].concat();
            if panic::catch_unwind(|| check(&shorter)).is_err() {
                input = shorter;
            }
        }
    }
    input
}
