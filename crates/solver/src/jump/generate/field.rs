//! The jumps that each cell could still be given while a long route is laid. Laying a cell bans,
//! in its row and column, every jump that would land on it.

/// The longest jump, and so the width of the border that spares bounds checks.
const REACH: usize = 9;

/// What a cell loses with one of its open jumps, by the number it has. The last matters most:
/// without it the route can never use the cell.
const JUMP_WORTH: [u16; REACH + 1] = [0, 100, 80, 64, 51, 41, 33, 26, 21, 17];

/// Spots are indices into a grid with a border.
pub(super) struct Field {
    columns: usize,
    /// For each spot and jump, the number of reasons against it.
    bans: Vec<[u8; REACH]>,
    /// For each spot, a bit for each jump without a ban.
    open: Vec<u16>,
    /// [`JUMP_WORTH`] by the bits of `open`.
    worth: Vec<u16>,
}

impl Field {
    pub fn new(rows: usize, columns: usize) -> Self {
        let size = (rows + 2 * REACH) * (columns + REACH);
        let worth =
            (0..1_u16 << REACH).map(|open| JUMP_WORTH[open.count_ones() as usize]).collect();
        let mut field = Self { columns, bans: vec![[1; REACH]; size], open: vec![0; size], worth };
        for row in 0..rows {
            for column in 0..columns {
                let spot = field.start() + row * field.stride() + column;
                let room = row.max(column).max(rows - 1 - row).max(columns - 1 - column);
                (0..room.min(REACH)).for_each(|bit| field.ban(spot, bit, -1));
            }
        }
        field
    }

    /// The top left spot.
    pub fn start(&self) -> usize {
        REACH * self.stride()
    }

    /// A spot's index on the board without the border.
    pub fn cell(&self, spot: usize) -> usize {
        (spot / self.stride() - REACH) * self.columns + spot % self.stride()
    }

    /// Puts a spot on the route.
    pub fn lay(&mut self, spot: usize) {
        self.ban_around(spot, 1);
    }

    /// Takes a spot off the route.
    pub fn lift(&mut self, spot: usize) {
        self.ban_around(spot, -1);
    }

    /// Visits each spot where the route can go from one not yet laid, with what laying it costs.
    pub fn visit_onward(&mut self, spot: usize, mut visit: impl FnMut(usize, u32)) {
        let open = self.open[spot];
        self.lay(spot);
        for bit in (0..REACH).filter(|bit| open >> bit & 1 == 1) {
            for next in self.around(spot, bit) {
                if self.open[next] != 0 {
                    visit(next, self.cost(next));
                }
            }
        }
        self.lift(spot);
    }

    /// The worth of the jumps that laying a spot would ban.
    fn cost(&self, spot: usize) -> u32 {
        let mut cost = JUMP_WORTH[..=self.open[spot].count_ones() as usize].iter().sum::<u16>();
        for bit in 0..REACH {
            for open in self.around(spot, bit).map(|other| self.open[other]) {
                cost += self.worth[usize::from(open)] * (open >> bit & 1);
            }
        }
        cost.into()
    }

    fn ban_around(&mut self, spot: usize, change: i8) {
        for bit in 0..REACH {
            self.ban(spot, bit, change);
            self.around(spot, bit).into_iter().for_each(|other| self.ban(other, bit, change));
        }
    }

    #[inline]
    fn ban(&mut self, spot: usize, bit: usize, change: i8) {
        let bans = &mut self.bans[spot][bit];
        *bans = bans.wrapping_add_signed(change);
        self.open[spot] = self.open[spot] & !(1 << bit) | u16::from(*bans == 0) << bit;
    }

    fn around(&self, spot: usize, bit: usize) -> [usize; 4] {
        let (across, down) = (bit + 1, (bit + 1) * self.stride());
        [spot - down, spot + down, spot - across, spot + across]
    }

    fn stride(&self) -> usize {
        self.columns + REACH
    }
}
