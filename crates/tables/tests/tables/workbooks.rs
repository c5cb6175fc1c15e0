//! Spreadsheets, made here from their XML.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::Desk;

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each cell has its place, and is a number, `date`, or else text.
fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    let cell = |&(place, value): &(&str, &str)| match value {
        "date" => format!(r#"<row><c r="{place}" s="1"><v>45787</v></c></row>"#),
        _ if value.parse::<f64>().is_ok() => format!(r#"<row><c r="{place}"><v>{value}</v></c></row>"#),
        _ => format!(r#"<row><c r="{place}" t="inlineStr"><is><t>{value}</t></is></c></row>"#),
    };
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let related = |what: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="rId1" Type="{kind}/{what}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("_rels/.rels", &related("officeDocument", "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            &format!(
                r#"<workbook xmlns:r="{kind}"><sheets><sheet name="Loot" sheetId="1" r:id="rId1"/></sheets></workbook>"#
            ),
        ),
        ("xl/_rels/workbook.xml.rels", &related("worksheet", "worksheets/sheet1.xml")),
        (
            "xl/styles.xml",
            r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></styleSheet>"#,
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!(
                "<worksheet><sheetData>{}</sheetData></worksheet>",
                cells.iter().map(cell).collect::<String>()
            ),
        ),
    ])
}

/// Each row has how many times it and its cells are repeated.
fn ods(rows: &[(u32, u32, &[&str])]) -> Vec<u8> {
    let row = |&(down, across, cells): &(u32, u32, &[&str])| {
        let cell = |text: &&str| match *text {
            "" => format!(r#"<table:table-cell table:number-columns-repeated="{across}"/>"#),
            _ => format!(
                r#"<table:table-cell table:number-columns-repeated="{across}" office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
            ),
        };
        format!(
            r#"<table:table-row table:number-rows-repeated="{down}">{}</table:table-row>"#,
            cells.iter().map(cell).collect::<String>()
        )
    };
    let table = format!(
        r#"<table:table table:name="Loot">{}</table:table>"#,
        rows.iter().map(row).collect::<String>()
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>"),
        (
            "content.xml",
            &format!(
                "<office:document-content><office:body><office:spreadsheet>{table}</office:spreadsheet></office:body></office:document-content>"
            ),
        ),
    ])
}

#[test]
fn excel() {
    let cells = [
        ("B1", "Treasure"),
        ("B3", "d4"),
        ("C3", "Result"),
        ("B4", "1"),
        ("C4", "a"),
        ("B5", "2-4"),
        ("C5", "b"),
    ];
    Desk::with("a.xlsx", xlsx(&cells))
        .gives("a.xlsx#loot", &[("a", 1), ("b", 3)])
        .warns("a.xlsx#treasure", &[]);
    let dated = [&cells[..], &[("B6", "date"), ("C6", "c")]].concat();
    Desk::with("a.xlsx", xlsx(&dated)).refuses("a.xlsx", "line 6: “2025-05-10” is a date");
    let stray = [&cells[..], &[("XFD1048576", "oops")]].concat();
    Desk::with("a.xlsx", xlsx(&stray)).warns("a.xlsx", &[":1048576: "]);
}

#[test]
fn libre_office() {
    let rows: [(u32, u32, &[&str]); 4] =
        [(1, 1, &["Objet", "Poids"]), (2, 1, &["a", "2"]), (1, 1, &["b"]), (1_000_000, 1024, &[""])];
    Desk::with("a.ods", ods(&rows)).gives("a.ods", &[("a", 4), ("b", 1)]).warns("a.ods", &[]);
    Desk::with("a.ods", ods(&[(90_000, 1000, &["a"])])).refuses("a.ods", "5,000,000 cells");
}
