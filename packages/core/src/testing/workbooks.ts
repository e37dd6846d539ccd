import { strToU8, zipSync } from "fflate";

const TYPE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const SHEET = "xl/worksheets/sheet1.xml";

export function zipped(parts: Record<string, string>, level: 0 | 1 = 1): Buffer {
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level }));
}

export function relations(...links: [id: string, kind: string, target: string][]): string {
  const each = links.map(
    ([id, kind, target]) => `<Relationship Id="${id}" Type="${TYPE}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships>${each.join("")}</Relationships>`;
}

/** A cell is text, or its own XML after the address. Style 1 is a date. */
export function partsOf(sheets: Record<string, string[][]>, more = ""): Record<string, string> {
  const names = Object.keys(sheets);
  const cell = (content: string, column: number, row: number) => {
    const body = content.includes("<") ? content : ` t="inlineStr"><is><t>${content}</t></is>`;
    return `<c r="${"ABC"[column]}${row}"${body}</c>`;
  };
  const rowsOf = (rows: string[][]) =>
    rows.map(
      (cells, at) =>
        `<row r="${at + 1}">${cells.map((content, column) => cell(content, column, at + 1)).join("")}</row>`,
    );
  const tabs = names.map((name, at) => `<sheet name="${name}" r:id="r${at}"/>`);
  return {
    "xl/workbook.xml": `<workbook xmlns:r="${TYPE}"><sheets>${tabs.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      ...names.map((_, at) => [`r${at}`, "worksheet", `worksheets/sheet${at + 1}.xml`]),
      ["s", "styles", "styles.xml"],
    ),
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet><sheetData>${rowsOf(sheets[name]).join("")}${more}</sheetData></worksheet>`,
      ]),
    ),
  };
}

export function workbook(sheets: Record<string, string[][]>, more = ""): Buffer {
  return zipped(partsOf(sheets, more));
}

/** Changes what the zip's directory says that the first sheet unpacks to. */
export function claimingSize(zip: Buffer, size: number): Buffer {
  zip.writeUInt32LE(size, zip.lastIndexOf(SHEET) - 22);
  return zip;
}
