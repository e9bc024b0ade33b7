//! Writes bytes so that the compiler reads them back.

/// Text in quotes, with escapes.
pub fn quote(text: &[u8]) -> String {
    let mut quoted = String::from('"');
    for &byte in text {
        match byte {
            b'\n' => quoted.push_str("\\n"),
            b'"' | b'\\' => quoted.extend(['\\', char::from(byte)]),
            b' '..=b'~' => quoted.push(char::from(byte)),
            _ => quoted.push_str(&format!("\\x{byte:02X}")),
        }
    }
    quoted + "\""
}

/// A `#bytes` directive, for code that source has no other way to say.
pub fn raw(bytes: &[u8]) -> String {
    let mut directive = String::from("#bytes");
    for byte in bytes {
        directive += &format!(" 0x{byte:02X}");
    }
    directive
}
