//! Time per byte of reading, at two sizes: `cargo bench -p gridfall --bench read`.

use std::hint::black_box;
use std::time::Instant;

use gridfall::formats::{self, GameKind, Options};

fn main() {
    println!("| Text | Bytes | ms | ns a byte |");
    println!("|---|--:|--:|--:|");
    for side in [500, 2000] {
        let row = "31H79".repeat(side / 5);
        let listed = format!("[{}],", "3,1,8,7,9,".repeat(side / 5));
        measure("The judge's form", &format!("{side} {side}\n{}", format!("{row}\n").repeat(side)));
        measure("Nested lists", &format!("[{}]", listed.repeat(side)));
        measure("Many small boards", &"2 3\n1H2\n211\n\n".repeat(side * side / 50));
        measure(
            "Prose, then a board",
            &("This is not a row.\n".repeat(side * side / 20) + "12\nH1"),
        );
    }
}

fn measure(name: &str, text: &str) {
    let start = Instant::now();
    let readings = formats::read(text.as_bytes(), Options::only(GameKind::Jump));
    let seconds = start.elapsed().as_secs_f64();
    black_box(readings.expect("a board"));
    let bytes = text.len();
    println!("| {name} | {bytes} | {:.1} | {:.0} |", seconds * 1e3, seconds * 1e9 / bytes as f64);
}
