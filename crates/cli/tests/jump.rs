//! `gridfall jump` and `gridfall generate`, through the real program.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

fn run(args: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridfall"));
    command.args(args.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn printed(args: &str, input: &str) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn solution(input: &str) -> Value {
    serde_json::from_str(&printed("jump - --json", input)).unwrap()
}

#[test]
fn the_judge_gets_the_answer_alone() {
    assert_eq!(printed("jump -", "3 3\n1H3\n2H1\n3H2\n"), "5\n");
    assert_eq!(printed("jump -", "1 2\r\n11"), "-1\n");
}

#[test]
fn json_has_the_witness() {
    let finite = json!({ "answer": 3, "path": [[0, 0], [0, 1], [0, 3]], "cycle": null });
    assert_eq!(solution("1 4\n12H9\n"), finite);
    let endless = json!({ "answer": -1, "path": [[0, 0], [0, 2]], "cycle": [[0, 2], [0, 3]] });
    assert_eq!(solution("1 4\n2H11\n"), endless);
}

#[test]
fn outside_boards_get_their_known_answers() {
    for (file, field, count) in [("cases", "expected", 66), ("longest", "moves", 12)] {
        let path = format!("{}/../../../shared/data/jump/{file}.json", env!("CARGO_MANIFEST_DIR"));
        let Ok(text) = std::fs::read_to_string(&path) else {
            return eprintln!("skipped: {path} is missing");
        };
        let cases: Vec<Value> = serde_json::from_str(&text).unwrap();
        assert_eq!(cases.len(), count);
        for case in cases {
            let input = case["input"].as_str().unwrap();
            assert_eq!(printed("jump -", input), format!("{}\n", case[field]), "{input}");
        }
    }
}
