//! Which of the core's functions an address is in.

/// For an address outside the core.
const C_LIBRARY: &str = "the C library";

/// Offsets in the core, and what starts at each, in order.
pub struct Symbols(Vec<(u64, String)>);

impl Symbols {
    /// Reads what `nm --numeric-sort --radix=d` prints.
    pub fn parse(listing: &str) -> Self {
        let symbol = |line: &str| {
            let mut fields = line.splitn(3, ' ');
            let offset = fields.next()?.parse().ok()?;
            let name = fields.nth(1)?;
            Some((offset, name.replace("agi_libretro::", "")))
        };
        Self(listing.lines().filter_map(symbol).collect())
    }

    pub fn offset_of(&self, name: &str) -> u64 {
        self.0.iter().find(|(_, known)| known == name).unwrap_or_else(|| panic!("no symbol {name}")).0
    }

    pub fn function_at(&self, offset: u64) -> &str {
        match self.0.partition_point(|&(start, _)| start <= offset) {
            after if after == 0 || after == self.0.len() => C_LIBRARY,
            after => &self.0[after - 1].1,
        }
    }
}
