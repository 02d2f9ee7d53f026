//! A text, pieces of it, and their places.

use super::refusal::Fault;
use super::{Place, Problem, ReadError};

/// A piece of a text that knows where it came from.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span<'a> {
    /// The offset of its first byte in the whole text.
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { start: 0, text }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// What follows the first `bytes` bytes.
    #[inline]
    pub fn skip(self, bytes: usize) -> Self {
        Self { start: self.start + bytes, text: &self.text[bytes..] }
    }

    /// The first `bytes` bytes.
    #[inline]
    pub fn take(self, bytes: usize) -> Self {
        Self { start: self.start, text: &self.text[..bytes] }
    }

    /// What lies before an offset of the whole text.
    pub fn before(self, offset: usize) -> Self {
        self.take(offset - self.start)
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    #[inline(never)]
    pub fn trim(self) -> Self {
        self.trim_by(char::is_whitespace)
    }

    pub fn trim_by(mut self, unwanted: impl Fn(char) -> bool) -> Self {
        self.eat_while(&unwanted);
        Self { text: self.text.trim_end_matches(unwanted), ..self }
    }

    pub fn without_end(self, end: &str) -> Self {
        Self { text: self.text.strip_suffix(end).unwrap_or(self.text), ..self }
    }

    pub fn peek(self) -> Option<char> {
        self.text.chars().next()
    }

    /// Lines are short and many, and `str::find` takes longer to set up than this does to run.
    #[inline]
    pub fn find(self, part: &str) -> Option<usize> {
        let (text, part) = (self.text.as_bytes(), part.as_bytes());
        (0..text.len()).find(|&at| text[at] == part[0] && text[at..].starts_with(part))
    }

    pub fn contains(self, part: &str) -> bool {
        self.find(part).is_some()
    }

    /// [`contains`](Self::contains), in any letter case.
    #[inline(never)]
    pub fn has_word(self, word: &str) -> bool {
        let (word, mut parts) = (word.as_bytes(), self.text.as_bytes().windows(word.len()));
        parts.any(|it| it[0].eq_ignore_ascii_case(&word[0]) && it.eq_ignore_ascii_case(word))
    }

    /// Whether any character is of a kind.
    pub fn has(self, wanted: impl Fn(char) -> bool) -> bool {
        self.text.contains(wanted)
    }

    /// The number of characters of a kind.
    pub fn count(self, wanted: impl Fn(char) -> bool) -> usize {
        self.text.chars().filter(|&c| wanted(c)).count()
    }

    /// Moves past a prefix, in any letter case, if it is there.
    #[inline]
    pub fn eat(&mut self, prefix: &str) -> bool {
        let start = self.text.as_bytes().get(..prefix.len());
        let found = start.is_some_and(|it| it.eq_ignore_ascii_case(prefix.as_bytes()));
        if found {
            *self = self.skip(prefix.len());
        }
        found
    }

    /// Moves past the leading characters that are wanted, and returns them.
    #[inline]
    pub fn eat_while(&mut self, mut wanted: impl FnMut(char) -> bool) -> Self {
        let (start, mut rest) = (*self, self.text.chars());
        while rest.next().is_some_and(&mut wanted) {
            self.text = rest.as_str();
        }
        self.start = start.end() - self.text.len();
        start.before(self.start)
    }

    /// Moves past a whole number. One that is too large for any board reads as `u32::MAX`.
    #[inline]
    pub fn eat_number(&mut self) -> Option<usize> {
        let digits = self.eat_while(|c| c.is_ascii_digit()).text;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX) as usize)
    }

    /// Moves past a line and its end, and returns the line.
    #[inline]
    pub fn eat_line(&mut self) -> Self {
        let (line, mut rest) = (*self, self.text.as_bytes());
        let (length, after) = loop {
            let after = match rest {
                // A text converted to Windows line ends twice has two returns.
                [b'\r', b'\r', b'\n', after @ ..] | [b'\r', b'\n', after @ ..] => after,
                [b'\n' | b'\r' | b'\x0c', after @ ..] => after,
                // U+0085, U+2028 and U+2029.
                [0xc2, 0x85, after @ ..] | [0xe2, 0x80, 0xa8 | 0xa9, after @ ..] => after,
                [] => rest,
                [_, more @ ..] => {
                    rest = more;
                    continue;
                }
            };
            break (line.text.len() - rest.len(), line.text.len() - after.len());
        };
        *self = line.skip(after);
        line.take(length)
    }

    /// The parts between the separators.
    pub fn split(self, separator: &str) -> impl Iterator<Item = Self> {
        let mut rest = Some(self);
        std::iter::from_fn(move || {
            let text = rest?;
            let end = text.find(separator);
            rest = end.map(|end| text.skip(end + separator.len()));
            Some(text.take(end.unwrap_or(text.text.len())))
        })
    }

    /// The runs of characters between white space.
    pub fn words(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            self.eat_while(char::is_whitespace);
            Some(self.eat_while(|c| !c.is_whitespace())).filter(|word| !word.text.is_empty())
        })
    }

    /// Whether this is one of some words that spaces part, in any letter case.
    #[inline(never)]
    pub fn is_in(self, words: &str) -> bool {
        let mut words = words.as_bytes().split(|&c| c == b' ');
        !self.is_empty() && words.any(|word| word.eq_ignore_ascii_case(self.text.as_bytes()))
    }

    pub fn is_number(self) -> bool {
        self.text.parse::<u32>().is_ok()
    }

    pub fn lines(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || (!self.text.is_empty()).then(|| self.eat_line()))
    }
}

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// White space, or a mark that takes no room.
pub(super) fn is_space(c: char) -> bool {
    !c.is_ascii_graphic() && (c.is_whitespace() || is_invisible(c))
}

/// Marks of width, direction and style; a keycap's frame; and the end of a DOS file.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}')
        || matches!(c, '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}')
}

/// Overwrites a span of a text with spaces, so that the rest keeps its offsets.
pub(super) fn blank(text: &mut [u8], span: Span) {
    text[span.start..span.end()].fill(b' ');
}

/// Turns offsets into lines and columns.
pub(super) struct Source<'a> {
    text: &'a str,
    line_starts: Vec<u32>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let later_lines = Span::whole(text).lines().skip(1).map(|line| line.start as u32);
        Self { text, line_starts: std::iter::once(0).chain(later_lines).collect() }
    }

    pub fn text(&self) -> Span<'a> {
        Span::whole(self.text)
    }

    /// The line of an offset, from 1.
    pub fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start as usize <= offset)
    }

    pub fn refuse(&self, Fault { offset, problem, other }: Fault) -> ReadError {
        let is_whole = matches!(problem, Problem::NoBoard | Problem::SourceCode);
        let place = (!is_whole).then(|| self.place(offset));
        ReadError { place, others: Vec::from_iter(other), ..problem.into() }
    }

    #[cold]
    fn place(&self, offset: usize) -> Place {
        let line = self.line(offset);
        let start = self.line_starts[line - 1] as usize;
        let before = self.text[start..].char_indices().take_while(|(at, _)| start + at < offset);
        Place { line, column: before.count() + 1 }
    }
}

/// The start of some text, safe to print in a message.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let visible = |c: char| if c.is_control() { ' ' } else { c };
    let more = text.chars().nth(SHOWN).map(|_| '…');
    text.chars().take(SHOWN).map(visible).chain(more).collect()
}
