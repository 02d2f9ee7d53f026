use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use gridfall::samegame::generate::{self, Shape};
use gridfall::samegame::history::{
    Entry, History, Mistake, RestoreError, Review, Saved, Step, Variation,
};
use gridfall::samegame::search::{Algorithm, Report, Search, Settings, UnknownAlgorithm, training};
use gridfall::samegame::{
    Board, BoardError, Cell, Change, Colour, Game, IllegalMove, MAX_COLOURS, MAX_SIDE, Rules,
    Travel, UnknownRules,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const _: fn() = || {
    implement! {
        Cell => [Copy + Debug + Display + Ord + From<[usize; 2]> + Into<[usize; 2]>];
        Rules => [Copy + Debug + Display + Default + Eq + FromStr<Err = UnknownRules>];
        Algorithm => [Copy + Debug + Display + Default + Eq + FromStr<Err = UnknownAlgorithm>];
        Settings => [Copy + Debug + Default + Eq];
        Cell, Rules, Algorithm, Settings, Saved => [Sync + Serialize + DeserializeOwned];
        Travel, Step, Mistake => [Copy + Debug + Eq + Serialize];
        Change, Entry, Variation, Review, Report, Saved => [Clone + Debug + Eq + Serialize];
        Board, Game => [Sync + Clone + Debug + Eq];
        History => [Sync + Clone + Debug];
        Shape, IllegalMove => [Copy + Debug + Eq];
        BoardError, IllegalMove, UnknownRules, UnknownAlgorithm => [Sync + Clone + Eq + Error];
        RestoreError => [Sync + Clone + Eq + Error + From<BoardError> + From<IllegalMove>];
        Search => [Sized];
    }
    literals! {
        Cell { x: usize, y: usize }
        Travel { from: Cell, to: Cell }
        Change { removed: Vec<Cell>, moved: Vec<Travel> }
        IllegalMove { number: usize, cell: Cell }
        Shape { width: usize, height: usize, colours: usize }
        Step { cell: Cell, colour: u8, size: usize, points: i32 }
        Entry { step: Step, variations: Vec<Variation> }
        Variation { node: usize, step: Step, score: i32, over: bool }
        Review { best: Vec<i32>, proved: bool, mistakes: Vec<Mistake> }
        Mistake { place: usize, cost: i32, proved: bool, played: Step, better: Step }
        Report { score: i32, moves: Vec<Cell>, left: usize, proved: bool, bound: i32, nodes: u64 }
        Settings { algorithm: Algorithm, seed: u64, memory_mb: u32, workers: u32, worker: u32 }
    }
    exhaustive! {
        Rules => Rules::Standard | Rules::Codingame | Rules::Tatham | Rules::TathamS1
            | Rules::Pairs | Rules::Clear,
        Algorithm => Algorithm::Auto | Algorithm::BestFirst | Algorithm::DepthFirst
            | Algorithm::Beam | Algorithm::Exact | Algorithm::Playouts,
        BoardError => BoardError::Width(_) | BoardError::Height(_) | BoardError::CellCount(_, _)
            | BoardError::Colours(_) | BoardError::SingleTile,
        RestoreError => RestoreError::Version(_) | RestoreError::Board(_) | RestoreError::Move(_)
            | RestoreError::Disjointed,
    }
    signatures! {
        [MAX_SIDE, MAX_COLOURS] => [usize; 2];
        Board::new => fn(usize, usize, &[Option<Colour>]) -> Result<Board, BoardError>;
        Board::check_size => fn(usize, usize) -> Result<(), BoardError>;
        [Board::width, Board::height, Board::tiles] => [fn(&Board) -> usize; 3];
        Board::columns => fn(&Board) -> &[Vec<Colour>];
        Board::tile => fn(&Board, Cell) -> Option<Colour>;
        Board::cells => fn(&Board) -> Vec<Option<Colour>>;
        Board::colour_counts => fn(&Board) -> [u16; 20];
        Board::group_at => fn(&Board, Cell) -> Vec<Cell>;
        Board::groups => fn(&Board) -> Vec<Vec<Cell>>;
        Board::is_over => fn(&Board) -> bool;
        Board::remove => fn(&mut Board, Cell) -> Option<Change>;

        Rules::ALL => [Rules; 6];
        Rules::name => fn(Rules) -> &'static str;
        [Rules::points, Rules::penalty] => [fn(Rules, usize) -> i32; 2];
        Rules::bonus => fn(Rules) -> i32;
        Rules::end_score => fn(Rules, &[u16]) -> i32;

        Game::new => fn(Board, Rules) -> Game;
        Game::replay => fn(Board, Rules, &[Cell]) -> Result<Game, IllegalMove>;
        Game::play => fn(&mut Game, Cell) -> Result<usize, IllegalMove>;
        [Game::start, Game::board] => [fn(&Game) -> &Board; 2];
        Game::rules => fn(&Game) -> Rules;
        Game::moves => fn(&Game) -> &[Cell];
        Game::is_over => fn(&Game) -> bool;
        [Game::points, Game::score] => [fn(&Game) -> i32; 2];

        generate::random => fn(Shape, u64) -> Result<Board, BoardError>;
        generate::clearable => fn(Shape, u64) -> Result<(Board, Vec<Cell>), BoardError>;

        Step::on => fn(&Game, Cell) -> Option<Step>;
        History::new => fn(Board, Rules) -> History;
        History::game => fn(&History) -> &Game;
        History::place => fn(&History) -> usize;
        History::moves => fn(&History) -> Vec<Cell>;
        History::entries => fn(&History) -> Vec<Entry>;
        History::play => fn(&mut History, Cell) -> Result<Change, IllegalMove>;
        History::undo => fn(&mut History) -> Option<Change>;
        [History::seek, History::choose] => [fn(&mut History, usize); 2];
        History::follow => fn(&mut History, &[Cell], usize) -> Result<(), IllegalMove>;
        History::replay => fn(&History, &[Cell]) -> Result<Game, IllegalMove>;
        History::learn => fn(&mut History, &[Cell], Option<usize>) -> Result<(), IllegalMove>;
        History::best_known => fn(&History, &Game) -> Option<Game>;
        History::is_proved => fn(&History, &Game) -> bool;
        History::review => fn(&History, &Game) -> Option<Review>;
        History::save => fn(&History) -> Saved;
        History::restore => fn(&Saved) -> Result<History, RestoreError>;

        Algorithm::ALL => [Algorithm; 6];
        Algorithm::name => fn(Algorithm) -> &'static str;
        Search::new => fn(&Board, Rules, Settings) -> Search;
        Search::run_nodes => fn(&mut Search, u64);
        Search::run_part => fn(&mut Search, u64, u64);
        Search::run_slice => fn(&mut Search, f64, f64, fn() -> f64);
        Search::offer => fn(&mut Search, &[Cell]) -> Result<(), IllegalMove>;
        Search::is_finished => fn(&Search) -> bool;
        Search::nodes => fn(&Search) -> u64;
        Search::best => fn(&Search) -> Report;

        training::ROUNDS => usize;
        training::train => fn(usize, u64, fn(f32)) -> Vec<u8>;
    }
};
