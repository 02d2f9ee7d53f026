//! The constants of the search, by name, so that a run can change them.

use thiserror::Error;

/// One constant of the search.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// The name that `--set` takes.
    pub name: &'static str,
    /// Its value unless it is set.
    pub default: i32,
    /// The lowest value allowed.
    pub least: i32,
    /// The highest value allowed.
    pub most: i32,
    /// What it does.
    pub meaning: &'static str,
}

/// Why a parameter cannot be set.
#[derive(Clone, Debug, Error)]
pub enum ParameterError {
    /// The name is none of [`Parameters::ALL`].
    #[error("there is no parameter \"{0}\"")]
    Unknown(String),
    /// The value is out of the parameter's range.
    #[error("{} must be from {} to {}, not {}", .0.name, .0.least, .0.most, .1)]
    OutOfRange(Parameter, i64),
}

macro_rules! parameters {
    ($($name:ident = $default:literal in $least:literal..=$most:literal, $meaning:literal;)*) => {
        /// A value for every [`Parameter`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Parameters {
            $(pub(super) $name: i32,)*
        }

        impl Default for Parameters {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl Parameters {
            /// Every parameter. The list follows the search, and may differ in another release.
            pub const ALL: &[Parameter] = &[$(Parameter {
                name: stringify!($name),
                default: $default,
                least: $least,
                most: $most,
                meaning: $meaning,
            },)*];

            fn values(&mut self) -> impl Iterator<Item = &mut i32> {
                [$(&mut self.$name,)*].into_iter()
            }
        }
    };
}

parameters! {
    growth = 4 in 2..=1000, "How many times as long the search has run at the end of each stage as at the one before";
    wide_share = 22 in 1..=100, "Percent of a stage for its sweep of the whole game";
    large_tiles = 900 in 1..=4096, "Past so many tiles, the shares of a sweep and of a repair grow with the board";
    ample_nodes = 100_000 in 0..=100_000_000, "The nodes that it takes at least, where the stage has them";
    challenger_share = 50 in 0..=100, "Percent of a stage after which repairs turn from that sweep's game to the best one";
    layer_share = 80 in 10..=200, "Percent of an even share of a sweep's nodes that a layer takes";
    most_width = 10_000_000 in 1..=10_000_000, "The widest layer, if memory allows";

    repair_share = 28 in 1..=1000, "Percent of a stage for a repair of the whole game; one of half takes a quarter of that";
    repair_span = 6 in 1..=64, "The most columns that a repair opens on each side of its centre";
    widest_window = 55 in 0..=100, "The most percent of the columns that a repair opens; past it, one keeps an opening";
    aimed = 50 in 0..=100, "Percent of the repairs that centre on a tile which the largest group missed";

    noise = 60 in 0..=1000, "The most points that chance adds to a rank";
    same_bottom = 60 in 0..=1000, "Points lost for each doubling of rivals with the same two bottom rows";
    same_savings = 70 in 0..=1000, "The same, for rivals with as many tiles of both saved colours";
    same_heights = 60 in 0..=1000, "The same in a wide sweep, for rivals whose columns are all as high";
    reach = 4 in 1..=64, "Groups that are open to play on a low board, besides the main colour's; a tall one has more";
    wide_nodes = 200 in 0..=1_000_000, "A sweep is wide with this many nodes for each move and column; the second colour's groups are then open besides";
    wide_columns = 24 in 0..=64, "The most columns of a wide sweep; on more, the main group needs all of its width";
    late_tiles = 125 in 0..=4096, "With fewer tiles left than this, a wide sweep has one more group open";
    most_missed = 8 in 0..=4096, "The most tiles that a wide sweep's main group may miss, if it goes while the reach is full";
    least_main = 92 in 0..=100, "A colour is tried as the main one with this percent of the largest's tiles";
    network_rows = 22 in 0..=64, "The tallest board that the network judges; counts judge taller ones alone";
    blend = 22 in 0..=200, "Thousandths of the counts that are added to the network's value, for each column past the seventh";
    counted_reach = 500 in 50..=2000, "Percent of the reach that is open where counts judge alone";
    second_hope = 15 in 0..=100, "Percent of a whole second group that counts expect, while the main colour is there";
    second_colours = 5 in 0..=20, "The most colours with which counts save a second";
    second_nodes = 4000 in 0..=1_000_000, "The nodes for each move that a sweep needs to do so; a twentieth for each colour fewer";

    link = 18 in -400..=400, "Count for two touching tiles of a colour that is not saved";
    sideways = -28 in -400..=400, "For such a tile that touches its colour only at its sides";
    lone = -128 in -400..=400, "For such a tile that is in no group";
    fall_1 = 91 in -400..=400, "More for a lone tile that a fall of one row would put beside its colour";
    fall_2 = 53 in -400..=400, "The same, of two rows";
    fall_3 = 39 in -400..=400, "The same, of three rows";
    apart_1 = 52 in -400..=400, "More for a lone tile that one tile parts from its colour in its column";
    apart_2 = 81 in -400..=400, "The same, where two tiles that can go part it";
    stuck = -40 in -400..=400, "More for a lone tile below every group of its column";
    buried = -78 in -400..=400, "More for a lone tile below the main colour";
    exposed = -18 in -400..=400, "More for a lone tile with no tile on its left";
    cliff = -39 in -400..=400, "For every four rows between the heights of two columns";
    main_run = -73 in -400..=400, "For a run of the main colour in a column";
    main_join = 36 in -400..=400, "For two such runs that touch";
    main_step = 39 in -400..=400, "For each row, up to six, between the lowest main tiles of two columns";
    main_stuck = -26 in -400..=400, "For a main tile in no group, below every group of its column";
    main_gap = -200 in -2000..=0, "For a column whose main colour does not touch the next";
    main_wall = -600 in -2000..=0, "More for such a column with no group below its main colour";
    main_piece = -70 in -400..=0, "Where counts judge alone: for a piece of the main colour; twice that with three colours";

    group_cost = 4 in 0..=100, "Under fewest moves, the rank lost for each group";
    bound_cost = 7 in 0..=100, "The same, for each run of columns that hold one colour";
    run_cost = 1 in 0..=100, "The same, for each run of one colour in a column, and each eight rows of the board";
}

impl Parameters {
    /// Changes one parameter.
    ///
    /// # Errors
    /// If the name is unknown, or the value out of its range.
    pub fn set(&mut self, name: &str, value: i64) -> Result<(), ParameterError> {
        let found = Self::ALL.iter().zip(self.values()).find(|(known, _)| known.name == name);
        let (&known, place) = found.ok_or_else(|| ParameterError::Unknown(name.to_owned()))?;
        let allowed = i32::try_from(value).ok().filter(|v| (known.least..=known.most).contains(v));
        *place = allowed.ok_or(ParameterError::OutOfRange(known, value))?;
        Ok(())
    }
}
