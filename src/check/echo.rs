//! Many programs print each solution twice: as a list, and drawn. That is one solution.

use crate::format::read::Placement;
use crate::square::Square;

/// No grid is wider, so no longer list can have a drawing.
const MAX_DRAWN: usize = 100_000;

/// The last solution, unless it has had its echo.
#[derive(Default)]
pub(super) struct Previous(Option<Placement>);

impl Previous {
    pub(super) fn keep(&mut self, solution: Placement) {
        self.0 = Some(solution).filter(|it| it.iter().len() <= MAX_DRAWN);
    }

    /// Whether `solution` shows the last one again in the other way. Where that changes nothing, the
    /// list `may_be_transposed`, and give the row of each column.
    pub(super) fn is_echoed_by(&mut self, solution: &Placement, may_be_transposed: bool) -> bool {
        let is_other_way =
            |last: &Placement| last.queen_symbol.is_some() != solution.queen_symbol.is_some();
        let Some(last) = self
            .0
            .take()
            .filter(|last| is_other_way(last) && last.size == solution.size)
        else {
            return false;
        };
        let sorted = |solution: &Placement, image: fn(Square) -> Square| {
            let mut squares = Vec::from_iter(solution.iter().map(image));
            squares.sort_unstable();
            squares
        };
        let (shown, transpose) = (sorted(solution, |it| it), |it: Square| {
            Square::new(it.column, it.row)
        });
        shown == sorted(&last, |it| it) || may_be_transposed && shown == sorted(&last, transpose)
    }
}
