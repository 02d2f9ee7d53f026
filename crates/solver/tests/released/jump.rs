use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::{AddAssign, Range};

use gridfall::jump::generate::{self, Difficulty, Kind, Recipe, RecipeError};
use gridfall::jump::{
    Advice, Analysis, Answer, Board, BoardError, Cell, Component, Count, Direction, Game, HOLE,
    IllegalMove, MAX_SIDE, Mistake, START, Snapshot, Solution, Step, StepKind, Trace, solve,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: fn() = || {
    implement! {
        Direction, Mistake, Kind, Difficulty, Recipe => [Copy + Debug + Eq + Serialize + DeserializeOwned];
        Direction => [Display];
        Answer => [Copy + Debug + Display + Ord + Serialize + Into<i32>];
        StepKind => [Copy + Debug + Eq + Serialize];
        Step, Count => [Copy + Debug + PartialEq + Serialize];
        Count => [AddAssign];
        Component, Advice, Solution, Snapshot => [Clone + Debug + Eq + Serialize];
        Board, Game => [Sync + Clone + Debug + Eq];
        Analysis, Trace => [Sync + Clone + Debug];
        IllegalMove => [Sync + Copy + Eq + Error];
        BoardError, RecipeError => [Sync + Clone + Eq + Error + From<BoardError>];
    }
    literals! {
        Component { cells: Vec<Cell>, reachable: bool, cycle: Vec<Cell> }
        Advice { outlook: Answer, slip: Option<usize>, line: Vec<Direction> }
        Count { significand: f64, exponent: i32 }
        IllegalMove { number: usize, direction: Direction }
        Recipe { rows: usize, columns: usize, kind: Kind, difficulty: Difficulty }
        Solution { answer: Answer, path: Vec<Cell>, cycle: Option<Vec<Cell>> }
        Snapshot { path: Vec<Cell>, values: Vec<u32> }
        Step {
            kind: StepKind, cell: Option<Cell>, jump: Option<(Cell, Direction)>,
            value: Option<u32>, without_memo: Count
        }
    }
    exhaustive! {
        Direction => Direction::Up | Direction::Down | Direction::Left | Direction::Right,
        Answer => Answer::Jumps(_) | Answer::Endless,
        Kind => Kind::Longest | Kind::Cycle,
        Difficulty => Difficulty::Easy | Difficulty::Medium | Difficulty::Hard,
        StepKind => StepKind::Enter | StepKind::Fall | StepKind::Reuse | StepKind::Cycle
            | StepKind::Finish,
        Mistake => Mistake::SeenIsCycle | Mistake::NeverAgain | Mistake::BreadthFirst
            | Mistake::CycleOutOfReach | Mistake::StartCycleOnly | Mistake::LastJump,
        BoardError => BoardError::Size(_, _) | BoardError::CellCount(_, _) | BoardError::Value(_)
            | BoardError::HoleAtStart,
        RecipeError => RecipeError::Board(_) | RecipeError::NoRoomForLoop,
    }
    signatures! {
        (MAX_SIDE, HOLE, START) => (usize, u8, [usize; 2]);
        (Direction::ALL, Mistake::ALL) => ([Direction; 4], [Mistake; 6]);
        solve => fn(&Board) -> Solution;
        generate::puzzle => fn(Recipe, u64) -> Result<Board, RecipeError>;
        Mistake::answer => fn(Mistake, &Analysis) -> Answer;

        Board::new => fn(usize, usize, Vec<u8>) -> Result<Board, BoardError>;
        [Board::rows, Board::columns] => [fn(&Board) -> usize; 2];
        Board::cells => fn(&Board) -> &[u8];
        Board::jump_at => fn(&Board, Cell) -> Option<u8>;
        [Board::target, Board::landing] => [fn(&Board, Cell, Direction) -> Option<Cell>; 2];
        Board::resized => fn(&Board, usize, usize) -> Result<Board, BoardError>;

        Game::new => fn(Board) -> Game;
        Game::replay => fn(Board, &[Direction]) -> Result<Game, IllegalMove>;
        Game::play => fn(&mut Game, Direction) -> Result<Option<Cell>, IllegalMove>;
        Game::board => fn(&Game) -> &Board;
        Game::moves => fn(&Game) -> &[Direction];
        Game::path => fn(&Game) -> &[Cell];
        Game::coin => fn(&Game) -> Option<Cell>;
        Game::is_over => fn(&Game) -> bool;
        Game::closed_loop => fn(&Game) -> Option<Range<usize>>;

        Analysis::new => fn(Board) -> Analysis;
        Analysis::board => fn(&Analysis) -> &Board;
        Analysis::answer => fn(&Analysis) -> Answer;
        Analysis::values => fn(&Analysis) -> &[Answer];
        Analysis::reachable => fn(&Analysis) -> &[bool];
        Analysis::components => fn(&Analysis) -> &[Component];
        Analysis::way_to => fn(&Analysis, Cell) -> Option<Vec<Cell>>;
        Analysis::advise => fn(&Analysis, &[Direction]) -> Result<Advice, IllegalMove>;

        Trace::new => fn(Board) -> Trace;
        Trace::steps => fn(&Trace) -> &[Step];
        Trace::depth => fn(&Trace) -> usize;
        Trace::snapshot => fn(&Trace, usize) -> Snapshot;
    }
};
