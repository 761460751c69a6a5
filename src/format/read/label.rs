//! Which part of a line is data, and which a label before it, or a remark or a comment after it.

use std::ops::Range;

use regex::bytes::regex;

use super::prose::{ANSWERS, WORK, could_hold_an_answer};
use super::token::{Class::*, Token, parsed, tokens};

/// Where a comment starts that has another mark than `#`, or else the length of `text`.
pub(super) fn comment_start(text: &[u8]) -> usize {
    let marks = || regex!(r"(?-u)%|\$|//|^\s*(-- [a-zA-PR-Z]|; [A-z][a-z]|/\*.*\*/\s*$)");
    // Every mark has one of these bytes, which are much quicker to look for.
    let is_clear = super::plain::all(text, |it| !matches!(it, b'%' | b'$' | b'/' | b'-' | b';'));
    let mark = (!is_clear).then(|| marks().find(text)).flatten();
    mark.map_or(text.len(), |mark| mark.start())
}

/// The tokens of `text` before any comment, and the comment.
pub(super) fn uncommented(text: &[u8]) -> (Vec<Token<'_>>, &[u8]) {
    let mut cut = comment_start(text);
    let mut data = tokens(&text[..cut]);
    let length = |it: &Token| it.gap.len() + it.text.len();
    if let Some(mark) = hash_comment(&data) {
        cut = data[..mark].iter().map(length).sum::<usize>() + data[mark].gap.len();
        data.truncate(mark);
    }
    if cut < text.len() {
        // Blank cells may stand between the last token and the comment.
        let end = data.iter().map(length).reduce(|a, b| a + b).unwrap_or(cut);
        let (class, text, gap) = (LineEnd, b"\n", &text[end..cut]);
        data.push(Token { class, text, gap });
    }
    (data, &text[cut..])
}

/// The token that starts a comment. `#` is a cell too, so it is the last before what no row holds.
fn hash_comment(tokens: &[Token]) -> Option<usize> {
    let is_spaced = |at: usize| at == 0 || matches!(tokens[at].gap, [.., b' ' | b'\t']);
    let is_mark = |&at: &usize| match (tokens[at].text, tokens[at].class) {
        // Before data, `#1` is a serial number.
        ([b'#', b'0'..=b'9', ..], _) => at > 0 && tokens[..at].iter().all(Token::is_datum),
        ([b'#', b'A'..=b'Z', ..], Other) | (_, Open) => false,
        (text, _) => text[0] == b'#' && is_spaced(at),
    };
    let is_alone = |it: &Token| tokens.iter().filter(|other| other.text == it.text).count() < 2;
    let is_foreign = |it: &Token| match (it.class, it.text) {
        (Number(value), _) => value > 1 && it.class != tokens[0].class,
        (Cells, [symbol]) => symbol.is_ascii_alphabetic() && !it.is("q x") && is_alone(it),
        (class, _) => !matches!(class, Cells | Close | LineEnd),
    };
    let (before, after) = tokens.split_at((0..tokens.len()).find(is_mark)?);
    let is_list = before.iter().all(Token::is_number) && before.iter().any(is_foreign);
    let rest = after.iter().filter(|it| it.class != LineEnd);
    if is_list || rest.map(|it| it.text).eq([b"#", b"1"]) {
        return Some(before.len());
    }
    let last = (0..=before.len() + after.iter().position(is_foreign)?).rfind(is_mark)?;
    let is_hashes = |it: &Token| it.text.iter().chain(it.gap).all(|it| b"# \t".contains(it));
    let is_banner = tokens[..last].iter().all(is_hashes);
    Some(if is_banner { 0 } else { last })
}

/// A label is words and then `:` or `=`, words before a bracket, or a serial number as in `1:`,
/// `1.`, `1)` and `[1]`. A remark is words after a bracket.
pub(super) fn data_range(tokens: &[Token]) -> Range<usize> {
    let class = |at: usize| tokens.get(at).map_or(LineEnd, |it| it.class);
    let has_stop = |at: usize| tokens[at].is_number() && tokens[at].text.ends_with(b".");
    let mut start = match (class(0), class(1), class(2), class(3)) {
        (Number(_), Joiner, Number(_), LineEnd) | (_, LineEnd, ..) => 0,
        (Number(_), Joiner, ..) if class(4) != Joiner => 2,
        (Number(_), Close, ..) => 2,
        (Number(_), second, ..) => usize::from(second == Open || has_stop(0) && !has_stop(1)),
        (Open, Number(_), Close, Number(_) | Cells | Chess(..)) => 3,
        (Open, Number(_), Close, Open) if matches!(class(5), Number(_)) => 3,
        _ => 0,
    };
    let (mut depth, mut is_named, mut end) = (0, false, None);
    for (at, token) in tokens.iter().enumerate().skip(start) {
        match (token.class, depth) {
            (Joiner, 0) if is_named => (start, end, is_named) = (at + 1, None, false),
            (Open, 0) if is_named && end.is_none() => {
                (start, depth) = (at - usize::from(token.gap.is_empty()), 1);
            }
            (Open, _) => depth += 1,
            (Close, _) => (depth, end) = (depth - 1, Some(at + 1)),
            (class, 0) => is_named |= class == Word || char::from(token.text[0]).is_alphabetic(),
            _ => {}
        }
    }
    let has_remark = |&end: &usize| depth == 0 && tokens[end..].iter().any(|it| it.class == Word);
    start..end.filter(has_remark).unwrap_or(tokens.len())
}

/// Whether the tokens in `range` are more than a figure in a sentence, and the rest harmless.
pub(super) fn holds_data(tokens: &[Token], range: Range<usize>, line: u64) -> bool {
    let (label, remark, data) = (&tokens[..range.start], &tokens[range.end..], &tokens[range]);
    let count = |class| data.iter().filter(|it| it.class == class).count();
    let has_colon = label.last().is_some_and(|it| it.class == Joiner);
    let is_data = match (data.iter().filter(|it| it.is_datum()).count(), data) {
        (1, [number, _]) if number.is_number() && has_colon => {
            // Digits after `Solution:` are columns, unless few enough to count the solutions.
            let is_digits = number.text.len() > 3 && parsed(number.text) > Some(line);
            names_size(label) || label[0].is("solution") && (label[1].is_number() || is_digits)
        }
        (0 | 1, _) if could_hold_an_answer(data) => true,
        (0 | 1, _) => count(Open) > usize::from(!has_colon) * count(Close),
        (2, _) => (has_colon || label.is_empty()) && count(Joiner) + count(Cells) == 0,
        _ => true,
    };
    let is_statistic = label.iter().take(2).any(|it| it.is(WORK));
    is_data && !is_statistic && !could_hold_an_answer(label) && !could_hold_an_answer(remark)
}

/// Whether the label is `n =`, `Size of the board:` or the like.
pub(super) fn names_size(label: &[Token]) -> bool {
    let is_start = |it: &Token| it.is("n size n-queens");
    let is_other = |it: &Token| it.is_number() || it.is(ANSWERS);
    label.first().is_some_and(is_start) && !label.iter().any(is_other)
}
