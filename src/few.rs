//! Sorting short lists.

/// A stable sort that does not allocate, for up to a thousand items or so. Each use of the standard
/// library's sorts adds about 7 KiB to the core, which must stay small.
pub fn sort_by_key<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    for next in 1..items.len() {
        let wanted = key(&items[next]);
        let place = items[..next].partition_point(|earlier| key(earlier) <= wanted);
        items[place..=next].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_items_keep_their_order() {
        let mut words = ["three", "to", "one", "a", "two", "of", "seven", "six"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["a", "to", "of", "one", "two", "six", "three", "seven"]);
    }
}
