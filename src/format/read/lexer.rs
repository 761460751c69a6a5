//! From a line of text to tokens. Every character is a part of one, or of a gap, or is refused.

use super::Result;
use super::token::{Gap, Kind, Token, Word};

/// LaTeX's commands that only change how the text looks.
const STYLES: &str = "left right big bigl bigr hline quad qquad displaystyle";

struct Lexer<'a> {
    rest: &'a str,
    /// The character before `rest`.
    last: char,
    line: u64,
    gap: Gap,
    tokens: Vec<Token>,
}

/// The tokens of `text`. If that is a piece of a line, `gap` is carried over to the next piece.
pub(super) fn tokens(text: &str, line: u64, gap: &mut Gap) -> Result<Vec<Token>> {
    let mut lexer = Lexer {
        rest: text,
        last: ' ',
        line,
        gap: *gap,
        tokens: Vec::new(),
    };
    while let Some(first) = lexer.rest.chars().next() {
        lexer.step(first)?;
    }
    *gap = lexer.gap;
    Ok(lexer.tokens)
}

/// Whether the `#` that `text` starts with is a cell, as only cells follow it, or starts a comment.
pub(super) fn is_hash_a_cell(text: &str) -> bool {
    let mut rest = (text.trim_start_matches('#').chars()).take_while(|&c| !"#/%$)]}".contains(c));
    rest.all(|c| is_symbol(c) || " \t\n,;|&\"'01QqXxOo".contains(c))
}

fn is_letter(c: char) -> bool {
    // A byte that is not UTF-8 is most likely a letter of Latin-1.
    (c.is_alphanumeric() && !c.is_ascii_digit()) || c == char::REPLACEMENT_CHARACTER
}

fn is_symbol(c: char) -> bool {
    matches!(c, '.' | '-' | '_' | '*' | '+' | '@')
        || !(c.is_ascii() || is_letter(c) || c.is_control())
}

/// The start of `text` whose characters pass `test`.
fn run(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}

/// The first word of a name such as `totalSolutions`.
fn first_word(name: &str) -> &str {
    let starts_word = |it: &[u8]| {
        it[0].is_ascii_lowercase()
            && it[1].is_ascii_uppercase()
            && it[2..].iter().all(u8::is_ascii_lowercase)
    };
    match name.as_bytes().windows(4).position(starts_word) {
        Some(last) if last > 1 || name.starts_with('n') => &name[..=last],
        _ => name,
    }
}

fn digits(text: &str) -> &str {
    run(text, |c| c.is_ascii_digit())
}

impl Lexer<'_> {
    fn step(&mut self, first: char) -> Result<()> {
        let after = &self.rest[first.len_utf8()..];
        match first {
            '0'..='9' | 'Q' | 'q' | '.' if self.fen() => {}
            '"' | '\'' if self.row_with_blanks(first) => {}
            '"' | '\'' | '`' => self.skip(1, b'"'),
            ' ' | '\t' | ',' | ';' | '|' | '&' => self.skip(1, first as u8),
            '\n' => self.take(1, Kind::LineEnd),
            '(' | '[' | '{' => self.take(1, Kind::Open(first)),
            ')' | ']' | '}' => self.take(1, Kind::Close),
            '0'..='9' => self.number(0),
            '-' if self.is_sign(after) => self.number(1),
            '\\' => self.latex(after),
            // Markdown's bold, around what a table's field holds.
            '*' if self.is_bold(after) => self.advance(2),
            // Scheme's `#t` and `#f`.
            '#' if matches!(run(after, is_letter), "t" | "f") => self.advance(1),
            '#' if is_hash_a_cell(self.rest) => {
                (0..run(self.rest, |c| c == '#').len()).for_each(|_| self.take(1, Kind::Cell('#')));
            }
            '#' => {
                (0..run(self.rest, |c| c == '#').len()).for_each(|_| self.take(1, Kind::Mark('#')))
            }
            // A sad face opens no bracket.
            ':' if after.starts_with("(\n") && self.last == ' ' => self.take(2, Kind::Mark('!')),
            '=' if after.starts_with('>') => self.take(2, Kind::Mark('=')),
            ':' | '=' | '/' | '<' | '>' | '!' | '?' | '%' | '$' | '~' | '^' => {
                self.take(1, Kind::Mark(first));
            }
            _ if is_letter(first) => self.word(),
            _ if is_symbol(first) => self.take(first.len_utf8(), Kind::Cell(first)),
            _ => refuse!(self.line => "it is not plain text, as it holds the character {first:?}; \
                save it as UTF-8"),
        }
        Ok(())
    }

    fn advance(&mut self, length: usize) {
        let (passed, rest) = self.rest.split_at(length);
        (self.last, self.rest) = (passed.chars().next_back().unwrap_or(self.last), rest);
    }

    fn skip(&mut self, length: usize, sign: u8) {
        self.gap = self.gap.then(Gap::of(sign));
        self.advance(length);
    }

    fn take(&mut self, length: usize, kind: Kind) {
        let (gap, line) = (std::mem::take(&mut self.gap), self.line);
        self.tokens.push(Token { kind, gap, line });
        self.advance(length);
    }

    /// A `-` before a digit is a sign, but not in the pair `1-2` or the row `-1--`.
    fn is_sign(&self, after: &str) -> bool {
        let (number, last) = (digits(after), self.last);
        let is_in_row = last == '-' || number == "1" && after[1..].starts_with("--");
        !(number.is_empty() || last.is_alphanumeric() || is_in_row)
    }

    fn is_bold(&self, after: &str) -> bool {
        let Some(after) = after.strip_prefix('*') else {
            return false;
        };
        let opens = self.gap.sign == b'|' && after.starts_with(char::is_alphanumeric);
        opens || self.last.is_alphanumeric() && after.trim_start().starts_with('|')
    }

    /// Takes a number, behind a sign of this length.
    fn number(&mut self, sign: usize) {
        let text = &self.rest[sign..];
        if let Some(length) = figure(text).or_else(|| self.hint(text)) {
            return self.take(sign + length, Kind::Figure);
        }
        let (length, is_in_row) = (digits(text).len(), is_symbol(self.last));
        let value = self.rest[..sign + length].parse().unwrap_or(i128::MAX);
        self.take(sign + length, Kind::Number(value, length.min(255) as u8));
        // What is left of a float, `2.0` or `2.`, or else a full stop.
        let after = &text[length..];
        if after.starts_with(".0") && digits(&after[1..]) == "0" {
            self.advance(2);
        } else if !is_in_row
            && after.starts_with('.')
            && after[1..].starts_with([' ', '\n', ',', ']', '}'])
        {
            self.skip(1, b'.');
        }
    }

    /// The length of what `text` starts with, if it is a prompt's `(4-20):` or `>= 4`, or is `0x0`.
    fn hint(&self, text: &str) -> Option<usize> {
        let range = run(text, |c| c.is_ascii_digit() || c == '-');
        let last = Vec::from_iter(self.tokens.iter().rev().take(2).map(|it| it.kind));
        match last[..] {
            [Kind::Open('('), Kind::Word(_)] if text[range.len()..].starts_with("):") => {
                Some(range.len())
            }
            [Kind::Mark('='), Kind::Mark('<' | '>')] if text[range.len()..].starts_with(')') => {
                Some(range.len())
            }
            [Kind::Open('('), ..] if text.starts_with("0x") => {
                Some(run(text, |c| c.is_ascii_alphanumeric()).len())
            }
            _ => None,
        }
    }

    fn word(&mut self) {
        let word = first_word(run(self.rest, is_letter));
        let rank = digits(&self.rest[word.len()..]);
        let is_alone = !self.last.is_alphanumeric();
        match (word.as_bytes(), rank.parse()) {
            // `b4` or `Qb4`, but not the row `.Q1.`.
            ([file] | [b'Q', file @ b'a'..=b'z'], Ok(number @ 1..=26))
                if is_alone && self.last != '.' && !rank.starts_with('0') =>
            {
                let file = file.to_ascii_lowercase() - b'a' + 1;
                self.take(word.len() + rank.len(), Kind::Square(file, number));
            }
            ([_, _, ..], _) if word.chars().all(|c| "QqXxOo".contains(c)) => {
                word.chars()
                    .for_each(|c| self.take(1, Kind::Cell(c.to_ascii_uppercase())));
            }
            _ => self.take(word.len(), Kind::Word(Word::new(word))),
        }
    }

    /// Takes what follows a backslash.
    fn latex(&mut self, after: &str) {
        let name = run(after, |c| c.is_ascii_alphabetic());
        let length = 1 + name.len();
        match (name, after.chars().next()) {
            ("", Some('\\')) => self.take(2, Kind::RowEnd),
            ("", Some('[' | ']' | '(' | ')')) => self.take(2, Kind::Mark('$')),
            ("", Some(',' | ';' | ':' | '!')) => self.skip(2, b' '),
            ("cdot", _) => self.take(length, Kind::Cell('.')),
            ("times", _) => self.take(length, Kind::Word(Word::new("x"))),
            ("begin" | "end", _) => {
                // The name of the environment, and perhaps the layout of its columns.
                self.advance(length);
                while let Some(inside) = self.rest.strip_prefix('{')
                    && let layout = run(inside, |c| c.is_ascii_alphabetic() || "|* ".contains(c))
                    && inside[layout.len()..].starts_with('}')
                {
                    self.advance(layout.len() + 2);
                }
                self.take(0, Kind::RowEnd);
            }
            _ if STYLES.split(' ').any(|it| it == name) => self.skip(length, b' '),
            _ => self.skip(1, b' '),
        }
    }

    /// Takes a string such as `" Q  "`, whose blanks are its free cells.
    fn row_with_blanks(&mut self, quote: char) -> bool {
        let row = run(&self.rest[1..], |c| matches!(c, ' ' | 'Q' | 'q'));
        let is_row = row.len() > 3 && self.rest[1 + row.len()..].starts_with(quote);
        if is_row {
            self.skip(1, b'"');
            row.chars()
                .for_each(|c| self.take(1, Kind::Cell(if c == ' ' { '.' } else { 'Q' })));
            self.skip(1, b'"');
        }
        is_row
    }

    /// Takes a board in chess's notation, where a number is a run of free cells: `1Q2/3Q/Q3/2Q1`.
    fn fen(&mut self) -> bool {
        let is_fen = |c: char| c.is_ascii_digit() || "Qq./".contains(c);
        if self.last.is_alphanumeric() || is_fen(self.last) {
            return false;
        }
        let board = run(self.rest, is_fen);
        let runs = || board.split(|c: char| !c.is_ascii_digit());
        let is_board = board.matches('/').count() > 1 && !board.contains("//");
        if !is_board || !board.contains(['Q', 'q']) || runs().any(|it| it.len() > 2) {
            return false;
        }
        let end = self.rest.len() - board.len();
        while let Some(first) = self.rest.chars().next().filter(|_| self.rest.len() > end) {
            let free = digits(self.rest);
            match (first, free.parse::<u8>()) {
                ('/', _) => self.skip(1, b'/'),
                (_, Err(_)) => self.take(1, Kind::Cell(first.to_ascii_uppercase())),
                (_, Ok(count)) => {
                    (0..count).for_each(|_| self.take(0, Kind::Cell('.')));
                    self.advance(free.len());
                }
            }
        }
        // The fields about whose move it is.
        let fields = [" w - - 0 1", " b - - 0 1", " w - -", " b - -"];
        let known = fields.into_iter().find(|it| self.rest.starts_with(it));
        self.advance(known.map_or(0, str::len));
        true
    }
}

/// The length of the [`Kind::Figure`] that `text` starts with, if any.
fn figure(text: &str) -> Option<usize> {
    let sign = text[digits(text).len()..].chars().next();
    let sign = sign.filter(|&it| ".:-/".contains(it))?;
    // No figure is longer, and a limit keeps the time linear.
    let start = text
        .get(..text.len().min(64))
        .unwrap_or_else(|| run(text, |c| c.is_ascii()));
    let whole = run(start, |c| c.is_ascii_digit() || c == sign).trim_end_matches(sign);
    let lengths = Vec::from_iter(whole.split(sign).map(str::len));
    let is_figure = match (sign, &lengths[..]) {
        ('.', [_, 1]) => !whole.ends_with('0'),
        ('.', [_, _] | [_, _, _]) => true,
        (':', [1 | 2, 2, 2]) | ('-' | '/', [4, 1 | 2, 1 | 2] | [1 | 2, 1 | 2, 4]) => true,
        _ => false,
    };
    // An exponent, or the fraction of a time's seconds.
    let after = &text[whole.len()..];
    let tail = ["e-", "e+", "e", "."].into_iter().find_map(|mark| {
        let number = digits(after.strip_prefix(mark)?);
        (!number.is_empty()).then_some(mark.len() + number.len())
    });
    is_figure.then_some(whole.len() + tail.unwrap_or(0))
}
