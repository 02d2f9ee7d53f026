//! Tells a block's rows from its titles, rules and comments.

use std::ops::Range;

use super::context::{Context, Remarks};
use super::decoration::is_comment;
use super::line::{Line, Look, Style, unfold};
use super::symbol::{Alphabet, Symbol};
use crate::formats::{Choice, Result, Span, Word};

/// How many faulty lines may stand together in the middle of a board.
const MOST_FAULTY: usize = 8;

/// The runs of rows in a block, with any faulty ones, so that a typo is refused and not skipped.
pub fn split<'a>(lines: &[Line<'a>], context: &mut Context<'a>) -> Result<Vec<Range<usize>>> {
    let rows = || lines.iter().filter(|line| line.look == Look::Row);
    let known = Alphabet::from_iter(rows().map(|row| row.alphabet));
    let has_tiles = rows().any(|row| row.size.is_none() && !row.alphabet.is_empty());
    let has_dashes = rows().any(|it| it.body.has(|c| "-_".contains(c)) && it.number().is_none());
    // Two words in small letters are still likelier to be a greeting than a board.
    let words = lines.iter().filter(|line| line.look == Look::Word && !line.is_title());
    let has_many_words = words.map(|it| 3 - usize::from(it.is_lowercase())).sum::<usize>() >= 6;
    let is_sized = |row: &Line| lines[0].size.is_some_and(|size| size.columns == row.width);
    let is_bare = |line: &Span| line.words().next().is_some_and(|it| !it.is_in("rules: moves:"));
    let is_sole = context.text.text.len() < 500 && context.text.lines().filter(is_bare).count() < 2;
    let (mut runs, mut first) = (Vec::new(), 0);
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| line.look != Look::Row) {
        let beside = || [at.wrapping_sub(1), at + 1].into_iter().filter_map(|at| lines.get(at));
        let alike = || beside().filter(|row| is_as_wide(line, row));
        let is_sky = |row: &Line| row.alphabet.is_empty();
        let is_needed = !has_tiles && (is_sole || is_sized(line) || alike().any(is_sky));
        let is_colourful = || has_many_words && alike().any(Line::has_letters);
        let is_row = match line.look {
            // Without the word, its board would have no tile.
            Look::Word if !line.is_lowercase() && is_needed => true,
            Look::Word if is_colourful() && !line.is_title() => true,
            Look::Word => is_word_a_row(line, &Vec::from_iter(alike()), known, context),
            Look::Rule => has_dashes && line.bad == 0 && alike().count() > 0,
            Look::Sparse => has_only_tiles(line, known),
            _ => beside().any(|row| is_faulty_beside(line, row)),
        };
        let around = row_around(&lines[first..at], &lines[at + 1..]);
        if is_row || around.is_some_and(|row| is_faulty_between(line, row, known)) {
            continue;
        }
        runs.extend((first < at).then_some(first..at));
        first = at + 1;
        // A table's heading also has parts of one length.
        let is_folded = unfold(line).is_some();
        if is_folded && beside().all(|it| it.look != Look::Row || it.is_small_number()) {
            runs.push(at..at + 1);
            continue;
        }
        let has_row = line.bad > 0
            && (is_mostly_tiles(line) || beside().any(|row| holds_row(line, row, known)));
        if line.look != Look::Rule && (around.is_some() || has_row || is_folded) {
            context.remarks.skipped.push(line.body.start);
        }
        context.remarks.add_text(line)?;
    }
    runs.push(first..lines.len());
    Ok(runs)
}

/// Comments are rows only where the whole board is commented.
pub fn drop_comments<'a>(lines: &mut Vec<Line<'a>>, context: &mut Context<'a>) {
    let as_comment = |line: &Line| {
        let text = context.source.text().text.get(line.span.start..line.span.end())?;
        Some(Span { start: line.span.start, text }).filter(|&written| is_comment(written))
    };
    let mut plain = lines.iter().filter(|it| it.look == Look::Row && as_comment(it).is_none());
    let Some(&row) = plain.nth(1) else { return };
    let is_like = |line: &Line, look| line.is_shaped_like(&row) && line.look == look;
    lines.retain_mut(|line| {
        let Some(comment) = as_comment(line) else { return true };
        if is_like(line, Look::Row) {
            context.remarks.skipped.push(line.body.start);
            return false;
        }
        // The mark may stand where a row's first cell should, as in a spreadsheet's #REF!.
        let faulty = Some(Line::new(comment)).filter(|it| is_like(it, Look::Faulty));
        *line = faulty.unwrap_or(Line { look: Look::Prose, ..*line });
        true
    });
}

/// A row that has spaces for empty cells is as wide as it is long.
fn is_as_wide(word: &Line, row: &Line) -> bool {
    let is_packed = row.look == Look::Sparse || (row.style == Style::Packed && row.bad == 0);
    let is_as_long = row.span.text.len() == word.span.text.len();
    is_packed && row.size.is_none() && (is_as_long || row.is_shaped_like(word))
}

/// A word as wide as a row of letters beside it is a question, unless it lies between two.
fn is_word_a_row(word: &Line, alike: &[&Line], known: Alphabet, context: &mut Context) -> bool {
    let is_plain = !word.is_title();
    let Some(row) = alike.first().filter(|_| known.intersects(Alphabet::COLOUR_LETTERS)) else {
        let Remarks { words, skipped, .. } = &mut context.remarks;
        if alike.is_empty() { words } else { skipped }.extend(is_plain.then_some(word.body.start));
        return false;
    };
    let answer = if is_plain && alike.len() == 2 { Some(Word::Row) } else { context.options.word };
    if let Some(answer) = answer {
        return answer == Word::Row;
    }
    // Any letter may still come where there are odd ones, or none has come twice.
    let is_new = row.alphabet.len() == row.width && row.alphabet == known & Alphabet::LETTERS;
    let is_known = is_new || !known.is_usual() || word.alphabet.is_mostly_in(known);
    let seems_row = is_plain && is_known && word.is_lowercase() == row.is_lowercase();
    let choices = [Word::Row, Word::Title].map(Choice::Word);
    context.remark(row, word.body.start, seems_row, choices);
    seems_row
}

/// Tells "R GG" from "by bob": every letter is one of the board's, or a colour's initial.
fn has_only_tiles(line: &Line, known: Alphabet) -> bool {
    let takes_initials = !line.is_title() && !known.intersects(Alphabet::NUMBERS);
    let tiles = if takes_initials { known | Alphabet::INITIALS } else { known };
    tiles.contains(line.in_style(Style::Packed).alphabet & Alphabet::LETTERS)
}

/// Whether a faulty line resembles a row beside it. A title with a letter outside A–Z does not.
fn is_faulty_beside(line: &Line, row: &Line) -> bool {
    // A typo may itself look like a separator.
    let styled = if let Style::Fields(_) = row.style { line.in_style(row.style) } else { *line };
    let is_near = line.style == row.style && line.width.abs_diff(row.width) < 3;
    let is_alike = matches!(row.look, Look::Row | Look::Faulty) && styled.is_shaped_like(row);
    let is_spelled = line.has_letters() && !line.body.has(|c| c.is_ascii_punctuation());
    let is_word = line.style == Style::Packed && is_spelled && row.bad == 0;
    let is_title = is_word && (!row.has_letters() || (line.is_title() && !row.is_lowercase()));
    let is_like_row = is_alike || (is_near && row.look == Look::Row);
    styled.look == Look::Faulty && is_like_row && !is_title && !(row.is_pair() && row.bad == 0)
}

/// The row above a line, if rows of its shape go on below it.
fn row_around<'b, 'a>(above: &'b [Line<'a>], below: &[Line]) -> Option<&'b Line<'a>> {
    let is_row = |line: &Line| line.bad == 0 && !line.is_title();
    let row = above.iter().rev().take(MOST_FAULTY).find(|it| is_row(it))?;
    below.iter().take(MOST_FAULTY).find(|it| is_row(it))?.is_shaped_like(row).then_some(row)
}

/// Whether a line in the middle of a board has a row's shape, and is no title.
fn is_faulty_between(line: &Line, row: &Line, known: Alphabet) -> bool {
    let (styled, has_letters) = (line.in_style(row.style), line.body.has(char::is_alphabetic));
    let is_known = styled.alphabet.is_mostly_in(known) && line.is_lowercase() == row.is_lowercase();
    let has_cells = match row.style {
        Style::Packed => !line.is_title() && (!has_letters || is_known),
        _ => row.width > 2 && styled.good > usize::from(styled.is_sentence()),
    };
    has_cells && styled.slots.abs_diff(row.slots) <= usize::from(line.look == Look::Word)
}

fn is_mostly_tiles(line: &Line) -> bool {
    let tiles = line.body.count(|c| c.is_ascii_alphanumeric());
    let is_long = tiles >= if line.style == Style::Packed { 4 } else { 10 } && !line.is_lowercase();
    is_long || (line.look == Look::Faulty && line.good > 3.max(2 * line.bad))
}

/// Whether a line has a row's shape or a row's worth of tiles, as a chat message's first line may.
fn holds_row(line: &Line, row: &Line, known: Alphabet) -> bool {
    let mut run = 0;
    let ends_row = |symbol: Symbol| {
        run = if known.intersects(symbol.into()) { run + 1 } else { 0 };
        run == row.width.max(3)
    };
    let styled = line.in_style(row.style);
    let is_as_full = styled.bad == 0 && styled.good.abs_diff(row.good) < 2 && !line.is_title();
    let is_alike = is_as_full || (line.good > 0 && row.is_shaped_like(line));
    row.bad == 0 && !row.is_title() && (is_alike || styled.symbols().any(ends_row))
}
