//! The tokens of a piece of text. Data, prose and statements are all made of them.

/// No count has more digits, so more 0s and 1s are a row.
pub(super) const MAX_DIGITS: usize = 39;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    /// `8` or `8.0`. The value stops at `u32::MAX`.
    Number(u32),
    /// `2-4` or `2/4`.
    Pair(u32, u32),
    /// `b6`: the rank and the file, from 1.
    Chess(u32, u32),
    /// One symbol, `True`, `False`, or a row of symbols without spaces.
    Cells,
    Word,
    Open,
    Close,
    /// `:`, `=`, `=>` or `->`.
    Joiner,
    /// A fraction, a negative number, a date: nothing that an answer is made of.
    Other,
    LineEnd,
}
use Class::*;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub class: Class,
    pub text: &'a [u8],
    /// The separators before it.
    pub gap: &'a [u8],
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        matches!(self.class, Number(_))
    }

    pub fn is_datum(&self) -> bool {
        matches!(self.class, Number(_) | Pair(..) | Chess(..) | Cells)
    }

    /// Whether it is one of the space-separated `words`, in either case.
    #[inline]
    pub fn is(&self, words: &str) -> bool {
        let mut words = words.as_bytes().split(|&it| it == b' ');
        words.any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// The ends of `1..4`.
    pub fn range(&self) -> Option<[i32; 2]> {
        let (first, last) = str::from_utf8(self.text).ok()?.split_once("..")?;
        Some([first.parse().ok()?, last.parse().ok()?])
    }

    /// The last separator in its gap that is neither a space nor a quote.
    pub fn sign(&self) -> Option<u8> {
        self.gap.iter().copied().rfind(|it| !b" \"'".contains(it))
    }

    /// What its gap holds: the ends of a spreadsheet's fields, and blanks between bars or quotes.
    pub fn blanks(&self) -> (usize, usize) {
        let count = |signs: &[u8]| self.gap.iter().filter(|it| signs.contains(it)).count();
        let is_blank = |it: &&[u8]| matches!(*it, b"' '" | b"\" \"") && self.gap.contains(&b',');
        let quoted = self.gap.windows(3).filter(is_blank).count();
        (count(b",;\t"), count(b"|").saturating_sub(1) + quoted)
    }
}

pub(super) fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'\'')
}

/// The symbols that are cells wherever they stand. Others are where they are too few for words.
pub(super) fn is_usual(symbol: char) -> bool {
    matches!(symbol, '.' | 'Q' | '*' | 'X' | '#' | '-' | '_' | '0' | '1')
}

/// Whether `byte` is one of the usual symbols, in either case, other than `0`, `1` and `#`. Those
/// may also be a number or start a comment.
pub(super) fn is_cell(byte: u8) -> bool {
    matches!(byte, b'.' | b'Q' | b'q' | b'_' | b'-' | b'*' | b'X' | b'x')
}

pub(super) fn parsed<T: std::str::FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}

/// Takes the first token off `text`.
#[inline(always)]
pub(super) fn first<'a>(text: &mut &'a [u8]) -> Option<Token<'a>> {
    let is_sign = |it| matches!(it, b'(' | b')' | b'[' | b']' | b'{' | b'}' | b':' | b'=');
    let ends = |&it: &u8| is_separator(it) || is_sign(it) || it == b'\n';
    let (gap, ahead) = text.split_at(text.iter().position(|&it| !is_separator(it))?);
    let (class, length) = match (ahead.iter().position(ends).unwrap_or(ahead.len()), ahead) {
        (1, [b'#', b'(' | b'{', ..]) => (Open, 2),
        (_, [b'=' | b'-', b'>', ..]) => (Joiner, 2),
        (length @ 1.., _) => (classify(&ahead[..length]), length),
        (_, [b'(' | b'[' | b'{', ..]) => (Open, 1),
        // A full stop may follow a bracket.
        (_, [b')' | b']' | b'}', rest @ ..]) => (Close, 1 + usize::from(rest.starts_with(b"."))),
        (_, [b'\n', ..]) => (LineEnd, 1),
        _ => (Joiner, 1),
    };
    *text = &ahead[length..];
    let text = &ahead[..length];
    Some(Token { class, text, gap })
}

pub(super) fn tokens(mut text: &[u8]) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(16);
    tokens.extend(std::iter::from_fn(|| first(&mut text)));
    tokens
}

fn whole(digits: &[u8]) -> Option<u32> {
    let is_whole = !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    is_whole.then(|| atoi_simd::parse_pos::<u32, true>(digits).unwrap_or(u32::MAX))
}

#[inline(always)]
fn classify(text: &[u8]) -> Class {
    let is_long = (MAX_DIGITS + 1..=100_000).contains(&text.len());
    let is_row = || is_long && text.iter().all(|&it| it <= b'1');
    match whole(text) {
        Some(value) if !is_row() => Number(value),
        _ if text.iter().copied().all(is_cell) => Cells,
        _ => numeral(text).unwrap_or_else(|| symbols(text)),
    }
}

/// The class of a token that has a number in it.
fn numeral(text: &[u8]) -> Option<Class> {
    let mut halves = text.splitn(2, |it| b"-/".contains(it)).map(whole);
    let square = text.strip_prefix(b"Q").filter(|it| it.len() > 1);
    match square.unwrap_or(text) {
        [b'0'..=b'9', ..] if text.contains(&b'.') => match parsed::<f64>(text)? {
            real if real.fract() == 0.0 => Some(Number(real as u32)),
            _ => Some(Other),
        },
        [b'0'..=b'9', ..] => Some(Pair(halves.next()??, halves.next()??)),
        [b'-', digits @ ..] => whole(digits).map(|_| Other),
        // A spreadsheet's errors stand for lost numbers.
        b"#N/A" | [b'#', b'A'..=b'Z', .., b'A'..=b'Z' | b'0', b'!' | b'?'] => Some(Other),
        [b'#', b'1'..=b'9', ..] => whole(&text[1..]).map(|_| Word),
        [file, rank @ ..] if file.is_ascii_alphabetic() && matches!(whole(rank)?, 1..100) => {
            Some(Chess(whole(rank)?, u32::from(file & 31))).filter(|_| rank[0] != b'0')
        }
        _ => None,
    }
}

/// A row has few kinds of symbol, and a word has many.
fn symbols(text: &[u8]) -> Class {
    let mut kinds = Vec::from_iter(String::from_utf8_lossy(text).chars());
    let width = kinds.len();
    kinds.iter_mut().for_each(char::make_ascii_uppercase);
    let is_truth = kinds == ['T', 'R', 'U', 'E'] || kinds == ['F', 'A', 'L', 'S', 'E'];
    kinds.sort_unstable();
    kinds.dedup();
    let is_letter = |it: &&char| it.is_alphabetic() && !is_usual(**it);
    let letters = kinds.iter().filter(is_letter).count();
    let is_few = width == 1 || width > 3 && kinds.len() <= if letters > 1 { 2 } else { 3 };
    let is_symbol = |it: &char| !matches!(it, ..' ' | '2'..='9' | '/' | '`');
    let is_cells = is_few && kinds.iter().all(is_symbol) || kinds.iter().copied().all(is_usual);
    match letters {
        _ if is_cells || is_truth => Cells,
        0 => Other,
        _ => Word,
    }
}
