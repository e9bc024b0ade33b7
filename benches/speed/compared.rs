//! Something of today's core, beside the same of the last release's.

pub struct Compared<T> {
    pub today: T,
    /// `None` where the release could not be built.
    pub release: Option<T>,
}

impl<T> Compared<T> {
    pub fn map<'a, U>(&'a self, convert: impl Fn(&'a T) -> U) -> Compared<U> {
        Compared { today: convert(&self.today), release: self.release.as_ref().map(convert) }
    }

    /// The results of some passes of the same work. The two take turns, and also at going first, so
    /// that whatever else the machine is doing hits both alike.
    pub fn in_turn<U>(&self, passes: usize, work: impl Fn(&T) -> U) -> Compared<Vec<U>> {
        let mut results = self.map(|_| Vec::new());
        for pass in 0..passes {
            let today_is_first = pass % 2 == 0;
            if today_is_first {
                results.today.push(work(&self.today));
            }
            if let Some(release) = &self.release
                && let Some(results) = &mut results.release
            {
                results.push(work(release));
            }
            if !today_is_first {
                results.today.push(work(&self.today));
            }
        }
        results
    }
}

impl<T> Compared<Vec<T>> {
    pub fn append(&mut self, more: Self) {
        self.today.extend(more.today);
        if let Some(release) = &mut self.release
            && let Some(more) = more.release
        {
            release.extend(more);
        }
    }
}
