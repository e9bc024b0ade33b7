//! Compiles character art into a view resource.

use super::{Error, source, word};

/// Rows of colours, where `None` is transparent.
type Cel = Vec<Vec<Option<u8>>>;

enum Loop {
    Cels(Vec<Cel>),
    MirrorOf(usize),
}

#[derive(Default)]
struct View {
    loops: Vec<Loop>,
    /// How many cels, side by side, the next row of art continues.
    open_cels: usize,
    description: Option<Vec<u8>>,
}

pub fn compile(file: &str, text: &str) -> Result<Vec<u8>, Error> {
    let mut view = View::default();
    for (number, line) in source::lines(text) {
        let read = match line.strip_prefix("description") {
            Some(rest) => view.describe(rest),
            None if line.starts_with('"') => view.describe(line),
            None => line.split(';').try_for_each(|statement| view.read(statement)),
        };
        read.map_err(|cause| Error::at(file, number, cause))?;
    }
    view.encode().map_err(|cause| Error::in_file(file, cause))
}

impl View {
    fn describe(&mut self, text: &str) -> Result<(), String> {
        let (text, rest) = source::quoted(text.trim())?;
        self.description.get_or_insert_default().extend(text);
        if rest.is_empty() { Ok(()) } else { Err(format!("`{}` follows the description", rest.trim())) }
    }

    fn read(&mut self, statement: &str) -> Result<(), String> {
        let open_cels = std::mem::take(&mut self.open_cels);
        match statement.split_whitespace().collect::<Vec<_>>()[..] {
            [] | ["cel"] => {}
            ["loop"] => self.loops.push(Loop::Cels(Vec::new())),
            ["mirror", original] => {
                // A cel has three bits for the number of the loop that it faces.
                let original = source::number(original, 0..=7)? as usize;
                if !matches!(self.loops.get(original), Some(Loop::Cels(_))) || self.loops.len() > 7 {
                    return Err(
                        "a mirror needs an earlier drawn loop, and a place among the first eight".into()
                    );
                }
                self.loops.push(Loop::MirrorOf(original));
            }
            ["box", width, height, color] => {
                let row = vec![
                    Some(source::number(color, 0..=15)? as u8);
                    source::number(width, 1..=255)? as usize
                ];
                self.cels()?.push(vec![row; source::number(height, 1..=255)? as usize]);
            }
            ref rows => self.add_rows(rows, open_cels)?,
        }
        Ok(())
    }

    fn cels(&mut self) -> Result<&mut Vec<Cel>, String> {
        if self.loops.is_empty() {
            self.loops.push(Loop::Cels(Vec::new()));
        }
        match self.loops.last_mut() {
            Some(Loop::Cels(cels)) => Ok(cels),
            _ => Err("a mirror has no cels of its own: start another `loop`".into()),
        }
    }

    fn add_rows(&mut self, rows: &[&str], open_cels: usize) -> Result<(), String> {
        self.open_cels = rows.len();
        let cels = self.cels()?;
        if open_cels == 0 {
            cels.resize(cels.len() + rows.len(), Vec::new());
        } else if open_cels != rows.len() {
            return Err(format!("this row has {} cels, and the one above has {open_cels}", rows.len()));
        }
        let first = cels.len() - rows.len();
        for (cel, row) in cels[first..].iter_mut().zip(rows) {
            let pixel = |digit: char| match digit.to_digit(16) {
                None if digit != '.' => Err(format!("`{digit}` in `{row}` is neither a hex digit nor `.`")),
                color => Ok(color.map(|color| color as u8)),
            };
            let pixels = row.chars().map(pixel).collect::<Result<Vec<_>, _>>()?;
            if let Some(above) = cel.first().filter(|above| above.len() != pixels.len()) {
                return Err(format!("`{row}` is {} wide, and its cel is {}", pixels.len(), above.len()));
            }
            cel.push(pixels);
        }
        Ok(())
    }

    fn encode(&self) -> Result<Vec<u8>, String> {
        let mut resource = vec![1, 1, count(self.loops.len(), "loops")?, 0, 0];
        resource.resize(5 + 2 * self.loops.len(), 0);
        for (number, entry) in self.loops.iter().enumerate() {
            let slot = 5 + 2 * number;
            match entry {
                Loop::MirrorOf(original) => resource.copy_within(5 + 2 * original..7 + 2 * original, slot),
                Loop::Cels(cels) => {
                    let offset = word(resource.len())?;
                    resource[slot..][..2].copy_from_slice(&offset);
                    let mirrored =
                        self.loops.iter().any(|other| matches!(other, Loop::MirrorOf(n) if *n == number));
                    resource
                        .extend(encode_loop(cels, if mirrored { 0x80 | (number as u8) << 4 } else { 0 })?);
                }
            }
        }
        if let Some(description) = &self.description {
            let offset = word(resource.len())?;
            resource[3..5].copy_from_slice(&offset);
            resource.extend(description);
            resource.push(0);
        }
        Ok(resource)
    }
}

fn count(count: usize, what: &str) -> Result<u8, String> {
    u8::try_from(count).map_err(|_| format!("has more than 255 {what}"))
}

fn encode_loop(cels: &[Cel], mirror_bits: u8) -> Result<Vec<u8>, String> {
    let mut bytes = vec![count(cels.len(), "cels in a loop")?];
    bytes.resize(1 + 2 * cels.len(), 0);
    for (number, cel) in cels.iter().enumerate() {
        let offset = word(bytes.len())?;
        bytes[1 + 2 * number..][..2].copy_from_slice(&offset);
        let unused = (0..16).find(|&color| !cel.iter().flatten().any(|&pixel| pixel == Some(color)));
        let clear = unused.ok_or("a cel uses all 16 colours, and one must be left for transparency")?;
        bytes.extend([count(cel[0].len(), "columns")?, count(cel.len(), "rows")?, mirror_bits | clear]);
        for row in cel {
            // Trailing transparency is written out, since Sierra's interpreter mirrors rows in place.
            let runs = row.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(15));
            bytes.extend(runs.map(|run| run[0].unwrap_or(clear) << 4 | run.len() as u8));
            bytes.push(0);
        }
    }
    Ok(bytes)
}
