export { exportInBackground, importInBackground } from "./background.ts";
export type { RowNote } from "./entries.ts";
export { type Export, type ExportKind, exportBook, saveExport } from "./export.ts";
export type { ImportRequest, ImportStep } from "./form.ts";
export { type ImportResult, type PreparedImport, prepareImport } from "./import.ts";
export { IMPORT_LIMITS, pastLimit } from "./limits.ts";
export type { ImportOptions } from "./options.ts";
export { type ImportPreview, type ImportReport, previewOf } from "./report.ts";
