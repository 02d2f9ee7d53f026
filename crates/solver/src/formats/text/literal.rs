//! The syntax of arrays and objects, as JSON and most programming languages write them.

use crate::formats::{MAX_BOARDS, Problem, Result, Span, is_quote, is_space, limits};

/// Each level is read once for every level around it.
const MAX_DEPTH: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    String,
    Word,
    Group,
}

/// A member of a list or an object.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    /// Empty if it has none.
    pub key: Span<'a>,
    pub kind: Kind,
    /// Without its quotes or brackets.
    pub value: Span<'a>,
}

impl Item<'_> {
    /// What names the colour of a cell: itself, or the likeliest field of `{x: 0, gem: "ruby"}`.
    pub fn colour(self) -> Self {
        let is_place = |it: &Self| it.key.is_in("x y i j r row col column id index");
        let says_empty = |it: &Self| it.key.has_word("empty") && it.value.is_in("true");
        let is_plain = |it: &Self| it.kind != Kind::Group && !it.value.is_in("true false");
        let rank = |it: &Self| (is_plain(it), !it.key.has_word("colo"), is_place(it), it.kind);
        let fields = items(self.value).take_while(|_| self.kind == Kind::Group);
        let named = fields.filter(|it| is_plain(it) || says_empty(it));
        let best = named.min_by(|a, b| rank(a).cmp(&rank(b))).unwrap_or(self);
        if says_empty(&best) { Self { value: best.value.take(0), ..best } } else { best }
    }
}

pub fn is_opener(c: char) -> bool {
    matches!(c, '[' | '{' | '(')
}

/// Moves past a bracket and all that it holds, and returns that.
pub fn eat_group<'a>(text: &mut Span<'a>) -> Result<Span<'a>> {
    // The byte 0xe2 starts a curly quote.
    let is_special = |c| matches!(c, b'['..=b']' | b'{' | b'}' | b'\''..=b')' | b'"' | 0xe2);
    let (mut rest, mut depth) = (*text, 0);
    while let Some(at) = rest.text.bytes().position(is_special) {
        rest = rest.skip(at);
        match rest.text.as_bytes()[0] {
            b'[' | b'{' | b'(' if depth == MAX_DEPTH => return Err(Problem::TooDeep.at(rest.start)),
            b'[' | b'{' | b'(' => depth += 1,
            b']' if depth == 1 && text.peek() == Some('{') => break,
            b']' | b'}' | b')' => depth -= 1,
            b'\\' => rest = rest.skip(1),
            _ if eat_string(&mut rest).is_some() => continue,
            _ => {}
        }
        rest = rest.skip(rest.peek().map_or(0, char::len_utf8));
        if depth == 0 {
            return Ok(std::mem::replace(text, rest).before(rest.start - 1).skip(1));
        }
    }
    Err(Problem::OpenBracket.at(text.start))
}

/// Moves past a string that closes on its line, and returns what is between its quotes.
fn eat_string<'a>(text: &mut Span<'a>) -> Option<Span<'a>> {
    let opening = text.peek().filter(|&c| is_quote(c))?;
    let (whole, mut is_escaped) = (text.skip(opening.len_utf8()), false);
    let mut rest = whole.skip(whole.text.bytes().take_while(u8::is_ascii_alphanumeric).count());
    rest.eat_while(|c| {
        let is_mate = c == opening || (is_quote(c) && !opening.is_ascii());
        let closes = is_mate && !(is_escaped && c == '"');
        is_escaped = !is_escaped && c == '\\';
        !closes && c != '\n' && c != '\r'
    });
    *text = rest.skip(rest.peek().filter(|&c| is_quote(c))?.len_utf8());
    Some(whole.before(rest.start))
}

/// [`items`], for several passes: finding a member's end takes as long as reading it.
pub fn members(inside: Span<'_>) -> Result<Vec<Item<'_>>> {
    let all = Vec::from_iter(items(inside).take(MAX_BOARDS + 1));
    limits::check_count(all.len(), inside.start).map(|()| all)
}

/// The members of a group, without the names of its calls and types, such as `vec!` and `int[]`.
pub fn items(mut rest: Span<'_>) -> impl Iterator<Item = Item<'_>> + Clone {
    let is_mark = |c| matches!(c, ',' | ';' | ':' | '=' | '|' | '\\' | '>' | '&' | ']' | '}' | ')');
    let is_gap = move |c| is_mark(c) || is_space(c);
    let is_in_word = move |c| !is_gap(c) && !is_opener(c) && !is_quote(c);
    std::iter::from_fn(move || {
        let (mut key, mut is_type) = (rest.take(0), false);
        loop {
            // An escaped quote opens no string.
            while rest.eat_while(is_gap).text.ends_with('\\') && rest.eat("\"") {}
            let start = rest;
            if is_opener(rest.peek()?) {
                let value = eat_group(&mut rest).ok()?;
                // A constructor, as in `Block(2)`, stands for its word.
                let is_word = is_type && !value.is_empty() && !value.has(|c| !is_in_word(c));
                let kind = if is_word { Kind::Word } else { Kind::Group };
                return Some(Item { key, kind, value });
            }
            let string = eat_string(&mut rest);
            if string.is_none() {
                rest.eat_while(is_quote);
                while !rest.eat_while(is_in_word).is_empty() && rest.eat("::") {}
                while rest.eat("[]") || rest.eat(" []") {}
            }
            let value = string.unwrap_or(start.before(rest.start));
            let is_keyword = matches!(value.text, "new" | "+") || value.text.ends_with("[]");
            let is_prefix = is_keyword
                || rest.peek().is_some_and(|c| is_opener(c) || is_quote(c) && value.text.len() < 3);
            is_type = rest.peek() == Some('(') && value.text.starts_with(char::is_uppercase);
            rest.eat_while(|c| c == ' ');
            if rest.eat(":") || rest.eat("=") {
                key = value;
            } else if string.is_some() || !is_prefix {
                let kind = if string.is_some() { Kind::String } else { Kind::Word };
                return Some(Item { key, kind, value });
            }
        }
    })
}
