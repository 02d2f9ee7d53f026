//! Blanks out what surrounds rows in chats, mail and source code: fences, quote marks and comments.

use super::symbol::is_space;
use crate::formats::source::{Span, blank};

/// Marks that open a comment. Longer ones come first.
const COMMENTS: [&str; 10] = ["<!--", "//!", "///", "//", "/**", "/*", "*/", "* ", "#", "%"];

/// Marks that close a comment, or open one after a row.
const TRAILERS: [&str; 6] = ["-->", "*/", " //", ",//", " # ", " <-"];

/// Labels that may stand on the same line as a board's first row.
const LEADS: [&str; 6] = ["input:", "board:", "grid:", "puzzle:", "tiles:", "입력:"];

/// The text with its decoration turned to spaces, so that everything else keeps its place.
pub fn strip(text: &str) -> Vec<u8> {
    let mut bare = text.as_bytes().to_vec();
    let is_mark =
        |c: u8| !matches!(c, b'0'..=b'9' | b' ' | b',') && b"<>/*#%:;-`~\"'\\\xc3".contains(&c);
    for line in Span::whole(text).lines().filter(|line| line.text.bytes().any(is_mark)) {
        let kept = without_trailer(without_quotes(without_prefix(line)));
        blank(&mut bare, line.before(kept.start));
        blank(&mut bare, line.skip(kept.end() - line.start));
    }
    bare
}

/// Whether a text has a line that only a program's source would.
pub fn is_program(text: &str) -> bool {
    const STARTS: [&str; 12] = [
        "#include",
        "import ",
        "using namespace",
        "int main",
        "def ",
        "fn ",
        "function ",
        "public ",
        "for (",
        "for(",
        "while (",
        "while(",
    ];
    let is_code = |line: &str| {
        line.len() > 8
            && STARTS.iter().any(|start| line.starts_with(start))
            && (line.contains(['(', '<', ';']) || line.split(' ').count() == 2)
    };
    text.lines().any(|line| is_code(line.trim_start()))
}

/// Whether a line is a table's frame, which may stand between any two rows.
pub fn is_frame(text: &str) -> bool {
    let is_corner = |c| matches!(c, '+' | '\u{2500}'..='\u{257f}');
    let is_edge = |c| is_corner(c) || matches!(c, '-' | '=' | ':' | '|' | ' ');
    text.chars().all(is_edge)
        && text.contains(|c| is_corner(c) || c == '|')
        && (text.contains("--") || text.contains("-+") || text.contains('─'))
}

/// Whether a line, as it was written, is a comment.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches(|c| is_space(c) || c == '>');
    line.starts_with("//")
        || line.starts_with(['#', '%'])
        || (line.starts_with("/*") && line.contains("*/"))
}

fn without_prefix(mut line: Span) -> Span {
    // A row may itself start with a dash or a semicolon, but then more of them follow.
    let last = |mark| line.text.bytes().rposition(|c| c == mark);
    let (last_dash, last_semicolon) = (last(b'-'), last(b';'));
    let origin = line.start;
    loop {
        let mut rest = line;
        rest.eat_while(is_space);
        if rest.is_empty() {
            return line;
        }
        let is_past = |last: Option<usize>, mark| last < Some(rest.start - origin + mark);
        let is_bullet =
            is_past(last_dash, 2) && starts_with_word(rest.text.trim_start_matches('-'));
        let is_remark = is_past(last_semicolon, 2);
        let found = rest.eat(">")
            || rest.eat("ï»¿")
            || COMMENTS.iter().chain(&LEADS).any(|mark| rest.eat(mark))
            || (is_bullet && (rest.eat("- ") || rest.eat("-- ")))
            || (is_remark && (rest.eat("; ") || rest.eat(";; ")));
        if !found {
            return line;
        }
        line = rest;
    }
}

/// Whether a text starts with more than a single cell, as an item of a list does.
fn starts_with_word(text: &str) -> bool {
    text.trim_start().chars().nth(1).is_some_and(|second| !second.is_whitespace())
}

/// Takes off a fence, or the quotes of a string that spans lines, with the code outside them.
fn without_quotes(line: Span) -> Span {
    let is_lone_quote = line.count(|c| c == '"') == 1;
    let marks = ["```", "~~~", "\"\"\"", "'''", "`", "\""];
    let mut marks = marks.into_iter().filter(|&mark| mark != "\"" || is_lone_quote);
    let Some((mark, at)) = marks.find_map(|mark| Some((mark, line.find(mark)?))) else {
        return line;
    };
    let before = line.text[..at].trim_end_matches(['r', 'R', '@', '#']).trim();
    let opens = before.is_empty() || before.ends_with(['=', '(', ':']) || before == "echo";
    if !opens {
        return line.take(at);
    }
    let mut inside = line.skip(at + mark.len());
    inside.eat_while(|c| matches!(c, '`' | '~'));
    match inside.find(mark) {
        Some(end) => inside.take(end),
        None if is_code(mark, inside.text.trim()) => inside.take(0),
        None => inside,
    }
}

/// Whether what follows a mark is a fence's language, or the code after a closing quote.
fn is_code(mark: &str, text: &str) -> bool {
    match mark {
        "```" | "~~~" => text.chars().all(|c| c.is_ascii_lowercase() || matches!(c, '+' | '#')),
        _ => text.contains('(') || text.chars().all(|c| ";,)\\".contains(c)),
    }
}

fn without_trailer(line: Span) -> Span {
    let end = TRAILERS.iter().filter_map(|mark| line.find(mark)).min();
    let line = line.take(end.unwrap_or(line.text.len()));
    line.take(line.text.trim_end_matches('\\').len())
}
