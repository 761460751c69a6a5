//! The faults and the verdict of `queens check`, for people and for line-based tools.

use std::io::{self, Write};

use queens::{Fault, Verdict};

/// A terminal shows this many faults, and a pipe gets them all.
const SHOWN: u64 = 5;

pub struct Text<W> {
    out: W,
    is_terminal: bool,
    faults: u64,
}

impl<W: Write> Text<W> {
    pub fn new(out: W, is_terminal: bool) -> Self {
        Self {
            out,
            is_terminal,
            faults: 0,
        }
    }

    pub fn fault(&mut self, fault: &Fault) -> io::Result<()> {
        self.faults += 1;
        match self.is_terminal {
            true if self.faults > SHOWN => Ok(()),
            true => writeln!(self.out, "{fault}").and_then(|()| self.out.flush()),
            false => writeln!(self.out, "{fault}"),
        }
    }

    /// Ends the output, with the verdict if there is one.
    pub fn finish(mut self, verdict: Option<&Verdict>) -> io::Result<()> {
        if self.is_terminal && self.faults > SHOWN {
            let more = self.faults - SHOWN;
            writeln!(
                self.out,
                "... and {more} more; a pipe or a file gets them all"
            )?;
        }
        if let Some(verdict) = verdict {
            if let Some(drawing) = verdict.drawing().filter(|_| self.is_terminal) {
                writeln!(
                    self.out,
                    "\nthe board on line {}:\n{drawing}\n",
                    drawing.line()
                )?;
            }
            write!(self.out, "{verdict}")?;
            if let Some(first) = verdict.likely_base().map(|base| base.first()) {
                write!(
                    self.out,
                    "; the answer looks {first}-based, so try --base {first}"
                )?;
            }
            writeln!(self.out)?;
        }
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use queens::{Check, Options};

    use super::*;

    fn shown(is_terminal: bool) -> String {
        let (mut out, input) = (Vec::new(), "3 1 2 4\n".repeat(8));
        let mut text = Text::new(&mut out, is_terminal);
        let verdict = Check::new().run(input.as_bytes(), &Options::new(), |it| text.fault(it));
        text.finish(Some(&verdict.unwrap())).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn a_terminal_gets_a_few_faults_and_a_drawing_and_a_pipe_gets_all() {
        let (terminal, pipe) = (shown(true), shown(false));
        assert_eq!(terminal.matches("attack each").count(), 5);
        assert!(terminal.contains("and 3 more") && terminal.contains(" 3  . [Q] .  .\n"));
        assert_eq!(
            (pipe.matches("attack each").count(), pipe.lines().count()),
            (8, 9)
        );
        assert_eq!(terminal.lines().last(), pipe.lines().last());
    }
}
