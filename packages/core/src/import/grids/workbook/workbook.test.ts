import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { claimingSize, partsOf, relations, workbook, zipped } from "../../../testing/workbooks.ts";
import { workbookGrids } from "./index.ts";

const SHEET = "xl/worksheets/sheet1.xml";
const HEADER = ["Name", "Amount", "Date"];

const sample = (name: string) =>
  readFileSync(new URL(`../../../testing/samples/${name}`, import.meta.url));
const rowsOf = (zip: Buffer, sheet = 0) => [...workbookGrids(zip)[sheet].rows()];
const cellsOf = (zip: Buffer, sheet = 0) => rowsOf(zip, sheet).map(({ cells }) => cells);
const withSheet = (xml: string, parts = {}) =>
  zipped({ ...partsOf({ Gifts: [] }), [SHEET]: xml, ...parts });

// LibreOffice saved the first two. The third is the first, zipped again with 64-bit sizes.
describe.each(["libreoffice.xlsx", "libreoffice-1904.xlsx", "zip64.xlsx"])("%s", (name) => {
  const file = sample(name);

  test("has its sheets in order, and says which is hidden", () => {
    expect(workbookGrids(file).map(({ sheet, hidden }) => [sheet, hidden])).toEqual([
      ["Gifts", false],
      ["Old", true],
      ["Merged", false],
      ["Odd", false],
    ]);
  });

  test("gives dates as they show, and each number's currency", () => {
    expect(rowsOf(file).map(({ cells, symbols: marks }) => [...cells, marks?.[1]])).toEqual([
      [...HEADER, undefined],
      ["Zoë Müller & Co", 1250.5, "2025-03-14", "$"],
      ["Aiko Sato", 5000, "2025-12-31 23:30:00", "¥"],
      ["Jan Bos", 20, "2024-02-29", "€"],
      ["Urs Frei", 30, "CHF"],
    ]);
  });

  test("repeats a merged name or date, counts a merged amount once, and keeps a hidden row", () => {
    expect(rowsOf(file, 2).slice(1)).toEqual([
      { line: 2, cells: ["Ann Lee", 10, "2025-05-01"] },
      { line: 3, cells: ["Ann Lee", 20, "2025-05-01"] },
      { line: 4, cells: ["Bo Chan", 40, "2025-05-02"] },
      { line: 5, cells: ["Cy Chan", "", "2025-05-02"] },
      { line: 6, cells: ["Di Roy", 80, "2025-05-03"], hidden: true },
    ]);
  });

  test("gives what formulas came to, and takes no percentage or time for a number", () => {
    expect(cellsOf(file, 3)).toEqual([[0.3, "#DIV/0!", "true", "ab", "", "15%", "14:30:00"]]);
  });
});

test.each([
  ["General", 45658, undefined],
  ["#,##0.00;[Red](#,##0.00)", 45658, undefined],
  ['0 "days in all"', 45658, undefined],
  ["0.00E+00", 45658, undefined],
  ["[$-409]#,##0.00_€", 45658, undefined],
  ['_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', 45658, "$"],
  ["\\¥#,##0", 45658, "¥"],
  ["[$￥-411]#,##0", 45658, "¥"],
  ['#,##0"円"', 45658, "JPY"],
  ['"R$" #,##0.00', 45658, "R$"],
  ["#,##0.00 USD", 45658, "USD"],
  ["#,##0.00\\ \\E\\U\\R", 45658, "EUR"],
  ["#,##0.00\\ [$kr.-406]", 45658, "KR"],
  ['#,##0\\ "Kč"', 45658, "KČ"],
  ["[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "2025-01-01", undefined],
  ['yyyy"年"m"月"d"日";@', "2025-01-01", undefined],
  ["mmm", "2025-01-01", undefined],
  ["yyyy-mm-dd hh:mm:ss.000", "2025-01-01 00:00:00", undefined],
])("the format %s", (format, value, mark) => {
  const code = format.replaceAll('"', "&quot;");
  const [{ cells, symbols: marks }] = rowsOf(
    zipped({
      ...partsOf({ Gifts: [["><v>45658</v>"]] }),
      "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${code}"/></numFmts>
        <cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs><xf numFmtId="164"/></cellXfs>
        <dxfs><dxf><numFmt numFmtId="164" formatCode="0%"/></dxf></dxfs></styleSheet>`,
    }),
  );
  expect([cells[0], marks?.[0]]).toEqual([value, mark]);
});

test.each([
  [' t="d"><v>2025-12-31T22:00:00</v>', "2025-12-31"],
  [' s="1"><v>45658.999999999</v>', "2025-01-02"],
  [' s="1"><v>1e300</v>', "#DATE"],
  ["><v>12345678901234567890</v>", "12345678901234567890"],
  [' t="str"><f>A1</f>', "a formula with no stored value"],
  [' t="inlineStr"><is><r><t>a_x000A_</t></r> <r><t><![CDATA[<b>]]></t></r></is>', "a\n<b>"],
  [' t="inlineStr"><is><t>佐藤</t><rPh><t>サトウ</t></rPh></is>', "佐藤"],
])("the cell %s", (cell, value) => {
  expect(cellsOf(workbook({ Gifts: [[cell]] }))).toEqual([[value]]);
});

test("a zero stands for no value in formulas that were left for a spreadsheet to work out", () => {
  const parts = partsOf({ Gifts: [["><f>2*5</f><v>0</v>", "><v>0</v>"]] });
  expect(cellsOf(zipped(parts))).toEqual([[0, 0]]);
  const book = parts["xl/workbook.xml"].replace("</sheets>", '$&<calcPr fullCalcOnLoad="1"/>');
  expect(cellsOf(zipped({ ...parts, "xl/workbook.xml": book }))).toEqual([
    ["a formula with no stored value", 0],
  ]);
});

test.each(["$50", "USD 50", "1 000,00", "R-17"])(
  "%s, merged over two rows, counts once",
  (text) => {
    const parts = partsOf({ Gifts: [["Ann", text], ["Bo"]] });
    const xml = parts[SHEET].replace("</sheetData>", '$&<mergeCell ref="B1:B2"/>');
    expect(cellsOf(withSheet(xml))).toEqual([["Ann", text], ["Bo"]]);
  },
);

test("parts are found by their relationships, and cells with prefixes and no addresses", () => {
  const file = zipped({
    "_rels/.rels": relations(["a", "officeDocument", "/my/book.xml"]),
    "my/book.xml": '<x:workbook><x:sheet name="Chart" q:id="c"/><x:sheet q:id="g"/></x:workbook>',
    "my/_rels/book.xml.rels": relations(
      ["c", "chartsheet", "chart.xml"],
      ["g", "worksheet", "../the%20gifts.xml"],
      ["w", "sharedStrings", "/Words.xml"],
    ),
    "words.xml": "<x:sst><x:si/><x:si><x:t>Ann</x:t></x:si></x:sst>",
    "the gifts.xml": `<x:sheetData><x:row/><x:row>
      <x:c t="s"><x:v>1</x:v></x:c><x:c/><x:c><x:v>5</x:v></x:c></x:row></x:sheetData>`,
  });
  expect(rowsOf(file)).toEqual([{ line: 2, cells: ["Ann", "", 5] }]);
});

test("a long sheet is read whole each time, and only as far as it is asked for", () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => ["Zoë 王", `><v>${row}</v>`]);
  const [grid] = workbookGrids(workbook({ Gifts: rows }));
  const expected = rows.map((_, row) => ({ line: row + 1, cells: ["Zoë 王", row] }));
  expect([...grid.rows()]).toEqual(expected);
  expect([...grid.rows()]).toEqual(expected);

  const [brokenAtItsEnd] = workbookGrids(workbook({ Gifts: rows }, "<"));
  const [first] = brokenAtItsEnd.rows();
  expect(first).toEqual(expected[0]);
});

test.each([
  ["a far cell", '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>', "more than 500 columns"],
  ["a far row", '<row r="2000001"><c><v>1</v></c></row>', "more than 2,000,000 rows"],
  ["endless text", " ".repeat(20_000_000), "more than 32,767 characters"],
  ["endless nesting", `${"<a>".repeat(200)}${"</a>".repeat(200)}`, "damaged"],
  ["rows out of order", '<row r="2"/><row r="2"/>', "damaged"],
  ["a text that is not there", '<row><c t="s"><v>7</v></c></row>', "damaged"],
])("%s is refused, wherever the sheet is stored", (_name, rows, message) => {
  const file = withSheet("", {
    "xl/_rels/workbook.xml.rels": relations(["r0", "worksheet", "sheet1.xml"]),
    "xl/sheet1.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
  expect(() => rowsOf(file)).toThrow(message);
});

test("a sheet that is larger than it claims is refused", () => {
  expect(() => rowsOf(claimingSize(workbook({ Gifts: [HEADER] }), 10))).toThrow("damaged");
});

test.each([0, 1] as const)(
  "with any byte damaged, at level %i, it is refused or right",
  (level) => {
    const whole = zipped(partsOf({ Gifts: [HEADER, ["Ann", "><v>25</v>"]] }), level);
    for (let at = 0; at < whole.length; at++) {
      const file = Buffer.from(whole);
      file[at] ^= 1;
      let cells: unknown;
      try {
        cells = cellsOf(file);
      } catch (error) {
        expect(error.name, `byte ${at}: ${error}`).toBe("Refusal");
        continue;
      }
      expect(cells, `byte ${at}`).toEqual([HEADER, ["Ann", 25]]);
    }
  },
);

test.each([
  ["<r><rPr><strike/></rPr><t>25</t></r><r><t> 300</t></r>", "300", [0]],
  ["<r><rPr><strike/></rPr><t>25</t></r>", "25", [0]],
  ['<r><rPr><strike val="0"/></rPr><t>25</t></r><r><t>0</t></r>', "250", undefined],
])("text with a line through a part of it, as in %s", (runs, text, struck) => {
  const [row] = rowsOf(workbook({ Gifts: [[` t="inlineStr"><is>${runs}</is>`]] }));
  expect([row.cells, row.struck]).toEqual([[text], struck]);
});

test("what a merged cell covers is not read, and is told of", () => {
  const rows = [
    ["Ann", "><v>100</v>", "x"],
    ["Bo", "><v>50</v>"],
  ];
  const xml = partsOf({ Gifts: rows })[SHEET].replace("</sheetData>", '$&<mergeCell ref="B1:C2"/>');
  expect(rowsOf(withSheet(xml))).toEqual([
    { line: 1, cells: ["Ann", 100, ""], covered: "x" },
    { line: 2, cells: ["Bo", ""], covered: "50" },
  ]);
});
