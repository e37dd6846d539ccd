export { pastLimit } from "../../import/limits.ts";
export type { SourceQuestion } from "../../import/question.ts";
export type { ColumnChoice } from "../../import/review/columns.ts";
export {
  answered,
  corrected,
  type Decision,
  decided,
  isRowFilter,
  type ReviewRequest,
  type RowFilter,
  type RowView,
  withValues,
} from "../../import/review/request.ts";
export * from "../../import/review/rows.ts";
export type { Matter, ShownRow, ShownSheet } from "../../import/review/sheet.ts";
export type { ReviewStep } from "../../import/review/step.ts";
export { keepJobsInOwnGroup, reviewInBackground } from "../../jobs/background.ts";
