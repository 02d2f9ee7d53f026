//! `solve`, `bench` and `train`, through the real program.

mod support;

use serde_json::Value;
use support::{printed, run};

fn board(size: &str) -> String {
    printed(&format!("generate samegame --size {size} --colours 4 --seed 3"), "")
}

fn json(args: &str, input: &str) -> Value {
    serde_json::from_str(&printed(args, input)).unwrap()
}

#[test]
fn a_solution_verifies_under_its_rules() {
    let board = board("12x9");
    for flags in ["--rules standard --nodes 5000", "--rules pairs --time 0.05 --threads 2"] {
        let solved = json(&format!("solve - --json {flags}"), &board);
        let moves =
            solved["moves"].as_array().unwrap().iter().map(|m| format!("{},{}", m[0], m[1]));
        let moves = moves.collect::<Vec<_>>().join("~");
        let rules = flags.split(' ').nth(1).unwrap();
        let verified = json(&format!("verify - --json --rules {rules} --moves {moves}"), &board);
        assert_eq!(verified["score"], solved["score"]);
        assert_eq!(verified["left"], solved["left"]);
        assert_eq!(verified["over"], true);
        assert!(solved["bound"].as_i64() >= solved["score"].as_i64());
    }
}

#[test]
fn a_node_budget_repeats_with_any_number_of_threads() {
    let board = board("15x15");
    for threads in [1, 3] {
        let args = format!("solve - --nodes 45000 --seed 9 --threads {threads}");
        assert_eq!(printed(&args, &board), printed(&args, &board));
    }
}

#[test]
fn a_proof_ends_the_search_however_long_it_may_run() {
    assert!(printed("solve - --time 100000", &board("5x5")).contains("(proved optimal)"));
    assert!(printed("solve - --nodes 100", &board("15x15")).contains("(best found;"));
}

#[test]
fn bad_budgets_are_refused() {
    for flags in ["--time -1", "--time nan", "--threads 0", "--memory 0", "--nodes 5 --time 1"] {
        let output = run(&format!("solve - {flags}"), "112\n122\n");
        assert_eq!(output.status.code(), Some(2), "{flags}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(flags.split(' ').next().unwrap()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_the_best_game_so_far() {
    use std::io::Write;

    let mut child = support::spawn("solve - --time 100000 --json --threads 2");
    child.stdin.take().unwrap().write_all(board("15x15").as_bytes()).unwrap();
    // The handler's thread and two searches beside the main one show that the search has begun.
    while std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 4 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success() && !report["moves"].as_array().unwrap().is_empty());
}

#[test]
fn the_benchmark_sets_auto_beside_the_baselines() {
    let rows = printed("bench --boards 2 --nodes 30000 --json", "");
    let rows: Vec<Value> = rows.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    let (auto, baselines) = rows.split_last().unwrap();
    assert_eq!((auto["algorithm"].as_str(), baselines.len()), (Some("auto"), 3));
    assert!(baselines.iter().all(|row| row["total"].as_i64() < auto["total"].as_i64()));
}

#[test]
fn training_repeats_from_its_seed() {
    let weights = |seed: u64, name: &str| {
        let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let out = file.display().to_string().replace(' ', "~");
        printed(&format!("train --rounds 1 --seed {seed} --out {out}"), "");
        std::fs::read(file).unwrap()
    };
    let first = weights(1, "first.weights");
    assert!(first == weights(1, "again.weights") && first != weights(2, "other.weights"));
}
