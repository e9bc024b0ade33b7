//! WAV files.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek};
use std::path::{Path, PathBuf};

use agi_libretro::Machine;

use crate::failure::{About, CommandResult, FailureCode};
use crate::files::{self, Staged};

/// A mono WAV file that is being written. Its header needs its length, so it grows in a file without a name,
/// and only a whole one reaches its path: an interrupted run leaves nothing, and a pipe is never rewound.
pub struct Recording {
    writer: hound::WavWriter<BufWriter<File>>,
    /// What `writer` writes to.
    spool: File,
    path: PathBuf,
}

fn is_pipe_or_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Beside the file if it is one, so that a folder that cannot be written is found out at once.
fn spool_for(path: &Path) -> io::Result<File> {
    if is_pipe_or_device(path) {
        return tempfile::tempfile();
    }
    let folder = files::folder_of(path);
    fs::create_dir_all(folder)?;
    tempfile::tempfile_in(folder)
}

impl Recording {
    pub fn start(path: &Path) -> CommandResult<Self> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: Machine::SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let spool = spool_for(path).about(path)?;
        let writer =
            hound::WavWriter::new(BufWriter::new(spool.try_clone().about(path)?), format).about(path)?;
        Ok(Self { writer, spool, path: path.into() })
    }

    pub fn add(&mut self, samples: impl IntoIterator<Item = i16>) -> CommandResult {
        // The format counts its bytes in 32 bits.
        const MAX_HOURS: u32 = 12;
        if self.writer.len() > MAX_HOURS * 60 * 60 * Machine::SAMPLE_RATE {
            return Err(
                FailureCode::File.about(&self.path, format_args!("a WAV file holds only {MAX_HOURS} hours"))
            );
        }
        for sample in samples {
            self.writer.write_sample(sample).about(&self.path)?;
        }
        Ok(())
    }

    pub fn finish(self) -> CommandResult {
        let Self { writer, mut spool, path } = self;
        writer.finalize().about(&path)?;
        spool.rewind().about(&path)?;
        if !is_pipe_or_device(&path) {
            return Staged::copied(&path, spool)?.commit();
        }
        let mut pipe = File::options().write(true).open(&path).about(&path)?;
        io::copy(&mut spool, &mut pipe).about(&path)?;
        Ok(())
    }
}
