//! A value that is worked out again only when what it depends on has changed.

pub struct Memo<T> {
    /// With the bytes that it depends on.
    known: Option<(Vec<u8>, T)>,
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self { known: None }
    }
}

impl<T> Memo<T> {
    /// `make` must depend on nothing that can change but `key`, or netplay peers would disagree.
    pub fn get(&mut self, key: &[&[u8]], make: impl FnOnce() -> T) -> &T {
        let key = key.concat();
        self.known.take_if(|(known_key, _)| *known_key != key);
        let (_, value) = self.known.get_or_insert_with(|| (key, make()));
        value
    }
}
