//! What a line of words says, and whether it is safe to skip.

use std::collections::BTreeSet;
use std::mem::discriminant;

use regex::bytes::regex;

use super::token::{Class::*, Token, parsed};

/// Words for the effort of a search, whose figures are no solutions and no totals.
pub(super) const WORK: &str = "time elapsed nodes steps calls depth level conflicts backtracks \
    iterations tried checked tested visited";
pub(super) const CRASHES: &str = "segmentation traceback exception panicked aborted killed error";
/// Words that introduce a board on the way to a solution.
pub(super) const STATES: &str = "initial partial trying step iteration generation";
/// What programs print for a column that was never set.
const UNSET: &str = "undefined nan null nil none";
pub(super) const ANSWERS: &str = "solutions layouts placements arrangements configurations ways \
    boards models answers results";
/// The only words that may stand beside `total` or `count` if the line names no answers.
const FILLERS: &str = "total count number solution of the is found for n size queens x";
/// Phrases that say there is no solution. `t exist` is what is left of `doesn't exist`.
const DENIALS: &str = "no solution,no valid,not exist,t exist,not possible,impossible,unsat,\
    infeasible,unsolvable";

/// What an answer says about all solutions of a board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Claim {
    /// `NONE` or `-1`.
    None,
    NoneInWords,
    /// `None` or `false.`, which Python and Prolog also print after their last solution.
    NoResult,
    EmptyList,
    /// A number alone.
    Total(u128),
    /// A number of solutions in words or in a table, perhaps with its n.
    Count(u128, Option<u32>),
    /// `Case 1: 92`.
    Case(u32, u128),
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// What `text` claims about the solutions.
pub(super) fn claim(text: &[u8]) -> Option<Claim> {
    let text = String::from_utf8_lossy(text).to_lowercase();
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '.' && it != '+');
    let words = words.map(|it| it.trim_matches('.'));
    let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
    let sentence = format!(" {}", words.join(" "));
    let says = |phrase| sentence.contains(&format!(" {phrase}"));
    let has = |list, most| words.iter().take(most).any(|it| is_among(it, list));
    if DENIALS.split(',').any(says) && !has(WORK, 2) {
        return Some(Claim::NoneInWords);
    } else if is_among(&sentence[1..], "false no none") {
        return Some(Claim::NoResult);
    } else if let ["case", case, count] = words[..] {
        return Some(Claim::Case(case.parse().ok()?, count.parse().ok()?));
    }
    // A total is the one number that is neither n nor a time, where the words say that it is.
    let word = |at: usize| words.get(at).copied().unwrap_or("");
    let (mut size, mut counts) = (None, Vec::new());
    for (at, text) in words.iter().enumerate() {
        let (before, after) = (word(at.wrapping_sub(1)), word(at + 1));
        let is_size = is_among(before, "n size x") || is_among(after, "queens queen x");
        match text.parse::<u128>() {
            Ok(n) if is_size && !is_among(after, ANSWERS) => size = n.try_into().ok(),
            Ok(count) if !is_among(after, "s ms sec seconds") => counts.push((count, at)),
            _ => {}
        }
    }
    let [(count, at)] = counts.try_into().ok()?;
    let is_filler = |it: &&str| is_among(it, FILLERS) || it.starts_with(char::is_numeric);
    let is_bare = has("total count", usize::MAX) && words.iter().all(is_filler);
    let is_named = has(ANSWERS, usize::MAX) || word(at + 1) == "solution";
    let is_part = has(WORK, at + 3) || has("first last partial invalid per", at + 3);
    (is_bare || is_named && !is_part).then_some(Claim::Count(count, size))
}

/// Whether the line has the shape of an answer anywhere, whatever words stand around it.
pub(super) fn could_hold_an_answer(tokens: &[Token]) -> bool {
    // An answer has a part for each queen, so it repeats: `a1 b2 c3`, or `row 1 col 2 row 2 ...`.
    let is_alike = |(a, b): (&Token, &Token)| match a.class {
        Word => b.class == Word && a.text[0] == b.text[0] && a.text.len() == b.text.len(),
        class => discriminant(&class) == discriminant(&b.class),
    };
    let is_value = |it: &Token| it.text.iter().any(u8::is_ascii_digit) || it.is(UNSET);
    let repeats = |run: &[Token], period: usize| {
        let varies = |it: &Token| is_value(it) || it.is_datum() && it.text != run[0].text;
        let is_periodic = run.iter().zip(&run[period..]).all(is_alike);
        is_periodic && run[0].class != Joiner && run.iter().any(varies)
    };
    // `.Q..` and `2-4-1-3`.
    let is_packed = |it: &Token| match it.class {
        Cells => it.text.len() > 3 && it.text.iter().any(|it| b"QX".contains(it)),
        _ => regex!(r"(?-u)^\d\d?(\D\d\d?){3,}$").is_match(it.text),
    };
    let count = |test: fn(&&Token) -> bool| tokens.iter().filter(test).count();
    let figures = count(|it| matches!(it.class, Number(..1000) | Chess(..)) || it.is("-1"));
    // `2 4 None 3`, but not the time `10:30:00`; and `[None, None, None, None]`.
    figures > (count(|it| it.class == Word) + count(|it| it.class == Joiner)).max(2)
        || count(|it| it.class == Open) > 0 && count(|it| it.gap.contains(&b',')) > 2
        || (1..=6).any(|period| (tokens.windows((3 * period).max(4))).any(|it| repeats(it, period)))
        || tokens.iter().any(is_packed)
}

/// Whether the line gives -1 for a queen or a case, as `2: -1` and `Point(x=2, y=-1)` do.
pub(super) fn has_unset_value(tokens: &[Token]) -> bool {
    let is_word = |it: &&Token| it.class == Word && !it.is("row col column");
    let has_both = tokens.iter().any(|it| it.is("-1")) && tokens.iter().any(Token::is_number);
    has_both && tokens.iter().filter(is_word).count() < 2
}

/// Whether the line seems to place one queen, as `Row 1: column 2` and `Q1 = 2` do.
pub(super) fn places_a_queen(tokens: &[Token]) -> bool {
    let is_named = |it: &Token| it.is("queen row col column q") || matches!(it.class, Chess(..));
    let has_number = |it: &&Token| it.is_number() || matches!(it.class, Chess(..));
    let is_title = tokens.iter().any(|it| it.is("n x"));
    !is_title && tokens.iter().take(2).any(is_named) && tokens.iter().filter(has_number).count() > 1
}

/// Whether the line heads columns, as `a b c`, `q1,q2,q3` and `[,1] [,2]` do, or is `8 x 8`.
pub(super) fn is_caption(tokens: &[Token]) -> bool {
    let text = Vec::from_iter(tokens.iter().flat_map(|it| it.text).copied());
    let text = String::from_utf8_lossy(text.trim_ascii()).to_lowercase();
    let is_size = |(a, b): (&str, &str)| a == b && parsed::<u32>(a.as_bytes()).is_some();
    let letters = BTreeSet::from_iter(text.chars().filter(char::is_ascii_alphabetic)).len();
    let is_letters = letters == text.len() && tokens.len() == letters + 1;
    let has_size = text == "nxn" || text.split_once(['x', '\u{d7}']).is_some_and(is_size);
    let is_numbered = regex!("^[qx][01][qx][12]([qx][0-9]+)+$").is_match(text.as_bytes());
    let is_variables = is_numbered && !tokens.iter().any(Token::is_number);
    is_letters || has_size || is_variables || text.starts_with("[1][2]")
}
