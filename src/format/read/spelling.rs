//! Other spellings of data, and the plain ones that they stand for.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::token::parsed;

/// The sign of a spelling in a line and the parts to replace there, as patterns, and their
/// replacement. A sign must be too peculiar for prose, and for data in any other spelling.
#[rustfmt::skip]
const SPELLINGS: [[&str; 3]; 13] = [
    [r"\x1b\[", r"\x1b\[[\d;]*m", ""],                            // colours for a terminal
    [r"^\s*(\[.\] ?){3,}\s*$", r"\] ?\[|[\[\]]", "|"],            // [ ][Q][ ]
    [r"(None|null), ?.Q\W|\WQ., ?(None|null)", "None|null", "."], // [None, 'Q', None]
    [r"Q_?\d+\W? ?[:=] \d+(, \W?Q|[,\]}]\n)", r"\bQ_?", ""],      // {'Q1': 2, 'Q2': 4}
    [r"^[Nn] ?= ?\d+: \W?\d+(,? \d+){2}", "^. ?=", "n "],         // N=4: 2 4 1 3
    [r"\((NIL |T ){2}", "NIL", "F"],                              // Lisp: (NIL T NIL)
    [r"\(#[tf] #[tf]|#2A\(", "#(2A)?", ""],                       // Lisp: (#f #t), #2A((0 1 0) ...
    [r"(\(\d+|^) \. \d+\)", r" \.", ""],                          // Lisp: (1 . 2)
    [r"^\$VAR\d+ = \[|^%\{\d+ => \d+,", r"^\$VAR\d+ =|^%", ""],   // Perl and Elixir, no comments
    [r"\][a-z]\w*\{", r"(\[\d*\])+[a-z]\w*", ""],                 // Go: []int{2, 4, 1, 3}
    [r"(rray|Map)\(\d+\) [\[{]", r"\w*(rray|Map)\(\d+\)", ""],    // Node: Int8Array(4) [2, 4, ...
    [r"\] => Array", "Array", ""],                                // PHP: [0] => Array
    [r"\w \{ (row|r|x): \d", r" \{", "{"],                        // Rust: Queen { row: 1, col: 2 }
];

static ANY_SIGN: LazyLock<Regex> = LazyLock::new(|| ascii(&SPELLINGS.map(|it| it[0]).join("|")));
static SIGNS: LazyLock<[Regex; 13]> = LazyLock::new(|| SPELLINGS.map(|it| ascii(it[0])));
static PARTS: LazyLock<[Regex; 13]> = LazyLock::new(|| SPELLINGS.map(|it| ascii(it[1])));

/// `text` in its plain spelling.
pub(super) fn respelt(text: &[u8]) -> Cow<'_, [u8]> {
    let (is_plain, mut text) = (!ANY_SIGN.is_match(text), Cow::from(text));
    for (at, [.., plain]) in SPELLINGS.iter().enumerate() {
        if !is_plain && SIGNS[at].is_match(&text) {
            text = Cow::Owned(PARTS[at].replace_all(&text, plain.as_bytes()).into());
        }
    }
    // Among words, a few commas may group the digits of a number: `14,200 solutions`.
    let commas = text.iter().filter(|&&it| it == b',').count();
    let has_brackets = || text.iter().any(|it| b"[({".contains(it));
    if !(1..5).contains(&commas) || !text.iter().any(u8::is_ascii_lowercase) || has_brackets() {
        return text;
    }
    let digits = |at: usize| text[at..].iter().take_while(|it| it.is_ascii_digit());
    let groups = |at: usize| at > 0 && digits(at - 1).count() == 1 && digits(at + 1).count() == 3;
    let kept = (0..text.len()).filter(|&at| text[at] != b',' || !groups(at));
    kept.map(|at| text[at]).collect()
}

fn ascii(pattern: &str) -> Regex {
    Regex::new(&format!("(?-u){pattern}")).expect("the pattern is well formed")
}

/// The rows of a board in chess's notation, where digits are runs of free cells: `1Q2/3Q/Q3/2Q1`.
pub(super) fn from_fen(text: &[u8]) -> Option<Vec<u8>> {
    let mut rows = (text.contains(&b'/') && text.contains(&b'Q')).then(Vec::new)?;
    for run in text.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match run {
            b"Q" | b"." => rows.push(run[0]),
            b"/" => rows.push(b'\n'),
            _ => rows.extend(b".".repeat(parsed::<u8>(run)?.into())),
        }
    }
    Some([&rows[..], b"\n"].concat())
}
