//! Finding the data in a stretch: the tokens between two brackets, or from one to a line's end.

use std::ops::Range;

use super::ReadErrorKind::TooLarge;
use super::part::{Body, Setting};
use super::row;
use super::token::{Gap, Kind, Token, pieces};

pub(super) struct Stretch<'a> {
    pub tokens: &'a [Token],
    /// The gap behind the last token.
    pub end: Gap,
    /// Whether it is inside a bracket, and whether it is all that the bracket holds.
    pub is_inside: bool,
    pub fills_bracket: bool,
    /// Whether that bracket is LaTeX's `\boxed{}`, which is no list.
    pub is_box: bool,
    /// Whether another bracket stands before or behind it on its line.
    pub follows_bracket: bool,
    pub precedes_bracket: bool,
    /// Whether words stand before it on its line.
    pub follows_words: bool,
    pub size: Option<u32>,
}

/// Some tokens that are data. All others are words.
pub(super) struct Data {
    pub tokens: Range<usize>,
    /// What they make, each with its line.
    pub bodies: Vec<(Body, u64)>,
    pub is_in_prose: bool,
    /// Whether they are the entries of a dictionary, so that even one does not fill its bracket.
    pub is_dictionary: bool,
}

impl Data {
    fn new(tokens: Range<usize>, bodies: impl IntoIterator<Item = (Body, u64)>) -> Self {
        Self {
            tokens,
            bodies: bodies.into_iter().collect(),
            is_in_prose: false,
            is_dictionary: false,
        }
    }
}

/// What the `words` before a part make of it.
pub(super) fn setting(words: &[Token]) -> Setting {
    match words.iter().rfind(|it| it.is_word() && !it.is("and or")) {
        Some(word) if word.is(super::spelling::ROWS) => Setting::Rows,
        Some(word) if word.is(super::spelling::COLUMNS) => Setting::Columns,
        Some(_) => Setting::Labelled,
        None if words
            .iter()
            .all(|it| matches!(it.kind, Kind::Open(_) | Kind::Close)) =>
        {
            Setting::Bare
        }
        None => Setting::Decorated,
    }
}

fn is_value(token: &Token) -> bool {
    matches!(
        token.kind,
        Kind::Number(..) | Kind::Square(..) | Kind::Pair(..)
    ) || token.cell().is_some()
}

/// Whether it is a sign that may as well be a bullet, an emphasis or a full stop.
fn is_sign(token: &Token) -> bool {
    matches!(token.kind, Kind::Cell(symbol) if !symbol.is_alphabetic())
}

/// The stretches of `range` whose tokens all pass `test`.
fn runs(tokens: &[Token], range: Range<usize>, test: fn(&Token) -> bool) -> Vec<Range<usize>> {
    let (mut runs, mut start) = (Vec::new(), range.start);
    for run in tokens[range].split(|it| !test(it)) {
        runs.extend((!run.is_empty()).then_some(start..start + run.len()));
        start += run.len() + 1;
    }
    runs
}

/// The pairs of `tokens`, if they are all a number, a sign that passes `joins`, and a number.
fn joined_pairs(tokens: &[Token], joins: fn(&Token) -> bool) -> Option<Vec<(Body, u64)>> {
    let pair = |tokens: &[Token]| match tokens {
        [row, sign, column] if joins(sign) => {
            Some((Body::Pair(row.number()?, column.number()?), row.line))
        }
        _ => None,
    };
    tokens.chunks(3).map(pair).collect()
}

fn integers(tokens: &[Token], body: fn(Vec<i32>) -> Body) -> Body {
    let numbers = tokens.iter().filter_map(Token::number);
    match numbers
        .map(|it| i32::try_from(it).map_err(|_| it))
        .collect()
    {
        Ok(numbers) => body(numbers),
        Err(number) => {
            Body::Unreadable(TooLarge.at(tokens[0].line, format!("{number} is off any board")))
        }
    }
}

impl Stretch<'_> {
    /// The data in it, in order.
    pub fn data(&self) -> Vec<Data> {
        if let Some(data) = self
            .literals()
            .or_else(|| self.dictionary())
            .or_else(|| self.prolog_pairs())
        {
            return vec![data];
        }
        let is_no_mark = |it: &Token| !matches!(it.kind, Kind::Mark(_));
        let mut found = Vec::new();
        for clause in runs(self.tokens, 0..self.tokens.len(), is_no_mark) {
            let lists = runs(self.tokens, clause.clone(), is_value).into_iter();
            let lists = Vec::from_iter(lists.filter_map(|run| self.numbers(run)));
            // Zeros and ones beside other symbols are cells, and not a list.
            let tokens = &self.tokens[clause.clone()];
            let is_bit = |it: &Token| it.number().is_none_or(|it| (0..2).contains(&it));
            let is_bits = tokens.len() > 3
                && tokens.iter().all(is_bit)
                && tokens.iter().any(|it| it.number().is_none());
            let is_lone = |it: &Data| matches!(it.bodies[..], [(Body::Number(..), _)]);
            match (is_bits || lists.iter().all(is_lone))
                .then(|| self.rows(clause))
                .flatten()
            {
                Some(rows) => found.push(rows),
                None => found.extend(lists),
            }
        }
        found
    }

    /// `v 1 -2 -3`.
    fn literals(&self) -> Option<Data> {
        let (first, rest) = self.tokens.split_first()?;
        let is_literals =
            first.is("v") && !rest.is_empty() && rest.iter().all(|it| it.number().is_some());
        is_literals.then(|| {
            Data::new(
                0..self.tokens.len(),
                [(integers(rest, Body::Literals), first.line)],
            )
        })
    }

    /// `1: 2, 2: 4`. Behind a label, one such pair is the label's number and a number alone.
    fn dictionary(&self) -> Option<Data> {
        let entries = self.tokens.rchunks_exact(3);
        let count = entries
            .take_while(|it| joined_pairs(it, Token::is_colon).is_some())
            .count();
        let start = self.tokens.len() - 3 * count;
        let is_set_off = start == 0 || count > 1 && self.tokens[start - 1].is_colon();
        let pairs = joined_pairs(&self.tokens[start..], Token::is_colon)
            .filter(|_| count > 0 && is_set_off)?;
        Some(Data {
            is_dictionary: true,
            ..Data::new(start..self.tokens.len(), pairs)
        })
    }

    /// `[1/2, 2/4, 3/1, 4/3]`.
    fn prolog_pairs(&self) -> Option<Data> {
        let pairs = joined_pairs(self.tokens, |it| it.kind == Kind::Mark('/'))?;
        (self.fills_bracket && pairs.len() > 2).then(|| Data::new(0..self.tokens.len(), pairs))
    }

    /// The numbers or the squares that make up `run`, but for any signs around them.
    fn numbers(&self, run: Range<usize>) -> Option<Data> {
        let all = self.tokens;
        let mut start = run.clone().find(|&at| !is_sign(&all[at]))?;
        let end = run.rev().find(|&at| !is_sign(&all[at]))? + 1;
        let is_hyphen = |it: &Token| matches!(it.kind, Kind::Cell('-' | '.'));
        let joined = joined_pairs(&all[start..end], is_hyphen);
        if joined.is_none() {
            // Any other sign among them ends a label, as in `1 - 2 4 1 3`.
            start = (start..end)
                .rfind(|&at| is_sign(&all[at]))
                .map_or(start, |at| at + 1);
        }
        let (before, tokens, after) = (&all[..start], &all[start..end], &all[end..]);
        let is_close =
            |it: &Token, gap: Gap| gap.is_slight() && (it.is_word() || it.kind == Kind::Figure);
        let is_in_prose = before
            .last()
            .is_some_and(|it| is_close(it, tokens[0].gap) && !it.is("is are"))
            || after.first().is_some_and(|it| is_close(it, it.gap));
        let is_named = matches!(tokens[0].kind, Kind::Pair(..));
        let is_all = after.is_empty() && before.last().is_none_or(Token::is_colon);
        if !is_named
            && (self.is_inside && !is_all
                || is_in_prose && tokens.iter().filter(|it| !is_sign(it)).count() < 3)
        {
            return None;
        }
        let bodies = match (joined, tokens) {
            (Some(pairs), _) => pairs,
            (_, [number]) if number.number().is_some() => {
                vec![(self.lone_number(number, before, after)?, number.line)]
            }
            _ if tokens.iter().all(|it| it.number().is_some()) => self.lists(tokens)?,
            _ => squares(tokens)?,
        };
        Some(Data {
            is_in_prose,
            ..Data::new(start..end, bodies)
        })
    }

    /// A number with no other beside it is data only if it is not a label's, or a statistic.
    fn lone_number(&self, number: &Token, before: &[Token], after: &[Token]) -> Option<Body> {
        let (value, digits) = (number.number()?, number.digits()?);
        let is_sign = |it: &Token| matches!(it.kind, Kind::Cell(_) | Kind::Mark(_));
        let has_words = |tokens: &[Token]| !tokens.iter().all(is_sign);
        let comment = after
            .iter()
            .position(|it| matches!(it.kind, Kind::Mark('#' | '/' | '%')));
        let goes_on = after.first().is_some_and(Token::is_colon) && after.len() > 1;
        let is_label = goes_on || self.precedes_bracket && !(before.is_empty() && after.is_empty());
        let is_set_off = match before {
            // `Case 1: 92`.
            [.., number, colon] if colon.is_colon() && number.number().is_some() => true,
            // `Solution: 2413`.
            [.., word, colon] if colon.is_colon() && word.is("solution answer") => {
                digits > 3 && self.size == Some(digits.into())
            }
            _ => !has_words(before) && !self.follows_words,
        };
        if self.fills_bracket && before.is_empty() {
            return Some(if self.is_box {
                Body::Number(value, digits)
            } else {
                integers(self.tokens, Body::List)
            });
        }
        let is_alone =
            is_set_off && !is_label && !has_words(&after[..comment.unwrap_or(after.len())]);
        is_alone.then_some(Body::Number(value, digits))
    }

    /// One list, or several if a second kind of gap parts them.
    fn lists(&self, tokens: &[Token]) -> Option<Vec<(Body, u64)>> {
        let gaps = Vec::from_iter(tokens.iter().map(|it| it.gap));
        if gaps[1..]
            .iter()
            .any(|it| it.separators() > 1 && it.sign != b'\t')
        {
            return None;
        }
        let packed = |it: &Token| match it.kind {
            Kind::Number(value, digits @ 3..) if it.digits() == tokens[0].digits() => {
                Some((Body::Number(value, digits), it.line))
            }
            _ => None,
        };
        // No list of columns lacks small numbers, so these are rows or solutions without spaces.
        if let Some(packed) = tokens.iter().map(packed).collect::<Option<Vec<_>>>()
            && (tokens.len() > 2 || self.size == tokens[0].digits().map(u32::from))
        {
            return Some(packed);
        }
        let list = |tokens: &[Token]| match tokens {
            [a, b] => Some((Body::Pair(a.number()?, b.number()?), a.line)),
            _ => Some((integers(tokens, Body::List), tokens[0].line)),
        };
        tokens
            .chunks(pieces(&gaps).unwrap_or(tokens.len()))
            .map(list)
            .collect()
    }

    /// The rows of a grid that `clause` is, unless it is more likely words or an ornament.
    fn rows(&self, mut clause: Range<usize>) -> Option<Data> {
        clause.start += usize::from(self.tokens[clause.start].is("row") && clause.len() > 4);
        let (before, tokens) = (&self.tokens[..clause.start], &self.tokens[clause.clone()]);
        let end = self.tokens.get(clause.end).map_or(self.end, |it| it.gap);
        let rows = row::rows(tokens, end)?;
        let top = &rows[0].0;
        let is_even = tokens[1..].iter().all(|it| it.gap.sign == top.spacing);
        if top.is_caption(tokens.len()) || !is_even && top.is_ornament() {
            return None;
        }
        // The shorter and the plainer a row is, the less may stand beside it.
        let is_quoting = |it: &Token| matches!(it.kind, Kind::Mark('>' | '$'));
        let is_first = before.iter().all(is_quoting) && !self.follows_bracket;
        let is_last = clause.end == self.tokens.len() && !self.precedes_bracket;
        let is_alone = is_first && is_last;
        let is_row = match top.cells[..] {
            ['Q'] => is_alone || is_last && before.last().is_some_and(Token::is_colon),
            [symbol] if self.is_inside => is_alone && !self.follows_words && symbol.is_alphabetic(),
            [symbol] => is_alone && ".*#X".contains(symbol),
            [_, _] => is_alone && tokens.iter().any(|it| it.number().is_none()),
            _ if is_first && !self.precedes_bracket || top.cells.contains(&'Q') => true,
            _ if top.spacing != 0 => is_even,
            _ => !before.is_empty() && top.cells.len() > 3 && !top.is_uniform(),
        };
        let bodies = rows.into_iter().map(|(row, line)| (Body::Row(row), line));
        is_row.then(|| Data::new(clause, bodies))
    }
}

/// Chess squares or named pairs, if `tokens` are all of one kind and no header such as `q1 q2 q3`.
fn squares(tokens: &[Token]) -> Option<Vec<(Body, u64)>> {
    let square = |it: &Token| match (it.kind, tokens[0].kind) {
        (Kind::Square(file, rank), Kind::Square(..)) => Some((Body::Square(file, rank), it.line)),
        (Kind::Pair(row, column), Kind::Pair(..)) => Some((Body::Pair(row, column), it.line)),
        _ => None,
    };
    let is_header = match tokens[0].kind {
        Kind::Square(file, 1) if usize::from(file) > tokens.len() || tokens[0].gap.sign == b'|' => {
            (1..)
                .zip(tokens)
                .all(|(rank, it): (usize, _)| it.kind == Kind::Square(file, rank as u8))
        }
        _ => false,
    };
    tokens
        .iter()
        .map(square)
        .collect::<Option<_>>()
        .filter(|_| !is_header || tokens.len() < 3)
}
