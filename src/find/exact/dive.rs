//! A *dive*: one thread follows the best choice again and again, until a solution or a dead end.

use std::convert::Infallible;
use std::sync::Arc;

use super::backtrack::Backtracker;
use super::branch::choices;
use super::frontier::Part;
use super::position::{Dead, Position};
use super::relax::Relaxation;
use super::{End, Thresholds};
use crate::options::Options;
use crate::simd::{Routine, Vectors};

/// A part that seems small enough for backtracking may take this many times the limit on such parts,
/// since the estimate of its size is rough.
const OVERRUN: f32 = 4.0;

/// One thread's working memory.
#[derive(Default)]
pub(super) struct Worker {
    relaxation: Relaxation,
    backtracker: Backtracker,
}

impl Worker {
    /// Backtracks until it has placed `budget` queens. Cells that rank high in `order` go first.
    pub(super) fn backtrack(
        &mut self,
        position: &Position,
        order: &[f32],
        budget: u32,
        options: &Options,
    ) -> Result<(), End> {
        struct Backtrack<'a>(&'a mut Backtracker, &'a Position, &'a [f32], u32);
        impl Routine for Backtrack<'_> {
            type Output = Result<(), End>;

            #[inline(always)]
            fn run<V: Vectors>(self, simd: V::Simd) -> Self::Output {
                let Self(backtracker, position, order, budget) = self;
                end_if_solved(position)?;
                match backtracker.start(position, order) {
                    true => backtracker.search(simd, position, budget),
                    false => Ok(()),
                }
            }
        }
        (options.kernel()).run(Backtrack(&mut self.backtracker, position, order, budget))
    }

    /// What is left open of `part`: the choices that were passed by on the way to a dead end.
    pub(super) fn dive(
        &mut self,
        part: &Part,
        thresholds: Thresholds,
        options: &Options,
    ) -> Result<Vec<Part>, End> {
        let mut passed = Vec::new();
        let Err(end) = options.kernel().run(Dive {
            worker: self,
            part,
            passed: &mut passed,
            thresholds,
            options,
        });
        match end {
            End::Dead => Ok(passed),
            _ => Err(end),
        }
    }
}

/// Every kernel does the same floating-point operations in the same order, so all take one path.
struct Dive<'a> {
    worker: &'a mut Worker,
    part: &'a Part,
    passed: &'a mut Vec<Part>,
    thresholds: Thresholds,
    options: &'a Options,
}

impl Routine for Dive<'_> {
    type Output = Result<Infallible, End>;

    #[inline(always)]
    fn run<V: Vectors>(self, simd: V::Simd) -> Self::Output {
        let Worker {
            relaxation,
            backtracker,
        } = self.worker;
        let Thresholds {
            small_part, roomy, ..
        } = self.thresholds;
        let (mut position, mut choice) = (Position::clone(&self.part.position), self.part.choice);
        loop {
            if let Some(choice) = choice {
                choice.apply(&mut position)?;
            }
            relaxation.fit(simd, &mut position, self.options)?;
            end_if_solved(&position)?;
            let small = small_part * (position.lines.len() * position.lines.len()) as f32;
            if backtracker.start(&position, &relaxation.shares) && backtracker.is_small(simd, small)
            {
                backtracker.search(simd, &position, (OVERRUN * small) as u32)?;
            }
            let mut choices = choices(simd, &position, relaxation, roomy);
            choices.sort_by(|a, b| b.1.total_cmp(&a.1));
            let (best, least) = choices.pop().ok_or(Dead)?;
            let parent = Arc::new(position.clone());
            self.passed
                .extend(choices.into_iter().map(|(choice, loss)| Part {
                    position: Arc::clone(&parent),
                    choice: Some(choice),
                    regret: self.part.regret + loss - least,
                }));
            choice = Some(best);
        }
    }
}

fn end_if_solved(position: &Position) -> Result<(), End> {
    match position.rows() {
        0 => Err(End::Solved(position.solution([]))),
        _ => Ok(()),
    }
}
