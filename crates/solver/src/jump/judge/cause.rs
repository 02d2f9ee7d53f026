//! Why a program fails, worked out from what it did on several boards.

use std::fmt;

use serde::Serialize;

use super::{CaseKind, cases};
use crate::jump::mistakes::{breadth_first_depth, depth_entering_once};
use crate::jump::{Analysis, Answer, Board, Direction, Mistake, START, Trace};

/// Python stops at 1,000 calls, and a program may make several for each jump.
const DEEP: usize = 200;

/// Fewer steps than this, without a memo, are not what makes a program slow.
const MANY_STEPS: f64 = 1e5;

/// A reason why a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "ts", derive(tsify::Tsify), tsify(type_prefix = "Jump"))]
#[non_exhaustive]
pub enum Cause {
    /// Rows are taken for columns.
    SwappedSides,
    /// A hole on the way ends a jump.
    HolesBlock,
    /// Each cell is worked out again for every way to it.
    NoMemo,
    /// The recursion outgrows the stack.
    DeepRecursion,
    /// The board makes no difference to what it prints.
    IgnoresInput,
    /// A mistake in the search.
    #[serde(untagged)]
    Logic(Mistake),
}

/// What a program did on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It printed this number, and ended.
    Printed(i64),
    /// It crashed, or printed something other than a number.
    NoAnswer,
    /// It ran out of time.
    TimedOut,
}

impl From<Answer> for Outcome {
    fn from(answer: Answer) -> Self {
        Self::Printed(i32::from(answer).into())
    }
}

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Run {
    analysis: Analysis,
    outcome: Outcome,
}

impl Run {
    /// A run on this board.
    pub fn new(board: Board, outcome: Outcome) -> Self {
        Self { analysis: Analysis::new(board), outcome }
    }

    /// Whether the program printed the right answer.
    pub fn passed(&self) -> bool {
        self.gave(self.analysis.answer())
    }

    fn gave(&self, answer: Answer) -> bool {
        self.outcome == answer.into()
    }

    fn is_square(&self) -> bool {
        self.analysis.board().rows() == self.analysis.board().columns()
    }
}

/// Boards to run a program on once it has failed on this one, to tell the causes apart.
pub fn probes(failed: &Board) -> Vec<Board> {
    let side = failed.rows().max(failed.columns());
    let small = cases().take_while(|case| matches!(case.kind, CaseKind::Tiny | CaseKind::Small));
    failed.resized(side, side).into_iter().chain(small.map(|case| case.board)).collect()
}

/// The cause that best explains a failure, given the program's other runs, which should include
/// the [`probes`]. `None` if no known cause fits.
pub fn likely_cause(failure: &Run, others: &[Run]) -> Option<Cause> {
    let board = failure.analysis.board();
    let printed = matches!(failure.outcome, Outcome::Printed(_));
    let same = |run: &&Run| run.outcome == failure.outcome;
    let is_passed_as_square = |run: &Run| {
        let side = board.rows().max(board.columns());
        run.passed() && board.resized(side, side).as_ref() == Ok(run.analysis.board())
    };
    if printed && others.len() > 1 && others.iter().all(|run| same(&run)) {
        Some(Cause::IgnoresInput)
    } else if others.iter().any(is_passed_as_square)
        && others.iter().all(|run| run.passed() || !run.is_square())
    {
        Some(Cause::SwappedSides)
    } else {
        closest_faulty_program(failure, others).or_else(|| exhausted_resource(failure))
    }
}

fn exhausted_resource(failure: &Run) -> Option<Cause> {
    let trace = Trace::new(failure.analysis.board().clone());
    let steps = trace.steps().last()?.without_memo;
    let longest = i32::from(failure.analysis.answer()).max(0) as usize;
    match failure.outcome {
        Outcome::TimedOut if steps.significand >= MANY_STEPS => Some(Cause::NoMemo),
        Outcome::NoAnswer if trace.depth().max(longest) >= DEEP => Some(Cause::DeepRecursion),
        _ => None,
    }
}

/// The fault that gives this very failure, and differs from the fewest other runs. A program may
/// have a second fault, so some runs may differ, but not half as many as it failed.
fn closest_faulty_program(failure: &Run, others: &[Run]) -> Option<Cause> {
    let causes = [Mistake::BreadthFirst].into_iter().chain(Mistake::ALL).map(Cause::Logic);
    let programs = causes.chain([Cause::HolesBlock]).flat_map(|cause| {
        let matters = cause == Cause::Logic(Mistake::NeverAgain);
        orders().take(if matters { usize::MAX } else { 1 }).map(move |order| (cause, order))
    });
    let (differences, cause) = programs
        .filter(|&(cause, order)| would_give(cause, order, failure))
        .map(|(cause, order)| {
            (others.iter().filter(|run| !would_give(cause, order, run)).count(), cause)
        })
        .min_by_key(|&(differences, _)| differences)?;
    let failures = others.iter().filter(|run| !run.passed()).count();
    (2 * differences <= failures).then_some(cause)
}

/// The 24 orders in which a program can try the directions.
fn orders() -> impl Iterator<Item = [Direction; 4]> {
    let order = |code: usize| [0, 2, 4, 6].map(|shift| Direction::ALL[code >> shift & 3]);
    (0..256).map(order).filter(|order| Direction::ALL.iter().all(|way| order.contains(way)))
}

/// Whether a program with only this fault could have made this run.
fn would_give(cause: Cause, order: [Direction; 4], run: &Run) -> bool {
    let analysis = &run.analysis;
    let (board, is_endless) = (analysis.board(), analysis.answer() == Answer::Endless);
    // Programs of these two kinds may or may not look for cycles as well.
    let depth_or_cycle = |depth| run.gave(Answer::Jumps(depth)) || (is_endless && run.passed());
    match cause {
        Cause::Logic(Mistake::BreadthFirst) => depth_or_cycle(breadth_first_depth(board)),
        Cause::Logic(Mistake::NeverAgain) => depth_or_cycle(depth_entering_once(board, order)),
        // In a cycle that it does not see, a program may stop anywhere, or never.
        Cause::Logic(Mistake::StartCycleOnly) => {
            run.passed() != (is_endless && analysis.loop_through(START).is_none())
        }
        Cause::Logic(mistake) => run.gave(mistake.answer(analysis)),
        Cause::HolesBlock => run.gave(answer_if_holes_block(board)),
        _ => false,
    }
}

/// Follows every place where the coin can be. A game of more jumps than cells has repeated one.
fn answer_if_holes_block(board: &Board) -> Answer {
    let is_clear = |[row, column]: [usize; 2], [to_row, to_column]: [usize; 2]| {
        let columns = || column.min(to_column)..=column.max(to_column);
        let rows = row.min(to_row)..=row.max(to_row);
        rows.into_iter().all(|row| columns().all(|column| board.jump_at([row, column]).is_some()))
    };
    let mut places = vec![START];
    for jumps in 1..=board.cells().len() as u32 {
        let onward = |&from: &_| {
            let landings =
                Direction::ALL.into_iter().filter_map(move |way| board.landing(from, way));
            landings.filter(move |&to| is_clear(from, to))
        };
        places = places.iter().flat_map(onward).collect();
        places.sort_unstable();
        places.dedup();
        if places.is_empty() {
            return Answer::Jumps(jumps);
        }
    }
    Answer::Endless
}

/// Completes "The program…".
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Logic(Mistake::SeenIsCycle) => {
                "takes any cell seen before for a cycle; only a cell on the current path is one"
            }
            Self::Logic(Mistake::NeverAgain) => {
                "never enters a cell that it has seen before; a later way in can be longer"
            }
            Self::Logic(Mistake::BreadthFirst) => {
                "takes the breadth-first depth for the longest path; that finds the shortest ways"
            }
            Self::Logic(Mistake::CycleOutOfReach) => {
                "counts a cycle that is out of reach; search from the top left alone"
            }
            Self::Logic(Mistake::StartCycleOnly) => {
                "sees only cycles through the start; check each landing against the whole path"
            }
            Self::Logic(Mistake::LastJump) => {
                "does not count the last jump, into a hole or off the board"
            }
            Self::SwappedSides => {
                "has rows and columns swapped; it is right once the board is padded to a square"
            }
            Self::HolesBlock => "lets a hole on the way block a jump; only the landing matters",
            Self::NoMemo => {
                "has no memo, and so takes exponential time; remember each cell's value"
            }
            Self::DeepRecursion => {
                "recurses too deep for its stack; raise the limit (Python: sys.setrecursionlimit)"
            }
            Self::IgnoresInput => {
                "ignores its input, or prints the same for every board; read standard input"
            }
        })
    }
}
