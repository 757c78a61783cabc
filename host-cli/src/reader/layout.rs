//! Works out from a file's first lines where its words are.

use super::cell::{Shape, most};
use super::columns::{self, Row, Selection};
use super::error::quote;
use super::fields::{PUNCTUATION, Splitter, is_separator, tokens};
use super::header::{self, Header, WORD_NAMES, name_of};
use super::lines::Line;
use super::{Column, Error, Fault, FileKind, Options, Warning};

pub struct Layout {
    /// The last line of the title and header; 0 if there are none.
    pub heading_end: usize,
    pub format: Format,
}

pub enum Format {
    OnePerLine,
    Hunspell,
    Table(Table),
}

pub struct Table {
    pub separator: char,
    pub selection: Selection,
    /// The column after the words, if it holds numbers.
    pub counts: Option<usize>,
}

/// `sample` is not empty.
pub fn detect(
    sample: &[Line],
    options: &Options,
    warnings: &mut Vec<Warning>,
) -> Result<Layout, Error> {
    let has_count = sample[0].text.trim().parse::<u32>().is_ok();
    let has_flags =
        sample.iter().filter(|line| line.text.contains('/')).count() * 10 >= sample.len();
    let is_dic = options.kind == FileKind::Hunspell;
    if (has_flags && has_count) || (is_dic && (has_flags || has_count)) {
        warnings.push(Warning::StemsOnly);
        let heading_end = if has_count { sample[0].number } else { 0 };
        return Ok(Layout { heading_end, format: Format::Hunspell });
    }

    // With --skip-lines the user has said where the title ends.
    let title = if options.skip_lines.is_some() { 0 } else { header::title_lines(sample) };
    let separator = find_separator(&sample[title..], options);
    let rows = split_rows(&sample[title..], separator);
    let header = header::find(&rows, options);
    let header_at = header.as_ref().map(|&(Header::Named(at) | Header::Unlike(at))| at);
    let header_row = header_at.map(|at| &rows[at]);
    let body = &rows[header_at.map_or(0, |at| at + 1)..];
    let title_end = sample[..title].last().map_or(0, |line| line.number);
    let heading_end = header_row.map_or(title_end, |row| row.line);

    let is_certain = match header {
        None => title == 0,
        Some(Header::Named(0)) => title == 0 && (separator.is_some() || options.column.is_some()),
        Some(_) => false,
    };
    if !is_certain {
        warnings.push(Warning::Heading { last: heading_end, text: quote(&sample[0].text) });
    }
    let Some(separator) = separator else {
        if options.column.as_ref().is_some_and(|column| match column {
            Column::Number(number) => number.get() > 1,
            Column::Name(_) => header.is_none(),
        }) {
            warnings.push(Warning::ColumnIgnored);
        }
        return Ok(Layout { heading_end, format: Format::OnePerLine });
    };

    let selection = match &options.column {
        Some(column) => Selection::Only(stated_columns(column, header_row, &rows)?),
        None => columns::select(header_row, body, separator, warnings),
    };
    if options.skip_lines.is_none()
        && may_open_with_heading(body, header_row, &selection, options.kind)
    {
        let text = quote(body[0].cells.join(&separator.to_string()).as_str());
        warnings.push(Warning::PossibleHeading { line: body[0].line, text });
    }
    let counts = match &selection {
        Selection::Only(words) => {
            words.last().map(|last| last + 1).filter(|&next| columns::is_numeric(body, next))
        }
        Selection::Every => None,
    };
    Ok(Layout { heading_end, format: Format::Table(Table { separator, selection, counts }) })
}

/// `None` for one entry a line.
fn find_separator(lines: &[Line], options: &Options) -> Option<char> {
    let texts = || lines.iter().map(|line| line.content().trim_end());
    let first = texts().next()?;
    let is_common = |separator: char| most(texts(), |text| text.trim_start().contains(separator));
    let splits_a_header = |&separator: &char| {
        first.split(separator).any(|cell| WORD_NAMES.contains(&name_of(cell).as_str()))
            && is_common(separator)
    };
    if let Some(separator) = PUNCTUATION
        .into_iter()
        .find(|separator| splits_a_header(separator) || (*separator == '\t' && is_common('\t')))
    {
        return Some(separator);
    }

    // Definitions and decimal commas hold separators too, so only that by the first word counts.
    let votes: Vec<char> = texts().filter_map(separator_by_first_word).collect();
    let count = |separator| votes.iter().filter(|&&vote| vote == separator).count();
    let punctuation = PUNCTUATION.into_iter().rev().max_by_key(|&separator| count(separator))?;
    let punctuated: usize = PUNCTUATION.into_iter().map(count).sum();
    if punctuated * 2 >= lines.len() {
        return Some(punctuation);
    }
    if options.kind == FileKind::Spreadsheet || options.column.is_some() {
        // There are known to be columns, so one row with several is enough.
        let splits = |&separator: &char| match options.kind {
            FileKind::Spreadsheet => texts().any(|text| text.contains(separator)),
            _ => is_common(separator),
        };
        if let Some(separator) = [punctuation].into_iter().chain(PUNCTUATION).find(splits) {
            return Some(separator);
        }
    }
    (votes.len() * 2 > lines.len()).then_some(' ')
}

/// The separator after the first word of a line or, if nothing follows that word, before it.
fn separator_by_first_word(text: &str) -> Option<char> {
    let text = text.trim();
    let start = text.find(char::is_alphabetic)?;
    let gap: Vec<char> = match text[start..].find(is_separator) {
        Some(end) => text[start + end..].chars().take_while(|&c| is_separator(c)).collect(),
        None => text[..start]
            .chars()
            .rev()
            .skip_while(|&c| !is_separator(c))
            .take_while(|&c| is_separator(c))
            .collect(),
    };
    let punctuation = PUNCTUATION.into_iter().find(|separator| gap.contains(separator));
    punctuation.or((tokens(text).nth(1).is_some()).then_some(' '))
}

fn split_rows(lines: &[Line], separator: Option<char>) -> Vec<Row> {
    let mut splitter = separator.map(Splitter::new);
    let mut split = |line: &Line| {
        let mut cells = Vec::new();
        let text = line.content();
        match &mut splitter {
            None => cells.push(text.trim().to_owned()),
            Some(splitter) => {
                let mut keep = |_, cell: &str| cells.push(cell.to_owned());
                // A quoted field may go on in the next line; its start is evidence enough.
                let _ = splitter
                    .split(text, &mut keep)
                    .or_else(|_| splitter.split(&format!("{text}\""), &mut keep));
            }
        }
        Row { line: line.number, cells }
    };
    lines.iter().map(&mut split).collect()
}

fn stated_columns(
    column: &Column,
    header: Option<&Row>,
    rows: &[Row],
) -> Result<Vec<usize>, Error> {
    match (column, header) {
        (Column::Name(name), Some(header)) => Ok(columns::named(header, name)),
        (Column::Number(number), _) if rows.iter().any(|row| row.cells.len() >= number.get()) => {
            Ok(vec![number.get() - 1])
        }
        _ => {
            let first_row = quote(&rows[0].cells.join(", "));
            Err(Fault::NoSuchColumn { wanted: column.clone(), first_row }.at(rows[0].line))
        }
    }
}

/// Whether the first row of data could as well be a title, a header or a row of units.
fn may_open_with_heading(
    body: &[Row],
    header: Option<&Row>,
    selection: &Selection,
    kind: FileKind,
) -> bool {
    let [first, second, ..] = body else {
        return false;
    };
    if header.is_some() {
        return header::has_text_above_numbers(body);
    }
    let has_numbers = first.first_cells().any(|cell| Shape::of(cell) == Shape::Number);
    let stands_apart =
        first.line + 1 < second.line && first.cells.len() > 1 && *selection == Selection::Every;
    let has_usual_name = first.names().any(|name| WORD_NAMES.contains(&name.as_str()));
    stands_apart || (!has_numbers && (kind == FileKind::Spreadsheet || has_usual_name))
}
