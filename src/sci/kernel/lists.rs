//! Lists.

use super::flow::{Flow, Outcome};
use super::interpreter::{Interpreter, signed};
use crate::sci::game::selectors::Selector;
use crate::sci::vm::fault::Fault;
use crate::sci::vm::heap::Address;

impl Interpreter<'_> {
    /// Without a key, its value is its key.
    pub(super) fn new_node(&mut self) -> Result<Address, Fault> {
        let value = self.argument(0);
        let key = self.optional(1).unwrap_or(value);
        self.heap_mut().new_node(value, key)
    }

    /// The node is the argument at some place, and a key may follow it.
    pub(super) fn add_node(&mut self, before: Address, place: u16) -> Address {
        let list = self.argument(0);
        let node = self.argument(place);
        self.heap_mut().insert_node(list, before, node);
        if let Some(key) = self.optional(place + 1) {
            self.heap_mut().set_key(node, key);
        }
        node
    }

    fn charge_for_list(&mut self, list: Address) {
        self.charge(self.heap().nodes(list).count());
    }

    pub(super) fn dispose_list(&mut self) {
        let list = self.argument(0);
        self.charge_for_list(list);
        self.heap_mut().dispose_list(list);
    }

    pub(super) fn find_key(&mut self) -> Address {
        let [list, key] = self.arguments();
        self.charge_for_list(list);
        self.heap().find_key(list, key).unwrap_or(0)
    }

    pub(super) fn delete_key(&mut self) -> bool {
        let [list, key] = self.arguments();
        self.charge_for_list(list);
        self.heap_mut().delete_key(list, key)
    }

    /// A third object gives each member of one collection its rank, and another collection gets them in order.
    pub(super) fn sort(&mut self) -> Outcome {
        /// The node whose member is being ranked, and a list of those so far, with their ranks as keys.
        const NODE: usize = 0;
        const RANKED: usize = 1;
        let [source, target, judge] = self.arguments();
        let mut progress = self.call.progress;
        let node = if progress.step == 0 {
            progress.step = 1;
            progress.keep(RANKED, self.heap_mut().new_list()?);
            self.heap().first_node(self.get(source, Selector::Elements))
        } else {
            let rank = self.live.thread.accumulator.get();
            let list = progress.get(RANKED);
            self.charge_for_list(list);
            let heap = self.heap_mut();
            let before = heap.nodes(list).take_while(|&node| signed(heap.key(node)) <= signed(rank)).last();
            let ranked = heap.new_node(heap.node_value(progress.get(NODE)), rank)?;
            heap.insert_node(list, before.unwrap_or(0), ranked);
            heap.next_node(progress.get(NODE))
        };
        progress.keep(NODE, node);
        self.call.progress = progress;
        if node != 0 {
            let argument = Some(self.heap().node_value(node));
            return Ok(Flow::Sends { receiver: judge, selector: Selector::Doit, argument });
        }

        let sorted = progress.get(RANKED);
        let nodes: Vec<_> = self.heap().nodes(sorted).collect();
        let replaced = self.get(target, Selector::Elements);
        let heap = self.heap_mut();
        nodes.iter().for_each(|&node| heap.set_key(node, heap.node_value(node)));
        heap.dispose_list(replaced);
        self.set(target, Selector::Elements, sorted);
        self.set(target, Selector::Size, nodes.len() as u16);
        Ok(Flow::Done)
    }
}
