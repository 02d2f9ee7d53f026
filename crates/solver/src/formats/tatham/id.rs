//! Game IDs, `WxHcCsS:v,v,…`, alone or in a link.

use crate::formats::source::{Source, Span, quote};
use crate::formats::{Format, Puzzle, ReadError, Reading};
use crate::samegame::{Board, BoardError, Colour, MAX_COLOURS, Rules};

/// The part of an ID before its cells.
#[derive(Clone, Copy)]
pub struct Parameters {
    start: usize,
    width: usize,
    height: usize,
    colours: usize,
    scoring: usize,
}

impl Parameters {
    /// Moves past the parameters. Those left out mean a square board, `c3` and `s2`.
    pub fn eat(text: &mut Span) -> Option<Self> {
        let start = text.start;
        let width = text.eat_number()?;
        let mut part =
            |letter, usual| if text.eat(letter) { text.eat_number() } else { Some(usual) };
        let (height, colours, scoring) = (part("x", width)?, part("c", 3)?, part("s", 2)?);
        text.eat("r");
        Some(Self { start, width, height, colours, scoring })
    }

    /// Moves past the cells, and returns the board with its rules.
    pub fn eat_board(self, source: &Source, text: &mut Span) -> Result<Reading, ReadError> {
        let Self { start, width, height, colours, scoring } = self;
        let refuse = |cause: BoardError| source.error(start, cause);
        Board::check_size(width, height).map_err(refuse)?;
        if colours > MAX_COLOURS {
            return Err(refuse(BoardError::Colours(colours)));
        }
        let scored_by = match scoring {
            1 => Rules::TathamS1,
            2 => Rules::Tatham,
            _ => return Err(source.error(start, "the game ID's scoring must be s1 or s2")),
        };
        let cells = self.eat_cells(source, text)?;
        let mut reading =
            Reading::settle(width, height, &cells, Format::TathamId).map_err(refuse)?;
        if let Puzzle::SameGame { rules, .. } = &mut reading.puzzle {
            *rules = Some(scored_by);
        }
        Ok(reading)
    }

    fn eat_cells(self, source: &Source, text: &mut Span) -> Result<Vec<Option<Colour>>, ReadError> {
        let Self { width, height, colours, .. } = self;
        let needed = width * height;
        let miscount = |offset, amount, found: String| {
            let size = format!("{width}x{height} needs {needed}");
            source.error(
                offset,
                format!("the game ID has {amount} cells than its size says: {found}{size}"),
            )
        };
        let mut cells = Vec::new();
        while cells.len() < needed {
            let end = text.start;
            let goes_on = cells.is_empty() || eat_comma(text);
            text.eat_while(is_wrapping);
            let at = *text;
            match text.eat_number().filter(|_| goes_on) {
                Some(cell) if cell <= colours => cells.push((cell as Colour).checked_sub(1)),
                Some(_) => {
                    let cell = quote(at.take(text.start - at.start).text);
                    let cause =
                        format!("{cell} is not a colour of this game ID, which has {colours}");
                    return Err(source.error(at.start, cause));
                }
                None => {
                    return Err(miscount(end, "fewer", format!("it has {}, and ", cells.len())));
                }
            }
        }
        let mut after = *text;
        if eat_comma(&mut after) && after.eat_number().is_some() && after.peek() != Some('x') {
            return Err(miscount(text.start, "more", String::new()));
        }
        Ok(cells)
    }
}

/// Mail may have wrapped and quoted a long ID.
fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || c == '>'
}

/// A link may have escaped it.
fn eat_comma(text: &mut Span) -> bool {
    text.eat_while(is_wrapping);
    text.eat(",") || text.eat("%2C")
}

/// Every game ID in a text, with the span that it takes.
pub fn find_ids<'a>(
    source: &Source<'a>,
) -> impl Iterator<Item = Result<(Span<'a>, Reading), ReadError>> {
    let mut text = source.text();
    std::iter::from_fn(move || {
        while !text.text.is_empty() {
            text.eat_while(|c| !c.is_ascii_alphanumeric());
            let start = text;
            if let Some(reading) = read_id(source, &mut text) {
                return Some(reading.map(|it| (start.take(text.start - start.start), it)));
            }
            text = start;
            text.eat_while(|c| c.is_ascii_alphanumeric());
        }
        None
    })
}

/// `None` if the text does not start with what is meant as an ID.
fn read_id(source: &Source, text: &mut Span) -> Option<Result<Reading, ReadError>> {
    let start = *text;
    let parameters = Parameters::eat(text)?;
    let written = start.take(text.start - start.start).text;
    // "6x4: …" may be a title, and "3:1,2,3" a numbered row.
    let is_sure = written.contains(['c', 's', 'C', 'S']);
    let has_size = written.contains(['x', 'X']);
    if (is_sure || has_size) && (text.eat("#") || text.eat("%23")) {
        let cause = "this is a random seed, and only Simon Tatham's program can rebuild its \
                     board; copy the game ID there instead (Game, then Specific)";
        return Some(Err(source.error(start.start, cause)));
    }
    if !text.eat(":") && !text.eat("%3A") {
        return None;
    }
    let mut cells = *text;
    let list = cells.eat_while(|c| c.is_ascii_digit() || c == ',').text.trim_end_matches(',');
    let count = list.split(',').count();
    let is_square = count > 1 && Some(count) == parameters.width.checked_mul(parameters.width);
    let has_cells = count > 1 || cells.eat("%2C");
    (is_sure || is_square || (has_size && has_cells)).then(|| parameters.eat_board(source, text))
}
