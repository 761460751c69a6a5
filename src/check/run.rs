//! One pass over the input, which deals its entries out to the boards.

use std::mem::take;

use super::Check;
use super::answer::Answer;
use super::claims::Claims;
use super::echo::Previous;
use super::fault::FaultKind;
use super::report::{Place, Report};
use super::value::AnswerValue;
use crate::board::Board;
use crate::error::{Error, ReadErrorKind};
use crate::format::read::{Answers, Claim, Entry};
use crate::options::Options;

pub(super) struct Run<'a, 'r> {
    check: &'a Check,
    options: &'a Options,
    pub(super) report: Report<'r>,
    /// The boards that have had their turn.
    done: usize,
    answer: Option<Answer<'a>>,
    claims: Claims,
    /// The n that a line `n = 8` has announced, and that line.
    announced: Option<(u32, u64)>,
    previous: Previous,
    /// Whether a break has shown that the input is not empty.
    has_break: bool,
    last_line: u64,
}

impl<'a, 'r> Run<'a, 'r> {
    pub(super) fn new(check: &'a Check, report: Report<'r>, options: &'a Options) -> Self {
        Self {
            check,
            options,
            report,
            done: 0,
            answer: None,
            claims: Claims::default(),
            announced: None,
            previous: Previous::default(),
            has_break: false,
            last_line: 0,
        }
    }

    pub(super) fn read(&mut self, answers: &mut Answers) -> Result<(), Error> {
        let boards = self.check.boards.len();
        // Without stated boards, solutions are judged alone and a break may bring another size.
        let is_free = boards == 0 && !self.check.all && !self.check.total;
        self.begin()?;
        loop {
            let size = self.size().or(self.announced.map(|(size, _)| size));
            let (entry, line) = (answers.next(size)?, answers.line);
            self.claims.has_empty_line |= take(&mut answers.has_empty_line);
            if self.starts_next_board(&entry, is_free) {
                self.finish()?;
            }
            let ends_board = match entry {
                Entry::End => break,
                Entry::Break => boards > 1 || is_free && !self.claims.is_empty(),
                Entry::Size(size) => self.announce(size, line).map(|()| false)?,
                _ if boards > 0 && self.done == boards => {
                    let cause = format!("there are more answers than the {boards} boards");
                    let place = Place::line(line);
                    return self.report.fault(FaultKind::Surplus, place, cause);
                }
                Entry::Claim(claim) => {
                    self.claims.add(claim, line, self.check, self.done)?;
                    matches!(claim, Claim::EmptyList) && (boards > 1 || is_free)
                }
                _ => {
                    self.report.state_line = answers.is_state.then_some(line);
                    self.solution(entry, line, answers.has_heading)?;
                    self.report.state_line = None;
                    false
                }
            };
            self.has_break |= ends_board;
            if ends_board && (boards == 0 || self.done < boards) {
                self.finish()?;
            }
        }
        while self.done < boards.max(1) || !self.claims.is_empty() {
            self.finish()?;
        }
        Ok(())
    }

    /// Like [`read`](Self::read), where each of `values` counts as a line of one board's answer.
    pub(super) fn take_values(
        &mut self,
        values: impl Iterator<Item = AnswerValue>,
    ) -> Result<(), Error> {
        self.begin()?;
        for (line, value) in (1..).zip(values) {
            self.options.proceed()?;
            // Unlike a text, values do not show a solution twice, as a list and as its drawing.
            self.previous = Previous::default();
            match value.into_entry(line, self.size(), self.check.base)? {
                Entry::Claim(claim) => self.claims.add(claim, line, self.check, 0)?,
                solution => self.solution(solution, line, false)?,
            }
        }
        self.options.proceed()?;
        if self.claims.is_empty() {
            self.claims.add(Claim::EmptyList, 1, self.check, 0)?;
        }
        while self.done < self.check.boards.len().max(1) {
            self.finish()?;
        }
        Ok(())
    }

    fn size(&self) -> Option<u32> {
        self.answer.as_ref().map(|answer| answer.board.size())
    }

    /// Counts need no break between them, and neither do the answers below `n = 4` and `n = 5`.
    fn starts_next_board(&self, entry: &Entry, is_free: bool) -> bool {
        let size = self.size().or(self.announced.map(|(size, _)| size));
        match entry {
            _ if self.claims.is_empty() => false,
            Entry::Size(next) => is_free && size.is_some_and(|size| size != *next),
            Entry::Claim(Claim::Case(..)) => self.check.boards.len() > 1 || self.claims.is_count(),
            Entry::Claim(Claim::Total(_) | Claim::Count(..)) => self.claims.is_count(),
            _ => false,
        }
    }

    /// Turns to the next stated board, if there is one.
    fn begin(&mut self) -> Result<(), Error> {
        let board = self.check.boards.get(self.done).cloned();
        self.report.board =
            (board.is_some() && self.check.boards.len() > 1).then_some(self.done + 1);
        let answer = board.map(|board| Answer::new(self.check, board, self.options));
        self.answer = answer.transpose()?;
        Ok(())
    }

    fn announce(&mut self, size: u32, line: u64) -> Result<(), Error> {
        match self.size() {
            None => self.announced = Some((size, line)),
            Some(n) if n == size => {}
            Some(n) => return Err(other_size(size, line, n)),
        }
        Ok(())
    }

    /// Judges a solution. The first sets the size if none is stated.
    fn solution(&mut self, entry: Entry, line: u64, has_heading: bool) -> Result<(), Error> {
        if self.previous.is_echoed_by(&entry, has_heading) {
            self.report.has_echo = true;
            return Ok(());
        }
        let size = match &entry {
            Entry::Columns(columns) => columns.len() as u32,
            Entry::Squares(_, size) | Entry::Grid(_, size) => *size,
            _ => return Ok(()),
        };
        let answer = match (&mut self.answer, self.announced.take()) {
            (Some(answer), _) => answer,
            (None, Some((n, line))) if n != size => return Err(other_size(n, line, size)),
            (empty, _) => empty.insert(Answer::new(self.check, Board::new(size)?, self.options)?),
        };
        self.claims.add_solution()?;
        let report = &mut self.report;
        report.verdict.solutions += 1;
        let shares_line = std::mem::replace(&mut self.last_line, line) == line;
        let solution = shares_line.then_some(report.verdict.solutions);
        let place = Place { line, solution };
        match &entry {
            Entry::Columns(columns) => answer.columns(columns, place, report)?,
            Entry::Squares(queens, _) | Entry::Grid(queens, _) => {
                answer.queens(queens, size, place, report)?;
            }
            _ => {}
        }
        report
            .evidence
            .end_solution(&entry, size, line, report.base);
        self.previous.keep(entry, has_heading);
        Ok(())
    }

    /// Verifies the claims about the current board, and turns to the next.
    fn finish(&mut self) -> Result<(), Error> {
        if self.size() == Some(0) && self.claims.has_empty_line && !self.claims.has_solution {
            let total = self.claims.total.take();
            self.solution(Entry::Columns(Vec::new()), 1, false)?;
            self.claims.total = total;
        }
        let (claims, announced) = (take(&mut self.claims), self.announced.take());
        let shown = claims.total.and_then(|total| total.size);
        let shown = shown.or(announced.filter(|_| !claims.is_empty()).map(|it| it.0));
        let answer = match (self.answer.take(), shown) {
            (Some(answer), _) => answer,
            (None, Some(size)) => Answer::new(self.check, Board::new(size)?, self.options)?,
            (None, None) => return Err(claims.unknown_size(self.check).into()),
        };
        self.report.verdict.size = Some(answer.board.size());
        self.report.verdict.boards += 1;
        self.verify(answer, &claims)?;
        self.done += 1;
        self.previous = Previous::default();
        self.begin()
    }

    fn verify(&mut self, mut answer: Answer, claims: &Claims) -> Result<(), Error> {
        let (check, report) = (self.check, &mut self.report);
        let has_window = check.all && (check.skip > 0 || check.limit == Some(0));
        // Between two breaks, no line at all is how an empty window is written.
        if claims.is_empty() && !(has_window && check.boards.len() > 1 && self.has_break) {
            return report.fault(FaultKind::NoAnswer, None, "there is no answer");
        }
        let none = claims.none.or(claims.none_in_words);
        if let Some(line) = none.or(claims.empty_list.filter(|_| !has_window)) {
            answer.none(line, report)?;
        }
        answer.complete(report)?;
        match claims.total {
            Some(total) if claims.is_count() && (!check.total || total.size.is_some()) => {
                answer.count(total, report)
            }
            total if check.total => answer.total(total, report),
            Some(total) if claims.is_only_a_total() => Err(total.unexpected(true).into()),
            total => {
                let unverified = &mut report.verdict.unverified_total;
                *unverified = unverified.or(total.map(|total| total.line));
                Ok(())
            }
        }
    }
}

fn other_size(stated: u32, line: u64, n: u32) -> Error {
    let cause = format!("it states that n is {stated}, but the board's size is {n}");
    ReadErrorKind::Invalid.at(line, cause).into()
}
