//! The one reader: it finds out what it was given, and hands it to the right parser.

use super::limits::{MAX_BYTES, TOO_LARGE, Tally};
use super::refusal::Fault;
use super::source::{Source, Span, blank};
use super::{Choice, Content, Format, Options, Paste, Problem, ReadError, Reading};
use super::{bgf, link, moves, result, tatham, text};

/// [`read`], for a caller that can also use moves without a board.
///
/// # Errors
/// If it holds neither a board nor moves, or any board is faulty or past the limits.
pub fn read_paste(bytes: &[u8], options: Options) -> Result<Paste, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(TOO_LARGE.into());
    }
    let paste = match bytes.strip_prefix(bgf::MAGIC) {
        Some(rest) => Paste::Boards(vec![bgf::read(rest)?]),
        None if bytes.contains(&0) => return Err(Problem::NotText.into()),
        None => {
            let text = String::from_utf8_lossy(bytes);
            let source = Source::new(text.trim_start_matches('\u{feff}'));
            read_text(&source, options).map_err(|fault| source.refuse(fault))?
        }
    };
    if let (Paste::Boards(boards), Some(wanted)) = (&paste, options.game)
        && boards.iter().any(|board| board.puzzle.game() != wanted)
    {
        return Err(Problem::WrongGame { found: wanted.other() }.into());
    }
    Ok(paste)
}

/// Reads every board of a text or file, in order. There is at least one. A text is UTF-8, and a
/// byte that is not spoils only its own line.
///
/// ```
/// use gridfall::formats::{self, GameKind, Options};
///
/// let readings = formats::read(b"3 5\n21H32\n1H213\n32H14\n", Options::default())?;
/// assert_eq!(readings[0].puzzle.game(), GameKind::Jump);
///
/// let refusal = formats::read(b"ABBA\nABBA\nAB?A", Options::default()).unwrap_err();
/// assert_eq!(refusal.to_string(), "line 3, column 3: \"?\" is not a cell");
/// # Ok::<(), formats::ReadError>(())
/// ```
///
/// # Errors
/// If it holds no board, or any board is faulty or past the limits.
pub fn read(bytes: &[u8], options: Options) -> Result<Vec<Reading>, ReadError> {
    match read_paste(bytes, options)? {
        Paste::Boards(boards) => Ok(boards),
        Paste::Moves(_) => Err(ReadError {
            others: vec![Choice::Content(Content::Board)],
            ..Problem::MovesAlone.into()
        }),
    }
}

/// Formats that can be recognised are read strictly, and only what they leave is guessed at.
fn read_text(source: &Source, options: Options) -> Result<Paste, Fault> {
    let whole = source.text();
    let is_bare_move = || options.prefer.is_some_and(|game| moves::resembles(game, whole.text));
    if options.content.map_or_else(is_bare_move, |content| content == Content::Moves) {
        return moves::either(moves::list(whole)).map(Paste::Moves);
    }
    let mut tally = Tally::default();
    for read_files in [result::read_all, tatham::read_saves] {
        let files = read_files(source, &mut tally)?;
        if !files.is_empty() {
            return Ok(Paste::Boards(files));
        }
    }
    let links = link::find(whole).map(|span| {
        let (puzzle, playback) =
            link::decode(span.text).map_err(|fault| Problem::Link { fault }.at(span.start))?;
        Ok((span, Reading { playback, ..Reading::new(puzzle, Format::Link) }))
    });
    let (mut rest, mut decoded) = (whole.text.as_bytes().to_vec(), Vec::new());
    for board in links.chain(tatham::find_ids(whole)) {
        let (span, reading): (Span, Reading) = board?;
        tally.count(&reading, span.start)?;
        span.lines().for_each(|line| blank(&mut rest, line));
        decoded.push((span.start, Reading { line: source.line(span.start), ..reading }));
    }
    radsort::sort_by_key(&mut decoded, |&(start, _)| usize::MAX - start);
    let rest = String::from_utf8(rest).map_err(|_| Problem::NotText.at(0))?;
    text::read(source, &rest, options, decoded)
}
