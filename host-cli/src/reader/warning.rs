//! What the reader left out or had to guess. The caller adds the file's name.

/// Text from the file is already quoted and escaped.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error(
        "line {line} is not UTF-8, so the file was read as Windows-1252 (Latin-1); for another encoding pass --encoding"
    )]
    GuessedEncoding { line: usize },
    #[error("it is UTF-8 and was read as such, in spite of --encoding")]
    EncodingIgnored,
    #[error("it has only one column, which was read in spite of --column")]
    ColumnIgnored,
    #[error(
        "a Hunspell dictionary gives stems only, without plurals and other forms; expand it with unmunch to get those"
    )]
    StemsOnly,
    #[error("{} taken for a title or header and not read ({text}); --skip-lines N says where the data starts", lines_up_to(*.last))]
    Heading { last: usize, text: String },
    #[error(
        "line {line} ({text}) was read as words; if it is a title or header pass --skip-lines {line}"
    )]
    PossibleHeading { line: usize, text: String },
    #[error("line {line} ({text}) was read as a word; if it is a row of totals, remove it")]
    PossibleTotal { line: usize, text: String },
    #[error("several columns hold words and all were read; to read only one pass --column")]
    AllColumns,
    #[error("column {left_out} holds words too but was not read; to choose a column pass --column")]
    ColumnLeftOut { left_out: usize },
    #[error(
        "line {line}: a quoted field runs over several lines, which were read as one row; if they are not, remove the quote"
    )]
    RowSpansLines { line: usize },
    #[error("skipped {count} {}; the first is on line {line}: {reason}", if *.count == 1 { "entry" } else { "entries" })]
    Skipped { count: usize, line: usize, reason: String },
}

fn lines_up_to(last: usize) -> String {
    match last {
        1 => "line 1 was".to_owned(),
        _ => format!("lines 1 to {last} were"),
    }
}
