//! Notices of the lines that look like rows but were left out.

use crate::formats::Reading;
use crate::formats::source::Source;

/// The most lines that a notice lists.
const LISTED_LINES: usize = 5;

/// Gives each line's notice to the board before it. `skipped` and `starts` are offsets.
pub fn report(source: &Source, skipped: Vec<usize>, starts: &[usize], readings: &mut [Reading]) {
    let mut near = vec![Vec::new(); readings.len()];
    for offset in skipped {
        let board = starts.partition_point(|&start| start <= offset).saturating_sub(1);
        if let Some(lines) = near.get_mut(board).filter(|lines| lines.len() <= LISTED_LINES) {
            let line = source.line(offset);
            lines.insert(lines.partition_point(|&other| other < line), line);
        }
    }
    for (reading, lines) in readings.iter_mut().zip(near).filter(|(_, lines)| !lines.is_empty()) {
        reading.notices.push(skip_notice(&lines));
    }
}

fn skip_notice(lines: &[usize]) -> String {
    if let [line] = lines {
        return format!("line {line} is not part of a board, and was left out");
    }
    let listed: Vec<_> = lines.iter().take(LISTED_LINES).map(usize::to_string).collect();
    let more = if lines.len() > LISTED_LINES { " and more" } else { "" };
    format!("lines {}{more} are not part of a board, and were left out", listed.join(", "))
}
