//! The places that a flood has yet to go on from, cheapest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// More than the cost of all but a few steps.
const BUCKETS: usize = 256;
const END: u32 = u32::MAX;

struct Link {
    cell: u32,
    next: u32,
}

/// A ring with a list for each cost in the near future, and a heap for the rest. Costs only rise.
pub struct BucketQueue {
    now: u32,
    heads: [u32; BUCKETS],
    links: Vec<Link>,
    in_ring: usize,
    far: BinaryHeap<Reverse<(u32, u32)>>,
}

impl BucketQueue {
    pub fn with_capacity(cells: usize) -> Self {
        Self {
            now: 0,
            heads: [END; BUCKETS],
            links: Vec::with_capacity(cells),
            in_ring: 0,
            far: BinaryHeap::new(),
        }
    }

    /// The cost is no less than that of the last cell taken.
    #[inline]
    pub fn push(&mut self, cost: u32, cell: usize) {
        let cell = cell as u32;
        if cost - self.now >= BUCKETS as u32 {
            self.far.push(Reverse((cost, cell)));
            return;
        }
        let head = &mut self.heads[cost as usize % BUCKETS];
        self.links.push(Link { cell, next: *head });
        *head = self.links.len() as u32 - 1;
        self.in_ring += 1;
    }

    /// A cost and its cell.
    #[inline]
    pub fn pop(&mut self) -> Option<(u32, usize)> {
        loop {
            let head = &mut self.heads[self.now as usize % BUCKETS];
            if let Some(link) = self.links.get(*head as usize) {
                *head = link.next;
                self.in_ring -= 1;
                return Some((self.now, link.cell as usize));
            }
            let next_far = self.far.peek().map(|&Reverse((cost, _))| cost);
            if self.in_ring == 0 || next_far == Some(self.now) {
                let Reverse((cost, cell)) = self.far.pop()?;
                self.now = cost;
                return Some((cost, cell as usize));
            }
            self.now += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::BucketQueue;

    #[test]
    fn near_and_far_costs_come_out_in_order() {
        let mut queue = BucketQueue::with_capacity(0);
        for (cell, cost) in [300, 255, 70_000, 0, 256].into_iter().enumerate() {
            queue.push(cost, cell);
        }
        assert_eq!([queue.pop(), queue.pop()], [Some((0, 3)), Some((255, 1))]);
        queue.push(400, 5);
        let rest: Vec<_> = std::iter::from_fn(|| queue.pop()).collect();
        assert_eq!(rest, [(256, 4), (300, 0), (400, 5), (70_000, 2)]);
    }
}
