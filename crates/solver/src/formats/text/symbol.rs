//! What a character or a word stands for in a row.

use crate::formats::palette;
use crate::formats::source::Span;
use crate::samegame::MAX_SIDE;

/// The largest number that is read as one cell.
const MAX_NUMBER: usize = 99;

/// A cell as it was written, before it is known which game it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Number(u8),
    /// An ASCII letter, in upper case.
    Letter(u8),
    /// An emoji or a colour's name: a character's code, or a hash of several.
    Glyph(u32),
    /// A mark for no tile, such as `.` or `null`.
    Empty,
    /// Nothing between two separators.
    Blank,
    /// No cell at all.
    Bad,
}

/// A hole on a Jump board.
pub const HOLE: Symbol = Symbol::Letter(b'H');

/// A symbol and where it was written.
#[derive(Clone, Copy, Debug)]
pub struct Token {
    offset: u32,
    pub symbol: Symbol,
}

impl Token {
    pub fn new(offset: usize, symbol: Symbol) -> Self {
        Self { offset: offset as u32, symbol }
    }

    pub fn offset(self) -> usize {
        self.offset as usize
    }
}

impl Symbol {
    pub fn is_tile(self) -> bool {
        matches!(self, Self::Number(_) | Self::Letter(_) | Self::Glyph(_))
    }

    pub fn is_letter(self) -> bool {
        matches!(self, Self::Letter(_))
    }

    /// The letter or digit, if it is a single one.
    pub fn ascii(self) -> Option<char> {
        match self {
            Self::Number(digit @ 0..=9) => Some(char::from(b'0' + digit)),
            Self::Letter(letter) => Some(char::from(letter)),
            _ => None,
        }
    }

    /// The symbol of a word that stands between separators.
    #[inline(never)]
    pub fn of_word(word: Span) -> Self {
        let mut rest = word.trim_by(|c| is_space(c) || is_quote(c));
        let whole = rest;
        let Some(first) = Self::eat(&mut rest) else { return Self::Blank };
        if rest.text.is_empty() {
            return first;
        }
        if whole.is_any(&["-1", "−1", "-1.", "-1.0", "null", "none", "nil", "nan", "empty", ".."])
        {
            return Self::Empty;
        }
        number(whole).or_else(|| named(whole.text)).unwrap_or(Self::Bad)
    }

    /// Moves past one character of a row without separators, with whatever joins it.
    pub fn eat(text: &mut Span) -> Option<Self> {
        // This runs for every cell, so it does without the span's out-of-line helpers.
        let mut characters = text.text.chars();
        let first = characters.next()?;
        *text = Span { start: text.start + first.len_utf8(), text: characters.as_str() };
        let symbol = match first {
            '0'..='9' => Self::Number(first as u8 - b'0'),
            'A'..='Z' | 'a'..='z' => Self::Letter((first as u8).to_ascii_uppercase()),
            '.' | '-' | '_' | '·' | '•' | '–' | '—' | '−' => Self::Empty,
            '０'..='９' => Self::Number((first as u32 - '０' as u32) as u8),
            'Ａ'..='Ｚ' => Self::Letter((first as u32 - 'Ａ' as u32) as u8 + b'A'),
            '🕳' => HOLE,
            ':' => eat_shortcode(text).unwrap_or(Self::Bad),
            _ if is_space(first) => Self::Blank,
            _ if is_picture(first) => eat_glyph(first, text),
            _ => Self::Bad,
        };
        if !text.text.starts_with(|c: char| c.is_ascii()) {
            text.eat_while(is_invisible);
        }
        Some(symbol)
    }
}

#[inline(never)]
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// White space, or a mark that takes no room.
#[inline(never)]
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Marks of width, direction and style; a keycap's frame; and the end of a DOS file.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}')
        || matches!(c, '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Shapes, dingbats and emoji.
fn is_picture(c: char) -> bool {
    matches!(c, '\u{2580}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Codes past the last character, so that a hash is never taken for one.
#[inline(never)]
fn hashed(codes: impl Iterator<Item = char>) -> Symbol {
    let fnv = codes.fold(0x811c_9dc5, |hash: u32, c| (hash ^ c as u32).wrapping_mul(0x0100_0193));
    Symbol::Glyph(fnv | 1 << 31)
}

/// One emoji may be several characters: a skin tone, or others joined to it.
fn eat_glyph(first: char, text: &mut Span) -> Symbol {
    let mut parts = vec![];
    loop {
        let is_joined = text.eat_while(is_invisible).text.ends_with('\u{200d}');
        let belongs = |&c: &char| (is_joined && is_picture(c)) || matches!(c, '🏻'..='🏿');
        let Some(part) = text.peek().filter(belongs) else { break };
        *text = text.skip(part.len_utf8());
        parts.push(part);
    }
    if parts.is_empty() {
        Symbol::Glyph(first.into())
    } else {
        hashed(parts.into_iter().chain([first]))
    }
}

/// Text copied from a chat has `:red_square:` for an emoji.
fn eat_shortcode(text: &mut Span) -> Option<Symbol> {
    let mut rest = *text;
    let name = rest.eat_while(|c| c.is_ascii_lowercase() || c == '_').text;
    (name.len() > 2 && rest.eat(":")).then(|| *text = rest)?;
    let words = || name.split('_');
    let glyph = |c: char| Symbol::Glyph(c.into());
    Some(match (words().find_map(named), name.ends_with("square")) {
        _ if name.starts_with("white_large") => glyph('⬜'),
        _ if name.starts_with("black_large") => glyph('⬛'),
        (Some(colour), true) => colour,
        _ => hashed(name.chars()),
    })
}

#[inline(never)]
fn named(word: &str) -> Option<Symbol> {
    palette::by_name(word)
        .map(|colour| Symbol::Glyph(palette::TILE_EMOJI[usize::from(colour)].into()))
}

/// Spreadsheets and NumPy write whole numbers as `2.0`, `2,0`, `2.` or `2.000e+00`.
fn number(mut word: Span) -> Option<Symbol> {
    word.eat("+");
    let value = word.eat_number().filter(|&value| value <= MAX_NUMBER)?;
    if word.eat(".") || word.eat(",") {
        word.eat_while(|c| c == '0');
    }
    word.eat("e+00");
    word.text.is_empty().then_some(Symbol::Number(value as u8))
}

/// The different tiles, in order, among as many tokens as a SameGame board can have.
#[inline(never)]
pub fn alphabet<'a>(tokens: impl IntoIterator<Item = &'a Token>) -> Vec<Symbol> {
    let symbols = tokens.into_iter().take(MAX_SIDE * MAX_SIDE).map(|token| token.symbol);
    let mut alphabet = Vec::new();
    for symbol in symbols.filter(|symbol| symbol.is_tile()) {
        if let Err(at) = alphabet.binary_search(&symbol) {
            alphabet.insert(at, symbol);
        }
    }
    alphabet
}
