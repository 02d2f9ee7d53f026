//! What a character or a word stands for in a row.

use crate::formats::palette;
use crate::formats::source::{Span, is_invisible, is_quote, is_space};

const EMPTY_WORDS: &str = "-1 −1 -1. -1.0 null none nil nan empty blank ..";

/// A cell as it was written, before it is known which game it belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    /// Up to 99.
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
    pub fn of_word(word: Span) -> Self {
        if let &[digit @ b'0'..=b'9'] = word.text.as_bytes() {
            return Self::Number(digit - b'0');
        }
        let word = word.trim_by(|c| is_space(c) || is_quote(c));
        let mut rest = word;
        match Self::eat(&mut rest) {
            None => Self::Blank,
            Some(only) if rest.is_empty() => only,
            _ if word.is_in(EMPTY_WORDS) => Self::Empty,
            _ => number(word).or_else(|| name(word)).unwrap_or(Self::Bad),
        }
    }

    /// Moves past one character of a row without separators, with whatever joins it.
    #[inline]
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
        text.eat_while(is_invisible);
        Some(symbol)
    }
}

/// Shapes, dingbats and emoji.
fn is_picture(c: char) -> bool {
    matches!(c, '\u{2580}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// The colour of any word, in any letter case: a hash that lies past the last character.
pub fn of_name(text: &str) -> Symbol {
    let codes = text.chars().filter(|&c| !is_invisible(c)).map(|c| c.to_ascii_lowercase() as u32);
    let fnv = codes.fold(0x811c_9dc5, |hash: u32, code| (hash ^ code).wrapping_mul(0x0100_0193));
    Symbol::Glyph(fnv | 1 << 31)
}

/// One emoji may be several characters: a skin tone, or others joined to it.
fn eat_glyph(first: char, text: &mut Span) -> Symbol {
    let mut last = first;
    let more = text.eat_while(|c| {
        let is_joined = std::mem::replace(&mut last, c) == '\u{200d}' && is_picture(c);
        is_joined || is_invisible(c) || matches!(c, '🏻'..='🏿')
    });
    let whole = more.has(is_picture).then(|| format!("{first}{}", more.text));
    whole.map_or(Symbol::Glyph(first.into()), |whole| of_name(&whole))
}

/// Text copied from a chat has `:red_square:` for an emoji.
fn eat_shortcode(text: &mut Span) -> Option<Symbol> {
    let mut rest = *text;
    let name = rest.eat_while(|c| c.is_ascii_lowercase() || c == '_').text;
    (name.len() > 2 && rest.eat(":")).then(|| *text = rest)?;
    Some(match name.split('_').find_map(named) {
        _ if name.starts_with("white_large") => Symbol::Glyph('⬜'.into()),
        _ if name.starts_with("black_large") => Symbol::Glyph('⬛'.into()),
        Some(colour) if name.ends_with("square") => colour,
        _ => of_name(name),
    })
}

fn named(word: &str) -> Option<Symbol> {
    Some(Symbol::Glyph(palette::TILE_EMOJI[usize::from(palette::by_name(word)?)].into()))
}

/// A colour's name, or a program's for one: `Tile.RED`, `Gem::Ruby`, `TILE_RED` or `#ff0000`.
fn name(word: Span) -> Option<Symbol> {
    let hex = word.text.strip_prefix('#').filter(|it| u32::from_str_radix(it, 16).is_ok());
    let mut name = word;
    let prefix = name.eat_while(|c| c.is_ascii_alphabetic());
    let is_member = name.eat(".") || name.eat("::");
    let is_name = (is_member || name.eat("_")) && !name.has(|c| !c.is_ascii_alphabetic());
    let is_kind = is_member || prefix.is_in("tile color colour cell block ball");
    match named(name.text) {
        _ if name.is_empty() => named(word.text),
        _ if !is_name || prefix.text.len() < 2 => hex.filter(|it| it.len() == 6).map(of_name),
        // `DARK_RED` is not `RED`.
        colour if !is_kind => colour.map(|_| of_name(word.text)),
        _ if name.is_in("empty none") => Some(Symbol::Empty),
        None if is_member && name.text.starts_with(char::is_uppercase) => Some(of_name(name.text)),
        colour => colour,
    }
}

/// Spreadsheets and NumPy write whole numbers as `2.0`, `2,0`, `2.` or `2.000e+00`.
fn number(mut word: Span) -> Option<Symbol> {
    word.eat("+");
    let value = word.eat_number().filter(|&value| value < 100)?;
    let has_point = word.eat(".") || word.eat(",");
    word.eat_while(|c| has_point && c == '0');
    word.eat("e+00");
    word.text.is_empty().then_some(Symbol::Number(value as u8))
}

bitflags::bitflags! {
    /// A set of tiles: a bit for each letter and number, one for numbers past 20 and one for glyphs.
    #[derive(Clone, Copy, Default, PartialEq)]
    pub struct Alphabet: u64 {
        const LETTERS = (1 << 26) - 1;
        const COLOUR_LETTERS = Self::LETTERS.bits() & !Self::of("H").bits();
        /// Of the colours in [`palette`].
        const INITIALS = Self::of("RYBGPVOCMWK").bits();
        const VOWELS = Self::of("AEIOU").bits();
        const GLYPHS = 1 << 26;
        const NUMBERS = !0 << 27;
    }
}

impl Alphabet {
    pub const fn of(letters: &str) -> Self {
        let (mut set, mut rest) = (0, letters.as_bytes());
        while let [letter, more @ ..] = rest {
            (set, rest) = (set | 1 << (letter.to_ascii_uppercase() - b'A'), more);
        }
        Self::from_bits_retain(set)
    }

    pub fn len(self) -> usize {
        self.bits().count_ones() as usize
    }

    pub fn is_mostly_in(self, other: Self) -> bool {
        2 * (self & other).len() > self.len()
    }

    /// Whether just these letters are common: colours' initials, the first few of all, or jumps.
    pub fn is_usual(self) -> bool {
        let usual = const { [Self::INITIALS, Self::of("ABCDEFGHIJ"), Self::of("UDLR")] };
        usual.iter().any(|usual| usual.contains(self & Self::LETTERS))
    }
}

impl From<Symbol> for Alphabet {
    fn from(symbol: Symbol) -> Self {
        match symbol {
            Symbol::Letter(letter) => Self::from_bits_retain(1 << (letter - b'A')),
            Symbol::Number(number) => Self::from_bits_retain(1 << (27 + number.min(21))),
            Symbol::Glyph(_) => Self::GLYPHS,
            _ => Self::empty(),
        }
    }
}
