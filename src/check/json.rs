//! A verdict as the object that `queens check --json` prints, and that the other front ends show.

use serde::{Serialize, Serializer};

use super::diagnosis::Diagnosis;
use super::verdict::Verdict;
use crate::square::Square;

#[derive(Serialize)]
struct Object<'a> {
    verdict: &'static str,
    summary: String,
    n: Option<u32>,
    boards: u64,
    solutions: u64,
    counts: u64,
    wrong: u64,
    repeated: Option<u64>,
    missing: Option<u64>,
    expected: Option<u64>,
    causes: Vec<&'static str>,
    diagnosis: Option<String>,
    forms: &'a [&'static str],
    skipped_lines: Vec<[u64; 2]>,
    fault_count: u64,
    faults: Vec<FaultObject>,
    shown: Option<u64>,
    /// As text, because many readers of JSON round numbers past 2^53.
    total: Option<String>,
    attacking_pairs: Option<u64>,
    final_line: Option<u64>,
    base: u32,
    likely_base: Option<u32>,
    notes: &'a [String],
    drawing: Option<DrawingObject>,
}

#[derive(Serialize)]
struct FaultObject {
    kind: &'static str,
    line: Option<u64>,
    squares: Vec<[u32; 2]>,
    message: String,
    index: Option<u64>,
}

#[derive(Serialize)]
struct DrawingObject {
    n: u32,
    line: u64,
    queens: Vec<[u32; 2]>,
    marked: Vec<[u32; 2]>,
    text: String,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (diagnosis, base) = (self.diagnosis(), self.base.first());
        let numbered = |squares: &[Square]| {
            Vec::from_iter(squares.iter().map(|it| [it.row + base, it.column + base]))
        };
        let faults = self.faults.iter().map(|fault| FaultObject {
            kind: fault.kind().name(),
            line: fault.line(),
            squares: numbered(&fault.kind().squares()),
            message: fault.to_string(),
            index: fault.solution(),
        });
        let drawing = self.drawing().map(|drawing| DrawingObject {
            n: drawing.size(),
            line: drawing.line(),
            queens: numbered(drawing.queens()),
            marked: numbered(&drawing.fault().squares()),
            text: drawing.to_string(),
        });
        let causes = diagnosis.map_or(&[][..], Diagnosis::causes);
        let object = Object {
            verdict: if self.is_right() { "right" } else { "wrong" },
            summary: self.to_string(),
            n: self.size(),
            boards: self.boards,
            solutions: self.solutions,
            counts: self.counts,
            wrong: self.wrong_solutions,
            repeated: diagnosis.and_then(Diagnosis::repeated),
            missing: diagnosis.and_then(Diagnosis::missing),
            expected: diagnosis.and_then(Diagnosis::expected),
            causes: causes.iter().map(|cause| cause.name()).collect(),
            diagnosis: diagnosis.map(Diagnosis::to_string),
            forms: self.reading.forms(),
            skipped_lines: self
                .reading
                .skipped()
                .iter()
                .map(|run| [*run.start(), *run.end()])
                .collect(),
            fault_count: self.fault_count,
            faults: faults.collect(),
            shown: self.shown.map(|it| it.0),
            total: self.shown.map(|it| it.1.to_string()),
            attacking_pairs: self.attacking_pairs,
            final_line: self.final_line,
            base,
            likely_base: self.likely_base.map(|it| it.first()),
            notes: &self.notes,
            drawing,
        };
        object.serialize(serializer)
    }
}
