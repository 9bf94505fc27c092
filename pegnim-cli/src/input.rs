//! Reading the text files that people type and save.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use pegnim_solver::Bytes;

use crate::failure::{Context, Result, bail, ensure, refusal};

const MAX_LINE: u64 = 64 << 10;

/// The numbered lines of a file or of stdin, in UTF-8 or UTF-16, with any line ending.
pub(crate) struct Lines {
    /// The name to use in messages.
    pub(crate) name: String,
    reader: BufReader<Box<dyn Read>>,
    limit: u64,
    bytes_read: u64,
    number: usize,
    is_after_return: bool,
}

impl Lines {
    /// Opens `path`, or stdin for `-`. It may hold at most `limit` bytes.
    pub(crate) fn open(path: &Path, limit: u64) -> Result<Self> {
        let (name, size, source): (_, _, Box<dyn Read>) = if path == Path::new("-") {
            ("stdin".into(), 0, Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path)
                .map_err(|why| refusal!("cannot open {name}: {why}; check the name"))?;
            let about = file.metadata()?;
            ensure!(!about.is_dir(), "{name} is a folder; name a file in it");
            (name, about.len(), Box::new(file))
        };
        let text = transcode(source).with_context(|| format!("cannot read {name}"))?;
        let reader = BufReader::new(text);
        let lines = Self { name, reader, limit, bytes_read: 0, number: 0, is_after_return: false };
        lines.allow(size)?;
        Ok(lines)
    }

    fn allow(&self, size: u64) -> Result<()> {
        let limit = Bytes(self.limit.into());
        ensure!(
            size <= self.limit,
            "{} is over the limit of {limit}; use a shorter file",
            self.name
        );
        Ok(())
    }

    /// Whether the next line has still to be fetched, which on a pipe may mean a wait.
    pub(crate) fn may_wait(&self) -> bool {
        matches!(self.reader.buffer(), [] | b"\n")
    }

    fn read_line(&mut self) -> Result<Option<(usize, String)>> {
        self.number += 1;
        let mut line = Vec::new();
        for byte in (&mut self.reader).bytes() {
            let byte = byte.with_context(|| format!("cannot read {}", self.name))?;
            self.bytes_read += 1;
            match (byte, std::mem::replace(&mut self.is_after_return, byte == b'\r')) {
                (b'\n', true) => {}
                (b'\n' | b'\r', _) => {
                    return self.allow(self.bytes_read).map(|()| Some((self.number, decode(line))));
                }
                _ if line.len() as u64 == MAX_LINE => bail!(
                    "{}, line {}: over the limit of {} a line; is this the right file?",
                    self.name,
                    self.number,
                    Bytes(MAX_LINE.into())
                ),
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| (self.number, decode(line))))
    }
}

/// Drops a byte-order mark, and turns UTF-16 into UTF-8.
fn transcode(source: Box<dyn Read>) -> io::Result<Box<dyn Read>> {
    let mut source = BufReader::new(source);
    let encoding = match source.fill_buf()? {
        [0xef | 0xfe | 0xff, ..] => None,
        // Without a byte-order mark, the zero half of the first character gives UTF-16 away.
        [1..=127, 0, ..] => Some(encoding_rs::UTF_16LE),
        [0, 1..=127, ..] => Some(encoding_rs::UTF_16BE),
        // The decoder waits for three bytes, and a line typed in a game may have only two.
        _ => return Ok(Box::new(source)),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).strip_bom(true).build(source)))
}

/// What is not UTF-8 is taken for Windows-1252, as spreadsheets save it.
fn decode(line: Vec<u8>) -> String {
    String::from_utf8(line)
        .unwrap_or_else(|error| encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into())
}

impl Iterator for Lines {
    type Item = Result<(usize, String)>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}
