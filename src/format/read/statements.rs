//! Boards as names with numbers: Essence Prime, ASP facts and JSON differ only in punctuation.

use super::InputFormat::{self, Asp, Essence, Json};
use super::collect::Collector;
use super::items::{Items, Kind};
use super::label::{comment_start, uncommented};
use super::line::is_rule;
use super::token::{self, Class::*, Token, parsed};
use super::{Base, Board, MAX_CONDITIONS, NOT_DATA, Result, push};
use crate::square::Diagonal::{Falling, Rising};
use crate::wording::quoted;

/// A name with one of its numbers or pairs of numbers, and their line.
type Fact = (&'static str, [i32; 2], u64);

const PAIRED: [&str; 7] = ["blocks", "init", "diags", "queens", "block", "queen", "num"];

fn names(format: InputFormat) -> &'static str {
    match format {
        Asp => "board num block queen",
        Json => "n base queens blocks rising falling",
        _ => "n blocks init diags numdiags sumdiags numsum diffdiags numdiff",
    }
}

/// The kind of file that starts with this line. A misspelt name counts, so as not to be a title.
pub(super) fn language(text: &[u8]) -> Option<InputFormat> {
    let tokens = match text.trim_ascii() {
        [b'%', b'*', ..] => return Some(Asp),
        [b'{'] | [b'{', b'"', ..] | [b'{', b' ', b'"', ..] => return Some(Json),
        text => (text.first()?.is_ascii_alphabetic()).then(|| uncommented(text).0)?,
    };
    let (name, second) = (tokens.first()?, tokens.get(1)?);
    let (is_assigned, is_call) = (second.is("= be"), second.is("(") && second.gap.is_empty());
    let is_fact = second.is("(") && name.is(names(Asp)) && tokens.iter().any(|it| it.is(")."));
    match tokens.get(2)?.class {
        _ if name.is("letting") || name.is("language") && second.is("essence") => Some(Essence),
        // `n = 8` may stand above any board, and `n = 8 queens` is a title.
        Number(_) if name.is("n") && !tokens[2..].iter().any(|it| it.is("=")) => None,
        third if is_assigned && (third == Open || name.is(names(Essence))) => Some(Essence),
        third => (is_fact || is_call && matches!(third, Number(_))).then_some(Asp),
    }
}

pub(super) fn read(items: &mut Items, format: InputFormat, found: &mut Collector) -> Result<()> {
    let (mut parser, first) = (Parser::default(), items.peek(0)?);
    if let (&[n], true, Essence) = (&first.numbers[..], first.is_labelled, format) {
        let fact = ("n", [n.min(i32::MAX as u32) as i32, 0], items.next()?.line);
        (parser.facts, parser.seen) = (vec![fact], vec!["n"]);
        items.refuse_title(NOT_DATA)?;
    }
    if ![Kind::Statement(format), Kind::End].contains(&items.peek(0)?.kind) {
        return items.next()?.unexpected(&format.noun());
    }
    let (scanner, base, mut is_in_comment) = (&mut items.scanner, found.base, false);
    while let (line, text @ [_, ..]) = (scanner.line, scanner.piece()?) {
        // No `#` is a cell here, and blanks stand in for `%* ... *%`.
        let mut plain = Vec::from_iter(text.iter().map(|&it| if it == b'#' { b'%' } else { it }));
        let has_block = is_in_comment || text.contains(&b'*');
        for (at, byte) in plain.iter_mut().enumerate().take_while(|_| has_block) {
            is_in_comment |= text[at..].starts_with(b"%*");
            *byte = if is_in_comment { b' ' } else { *byte };
            is_in_comment &= !text[..=at].ends_with(b"*%");
        }
        let (data, comment) = plain.split_at(comment_start(&plain));
        let (tokens, has_digit) = (token::tokens(data), data.iter().any(u8::is_ascii_digit));
        let is_border = !has_digit && is_rule(plain.trim_ascii());
        let is_skipped = is_border || tokens.first().is_some_and(|it| it.is("language"));
        for token in tokens.iter().take_while(|_| !is_skipped) {
            parser.take(token, format, line)?;
            if token.text == b"}" && parser.depth == 0 && format == Json {
                build(std::mem::take(&mut parser).facts, base, found)?;
            }
        }
        scanner.advance(!comment.is_empty())?;
        scanner.idle *= usize::from(!tokens.iter().any(Token::is_number));
    }
    refuse!(scanner.line, if parser.depth > 0 || is_in_comment || parser.awaits_value =>
        "expected the statement or comment to go on, found the end of the input");
    if format != Json {
        build(parser.facts, Base::One, found)?;
    }
    Ok(())
}

#[derive(Default)]
struct Parser {
    facts: Vec<Fact>,
    seen: Vec<&'static str>,
    name: &'static str,
    is_paired: bool,
    awaits_value: bool,
    depth: usize,
    /// The numbers so far of the open bracket.
    pair: Vec<i32>,
}

impl Parser {
    fn take(&mut self, token: &Token, format: InputFormat, line: u64) -> Result<()> {
        let refuse = |cause: &str| refuse!(line => "{} {cause}", quoted(token.text));
        let (name, is_paired) = (self.name, self.is_paired);
        let is_outside = self.depth == usize::from(format == Json) && !self.awaits_value;
        let value = match token.class {
            Number(value) => i32::try_from(value).ok(),
            class => (class == Other).then(|| parsed(token.text)).flatten(),
        };
        let limit = (MAX_CONDITIONS, "conditions");
        let mut add = |numbers| push(&mut self.facts, (name, numbers, line), limit, line);
        match (token.class, value, &self.pair[..]) {
            (Joiner | LineEnd, ..) => {}
            (Word | Cells, ..) if token.is("letting be int .") => {}
            (Cells, ..) if token.is("..") && name == "num" => {}
            // Elsewhere than in `num(1..4)`, a range only names a list's indices.
            (Other | Cells, ..) if self.depth > 0 && token.range().is_some() => {
                let ends = token.range().filter(|_| name == "num");
                ends.map_or(Ok(()), add)?;
            }
            (Open, ..) if self.depth < 4 && (self.depth == 0 || !is_outside) => self.depth += 1,
            (Close, _, pair) if self.depth > 0 && (pair.len() != 1 || name == "num") => {
                if let (Some(&first), Some(&last)) = (pair.first(), pair.last()) {
                    add([first, last])?;
                }
                (self.depth, self.awaits_value) = (self.depth - 1, false);
                self.pair.clear();
            }
            (_, Some(value @ 0..), [] | [_]) if !is_outside && is_paired => self.pair.push(value),
            (_, Some(value), []) if !is_outside && (value >= 0 || name == "diffdiags") => {
                self.awaits_value = false;
                add([value, 0])?;
            }
            (Number(_), None, _) => refuse("is too large")?,
            _ if !is_outside && name.is_empty() => refuse("stands outside the object")?,
            _ if !is_outside => refuse(&format!("does not belong in the value of {name}"))?,
            // ASP repeats a name for each of its facts.
            _ if format == Asp && name != "board" && token.is(name) => self.awaits_value = true,
            _ => match names(format).split(' ').find(|name| token.is(name)) {
                None => refuse(&format!("is none of these names: {}", names(format)))?,
                Some(name) if self.seen.contains(&name) => refuse("is given twice")?,
                Some(name) => {
                    (self.seen).extend((format != Asp || name == "board").then_some(name));
                    (self.name, self.awaits_value) = (name, true);
                    self.is_paired = PAIRED.contains(&name);
                }
            },
        }
        Ok(())
    }
}

/// Adds the board that `facts` describe.
fn build(mut facts: Vec<Fact>, base: Base, found: &mut Collector) -> Result<()> {
    facts.sort_unstable_by_key(|&(name, [from, _], line)| ((name == "num").then_some(from), line));
    let all = |name| facts.iter().filter(move |fact| fact.0 == name);
    let mut last = None;
    for &(_, [from, to], line) in all("num") {
        let next = last.unwrap_or(0_i32).saturating_add(1);
        refuse!(line, if from < 1 || from > next => "there is num({from}), but no num({next})");
        last = last.max(Some(to));
    }
    let stated = all("n").chain(all("board")).next();
    let size = stated.map(|it| it.1[0]).or(last).map(|n| n as u32);
    let n = found.begin(size, stated.map_or(1, |it| it.2))? as i32;
    let own_base = |fact: &Fact| [Base::Zero, Base::One][usize::from(fact.1[0] > 0)];
    let (base, last) = (all("base").next().map_or(base, own_base), last.unwrap_or(n));
    for &(name, [first, second], line) in &facts {
        let (index, square) = (first as u32, [first as u32, second as u32]);
        let wrong = |cause: &str| refuse!(line => "{name} has {first}, but {cause}");
        let counts = |list| match all(list).count() {
            listed if listed == index as usize => Ok(()),
            listed => wrong(&format!("{list} lists {listed}")),
        };
        found.base = if name == "init" { Base::Zero } else { base };
        let mut forbid =
            |it| (found.last(line)?.forbid(it)).or_else(|why| refuse!(line => "{why}"));
        match (name, second) {
            ("queens" | "queen" | "init", _) => found.add(Board::place, square, line),
            ("blocks" | "block", _) => found.add(Board::block, square, line),
            ("falling", _) | ("diags", 0) => forbid(Falling(index)),
            ("rising" | "sumdiags", _) | ("diags", 1) => forbid(Rising(index)),
            ("diags", _) => wrong(&format!("a direction is 0 or 1, not {second}")),
            ("diffdiags", _) if first <= -n || first >= n => wrong("there is no such diagonal"),
            // The model subtracts the row from the column.
            ("diffdiags", _) => forbid(Falling((n - 1 - first) as u32)),
            ("base", _) if first > 1 => wrong("must be 0 or 1"),
            ("n" | "board" | "base", _) if all(name).nth(1).is_some() => wrong("takes one number"),
            ("board", _) if last != n => wrong(&format!("num runs to {last}")),
            ("numdiags", _) => counts("diags"),
            ("numsum", _) => counts("sumdiags"),
            ("numdiff", _) => counts("diffdiags"),
            _ => Ok(()),
        }?;
    }
    Ok(())
}
