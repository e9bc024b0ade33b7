//! Naming several numbered things in a few words.

/// "logic 3", or "logics 3, 5-9". The numbers must be in rising order.
pub fn numbered(noun: &str, numbers: impl IntoIterator<Item = u8>) -> String {
    let numbers: Vec<_> = numbers.into_iter().collect();
    let mut runs = Vec::new();
    for run in numbers.chunk_by(|&number, &next| number + 1 == next) {
        match run {
            [] => {}
            [only] => runs.push(only.to_string()),
            [first, .., last] => runs.push(format!("{first}-{last}")),
        }
    }
    let plural = if numbers.len() > 1 { "s" } else { "" };
    format!("{noun}{plural} {}", runs.join(", "))
}
