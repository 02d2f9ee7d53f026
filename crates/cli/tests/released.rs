//! The commands, flags and JSON fields of the first release. `released.jsonl` is what it printed.

use serde::Deserialize;
use serde_json::Value;

mod support;

/// Fields whose values depend on the machine, or on the order in which a search looks.
const VARYING: [&str; 6] =
    ["nodes", "bound", "proved", "nodes_per_second", "peak_mb", "longest_seconds"];

#[derive(Deserialize)]
struct Run {
    args: String,
    input: String,
    status: i32,
    text: Option<String>,
    json: Option<Vec<Value>>,
}

/// Whether a value says all that the released one did. Objects may have gained fields.
fn keeps(now: &Value, released: &Value, varying: &[&str]) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released.iter().all(|(key, released)| {
            now.get(key).is_some_and(|now| {
                let is_alike = std::mem::discriminant(now) == std::mem::discriminant(released);
                is_alike && (varying.contains(&key.as_str()) || keeps(now, released, varying))
            })
        }),
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len()
                && now.iter().zip(released).all(|(now, released)| keeps(now, released, varying))
        }
        _ => now == released,
    }
}

#[test]
fn what_the_first_release_printed_is_still_printed() {
    for line in include_str!("released.jsonl").lines() {
        let Run { args, input, status, text, json } = serde_json::from_str(line).unwrap();
        let output = support::run(&args, &input);
        let [printed, errors] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        assert_eq!(output.status.code(), Some(status), "{args}: {errors}");
        if let Some(text) = text {
            assert_eq!(printed, text, "{args}");
        }
        if let Some(json) = json {
            let now = printed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
            // Of equally good games, a search may find any.
            let varying =
                [&VARYING[..], if args.starts_with("solve") { &["moves"] } else { &[] }].concat();
            assert!(keeps(&now.collect(), &json.into(), &varying), "{args}: {printed}");
        }
    }
}
