//! What the reader chose and passed over, so that its user can be told.

use std::ops::RangeInclusive;

/// How a text was read: the forms in it other than plain columns and grids, and the lines skipped.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    forms: Vec<&'static str>,
    skipped: Vec<RangeInclusive<u64>>,
    skipped_count: u64,
    last_skipped: u64,
}

impl Reading {
    /// The forms, for people to read.
    pub fn forms(&self) -> &[&'static str] {
        &self.forms
    }

    /// The first 100 runs of lines, from 1, that were skipped as titles, headings or statistics.
    pub fn skipped(&self) -> &[RangeInclusive<u64>] {
        &self.skipped
    }

    /// The number of all lines that were skipped.
    pub fn skipped_count(&self) -> u64 {
        self.skipped_count
    }

    /// One line for people that names the forms and the skipped lines, if there are any.
    pub fn note(&self) -> Option<String> {
        const SHOWN: usize = 8;
        let shown = &self.skipped[..self.skipped.len().min(SHOWN)];
        let run = |run: &RangeInclusive<u64>| match (run.start(), run.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        let runs = Vec::from_iter(shown.iter().map(run)).join(", ");
        let named: u64 = shown.iter().map(|run| run.end() - run.start() + 1).sum();
        let skipped = match (self.skipped_count, self.skipped_count - named) {
            (0, _) => None,
            (1, _) => Some(format!("skipped line {runs}")),
            (_, 0) => Some(format!("skipped lines {runs}")),
            (_, more) => Some(format!("skipped lines {runs} and {more} more")),
        };
        let forms = self.forms.iter().map(|form| format!("read {form}"));
        let notes = Vec::from_iter(forms.chain(skipped));
        (!notes.is_empty()).then(|| notes.join("; "))
    }

    /// The last line that was skipped.
    pub(super) fn last_skipped(&self) -> Option<u64> {
        (self.skipped_count > 0).then_some(self.last_skipped)
    }

    pub(crate) fn form(&mut self, form: &'static str) {
        if !self.forms.contains(&form) {
            self.forms.push(form);
        }
    }

    pub(crate) fn skip(&mut self, line: u64) {
        self.last_skipped = line;
        let has_room = self.skipped.len() < 100;
        match self.skipped.last_mut() {
            Some(last) if last.contains(&line) => return,
            Some(last) if last.end() + 1 == line => *last = *last.start()..=line,
            _ => self.skipped.extend(has_room.then_some(line..=line)),
        }
        self.skipped_count += 1;
    }
}
