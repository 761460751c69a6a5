//! Enums whose values have the names that the command line gives them.

/// Defines an enum that is displayed as, and parsed from, the name behind each value. `$what` says in
/// a message what a wrong name should have named. A value's first line of documentation is its summary.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        pub enum $enum:ident as $what:literal {
            $(#[doc = $summary:literal] $(#[$more:meta])* $value:ident = $name:literal,)*
        }
    ) => {
        $(#[$attribute])*
        ///
        /// Each is displayed as its [`name`](Self::name), and parsed from it in either case.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $enum {
            $(#[doc = $summary] $(#[$more])* $value,)*
        }

        impl $enum {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$value),*];

            /// The name, as the command line spells it.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)*
                }
            }

            /// What it is, in one line for a list of choices.
            pub fn summary(self) -> &'static str {
                let line = match self {
                    $(Self::$value => $summary,)*
                };
                line.trim_start().trim_end_matches('.')
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::error::Error;

            fn from_str(name: &str) -> std::result::Result<Self, Self::Err> {
                $crate::error::Error::pick($what, name, Self::ALL)
            }
        }
    };
}

pub(crate) use named_enum;
