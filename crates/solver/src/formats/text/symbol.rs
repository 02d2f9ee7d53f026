//! What a character or a word stands for in a row.

use crate::formats::palette;
use crate::formats::source::Span;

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
    pub fn ascii(self) -> Option<u8> {
        match self {
            Self::Number(digit @ 0..=9) => Some(b'0' + digit),
            Self::Letter(letter) => Some(letter),
            _ => None,
        }
    }

    /// The symbol of a word that stands between separators.
    #[inline(never)]
    pub fn of_word(word: Span) -> Self {
        if let &[digit @ b'0'..=b'9'] = word.text.as_bytes() {
            return Self::Number(digit - b'0');
        }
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
        number(whole)
            .or_else(|| named(whole.text))
            .or_else(|| qualified(whole))
            .unwrap_or(Self::Bad)
    }

    /// Moves past one character of a row without separators, with whatever joins it.
    pub fn eat(text: &mut Span) -> Option<Self> {
        let first = text.peek()?;
        *text = text.skip(first.len_utf8());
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

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// White space, or a mark that takes no room.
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

/// A program's name for a colour: `Tile.RED`, `Gem::Ruby`, `TILE_RED` or `#ff0000`.
fn qualified(word: Span) -> Option<Symbol> {
    let folded = |text: &str| hashed(text.chars().map(|c| c.to_ascii_lowercase()));
    if let Some(digits) = word.text.strip_prefix('#') {
        return (digits.len() == 6 && digits.bytes().all(|c| c.is_ascii_hexdigit()))
            .then(|| folded(digits));
    }
    let mut name = word;
    let prefix = name.eat_while(|c| c.is_ascii_alphabetic());
    let is_member = name.eat(".") || name.eat("::");
    let is_named = prefix.text.len() > 1
        && (is_member || name.eat("_"))
        && !name.is_empty()
        && !name.has(|c| !c.is_ascii_alphabetic());
    let is_kind = is_member || prefix.is_any(&["tile", "color", "colour", "cell", "block", "ball"]);
    match is_named.then(|| named(name.text))? {
        _ if is_kind && name.is_any(&["empty", "none"]) => Some(Symbol::Empty),
        // `DARK_RED` is not `RED`.
        Some(colour) => Some(if is_kind { colour } else { folded(word.text) }),
        None => (is_member && name.text.starts_with(char::is_uppercase)).then(|| folded(name.text)),
    }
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

/// A set of tiles: a bit for each letter and each number up to 20, one for all larger numbers, and
/// one for all glyphs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alphabet(u64);

impl Alphabet {
    const LETTERS: u64 = (1 << 26) - 1;
    const GLYPH: u64 = 1 << 26;
    /// The initials of the colours in [`palette`].
    pub const INITIALS: Self = Self::of_letters("RYBGPVOCMWK");

    pub fn of(parts: impl IntoIterator<Item = Self>) -> Self {
        Self(parts.into_iter().fold(0, |all, part| all | part.0))
    }

    pub const fn of_letters(letters: &str) -> Self {
        let (mut set, mut rest) = (0, letters.as_bytes());
        while let [letter, more @ ..] = rest {
            (set, rest) = (set | 1 << (letter.to_ascii_uppercase() - b'A'), more);
        }
        Self(set)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn letters(self) -> Self {
        Self(self.0 & Self::LETTERS)
    }

    pub fn shared(self, other: Self) -> usize {
        Self(self.0 & other.0).len()
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn has(self, symbol: Symbol) -> bool {
        self.shared(symbol.into()) > 0
    }

    pub fn has_letters(self) -> bool {
        self.letters().0 != 0
    }

    /// Whether it has a letter that is not a hole.
    pub fn has_colour_letters(self) -> bool {
        !self.letters().is_within(HOLE.into())
    }

    pub fn has_numbers(self) -> bool {
        self.0 > Self::LETTERS | Self::GLYPH
    }

    /// Whether boards commonly use just these letters: colours' initials, or the first few of all.
    pub fn is_usual(self) -> bool {
        [Self::INITIALS, const { Self::of_letters("ABCDEFGHIJ") }]
            .iter()
            .any(|&it| self.letters().is_within(it))
    }
}

impl From<Symbol> for Alphabet {
    fn from(symbol: Symbol) -> Self {
        Self(match symbol {
            Symbol::Letter(letter) => 1 << (letter - b'A'),
            Symbol::Glyph(_) => Self::GLYPH,
            Symbol::Number(number) => Self::GLYPH << (1 + number.min(21)),
            _ => 0,
        })
    }
}
