//! What the symbols of a grid mean: one is free, one is the queen, and a board has its blocks.

use std::collections::BTreeMap;

use super::grid::Subject;
use super::row::{is_free, shown};
use super::{Limit, MAX_VALUES, Queen, Result, push};

const MARK_LIMIT: Limit = (MAX_VALUES, "cells that are not free");
/// The symbols of a blocked square, and those of a queen.
const BLOCKS: &str = "*#X";
const QUEENS: &str = "Q1T";

/// The cells of a grid, without those that are plainly free.
pub(super) struct Marks {
    pub size: usize,
    /// The lines of its first row and of its last.
    pub line: u64,
    pub last_line: u64,
    /// The symbol of the cells that are left out.
    background: Option<char>,
    marks: Vec<(Queen, char)>,
}

/// What a grid shows.
pub(super) struct Picture {
    pub queens: Vec<Queen>,
    pub blocks: Vec<Queen>,
    pub queen_symbol: char,
}

fn colour(mark: &Queen) -> usize {
    (mark.square.row + mark.square.column) as usize % 2
}

fn commonest(symbols: impl Iterator<Item = char>) -> Option<char> {
    let mut counts = BTreeMap::new();
    symbols.for_each(|it| *counts.entry(it).or_insert(0_usize) += 1);
    counts.into_iter().max_by_key(|it| it.1).map(|it| it.0)
}

impl Marks {
    pub fn new(size: usize, line: u64) -> Self {
        let marks = Vec::with_capacity(size);
        Self {
            size,
            line,
            last_line: line,
            background: None,
            marks,
        }
    }

    pub fn add_row(&mut self, row: usize, cells: &[char], line: u64) -> Result<()> {
        if self.background.is_none() {
            self.background = commonest(cells.iter().copied().filter(|&it| is_free(it)));
        }
        let marks = (0..)
            .zip(cells)
            .filter(|(_, it)| Some(**it) != self.background);
        for (column, &symbol) in marks {
            push(
                &mut self.marks,
                (Queen::new(row as u32, column, line), symbol),
                MARK_LIMIT,
                line,
            )?;
        }
        Ok(())
    }

    /// Adds a row of dots with a `Q` in this `column`.
    #[inline]
    pub fn add_plain_row(&mut self, row: usize, column: u32, line: u64) -> Result<()> {
        if *self.background.get_or_insert('.') == '.' {
            return push(
                &mut self.marks,
                (Queen::new(row as u32, column, line), 'Q'),
                MARK_LIMIT,
                line,
            );
        }
        let mut cells = vec!['.'; self.size];
        cells[column as usize] = 'Q';
        self.add_row(row, &cells, line)
    }

    /// Whether a line of nothing but `symbol` could be a further row.
    pub fn may_hold(&self, symbol: char, subject: Subject) -> bool {
        match is_free(symbol) {
            true => self.background.is_none_or(|it| it == symbol),
            false if subject == Subject::Board => BLOCKS.contains(symbol),
            false => self.marks.iter().any(|it| it.1 == symbol),
        }
    }

    /// Tells the queens and the blocks from the free cells, and refuses any other mark.
    pub fn picture(self, subject: Subject) -> Result<Picture> {
        let mut picture = Picture {
            queens: Vec::with_capacity(self.size),
            blocks: Vec::new(),
            queen_symbol: 'Q',
        };
        let mut free = [None; 2];
        if self.marks.iter().any(|it| it.1 != 'Q') {
            free = self.free_symbols(subject);
            picture.queen_symbol = self.queen_symbol(free, subject)?;
        }
        let queen = picture.queen_symbol;
        for (mark, symbol) in self.marks {
            match symbol {
                _ if symbol == queen => picture.queens.push(mark),
                _ if Some(symbol) == free[colour(&mark)] => {}
                _ if BLOCKS.contains(symbol) => picture.blocks.push(mark),
                _ => {
                    refuse!(mark.line => "{} in column {} is neither a free cell, a queen ({queen}) nor blocked (* # or X)",
                    shown(symbol), mark.square.column + 1)
                }
            }
        }
        Ok(picture)
    }

    /// For each colour of square without a plainly free cell, the symbol that stands in for those.
    /// They differ if the board is shaded.
    fn free_symbols(&self, subject: Subject) -> [Option<char>; 2] {
        let may_be_free = |symbol: char| match subject {
            _ if symbol.is_ascii_digit() && symbol != '0' => false,
            Subject::Board => !QUEENS.contains(symbol) && !BLOCKS.contains(symbol),
            Subject::Solution => !QUEENS.contains(symbol) && self.size > 1,
        };
        [0, 1].map(|shade| {
            // A small board has too few squares of one colour to show which symbol is the usual one.
            let is_shaded = self.size > 3;
            let marks = self
                .marks
                .iter()
                .filter(|it| !is_shaded || colour(&it.0) == shade);
            let squares = if is_shaded {
                (self.size * self.size + 1 - shade) / 2
            } else {
                self.size * self.size
            };
            let symbols = marks.clone().map(|it| it.1).filter(|&it| may_be_free(it));
            commonest(symbols).filter(|_| marks.count() == squares)
        })
    }

    /// The queen is `Q` if there is one, or else `1` or `True`. In a solution, it may also be the
    /// rarest symbol.
    fn queen_symbol(&self, free: [Option<char>; 2], subject: Subject) -> Result<char> {
        let mut counts = BTreeMap::new();
        for (_, symbol) in self
            .marks
            .iter()
            .filter(|it| Some(it.1) != free[colour(&it.0)])
        {
            *counts.entry(*symbol).or_insert(0_usize) += 1;
        }
        let usual = QUEENS.chars().find(|it| counts.contains_key(it));
        let rarest = counts
            .iter()
            .min_by_key(|it| (BLOCKS.contains(*it.0), it.1))
            .map(|it| *it.0);
        let queen = usual
            .or(rarest.filter(|_| subject == Subject::Solution))
            .unwrap_or('Q');
        let others = self.size * self.size - counts.get(&queen).unwrap_or(&0);
        refuse!(self.line, if queen != 'Q' && self.size > 2 && others == self.size =>
            "it is unclear which symbol is the queen; write Q");
        Ok(queen)
    }
}
