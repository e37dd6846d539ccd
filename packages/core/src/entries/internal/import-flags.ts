export { readCorrection, readHeaderRow, readLines } from "../../import/lines.ts";
