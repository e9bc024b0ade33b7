//! The three ways in which a resource may be packed.

use std::io::Read;

use super::bytes;

#[derive(Clone, Copy, PartialEq)]
pub enum Packing {
    Stored,
    Lzw,
    Huffman,
    /// PKWARE's Data Compression Library.
    Imploded,
    Unknown,
}

/// `None` if the bytes do not give `size` others.
pub fn unpack(packing: Packing, packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut out = match packing {
        Packing::Stored => packed.to_vec(),
        Packing::Lzw => lzw(packed, size)?,
        Packing::Huffman => huffman(packed, size)?,
        Packing::Imploded => exploded(packed, size)?,
        Packing::Unknown => return None,
    };
    out.truncate(size);
    (out.len() == size).then_some(out)
}

fn exploded(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut out = vec![0; size];
    explode::ExplodeReader::new(packed).read_exact(&mut out).ok()?;
    Some(out)
}

fn lzw(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    const CLEAR: usize = 0x100;
    const END: usize = 0x101;
    const FIRST_CODE: usize = 0x102;
    const NARROWEST: usize = 9;
    const WIDEST: usize = 12;

    let mut out = Vec::with_capacity(size);
    // Each code stands for what an earlier one gave, and the byte after that.
    let mut strings: Vec<std::ops::Range<usize>> = Vec::new();
    let mut width = NARROWEST;
    let mut bit = 0;
    while out.len() < size && bit + width <= 8 * packed.len() {
        let code = bytes::triple(packed, bit / 8) >> (bit % 8) & ((1 << width) - 1);
        bit += width;
        let start = out.len();
        match code {
            END => break,
            CLEAR => {
                strings.clear();
                width = NARROWEST;
                continue;
            }
            ..CLEAR => out.push(code as u8),
            _ => {
                for from in strings.get(code - FIRST_CODE)?.clone() {
                    out.push(out[from]);
                }
            }
        }
        let next_code = FIRST_CODE + strings.len();
        if next_code >= 1 << width && width < WIDEST {
            width += 1;
        }
        if next_code < 1 << WIDEST {
            strings.push(start..out.len() + 1);
        }
    }
    Some(out)
}

fn huffman(packed: &[u8], size: usize) -> Option<Vec<u8>> {
    let (&[node_count, terminator], rest) = packed.split_first_chunk()?;
    let (nodes, stream) = rest.split_at_checked(2 * usize::from(node_count))?;
    let (nodes, _) = nodes.as_chunks::<2>();
    let mut bits = stream.iter().flat_map(|&byte| (0..8).rev().map(move |place| byte >> place & 1));
    let mut out = Vec::with_capacity(size);
    let mut node = 0;
    while out.len() < size {
        let [value, children] = *nodes.get(node)?;
        if children == 0 {
            out.push(value);
            node = 0;
            continue;
        }
        let goes_right = bits.next()? == 1;
        let step = if goes_right { children & 0xF } else { children >> 4 };
        node += usize::from(step);
        if goes_right && step == 0 {
            let literal = (0..8).try_fold(0, |byte: u8, _| Some(byte << 1 | bits.next()?))?;
            if literal == terminator {
                break;
            }
            out.push(literal);
            node = 0;
        }
    }
    Some(out)
}
