//! What must hold of any input. Each check says whether the input parsed.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridfall::formats::link::{self, LinkError, Playback};
use gridfall::formats::{self, GameKind, Header, Options, Order, Puzzle, Reading, Zero, write};
use gridfall::samegame::history::History;

const USUAL: Options = Options { game: None, prefer: None, zero: None, order: None, header: None };

const OPTIONS: [Options; 6] = [
    USUAL,
    Options { game: Some(GameKind::SameGame), ..USUAL },
    Options { game: Some(GameKind::Jump), ..USUAL },
    Options { prefer: Some(GameKind::Jump), header: Some(Header::Yes), ..USUAL },
    Options { order: Some(Order::Columns), zero: Some(Zero::Empty), ..USUAL },
    Options { order: Some(Order::RowsUp), header: Some(Header::No), ..USUAL },
];

pub fn boards(input: &[u8]) -> bool {
    let check = |&options: &Options| match formats::read(input, options) {
        Ok(readings) => {
            assert!(!readings.is_empty());
            readings.iter().take(2).for_each(survives_export);
            true
        }
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "a refusal is one clean line");
            false
        }
    };
    OPTIONS.iter().filter(|options| check(options)).count() > 0
}

/// A reading's moves are legal, and it can be written and read again.
fn survives_export(reading: &Reading) {
    let Reading { puzzle, position, challenge, .. } = reading;
    assert!(*position <= puzzle.move_count());
    match link::write(puzzle, Playback { position: *position, challenge: *challenge }) {
        Ok(fragment) => {
            assert_eq!(write::moves(&link::read(&fragment).unwrap().puzzle), write::moves(puzzle));
        }
        Err(error) => assert!(matches!(error, LinkError::BoardTooLarge(..))),
    }
    let again = formats::read(write::json(puzzle).as_bytes(), USUAL).unwrap();
    let gaps = |reading: &Reading| reading.rows().join("\n").replace(char::is_alphanumeric, "o");
    assert_eq!(again.iter().map(gaps).collect::<Vec<_>>(), [gaps(reading)]);
}

pub fn moves(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let play = |board: &str| {
        let puzzle: Puzzle = formats::read(board.as_bytes(), USUAL).unwrap().remove(0).puzzle;
        formats::moves::resembles(puzzle.game(), &text);
        formats::moves::play(&puzzle, 0, &text).is_ok_and(|played| {
            assert_eq!(formats::moves::play(&puzzle, 0, &write::moves(&played)), Ok(played));
            true
        })
    };
    play("AAB\nCCB") | play("11H\n11H")
}

/// Gives any bytes a right checksum, so that they reach the link's fields.
pub fn payload(input: &[u8]) -> bool {
    let body = format!("v1.{}", URL_SAFE_NO_PAD.encode(input));
    match link::read(&format!("#{body}.{:08x}", crc32fast::hash(body.as_bytes()))) {
        Ok(reading) => {
            survives_export(&reading);
            true
        }
        Err(error) => {
            assert_eq!(error, LinkError::Invalid);
            false
        }
    }
}

pub fn stored(input: &[u8]) -> bool {
    let restored =
        serde_json::from_slice(input).ok().and_then(|saved| History::restore(&saved).ok());
    restored.is_some_and(|mut history| {
        assert_eq!(History::restore(&history.save()).unwrap().game(), history.game());
        history.undo();
        history.seek(history.entries().len());
        true
    })
}
