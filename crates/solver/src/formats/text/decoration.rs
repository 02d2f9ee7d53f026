//! Blanks out what surrounds rows in chats, mail and source code: fences, quote marks and comments.

use crate::formats::{Problem, Result, Span, is_space, source::blank};

/// Marks that open a comment. Longer ones come first.
const COMMENTS: [&str; 10] = ["<!--", "//!", "///", "//", "/**", "/*", "*/", "* ", "#", "%"];

/// Marks that close a comment, or open one after a row.
const TRAILERS: [&str; 6] = ["-->", "*/", " //", ",//", " # ", " <-"];

/// What else may stand before a row: a quotation mark, a misread byte order mark, or a label.
const LEADS: [&str; 8] = [">", "ï»¿", "input:", "board:", "grid:", "puzzle:", "tiles:", "입력:"];

/// The text with its decoration turned to spaces, so that everything else keeps its place.
pub fn strip(text: &str) -> Result<String> {
    // These cannot be stripped like other decoration: a colour may be all that tells tiles apart.
    if let Some(offset) = ["\u{1b}[", "[0m"].into_iter().find_map(|code| text.find(code)) {
        return Err(Problem::TerminalCodes.at(offset));
    }
    let mut bare = text.as_bytes().to_vec();
    // The byte 0xc3 starts a misread byte order mark.
    let is_mark = |c: u8| (c.is_ascii_punctuation() && c != b',' && c != b'.') || c == 0xc3;
    for line in Span::whole(text).lines().filter(|line| line.text.bytes().any(is_mark)) {
        let kept = without_trailer(without_quotes(without_prefix(line)));
        blank(&mut bare, line.before(kept.start));
        blank(&mut bare, line.skip(kept.end() - line.start));
    }
    String::from_utf8(bare).map_err(|_| Problem::NotText.at(0))
}

/// Whether a named list is a program's steps to the four or eight neighbours of a cell.
pub fn is_offsets(name: Span, list: Span) -> bool {
    let count = |wanted| list.count(|c| c == wanted);
    let is_balanced = |ones| ones > 0 && ones == 2 * count('-');
    let has_steps = |all| matches!(all, 4 | 8 | 16) && all == count('0') + count('1');
    !name.is_empty() && is_balanced(count('1')) && has_steps(list.count(char::is_alphanumeric))
}

/// Whether a text has a line that only a program's source would have.
pub fn is_program(text: Span) -> bool {
    let sets_offsets = |(name, value): (&str, &str)| {
        is_offsets(Span::whole(name), Span::whole(value).eat_while(|c| !c.is_alphabetic()))
    };
    let is_code = |line: &str| match line.split_once([' ', '(']) {
        Some(("import", module)) => module.contains(';') || !module.contains(' '),
        Some(("#include" | "using", rest)) => rest.contains(['<', ';']),
        Some(("def" | "fn" | "function" | "public", rest)) => rest.contains('('),
        Some(("for" | "while", rest)) => rest.starts_with('(') || rest.contains(';'),
        _ => line.starts_with("int main(") || line.split_once('=').is_some_and(sets_offsets),
    };
    text.lines().any(|line| line.text.len() > 8 && is_code(line.text.trim_start()))
}

/// Whether a line, as it was written, is a comment.
pub fn is_comment(mut line: Span) -> bool {
    line.eat_while(|c| is_space(c) || c == '>');
    line.eat("//") || line.eat("#") || line.eat("%") || (line.eat("/*") && line.contains("*/"))
}

fn without_prefix(mut line: Span) -> Span {
    let mut rest = line;
    rest.eat_while(is_space);
    while COMMENTS.iter().any(|it| rest.eat(it)) || LEADS.iter().any(|it| rest.eat(it)) {
        line = rest;
        rest.eat_while(is_space);
    }
    // A row may itself start with a dash or a semicolon, but then more follow, or single cells.
    let Some((mark, item)) = rest.text.split_once(' ') else { return line };
    let is_cell = item.trim_start().chars().nth(1).is_none_or(char::is_whitespace);
    let is_item = matches!(mark, "--" | ";" | ";;") || (mark == "-" && !is_cell);
    if is_item && !item.contains(&mark[..1]) { rest.skip(mark.len() + 1) } else { line }
}

/// Takes off a fence, or the quotes of a string that spans lines, with the code outside them.
fn without_quotes(line: Span) -> Span {
    let marks = ["```", "~~~", "\"\"\"", "'''", "`", "\""];
    let mut marks = marks.into_iter().filter(|&mark| mark != "\"" || line.count(|c| c == '"') == 1);
    let Some((mark, at)) = marks.find_map(|mark| Some((mark, line.find(mark)?))) else {
        return line;
    };
    let before = line.text[..at].trim_end_matches(['r', 'R', '@', '#']).trim();
    if !(matches!(before, "" | "echo") || before.ends_with(['=', '(', ':'])) {
        return line.take(at);
    }
    let mut inside = line.skip(at + mark.len());
    inside.eat_while(|c| matches!(c, '`' | '~'));
    // A fence's language may follow it, and code may follow a closing quote.
    let has_code = || match (mark, inside.text.trim()) {
        ("```" | "~~~", text) => text.chars().all(|c| matches!(c, 'a'..='z' | '+' | '#')),
        (_, text) => text.contains('(') || text.chars().all(|c| ";,)\\".contains(c)),
    };
    inside.find(mark).or_else(|| has_code().then_some(0)).map_or(inside, |end| inside.take(end))
}

fn without_trailer(line: Span) -> Span {
    let line = TRAILERS.iter().fold(line, |it, mark| it.find(mark).map_or(it, |end| it.take(end)));
    line.take(line.text.trim_end_matches('\\').len())
}
