//! The constants of the search, by name, so that a run can change them.

use thiserror::Error;

/// One constant of the search.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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
#[non_exhaustive]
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
    early_share = 5 in 1..=100, "Percent of the budget for each of the two first sweeps";
    wide_share = 55 in 1..=100, "Percent of the remaining budget for the wide sweep";
    repair_share = 25 in 1..=100, "Percent of the remaining budget for each repair";
    least_kept = 10 in 0..=50, "A repair keeps at least this percent of the best game";
    most_kept = 80 in 51..=100, "A repair keeps less than this percent of the best game";
    thrift = 75 in 10..=200, "Percent of an even share of a sweep's nodes that a layer takes";
    most_width = 40_000 in 1..=1_000_000, "The widest layer; a wider one is slower to stop";

    noise = 60 in 0..=1000, "The most points that chance adds to a rank";
    same_bottom = 60 in 0..=1000, "Points lost for each doubling of rivals with the same two bottom rows";
    same_savings = 80 in 0..=1000, "The same, for rivals with as many tiles of both saved colours";
    same_front = 0 in 0..=1000, "The same, for rivals with the same columns at the front";
    reach = 4 in 1..=64, "Groups open to play on a low board; a tall one has more";
    depth = 64 in 0..=64, "Columns past the front in which a group may be played";
    second_free = 0 in 0..=1, "TEMP";
    run = 0 in 0..=8, "TEMP";
    split = 0 in 0..=200, "TEMP";
    network_tiles = 1300 in 0..=4096, "The most tiles that the network judges; counts judge more";
    blend = 100 in 0..=400, "Percent of the counts that is added to the network's value";

    counted_reach = 500 in 50..=2000, "Percent of the reach that is open where counts judge alone";
    counted_depth = 64 in 0..=64, "The depth where counts judge alone";
    counted_noise = 100 in 0..=10000, "Percent of the noise and the crowding where counts judge alone";
    link = 16 in -200..=200, "Count for two touching tiles of a colour that is not saved";
    lone = 128 in 0..=400, "Count against such a tile that is in no group";
    near1 = 0 in -200..=200, "TEMP";
    near2 = 0 in -200..=200, "TEMP";
    near3 = 0 in -200..=200, "TEMP";
    gap1 = 0 in -200..=200, "TEMP";
    gap2 = 0 in -200..=200, "TEMP";
    low = 0 in -200..=200, "TEMP";
    high = 0 in -200..=200, "TEMP";
    main_link = 0 in -200..=200, "TEMP";
    main_lone = 0 in -200..=800, "TEMP";
    second_tile = 0 in -200..=200, "TEMP";
    second_gap = 0 in -200..=800, "TEMP";
    main_gap = 96 in 0..=2000, "Count against a column whose main colour does not touch the next";
    tower = 21 in 0..=200, "Count against the square of a column's unsaved tiles, in 64ths";
    second_hope = 70 in 0..=100, "Percent of the second colour ahead that is expected to join, with three colours";
    hope_step = 70 in 0..=100, "What each further colour takes from that";

    group_cost = 4 in 0..=100, "Under fewest moves, the rank lost for each group";
    bound_cost = 7 in 0..=100, "The same, for each run of columns that hold one colour";
    run_cost = 1 in 0..=100, "The same, for each run of one colour in a column";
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
