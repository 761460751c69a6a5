//! From a file's bytes to the facts in it that can be believed.

use std::collections::HashMap;
use std::io::{self, BufRead, Read};

use super::header::{self, Header, MAGIC};
use super::line::{self, CHECKSUM, CURSOR, Entries, RECORD, Unsealed};
use crate::error::Refusal;
use crate::format::{decoded, plain};
use crate::schedule::Tally;

/// The most bytes of a checkpoint, which is held in memory. All of n = 32 takes a tenth of this.
pub(super) const MAX_BYTES: u64 = 2 << 30;

/// A file is no checkpoint unless its first this many bytes hold a line of one.
const PROBED_BYTES: usize = 128 << 10;

/// A record or a cursor.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) record: u64,
    pub(super) tally: Tally,
    pub(super) line: u64,
}

/// A header and the entries that belong to it. Files that were joined have several.
#[derive(Debug)]
pub(super) struct Section {
    pub(super) header: Header,
    pub(super) codec: Entries,
    pub(super) entries: Vec<Entry>,
}

#[derive(Debug, Default)]
pub(super) struct Contents {
    /// None at all if the file is blank.
    pub(super) sections: Vec<Section>,
    /// The numbers of the lines that fail their checksum.
    pub(super) damaged: Vec<u64>,
    /// Whether the one section's header is not in the file, but is proved by its entries.
    pub(super) lost_its_header: bool,
}

impl Contents {
    /// If the file has no sound header, its entries are tried against each of the `expected` ones.
    pub(super) fn read(
        input: impl Read,
        expected: impl FnOnce() -> Vec<Header>,
    ) -> Result<Self, Refusal> {
        let mut text = String::from_utf8_lossy(&decode(input)?).into_owned();
        if text.contains('\r') {
            text = text.replace("\r\n", "\n");
            text = text.replace('\r', "\n");
        }
        text = plain(&text);
        let mut sorter = Sorter::default();
        for (number, line) in (1..).zip(text.lines()) {
            for piece in pieces(line).filter(|piece| !piece.trim().is_empty()) {
                sorter.take(piece, number)?;
            }
        }
        let strays = std::mem::take(&mut sorter.strays);
        if sorter.contents.sections.is_empty() && !text.trim().is_empty() {
            header::refuse_other_version(&text)?;
            let is_proved = |header: &Header| {
                let seed = header.entries().seed;
                strays.iter().any(|(stray, _)| stray.seed == seed)
            };
            sorter.open(
                expected()
                    .into_iter()
                    .find(is_proved)
                    .ok_or(Refusal::DamagedHeader)?,
            );
            sorter.contents.lost_its_header = true;
        }
        for (stray, line) in strays {
            sorter.enter(&stray, line);
        }
        sorter.contents.damaged.sort_unstable();
        sorter.contents.damaged.dedup();
        Ok(sorter.contents)
    }
}

/// Sorts the lines of a file into sections.
#[derive(Default)]
struct Sorter {
    contents: Contents,
    /// The number of the section with each header's checksum.
    sections: HashMap<u32, usize>,
    /// The entries whose header has not been met, each with its line.
    strays: Vec<(Unsealed, u64)>,
}

impl Sorter {
    /// Keeps what `piece` proves, and marks its line as damaged unless all of it is sound.
    fn take(&mut self, piece: &str, line: u64) -> Result<(), Refusal> {
        let is_header = piece.starts_with(MAGIC);
        let unsealed = line::unseal(piece).filter(|(found, _)| !is_header || found.seed == 0);
        if unsealed
            .as_ref()
            .is_none_or(|(_, rest)| !rest.trim().is_empty())
        {
            self.contents.damaged.push(line);
        }
        match unsealed {
            Some((found, _)) if is_header => self.open(Header::read(&found.body)?),
            Some((found, _)) if self.sections.contains_key(&found.seed) => self.enter(&found, line),
            Some((found, _)) => self.strays.push((found, line)),
            None => {}
        }
        Ok(())
    }

    fn open(&mut self, header: Header) {
        let (codec, sections) = (header.entries(), &mut self.contents.sections);
        let known = self.sections.get(&codec.seed);
        if known.is_none_or(|&at| sections[at].header != header) {
            self.sections.insert(codec.seed, sections.len());
            let entries = Vec::new();
            sections.push(Section {
                header,
                codec,
                entries,
            });
        }
    }

    fn enter(&mut self, found: &Unsealed, line: u64) {
        let section = self
            .sections
            .get(&found.seed)
            .map(|&at| &mut self.contents.sections[at]);
        match section.and_then(|section| Some((section.codec.read(&found.body)?, section))) {
            Some(((record, tally), section)) => section.entries.push(Entry {
                record,
                tally,
                line,
            }),
            None => self.contents.damaged.push(line),
        }
    }
}

/// Cuts `line` before each keyword, so that a spoilt line end costs neither of its neighbours.
fn pieces(line: &str) -> impl Iterator<Item = &str> {
    let keywords = [MAGIC, RECORD, CURSOR].into_iter();
    let mut cuts: Vec<usize> = keywords
        .flat_map(|keyword| line.match_indices(keyword).map(|(at, _)| at))
        .chain([line.len()])
        .collect();
    cuts.sort_unstable();
    let mut start = 0;
    cuts.into_iter()
        .map(move |cut| &line[std::mem::replace(&mut start, cut)..cut])
}

/// The plain text of `input`. Any other kind of file is refused by its first bytes.
fn decode(input: impl Read) -> Result<Vec<u8>, Refusal> {
    // The format allows UTF-16 without a byte-order mark. Its text is ASCII, so the zeros give the order.
    let mut input = io::BufReader::new(input);
    let mark: &[u8] = match input.fill_buf().map_err(Refusal::Read)? {
        [1..=0x7f, 0, _, 0, ..] => b"\xff\xfe",
        [0, 1..=0x7f, 0, ..] => b"\xfe\xff",
        _ => b"",
    };
    let input = mark.chain(input);
    let (mut input, mut text) = (decoded(input).take(MAX_BYTES + 1), Vec::new());
    let mut probe = |text: &mut Vec<u8>| input.by_ref().take(PROBED_BYTES as u64).read_to_end(text);
    let mut blank = 0;
    while text.len() < blank + PROBED_BYTES && probe(&mut text).map_err(Refusal::Read)? > 0 {
        blank = text.len() - text[blank..].trim_ascii_start().len();
    }
    if blank < text.len() && !resembles_magic(&text[blank..]) {
        refuse_other_start(&String::from_utf8_lossy(&text))?;
    }
    input.read_to_end(&mut text).map_err(Refusal::Read)?;
    match text.len() as u64 {
        ..=MAX_BYTES => Ok(text),
        _ => Err(Refusal::Read(io::ErrorKind::FileTooLarge.into())),
    }
}

/// One spoilt byte leaves one half of the first word whole, though it may shift the second half.
fn resembles_magic(start: &[u8]) -> bool {
    let (front, back) = MAGIC.as_bytes().split_at(MAGIC.len() / 2);
    let mut near = start.windows(back.len()).take(front.len() + 3);
    start.starts_with(front) || near.any(|window| window == back)
}

/// Judges a file that does not begin with a header. It is a checkpoint if it begins with another
/// line of one, perhaps cut or after zeros. Any other beginning could be someone's own data, which
/// a repair would overwrite.
fn refuse_other_start(text: &str) -> Result<(), Refusal> {
    let is_sealed = |line: &str| {
        let has_keyword = [MAGIC, RECORD, CURSOR]
            .iter()
            .any(|word| line.trim().starts_with(word));
        has_keyword && line::unseal(line).is_some()
    };
    let sealed = text
        .lines()
        .position(is_sealed)
        .ok_or(Refusal::NotACheckpoint)?;
    let is_remnant = |line: &str| {
        let line = line.trim_matches(|c: char| c == '\0' || c.is_whitespace());
        let ends_a_checksum = line.len() < 12
            && line
                .chars()
                .all(|c| c.is_ascii_hexdigit() || CHECKSUM.contains(c));
        let starts_an_entry = [RECORD, CURSOR]
            .iter()
            .any(|word| word.starts_with(line) || line.starts_with(word));
        ends_a_checksum
            || starts_an_entry
            || (line.contains(CHECKSUM) && !line.contains(char::is_control))
    };
    if text.lines().take(sealed).all(is_remnant) {
        return Ok(());
    }
    Err(Refusal::ForeignStart {
        line: sealed as u64 + 1,
    })
}
