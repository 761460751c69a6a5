//! The `--format` of the commands that write boards.

use queens::Board;
use queens::format::{Base, BoardFormat, write_boards};

use crate::console::Console;
use crate::failure::Outcome;
use crate::flags::choice;

#[derive(clap::Args)]
pub struct BoardOutput {
    /// How to write the boards [default: grid, or json where a grid cannot hold them]
    #[arg(long, value_name = "F", value_parser = choice(BoardFormat::ALL, BoardFormat::name, BoardFormat::summary), ignore_case = true)]
    format: Option<BoardFormat>,
}

impl BoardOutput {
    pub fn is_chosen(&self) -> bool {
        self.format.is_some()
    }

    /// Fails if the chosen format cannot hold `boards`.
    pub fn admit(&self, boards: &[Board], base: Base) -> Outcome {
        Ok((self.format).map_or(Ok(()), |format| format.admit(boards, base))?)
    }

    pub fn write(&self, boards: &[Board], base: Base, console: Console) -> Outcome {
        let format = (self.format).unwrap_or_else(|| BoardFormat::default_for(boards));
        write_boards(std::io::stdout().lock(), boards, format, base)?;
        if let (BoardFormat::Pairs, [board]) = (format, boards)
            && board.queens().len() != board.size() as usize
        {
            let n = board.size();
            console.note(format_args!(
                "pairs leave out the size, so give N = {n} when you read them"
            ));
        }
        Ok(())
    }
}
