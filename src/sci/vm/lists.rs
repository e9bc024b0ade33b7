//! The kernel's doubly linked lists, which lie on the heap. A list or a node of 0 is empty.

use super::fault::Fault;
use super::heap::{Address, Heap};

/// A list's words.
const FIRST: u16 = 0;
const LAST: u16 = 1;
/// A node's. Its links lie as a list's do, so the list stands in for the nodes beyond its ends.
const NEXT: u16 = FIRST;
const PREVIOUS: u16 = LAST;
const KEY: u16 = 2;
const VALUE: u16 = 3;
const NODE_SIZE: usize = 8;
/// A list that is longer runs in a circle.
const LONGEST: usize = 2048;

impl Heap {
    #[inline]
    fn link(&self, node: Address, which: u16) -> Address {
        if node == 0 { 0 } else { self.element(node, which) }
    }

    #[inline]
    pub fn first_node(&self, list: Address) -> Address {
        self.link(list, FIRST)
    }

    pub fn last_node(&self, list: Address) -> Address {
        self.link(list, LAST)
    }

    #[inline]
    pub fn next_node(&self, node: Address) -> Address {
        self.link(node, NEXT)
    }

    pub fn previous_node(&self, node: Address) -> Address {
        self.link(node, PREVIOUS)
    }

    #[inline]
    pub fn node_value(&self, node: Address) -> u16 {
        self.link(node, VALUE)
    }

    pub fn nodes(&self, list: Address) -> impl Iterator<Item = Address> {
        let linked = std::iter::successors(Some(self.first_node(list)), |&node| Some(self.next_node(node)));
        linked.take_while(|&node| node != 0).take(LONGEST)
    }

    pub fn values(&self, list: Address) -> impl Iterator<Item = u16> {
        self.nodes(list).map(|node| self.node_value(node))
    }

    pub fn new_node(&mut self, value: u16, key: u16) -> Result<Address, Fault> {
        let node = self.allocate(NODE_SIZE).ok_or(Fault::HeapFull)?;
        self.set_elements(node, [0, 0, key, value]);
        Ok(node)
    }

    pub fn new_list(&mut self) -> Result<Address, Fault> {
        self.new_node(0, 0)
    }

    pub fn dispose_list(&mut self, list: Address) {
        for node in self.nodes(list).collect::<Vec<_>>() {
            self.free(node);
        }
        self.free(list);
    }

    fn join(&mut self, list: Address, before: Address, after: Address) {
        self.set_element(if before == 0 { list } else { before }, NEXT, after);
        self.set_element(if after == 0 { list } else { after }, PREVIOUS, before);
    }

    /// After node 0 is at the front.
    pub fn insert_node(&mut self, list: Address, before: Address, node: Address) {
        if list != 0 && node != 0 {
            let after = if before == 0 { self.first_node(list) } else { self.next_node(before) };
            self.join(list, before, node);
            self.join(list, node, after);
        }
    }

    pub fn key(&self, node: Address) -> u16 {
        self.link(node, KEY)
    }

    pub fn set_key(&mut self, node: Address, key: u16) {
        self.set_element(node, KEY, key);
    }

    pub fn find_key(&self, list: Address, key: u16) -> Option<Address> {
        self.nodes(list).find(|&node| self.key(node) == key)
    }

    /// False if there is none.
    pub fn delete_key(&mut self, list: Address, key: u16) -> bool {
        let Some(node) = self.find_key(list, key) else { return false };
        self.join(list, self.previous_node(node), self.next_node(node));
        self.free(node);
        true
    }
}
