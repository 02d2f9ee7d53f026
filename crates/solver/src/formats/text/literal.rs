//! Arrays and objects, as JSON and most programming languages write them.

use super::piece::{Field, Piece, Sink, census, eat_string, strings, unescape};
use super::symbol::is_quote;
use crate::formats::ReadError;
use crate::formats::source::{Source, Span};

const MAX_DEPTH: usize = 32;

/// The brackets that open a list or an object.
pub const OPENERS: [char; 3] = ['[', '{', '('];

/// Keys whose values say something of the board beside them.
const FIELDS: [&str; 7] = ["game", "rules", "moves", "width", "w", "columns", "cols"];

/// Keys whose strings may hold a board.
const BOARDS: [&str; 7] = ["board", "grid", "rows", "input", "text", "puzzle", "cells"];

/// Keys whose lists look like rows but are not.
pub const NOT_BOARDS: [&str; 11] = [
    "moves",
    "solution",
    "path",
    "cycle",
    "size",
    "shape",
    "palette",
    "colours",
    "colors",
    "assumptions",
    "notices",
];

/// Reads the literal that a text starts with, which may be a key's value. Returns what follows it.
pub fn read<'a>(
    source: &Source,
    text: Span<'a>,
    key: Option<Span<'a>>,
    sink: Sink<'_, 'a>,
) -> Result<Span<'a>, ReadError> {
    let mut reader = Reader { source, text, open: Vec::new(), key, sink };
    reader.read()?;
    Ok(reader.text)
}

/// A bracket that has not closed yet.
struct Bracket<'a> {
    /// The text from the bracket on.
    text: Span<'a>,
    /// The key whose value it is.
    key: Option<Span<'a>>,
    is_ignored: bool,
    has_lists: bool,
    has_keys: bool,
    fields: Vec<(Span<'a>, Span<'a>)>,
}

struct Reader<'r, 'a> {
    source: &'r Source<'r>,
    text: Span<'a>,
    open: Vec<Bracket<'a>>,
    /// A key whose value comes next.
    key: Option<Span<'a>>,
    sink: Sink<'r, 'a>,
}

impl<'a> Reader<'_, 'a> {
    fn read(&mut self) -> Result<(), ReadError> {
        let start = self.text.start;
        loop {
            match self.text.peek() {
                None => {
                    return Err(self
                        .source
                        .error(start, "this bracket never closes; is the text cut short?"));
                }
                Some('[' | '{' | '(') => self.open()?,
                Some(']' | '}' | ')') => self.close()?,
                Some(c) if is_quote(c) || c.is_alphanumeric() => self.scalar()?,
                // An escaped quote opens no string.
                Some('\\') if self.text.eat("\\\"") => {}
                Some(c) => self.text = self.text.skip(c.len_utf8()),
            }
            if self.open.is_empty() {
                return Ok(());
            }
        }
    }

    fn open(&mut self) -> Result<(), ReadError> {
        if self.open.len() == MAX_DEPTH {
            return Err(self
                .source
                .error(self.text.start, "the brackets are nested too deeply for a board"));
        }
        let key = self.key.take();
        let mut is_ignored = key.is_some_and(|key| key.is_any(&NOT_BOARDS));
        if let Some(outer) = self.open.last_mut() {
            outer.has_lists = true;
            is_ignored |= outer.is_ignored;
        }
        let (text, fields) = (self.text, Vec::new());
        self.open.push(Bracket {
            text,
            key,
            is_ignored,
            has_lists: false,
            has_keys: false,
            fields,
        });
        self.text = text.skip(1);
        Ok(())
    }

    fn close(&mut self) -> Result<(), ReadError> {
        let Some(bracket) = self.open.pop() else { return Ok(()) };
        let inside = bracket.text.take(self.text.start - bracket.text.start).skip(1);
        self.text = self.text.skip(1);
        self.key = None;
        if let Some(key) = bracket.key.filter(|key| key.is_any(&FIELDS)) {
            match self.open.last_mut() {
                Some(outer) => outer.fields.push((key, inside)),
                None => {
                    (self.sink)(Piece::Field(Field { key, value: inside, scope: 0..usize::MAX }))?;
                }
            }
        }
        if bracket.is_ignored {
            return Ok(());
        }
        for &(key, value) in &bracket.fields {
            (self.sink)(Piece::Field(Field { key, value, scope: inside.start..inside.end() }))?;
        }
        if bracket.has_lists || bracket.has_keys {
            return (self.sink)(Piece::End);
        }
        let is_inner = bracket.key.is_none() && !self.open.is_empty();
        self.innermost(inside, is_inner)
    }

    /// A list without lists holds either one row's cells, or rows.
    fn innermost(&mut self, inside: Span<'a>, is_inner: bool) -> Result<(), ReadError> {
        if let Some((quoted, are_rows)) = census(inside)
            && (are_rows || (!is_inner && !self.has_sibling(inside)))
        {
            strings(inside).try_for_each(|string| unescape(string, self.sink))?;
            return if quoted > 1 { (self.sink)(Piece::End) } else { Ok(()) };
        }
        let lines = || inside.trim().lines();
        let is_laid_out = !is_inner
            && lines()
                .take(2)
                .all(|line| line.words().nth(1).is_some() || line.count(|c| c == ',') > 1);
        let rows: Vec<_> = match inside.contains(";") {
            true => inside.split(";").collect(),
            false if is_laid_out => lines().collect(),
            false => vec![inside],
        };
        let mut rows = rows.into_iter().map(Span::trim).filter(|row| !row.text.is_empty());
        rows.try_for_each(|row| (self.sink)(Piece::Line(row)))
    }

    /// Whether a list like this one comes just before or after, as when rows are printed in turn.
    fn has_sibling(&self, inside: Span) -> bool {
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        let before = self.source.text().text[..inside.start - 1].trim_end_matches(is_gap);
        let after = self.text.text.trim_start_matches(is_gap);
        before.strip_suffix(']').is_some_and(|list| list.ends_with(is_quote))
            || after.strip_prefix('[').is_some_and(|list| list.starts_with(is_quote))
    }

    /// A string or a word: a key, a key's value, or an item that its list will see to.
    fn scalar(&mut self) -> Result<(), ReadError> {
        let string = eat_string(&mut self.text);
        let scalar = string.unwrap_or_else(|| {
            self.text.eat_while(is_quote);
            self.text.eat_while(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '.' | '!'))
        });
        self.text.eat_while(|c| c == ' ');
        let Some(bracket) = self.open.last_mut() else { return Ok(()) };
        if self.text.eat(":") || self.text.eat("=") {
            bracket.has_keys = true;
            self.key = Some(scalar);
            return (self.sink)(Piece::End);
        }
        // `rows: vec![…]` keeps its key for the bracket.
        let is_call = self.text.peek().is_some_and(|c| OPENERS.contains(&c));
        let Some(key) = self.key.take_if(|_| !is_call) else { return Ok(()) };
        if key.is_any(&FIELDS) {
            bracket.fields.push((key, scalar));
        } else if string.is_some() && !bracket.is_ignored && key.is_any(&BOARDS) {
            unescape(scalar, self.sink)?;
        }
        Ok(())
    }
}
