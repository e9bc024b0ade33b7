//! INI files: lines such as `Interpreter = "2.917"`, under headings such as `[General]`.

/// One line's key and value, and the heading that it is under.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Property<'a> {
    /// Without its brackets.
    pub section: &'a str,
    /// As it is written.
    pub key: &'a str,
    /// Without its quotes or its comment.
    pub value: &'a str,
}

impl Property<'_> {
    /// Letter case does not matter.
    pub fn is(&self, section: &str, key: &str) -> bool {
        self.section.eq_ignore_ascii_case(section) && self.key.eq_ignore_ascii_case(key)
    }
}

/// Every property of a text, in its order.
pub fn properties(text: &str) -> impl Iterator<Item = Property<'_>> {
    let mut section = "";
    text.split(['\n', '\r']).map(str::trim).filter_map(move |line| {
        if let Some(heading) = line.strip_prefix('[') {
            section = heading.split(']').next()?.trim();
            return None;
        }
        let (key, value) = line.split_once('=')?;
        Some(Property { section, key: key.trim(), value: bare(value.trim()) })
    })
}

fn bare(value: &str) -> &str {
    match value.strip_prefix('"') {
        Some(quoted) => quoted.rsplit_once('"').map_or(quoted, |(inside, _)| inside),
        None => value.split(['#', ';']).next().unwrap_or_default().trim_end(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_lose_their_quotes_and_comments() {
        let text = "a=1\r[ One ] # first\r\n b = 2 ; two\n\nc = \"#3 \"three\"\" # more\nno value";
        let found: Vec<_> = properties(text).map(|line| (line.section, line.key, line.value)).collect();
        assert_eq!(found, [("", "a", "1"), ("One", "b", "2"), ("One", "c", "#3 \"three\"")]);
    }
}
