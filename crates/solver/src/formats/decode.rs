//! Bytes to text, in whichever encoding a file was saved.

use std::borrow::Cow;

use super::{Problem, ReadError};

/// Decodes UTF-8 or UTF-16, or UTF-32 if it has a byte order mark. Anything else is taken as
/// Latin-1: cells are ASCII in every older encoding, and only the words around them suffer.
///
/// # Errors
/// If the bytes are not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text: Cow<str> = match bytes {
        [0xff, 0xfe, 0, 0, rest @ ..] => utf32(rest, u32::from_le_bytes).into(),
        [0, 0, 0xfe, 0xff, rest @ ..] => utf32(rest, u32::from_be_bytes).into(),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => unmarked(rest),
    };
    if text.contains('\0') {
        return Err(Problem::NotText.into());
    }
    Ok(text)
}

/// UTF-16 shows in where the zero bytes of digits and line ends fall.
fn unmarked(bytes: &[u8]) -> Cow<'_, str> {
    let zeros = |first| bytes.iter().take(4096).skip(first).step_by(2).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even => utf16(bytes, u16::from_le_bytes).into(),
        (even, odd) if even > 4 * odd => utf16(bytes, u16::from_be_bytes).into(),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => bytes.iter().map(|&byte| char::from(byte)).collect(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn utf32(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let units = bytes.as_chunks().0.iter().map(|&four| unit(four));
    units.map(|unit| char::from_u32(unit).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
