//! Reading the text files that people type and save.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Decoder;
use pegnim_solver::ByteSize;
use serde_json::value::RawValue;

/// The most bytes in a line, and in a saved game.
pub(crate) const MAX_LINE: usize = 64 << 10;
pub(crate) const MAX_GAME: u64 = 1 << 20;

/// The encoding is found from up to this many of the first bytes.
const SAMPLE: usize = 1 << 20;

/// The lines of a file or of stdin, in any encoding and with any line ending.
pub(crate) struct Lines {
    /// The name to use in messages.
    pub(crate) name: String,
    reader: BufReader<Text>,
    limit: u64,
    bytes_read: u64,
    number: usize,
    is_after_return: bool,
}

/// Bytes as UTF-8, with a replacement for any that are not text. The ready-made readers wait for a few
/// bytes more, and a line typed in a game may have only two.
struct Text {
    source: BufReader<Box<dyn Read>>,
    /// None, once the source has ended.
    decoder: Option<Decoder>,
}

impl Text {
    fn new(source: Box<dyn Read>) -> io::Result<Self> {
        let mut source = BufReader::with_capacity(SAMPLE, source);
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(source.fill_buf()?, false);
        let decoder = detector.guess(None, Utf8Detection::Allow).new_decoder();
        Ok(Self { source, decoder: Some(decoder) })
    }
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut written = 0;
        while let (0, Some(decoder)) = (written, &mut self.decoder) {
            let bytes = self.source.fill_buf()?;
            let read;
            (_, read, written, _) = decoder.decode_to_utf8(bytes, buffer, bytes.is_empty());
            self.decoder.take_if(|_| bytes.is_empty());
            self.source.consume(read);
        }
        Ok(written)
    }
}

impl Lines {
    /// Opens `path`, or stdin for `-`. It may hold at most `limit` bytes.
    pub(crate) fn open(path: &Path, limit: u64) -> Result<Self> {
        let (name, size, source): (_, _, Box<dyn Read>) = if path == Path::new("-") {
            ("stdin".into(), 0, Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path)
                .map_err(|why| anyhow!("cannot open {name}: {why}; check the name"))?;
            let about = file.metadata()?;
            ensure!(!about.is_dir(), "{name} is a folder; name a file in it");
            (name, about.len(), Box::new(file))
        };
        let reader =
            BufReader::new(Text::new(source).with_context(|| format!("cannot read {name}"))?);
        let lines = Self { name, reader, limit, bytes_read: 0, number: 0, is_after_return: false };
        lines.allow(size)?;
        Ok(lines)
    }

    fn allow(&self, size: u64) -> Result<()> {
        let (name, limit) = (&self.name, ByteSize(self.limit));
        ensure!(size <= self.limit, "{name} is over the limit of {limit}; use a shorter file");
        Ok(())
    }

    /// Whether the next line has still to be fetched, which on a pipe may mean a wait.
    pub(crate) fn may_wait(&self) -> bool {
        matches!(self.reader.buffer(), [] | b"\n")
    }

    /// The items of an array of objects in JSON, if the text starts as one.
    pub(crate) fn json_array(&mut self) -> Result<Option<Vec<Box<RawValue>>>> {
        let name = &self.name;
        let start = self.reader.fill_buf().with_context(|| format!("cannot read {name}"))?;
        let marks = start.iter().filter(|byte| !byte.is_ascii_whitespace());
        let is_array = marks.take(2).eq(b"[{");
        let items = is_array.then(|| serde_json::from_reader((&mut self.reader).take(self.limit)));
        items.transpose().map_err(|why| anyhow!("{name} is not one array of JSON: {why}; mend it"))
    }

    /// The next line. `lines` of the standard library would wait for ever after a lone `\r`.
    fn read_line(&mut self) -> Result<Option<String>> {
        self.number += 1;
        let (name, number, mut line, mut is_ended) = (&self.name, self.number, Vec::new(), false);
        while !is_ended && line.len() <= MAX_LINE {
            let chunk = self.reader.fill_buf().with_context(|| format!("cannot read {name}"))?;
            let Some(&first) = chunk.first() else { break };
            let start = usize::from(self.is_after_return && first == b'\n');
            let end = (start..chunk.len()).find(|&at| matches!(chunk[at], b'\n' | b'\r'));
            line.extend(&chunk[start..end.unwrap_or(chunk.len())]);
            let used = end.map_or(chunk.len(), |end| end + 1);
            (is_ended, self.is_after_return) = (end.is_some(), chunk[used - 1] == b'\r');
            self.reader.consume(used);
            self.bytes_read += used as u64;
        }
        self.allow(self.bytes_read)?;
        ensure!(!line.starts_with(b"PEGNIM\0"), "{name} is a book, not text; pass it with --book");
        ensure!(
            line.len() <= MAX_LINE,
            "{name}, line {number}: over the limit of {} a line; is this the right file?",
            ByteSize(MAX_LINE as u64)
        );
        ensure!(
            number > 1 || !line.contains(&0),
            "{name} is not text, or is UTF-16 with no byte-order mark; save it as UTF-8 text or CSV"
        );
        Ok((is_ended || !line.is_empty()).then(|| String::from_utf8_lossy(&line).into()))
    }
}

impl Iterator for Lines {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read_line().transpose()
    }
}
