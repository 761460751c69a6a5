//! Picking the final answer out of a search's log, or a language model's reply.

use crate::error::{ReadError, ReadErrorKind};
use crate::format::read::{Answers, Claim, Counted, Entry, Found};

/// The most solutions of one final answer.
const MAX_SOLUTIONS: usize = 100_000;

/// Entries that make one answer, or text that could be one and cannot be read.
type Candidate = Result<Vec<Found>, ReadError>;

/// What kind of answer is looked for.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub(super) size: Option<u32>,
    /// A number of solutions, and not a solution.
    pub(super) is_count: bool,
    /// Every solution from the last mark on.
    pub(super) is_listing: bool,
    pub(super) is_of_classes: bool,
}

#[derive(Default)]
struct Choice {
    /// The last marked answer before `latest`.
    marked: Option<Candidate>,
    latest: Option<Candidate>,
    is_latest_marked: bool,
    /// The line of a mark that waits for its answer, and whether it must get one.
    mark: Option<(u64, bool)>,
    /// The last n that was stated, and its line.
    stated_size: Option<(i128, u64)>,
    /// Whether the list of solutions that `latest` belongs to is still open.
    is_in_list: bool,
    /// Whether `latest` starts below its mark, so that the lines right after it belong to it.
    is_under_heading: bool,
    /// The line of an "or" that waits for its second answer.
    alternative: Option<u64>,
}

/// The last answer that is marked as such, or else the last. It is empty if there is none at all.
pub(super) fn final_answer(answers: &mut Answers, wanted: Wanted) -> Candidate {
    let mut choice = Choice::default();
    loop {
        match answers.next(wanted.size) {
            Ok(Found {
                entry: Entry::End, ..
            }) => break,
            Ok(found) => choice.take(found, wanted)?,
            Err(error) if matches!(error.kind(), ReadErrorKind::Io | ReadErrorKind::TooLong) => {
                return Err(error);
            }
            // Below a heading, it is more likely the answer's introduction, or the header of its table.
            Err(error)
                if choice
                    .mark
                    .is_some_and(|(line, _)| error.line() != Some(line)) =>
            {
                let mark = choice.mark.take();
                choice.add(Err(error));
                choice.mark = mark;
            }
            Err(error) => choice.add(Err(error)),
        }
    }
    match (choice.mark, choice.latest) {
        (Some((line, _)), Some(Err(error))) if error.line() >= Some(line) => Err(error),
        (Some((line, true)), _) => {
            Err(ReadErrorKind::Invalid.at(line, "an answer is announced here, but none follows"))
        }
        (_, latest) if choice.is_latest_marked => latest.unwrap_or(Ok(Vec::new())),
        (_, latest) => choice.marked.or(latest).unwrap_or(Ok(Vec::new())),
    }
}

impl Choice {
    fn add(&mut self, candidate: Candidate) {
        let earlier = self.latest.replace(candidate);
        if self.is_latest_marked {
            self.marked = earlier;
        }
        (self.is_latest_marked, self.is_in_list) = (self.mark.take().is_some(), false);
    }

    fn take(&mut self, mut found: Found, wanted: Wanted) -> Result<(), ReadError> {
        let line = found.line;
        let is_marked = self.mark.is_some();
        let stated = self.stated_size.filter(|it| it.1 == line).map(|it| it.0);
        let is_for_other_size = stated
            .zip(wanted.size)
            .is_some_and(|(stated, n)| stated != n.into());
        match found.entry {
            Entry::Claim(Claim::AnswerFollows { is_firm }) => {
                self.mark = Some((line, is_firm || self.mark.is_some_and(|it| it.1)))
            }
            Entry::Claim(Claim::AnswerPrecedes) => self.is_latest_marked = true,
            Entry::Claim(Claim::Alternative) => self.alternative = Some(line),
            Entry::Claim(Claim::Withdrawal { of_all: true }) => *self = Self::default(),
            Entry::Claim(Claim::Withdrawal { .. }) if self.latest.is_some() => {
                self.marked.take_if(|_| self.is_latest_marked);
                let cause = "the last answer is taken back here, and no other follows";
                (self.latest, self.is_latest_marked) =
                    (Some(Err(ReadErrorKind::Invalid.at(line, cause))), false);
            }
            Entry::Claim(Claim::Size(n)) => {
                self.stated_size = Some((n, line));
                self.add_remark(found, wanted);
            }
            Entry::Claim(Claim::Total { .. }) if !wanted.is_count => self.add_remark(found, wanted),
            Entry::Claim(Claim::Total {
                counted: Counted::Classes,
                ..
            }) if !wanted.is_of_classes && self.latest.is_some() => {}
            Entry::Break => self.is_in_list = false,
            Entry::Claim(Claim::Answer(value)) if wanted.is_count => {
                (found.entry, self.mark) = (Entry::Claim(Claim::Number(value)), Some((line, true)));
                self.add_claim(found, wanted, false);
            }
            Entry::Claim(Claim::Number(value) | Claim::Total { value, .. }) if wanted.is_count => {
                found.entry = Entry::Claim(Claim::Number(value));
                self.add_claim(found, wanted, is_for_other_size);
            }
            Entry::Claim(Claim::None | Claim::GaveUp | Claim::EmptyList) => {
                self.add_claim(found, wanted, is_for_other_size)
            }
            Entry::Claim(Claim::NoResult | Claim::NamedEmptyList)
                if is_marked || self.latest.is_none() =>
            {
                self.add_claim(found, wanted, is_for_other_size);
            }
            Entry::Solution(_) if !wanted.is_count => self.add_solution(found, wanted)?,
            _ => {}
        }
        Ok(())
    }

    /// What is claimed behind a solution, on its line, is a part of that answer.
    fn add_remark(&mut self, found: Found, wanted: Wanted) {
        if let Some(Ok(entries)) = &mut self.latest
            && !wanted.is_count
            && self.mark.is_none()
            && entries.last().is_some_and(|it| it.line == found.line)
        {
            entries.push(found);
        }
    }

    /// A remark about a board of another size is no answer.
    fn add_claim(&mut self, found: Found, wanted: Wanted, is_for_other_size: bool) {
        if let (Some(Ok(entries)), true) = (
            &mut self.latest,
            self.alternative.take() == Some(found.line),
        ) {
            entries.push(found);
        } else if !is_for_other_size {
            let size = self.stated_size.filter(|_| wanted.size.is_none());
            self.add(Ok(size
                .map(size_entry)
                .into_iter()
                .chain([found])
                .collect()));
        }
    }

    fn add_solution(&mut self, found: Found, wanted: Wanted) -> Result<(), ReadError> {
        let Entry::Solution(solution) = &found.entry else {
            return Ok(());
        };
        let (line, is_item) = (found.line, found.is_item);
        // A square or two in a sentence are talk about an answer.
        let is_fragment = solution.iter().len() < 3
            && solution.queen_symbol.is_none()
            && wanted.size.is_none_or(|n| n > 2);
        let is_marked_here = self.mark.is_some_and(|it| it.0 == line);
        if is_fragment && !is_marked_here && (self.latest.is_some() || self.mark.is_some()) {
            return Ok(());
        }
        let is_alternative = self.alternative.take() == Some(line);
        let goes_on = |last: &Found| {
            let is_below = self.is_under_heading && last.line + 1 == line;
            let is_beside = is_alternative
                || !found.follows_words
                    && (last.line == line || is_below || self.is_in_list && is_item);
            matches!(last.entry, Entry::Solution(_)) && (wanted.is_listing || is_beside)
        };
        match &mut self.latest {
            Some(Ok(entries)) if self.mark.is_none() && entries.last().is_some_and(goes_on) => {
                if entries.len() > MAX_SOLUTIONS {
                    let cause = format!(
                        "the final answer runs past the limit of {MAX_SOLUTIONS} solutions"
                    );
                    return Err(ReadErrorKind::TooLong.at(line, cause));
                }
                entries.push(found);
            }
            _ => {
                let size = self.stated_size.filter(|it| it.1 == line);
                self.is_under_heading = self.mark.is_some() && !is_marked_here;
                self.add(Ok(size
                    .map(size_entry)
                    .into_iter()
                    .chain([found])
                    .collect()));
            }
        }
        self.is_in_list = is_item;
        Ok(())
    }
}

fn size_entry((size, line): (i128, u64)) -> Found {
    Found::alone(Entry::Claim(Claim::Size(size)), line)
}
