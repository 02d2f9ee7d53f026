//! Numbers packed into bytes, most significant bit first.

/// The bits that hold any number from 0 to `most`.
fn width(most: u64) -> u32 {
    u64::BITS - most.leading_zeros()
}

/// How many digits of a base are packed into one number: as many as fit in 32 bits.
fn digits_per_number(base: u64) -> usize {
    (1u64 << 32).ilog(base) as usize
}

#[derive(Default)]
pub struct Writer {
    bytes: Vec<u8>,
    bits: usize,
}

impl Writer {
    /// Writes a number from 0 to `most`.
    pub fn number(&mut self, value: usize, most: usize) {
        self.bits(value as u64, width(most as u64));
    }

    pub fn flag(&mut self, flag: bool) {
        self.number(flag.into(), 1);
    }

    /// Writes digits of a base of at least 2.
    pub fn digits(&mut self, digits: &[u8], base: u64) {
        for run in digits.chunks(digits_per_number(base)) {
            let value = run.iter().fold(0, |value, &digit| value * base + u64::from(digit));
            self.bits(value, width(base.pow(run.len() as u32) - 1));
        }
    }

    pub fn finish(self) -> Vec<u8> {
        self.bytes
    }

    #[inline(never)]
    fn bits(&mut self, value: u64, width: u32) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.bits / 8 + 1, 0);
            self.bytes[self.bits / 8] |= ((value >> bit & 1) as u8) << (7 - self.bits % 8);
            self.bits += 1;
        }
    }
}

/// Reads what a [`Writer`] wrote. Every method gives `None` past the end or out of range.
pub struct Reader<'a> {
    bytes: &'a [u8],
    bits: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, bits: 0 }
    }

    pub fn number(&mut self, most: usize) -> Option<usize> {
        self.up_to(most as u64).map(|value| value as usize)
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.number(1).map(|bit| bit == 1)
    }

    pub fn digits(&mut self, count: usize, base: u64) -> Option<Vec<u8>> {
        let mut digits = vec![0; count];
        for run in digits.chunks_mut(digits_per_number(base)) {
            let mut value = self.up_to(base.pow(run.len() as u32) - 1)?;
            for digit in run.iter_mut().rev() {
                *digit = (value % base) as u8;
                value /= base;
            }
        }
        Some(digits)
    }

    /// Whether only the zeros that fill the last byte are left.
    pub fn is_spent(&mut self) -> bool {
        let left = self.bytes.len() * 8 - self.bits;
        left < 8 && self.number((1 << left) - 1) == Some(0)
    }

    #[inline(never)]
    fn up_to(&mut self, most: u64) -> Option<u64> {
        let mut value = 0;
        for _ in 0..width(most) {
            value =
                value << 1 | u64::from(self.bytes.get(self.bits / 8)? >> (7 - self.bits % 8) & 1);
            self.bits += 1;
        }
        (value <= most).then_some(value)
    }
}
