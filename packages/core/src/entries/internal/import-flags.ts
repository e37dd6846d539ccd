export { readCorrection, readHeaderRow, readLines } from "../../import/lines.ts";
export { readImportYear } from "../../import/options.ts";
