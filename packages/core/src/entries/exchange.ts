export { type Export, type ExportKind, exportBook, saveExport } from "../export/export.ts";
export { type ImportResult, type PreparedImport, prepareImport } from "../import/import.ts";
export {
  IMPORT_LIMITS,
  /** @deprecated A helper of our own site. */
  pastLimit,
} from "../import/limits.ts";
export type { ImportOptions } from "../import/options.ts";
export {
  type ImportPreview,
  type ImportReport,
  previewOf,
  type RowNote,
} from "../import/report.ts";
export type { ImportRequest } from "../import/review/request.ts";
export type { ImportStep } from "../import/review/step.ts";
export { exportInBackground, importInBackground } from "../jobs/background.ts";
