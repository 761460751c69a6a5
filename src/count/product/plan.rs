//! The ways to fill a table. No choice among them changes a count.

/// The most queens that the placements of a join's class share.
pub(super) const DEEPEST: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Plan {
    pub(super) method: Method,
    /// The quadrant that runs down the table: 0 for that of the even rows, and 1 for the odd.
    pub(super) down: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Method {
    /// A join, whose classes share this many queens.
    Join(usize),
    /// A search. It cannot leave out column sets of the rows that it goes through.
    #[default]
    Search,
}

impl Plan {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let methods = (0..=DEEPEST).map(Method::Join).chain([Method::Search]);
        methods.flat_map(|method| [0, 1].map(|down| Self { method, down }))
    }

    /// The quadrant whose placements are *held*, in an index or as the starts of a search.
    pub(super) fn held(self) -> usize {
        self.down ^ usize::from(self.method == Method::Search)
    }

    /// How many queens the placements of a class share.
    pub(super) fn depth(self) -> usize {
        match self.method {
            Method::Join(depth) => depth,
            Method::Search => 0,
        }
    }
}
