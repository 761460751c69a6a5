//! What one line is: data, perhaps between a label and a comment; a border; or prose.

use std::collections::VecDeque;

use regex::bytes::regex;

use super::items::{Item, Kind};
use super::label::{data_range, holds_data, names_size, uncommented};
use super::list::{EMPTY, Lists};
use super::prose::{CRASHES, Claim, STATES, claim, could_hold_an_answer};
use super::prose::{has_unset_value, is_caption, places_a_queen};
use super::spelling::{from_fen, respelt};
use super::token::{self, Class::*, Token};
use super::{NOT_DATA, ReadErrorKind, Reading, Result};
use crate::wording::quoted;

const AMONG_WORDS: &str = "seems to hold an answer among words; drop them, or end a label with :";

#[derive(Default)]
pub(super) struct Lines {
    pub lists: Lists,
    /// The place in the queue for the first item of this line.
    pub first: usize,
    pub reading: Reading,
    /// Only answers make claims, such as a total in words.
    pub is_answer: bool,
    pub has_data: bool,
    /// The line and the quoted start of each title that no item has been taken after.
    pub titles: VecDeque<(u64, String)>,
    /// Whether a heading with a number, or an empty line, has come since this was last cleared.
    pub has_heading: bool,
    pub has_empty_line: bool,
    /// Whether the last words since an item have introduced one of the [`STATES`] of a search.
    pub is_state: bool,
    /// Whether the first line was a SAT solver's comment, which starts with `c`.
    is_sat_log: bool,
}

impl Lines {
    /// Reads a line, or a piece of a long one, and says whether it ends in a comment.
    pub fn read(&mut self, text: &[u8]) -> Result<bool> {
        let (line, is_busy) = (self.lists.line, self.lists.is_busy());
        if self.read_plain(text, is_busy)? {
            return Ok(false);
        }
        let is_log = text == b"c\n" || text.starts_with(b"c ") && !text.contains(&b'Q');
        self.is_sat_log |= line == 1 && is_log;
        let text = respelt(text);
        let (mut data, comment) = uncommented(&text);
        let is_none = data.len() == 2 && data[0].is("none") && data[0].text != b"None";
        let hides_data = data.len() == 1 && could_hold_an_answer(&token::tokens(comment));
        match text.trim_ascii() {
            _ if is_log && self.is_sat_log => return Ok(true),
            _ if is_busy => self.lists.feed(&data)?,
            b"---" => self.lists.emit(Kind::Break)?,
            b"-1" if self.is_answer => self.lists.emit(Kind::Claim(Claim::None))?,
            _ if is_none => self.lists.emit(Kind::Claim(Claim::None))?,
            _ if hides_data => self.reading.skip(line),
            _ if is_rule(text[..text.len() - comment.len()].trim_ascii()) => {}
            text => self.interpret(text, &mut data)?,
        }
        Ok(!comment.is_empty())
    }

    /// Tries the line as data, and if that fails as prose.
    fn interpret(&mut self, text: &[u8], tokens: &mut [Token]) -> Result<()> {
        // A 1 among empty fields is a queen, not a list of one.
        let empty = |it: &Token| it.blanks().0 + it.blanks().1;
        if matches!(tokens, [one, end] if one.text == b"1" && empty(one) + empty(end) > 2) {
            tokens[0].class = Cells;
        }
        let (range, line) = (data_range(tokens), self.lists.line);
        let (label, data) = (&tokens[..range.start], &tokens[range.clone()]);
        let is_bare = data.len() == tokens.len() && data.first().is_none_or(|it| it.class != Word);
        let heads = regex!(r"(?i-u)^(\[,1\]|n x n$|(\W*[qx]\d+\b){3})");
        let is_data = !heads.is_match(text) && (is_bare || holds_data(tokens, range, line));
        // Without its `v`, a line of a SAT model shows what it is by its first literals.
        self.lists.is_model = regex!("^(v |-1 2 -3|-1 -2 |1 -2 -3)").is_match(text);
        let read = match data.first().and_then(|it| from_fen(it.text)) {
            Some(_) => {
                let boards = Vec::from_iter(data.iter().filter_map(|it| from_fen(it.text)));
                self.reading.form("FEN");
                self.lists.feed(&token::tokens(&boards.concat()))
            }
            None if is_data => self.lists.feed(data),
            None => Err(ReadErrorKind::Invalid.at(line, format!("{} is {NOT_DATA}", quoted(text)))),
        };
        match (read, self.lists.queue.get_mut(self.first)) {
            (Err(error), _) if is_bare && error.kind() != ReadErrorKind::Invalid => Err(error)?,
            (Err(_), _) if is_prose(tokens) => self.prose(text, tokens)?,
            (Ok(()), Some(item)) if is_bare && may_be_border(item, self.is_answer) => {
                item.kind = Kind::Border;
            }
            (Ok(()), Some(item)) => {
                item.has_heading = label.iter().flat_map(|it| it.text).any(u8::is_ascii_digit);
                item.is_labelled = !label.is_empty() && (!item.is_lone() || names_size(label));
                item.is_indexed = label.first().is_some_and(|it| it.class == Open);
                let names = |words| label.iter().any(|it| it.is(words));
                self.is_state = label.first().map_or(self.is_state, |it| it.is(STATES));
                item.named_axes = ["row rows", "col cols column columns"].map(names);
            }
            (other, _) => other?,
        }
        Ok(())
    }

    /// Skips the line if that is safe, or takes its claim.
    fn prose(&mut self, text: &[u8], tokens: &[Token]) -> Result<()> {
        self.lists.reset(self.first);
        let (line, is_late) = (self.lists.line, self.is_answer && self.has_data);
        let doubt = match claim(text).filter(|_| self.is_answer) {
            _ if text.iter().any(|&it| it < b' ' && it != b'\t') => "is not plain text",
            _ if is_caption(tokens) => "",
            _ if could_hold_an_answer(tokens) => AMONG_WORDS,
            _ if self.is_answer && has_unset_value(tokens) => "has -1 for a column or a count",
            Some(claim) => return self.lists.emit(Kind::Claim(claim)),
            _ if places_a_queen(tokens) => "seems to place a queen; print just its row and column",
            _ if is_late && tokens.iter().any(|it| it.is(CRASHES)) => "seems to report a crash",
            _ => "",
        };
        refuse!(line, if !doubt.is_empty() => "{} {doubt}", quoted(text));
        self.reading.skip(line);
        self.has_heading |= text.iter().any(u8::is_ascii_digit) && !is_caption(tokens);
        // A heading, unlike a title, may stand anywhere.
        let is_numbered = tokens.len() == 3 && tokens[0].is("solution case board");
        let is_title = !is_numbered && !text.ends_with(b":");
        self.is_state = tokens[0].is(STATES) && (tokens.len() <= 3 || !is_title);
        self.titles.extend(is_title.then(|| (line, quoted(text))));
        Ok(())
    }
}

/// Whether `text` is a line such as `+---+` or `=====`, which no row looks like.
pub(super) fn is_rule(text: &[u8]) -> bool {
    regex!(r#"^[-_ \t,;|"]*[=+~:`][-=+~:`_ \t,;|"]*$"#).is_match(text)
}

/// Whether `row` could be decoration: `----`, an answer's `****`, or `# ----`.
fn may_be_border(row: &Item, is_answer: bool) -> bool {
    let has_only = |signs: &str| (row.cells.iter()).all(|&it| it == EMPTY || signs.contains(it));
    match &row.cells[..] {
        _ if row.kind != Kind::Row => false,
        _ if has_only("-_") => true,
        cells if has_only("*") || has_only("#") => is_answer && cells.len() > 1,
        cells => cells[0] == '#' && !cells.iter().any(|&it| ".Q*X".contains(it)),
    }
}

/// Whether a line that is not data is prose, and not data with a mistake.
fn is_prose(tokens: &[Token]) -> bool {
    let is_wordy = |it: &Token| matches!(it.class, Word | Joiner) || it.is("true false");
    tokens.iter().any(|it| is_wordy(it) || it.text[0] < b'\t') || is_caption(tokens)
}
