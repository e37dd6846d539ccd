import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { writeGiftsFile } from "./gifts-file.ts";
import { donors, millis, printTable, times } from "./measure.ts";

const SIZES = [250_000, 720_000];
const BLANK_LINES = 20_000_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;
const TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const ROW_SETTINGS =
  'customFormat="false" ht="12.8" hidden="false" customHeight="false" outlineLevel="0" collapsed="false"';

/** The same rows as LibreOffice would store them, which is more wordily than Excel. */
function writeWorkbook(csv: string): string {
  const strings = new Map<string, number>();
  const contentOf = (text: string): string => {
    if (/^[\d.]+$/.test(text)) return `s="0" t="n"><v>${Number(text)}`;
    if (/^[\d-]+$/.test(text)) return `s="1" t="n"><v>${(Date.parse(text) - DAY_ZERO) / DAY_MS}`;
    if (!strings.has(text)) strings.set(text, strings.size);
    return `s="0" t="s"><v>${strings.get(text)}`;
  };
  const lines = readFileSync(csv, "utf8").trimEnd().split("\n");
  const rows = lines.map((line, index) => {
    const cells = line
      .split(",")
      .map((text, column) => `<c r="${"ABCDE"[column]}${index + 1}" ${contentOf(text)}</v></c>`);
    return `<row r="${index + 1}" ${ROW_SETTINGS}>${cells.join("")}</row>`;
  });
  const texts = [...strings.keys()].map((text) => `<si><t xml:space="preserve">${text}</t></si>`);
  const links = ["worksheet", "sharedStrings", "styles"].map(
    (kind) => `<Relationship Id="${kind}" Type="${TYPE}/${kind}" Target="${kind}.xml"/>`,
  );
  const parts = Object.entries({
    "workbook.xml": `<workbook xmlns:r="${TYPE}"><sheets><sheet name="Gifts" r:id="worksheet"/></sheets></workbook>`,
    "_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "styles.xml": '<styleSheet><cellXfs><xf/><xf numFmtId="14"/></cellXfs></styleSheet>',
    "sharedStrings.xml": `<sst>${texts.join("")}</sst>`,
    "worksheet.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  }).map(([name, xml]) => [`xl/${name}`, Buffer.from(xml)]);
  const path = `${csv}.xlsx`;
  writeFileSync(path, zipSync(Object.fromEntries(parts), { level: 1 }));
  return path;
}

function writeWithBlankLines(csv: string): string {
  const [header, ...rows] = readFileSync(csv, "utf8").trimEnd().split("\n");
  const gap = "\r\n".repeat(BLANK_LINES / rows.length);
  const path = `${csv}.blank.csv`;
  writeFileSync(path, [header, ...rows].join(gap));
  return path;
}

export function benchWorkbook(folder: string): void {
  const book = join(folder, "workbook.sqlite");
  const importOf = (file: string): ReturnType<typeof donors> => {
    rmSync(book, { force: true });
    return donors(book, "import", file);
  };
  const compared = (label: string, gifts: number, write: (csv: string) => string): string[] => {
    const csv = writeGiftsFile(folder, gifts);
    const baseline = importOf(csv).ms;
    const { ms, megabytes } = importOf(write(csv));
    const name = `${gifts.toLocaleString("en")} rows ${label}`;
    return [name, millis(baseline), millis(ms), times(ms, baseline), `${megabytes.toFixed(0)} MB`];
  };
  printTable(
    "Importing other kinds of file (one run each)",
    ["File", "As plain CSV", "Import", "Ratio", "Peak memory (target 500 MB at 250,000 rows)"],
    [
      ...SIZES.map((gifts) => compared("in a workbook", gifts, writeWorkbook)),
      compared(`among ${BLANK_LINES.toLocaleString("en")} blank lines`, 50, writeWithBlankLines),
    ],
  );
}
