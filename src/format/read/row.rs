//! One row of a grid, from its tokens.

use std::collections::BTreeSet;

use super::token::{Gap, Kind, Token, pieces};

/// An empty field, or a blank between bars.
pub(super) const BLANK: char = ' ';
/// The number -1, which some programs put in free cells.
const MINUS_ONE: char = '~';
/// A number from 10 up, such as a row's label, is kept as a character from this one on.
const NUMBERS: u32 = 0xf0000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Row {
    /// Letters are in upper case.
    pub cells: Vec<char>,
    /// The sign of the gap between its last cells. A border is often spaced unlike the rows.
    pub spacing: u8,
}

/// Whether the symbol is a free cell in any grid that has it.
pub(super) fn is_free(symbol: char) -> bool {
    matches!(symbol, '.' | '-' | '_' | '0' | 'F' | BLANK | MINUS_ONE)
}

/// The cell that holds `number`.
pub(super) fn numbered(number: i128) -> char {
    match number {
        -1 => MINUS_ONE,
        0..=9 => char::from(b'0' + number as u8),
        10..0xffff => char::from_u32(NUMBERS + number as u32).unwrap_or('?'),
        _ => '?',
    }
}

/// The place of a row's label in its sequence, if it is a number or a letter.
pub(super) fn label(cell: char) -> Option<i64> {
    let number = u32::from(cell).checked_sub(NUMBERS).or(cell.to_digit(10));
    let letter = cell.is_ascii_uppercase().then(|| -i64::from(cell as u8));
    number.map(i64::from).or(letter)
}

/// The symbol, for a message.
pub(super) fn shown(cell: char) -> String {
    match (cell, label(cell)) {
        (MINUS_ONE, _) => "\"-1\"".into(),
        (_, Some(number @ 0..)) => format!("\"{number}\""),
        _ => format!("\"{cell}\""),
    }
}

impl Row {
    pub fn is_uniform(&self) -> bool {
        self.cells.iter().all(|&it| it == self.cells[0])
    }

    /// Its one symbol, if it could as well be a border.
    pub fn border_symbol(&self) -> Option<char> {
        let first = self.cells.first().copied();
        first.filter(|&it| self.is_uniform() && "-_*#+ ".contains(it))
    }

    /// Whether it is a border with a letter or a number in it: `c -----` or `--- 1 ---`.
    pub fn is_ornament(&self) -> bool {
        let others = Vec::from_iter(self.cells.iter().filter(|it| !"-*+#_".contains(**it)));
        self.spacing == 0 && others.len() < 2 && !matches!(others[..], ['Q' | '.'])
    }

    /// Whether it is rather `8 x 8`, `x y` or the letters above a grid. It is made of so many `tokens`.
    pub fn is_caption(&self, tokens: usize) -> bool {
        let filled = Vec::from_iter(self.cells.iter().copied().filter(|&it| it != BLANK));
        let numbers = filled.iter().filter(|&&it| label(it) > Some(1)).count();
        let has_blanks = filled.len() < self.cells.len() && (tokens > 1 || self.spacing == b'|');
        if numbers > 0 && filled.len() < numbers + 3 && !has_blanks {
            return true;
        }
        let different = BTreeSet::from_iter(&filled).len();
        let is_lettering = filled.iter().all(|it| it.is_alphabetic())
            && match filled.len() {
                ..4 => different > 1 && !filled.contains(&'Q'),
                length => different == length,
            };
        let has_odd_letter = filled
            .iter()
            .any(|&it| it.is_alphabetic() && !"QXOTF".contains(it));
        has_odd_letter && (self.cells.len() < 3 || is_lettering)
    }
}

/// The rows that `tokens` make, each with its line, if all of them are cells. `end` is the gap
/// behind the last.
pub(super) fn rows(tokens: &[Token], end: Gap) -> Option<Vec<(Row, u64)>> {
    let mut cells: Vec<(char, Gap, u64)> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let is_packed = at > 0 && token.gap.is_empty()
            || tokens.get(at + 1).is_some_and(|it| it.gap.is_empty());
        let mut add = |symbol, gap| cells.push((symbol, gap, token.line));
        match token.kind {
            Kind::Number(value, digits @ 2..) if is_packed => {
                let bits = format!("{value:0width$}", width = digits.into());
                let gaps = std::iter::once(token.gap).chain(std::iter::repeat(Gap::default()));
                bits.chars()
                    .all(|it| matches!(it, '0' | '1'))
                    .then_some(())?;
                bits.chars().zip(gaps).for_each(|(bit, gap)| add(bit, gap));
            }
            // `false.` ends a sentence.
            Kind::Word(_) if is_packed && token.letter().is_none() => return None,
            Kind::Number(value, _) => add(numbered(value), token.gap),
            Kind::Square(_, rank) if at == 0 => add(numbered(rank.into()), token.gap),
            _ => add(token.cell().or(token.letter())?, token.gap),
        }
    }
    let row = |cells: &[(char, Gap, u64)], symbols| {
        let spacing = cells.last().map_or(0, |it| it.1.sign);
        (
            Row {
                cells: symbols,
                spacing,
            },
            cells[0].2,
        )
    };
    let gaps = Vec::from_iter(cells.iter().map(|it| it.1));
    Some(match pieces(&gaps) {
        Some(length) => Vec::from_iter(
            cells
                .chunks(length)
                .map(|it| row(it, it.iter().map(|it| it.0).collect())),
        ),
        // In `("Q",)`, the comma only ends the list.
        None if has_blanks(&cells)
            && !(gaps.len() == 1
                && gaps[0].separators() == 0
                && end.sign == b','
                && end.count == 1) =>
        {
            let (mut row, line) = row(&cells, with_blanks(&cells, end));
            let fields = gaps.iter().chain([&end]).rfind(|it| it.separators() > 0);
            row.spacing = fields.map_or(row.spacing, |it| it.sign);
            vec![(row, line)]
        }
        None => vec![row(&cells, cells.iter().map(|it| it.0).collect())],
    })
}

/// The row of nothing but empty fields that the separators of `gap` make, if there are several.
pub(super) fn blank_row(gap: Gap) -> Option<Row> {
    let width = (gap.separators() + 1).saturating_sub(2 * usize::from(gap.sign == b'|'));
    let (cells, spacing) = (vec![BLANK; width], gap.sign);
    (gap.separators() > 1).then_some(Row { cells, spacing })
}

/// Whether empty fields are cells. They are not in a row that draws its free cells in another way.
fn has_blanks(cells: &[(char, Gap, u64)]) -> bool {
    // A first 0 or F may be a label.
    let draws = |(at, cell): (usize, &(char, Gap, u64))| {
        is_free(cell.0) && (at > 0 || label(cell.0).is_none())
    };
    let separators = || cells[1..].iter().map(|it| it.1.separators());
    let is_full = cells.len() > 2 && separators().all(|it| it == 1);
    let is_mixed = cells.iter().any(|it| it.0 != cells[0].0);
    separators().all(|it| it > 0) && !(cells.iter().enumerate().any(draws) || is_full && is_mixed)
}

fn with_blanks(cells: &[(char, Gap, u64)], end: Gap) -> Vec<char> {
    // A bar at either end is a frame, and has no field outside it.
    let at_an_end = |gap: Gap| gap.separators() - usize::from(gap.sign == b'|');
    let mut row = Vec::new();
    for (at, &(symbol, gap, _)) in cells.iter().enumerate() {
        let blanks = if at == 0 {
            at_an_end(gap)
        } else {
            gap.separators().saturating_sub(1)
        };
        row.extend(std::iter::repeat_n(BLANK, blanks).chain([symbol]));
    }
    row.extend(std::iter::repeat_n(BLANK, at_an_end(end)));
    row
}
