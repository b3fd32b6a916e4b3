//! The `--format` of `list` and `one`.

use crate::render::Format;

#[derive(clap::ValueEnum, Clone, Copy, Default)]
pub enum FormatFlag {
    /// The row of each column's queen: 2 4 1 3
    #[default]
    Rows,
    /// Each queen's column and row: (1,2)  (2,4)  (3,1)  (4,3)
    Pairs,
    /// "No. 1" and a matrix of 0 and 1, as in OpenJudge 2698
    Judge,
    /// Lines of . and Q, then an empty line
    Board,
    /// One sheet of numbered chessboards
    Svg,
}

impl From<FormatFlag> for Format {
    fn from(flag: FormatFlag) -> Self {
        match flag {
            FormatFlag::Rows => Self::Rows,
            FormatFlag::Pairs => Self::Pairs,
            FormatFlag::Judge => Self::Judge,
            FormatFlag::Board => Self::Board,
            FormatFlag::Svg => Self::Svg,
        }
    }
}
