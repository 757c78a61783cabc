//! Turns the first sheet of an `.xlsx` workbook into the text of a CSV file.

use std::io::{Cursor, Read};
use std::iter::repeat_n;

use anyhow::{Context, Result, anyhow, ensure};
use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use crate::message::{Warnings, quote};
use crate::table::csv_cell;

/// This limits both the unpacked workbook and the text of its sheet.
const MAX_BYTES: usize = 128 << 20;
const TOO_LARGE: &str = "the workbook unpacks to more than the limit of 128 MiB; save it as CSV";

/// A workbook is a ZIP archive.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Rows are not padded to one width, so a stray cell in a far corner costs only its own row.
pub fn first_sheet_as_csv(bytes: &[u8], warnings: &mut Warnings) -> Result<String> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let is_shown = |sheet: &&Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    let sheets: Vec<Sheet> = workbook.sheets_metadata().iter().filter(is_shown).cloned().collect();
    let Sheet { name, .. } = sheets.first().ok_or_else(|| unreadable("it has no sheet"))?;
    if sheets.len() > 1 {
        warnings.add(format!("only its first sheet, {}, was read", quote(name)));
    }
    let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;

    let mut csv = String::new();
    let (mut last_row, mut last_column) = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let text = cell_text(cell.get_value().clone().into());
        if text.is_empty() {
            continue;
        }
        let (row, column) = cell.get_position();
        let out_of_order = || unreadable("its cells are out of order");
        let breaks = row.checked_sub(last_row).ok_or_else(out_of_order)? as usize;
        let from = if breaks > 0 { 0 } else { last_column };
        let commas = column.checked_sub(from).ok_or_else(out_of_order)? as usize;
        ensure!(csv.len() + breaks + commas + text.len() <= MAX_BYTES, TOO_LARGE);
        csv.extend(repeat_n('\n', breaks).chain(repeat_n(',', commas)));
        csv.push_str(&csv_cell(&text.replace("\r\n", "\n").replace('\r', "\n")));
        (last_row, last_column) = (row, column);
    }
    Ok(csv)
}

/// The sizes that an archive states may be false, so each part is unpacked and measured.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut room = MAX_BYTES;
    for index in 0..archive.len() {
        let mut part = Vec::new();
        let packed = archive.by_index(index).map_err(unreadable)?;
        packed.take(room as u64 + 1).read_to_end(&mut part).map_err(unreadable)?;
        room = room.checked_sub(part.len()).context(TOO_LARGE)?;
        // The library reserves memory for as many strings as a part claims to hold.
        for claim in String::from_utf8_lossy(&part).split("uniqueCount").skip(1) {
            let count = claim.split(['"', '\'']).nth(1).and_then(|count| count.parse().ok());
            ensure!(count.unwrap_or(0) <= MAX_BYTES / size_of::<String>(), TOO_LARGE);
        }
    }
    Ok(())
}

fn cell_text(value: Data) -> String {
    match value {
        Data::DateTime(date) if date.is_datetime() => match date.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
        other => other.to_string(),
    }
}

fn unreadable(cause: impl ToString) -> anyhow::Error {
    anyhow!(
        "it is compressed, and cannot be read as an .xlsx workbook ({}); save it as CSV, or pipe a file out of it with `unzip -p`",
        quote(&cause.to_string())
    )
}
