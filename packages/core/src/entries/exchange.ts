export { type Export, type ExportKind, exportBook, saveExport } from "../export/export.ts";
export { prepareImport } from "../import/import.ts";
export { IMPORT_LIMITS } from "../import/limits.ts";
export type { ImportOptions } from "../import/options.ts";
export { type ImportPreview, type ImportReport, previewOf } from "../import/report.ts";
export { exportInBackground } from "../jobs/background.ts";
