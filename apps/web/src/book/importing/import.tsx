import { setTimeout as sleep } from "node:timers/promises";
import type { Values } from "@kermis/core";
import {
  answered,
  corrected,
  correctionsIn,
  decided,
  IMPORT_LIMITS,
  pastLimit,
  type ReviewRequest,
  type ReviewStep,
  type RowView,
  rowsAt,
  withValues,
} from "@kermis/core/exchange";
import { SITE } from "@kermis/core/words";
import type { Response, Router } from "express";
import { HttpError, readForm, seeOther, sendPage, textsOf, withQuery } from "../../http.ts";
import { receiveFile } from "../files/receiving.ts";
import type { ServedBook } from "../served-book.ts";
import { CorrectionPage, PreviewPage, ProgressPage, UploadPage } from "./pages.tsx";
import { ROWS_ON_A_PAGE, viewOf } from "./rows.tsx";
import { type Upload, Uploads } from "./uploads.ts";

/** A small file is done within this, and needs no page of progress. */
const PATIENCE_MS = 1500;
const WANTED = {
  mostBytes: IMPORT_LIMITS.fileBytes,
  ifTooLarge: pastLimit("fileBytes").reason,
  ifMissing: SITE.noFile,
};

function askAgain(response: Response, message: string, status: number): void {
  sendPage(response, <UploadPage problem={{ message, field: "file" }} />, status);
}

/** The request that a form makes: a decision, a row's cells, or the fields and perhaps the import. */
function requestAfter(
  { request, version }: Upload,
  step: ReviewStep,
  posted: Values,
): ReviewRequest {
  const { sheet, fields, columns = [] } = step;
  const preview = { ...request, commit: false };
  if (posted.decide) return decided(preview, posted.decide);
  if (posted.line) {
    const row = sheet?.rows.find(({ line }) => `${line}` === posted.line);
    return sheet && row ? corrected(preview, correctionsIn(sheet, row, posted)) : preview;
  }
  // Only what has been previewed is imported. Other choices get their own preview first.
  const isPreviewed =
    [...fields, ...columns].every(({ name, value }) => (posted[name] ?? value) === value) &&
    Number(posted.version ?? version) === version;
  const [typed, previewId] = [
    withValues(request, columns, posted),
    posted.previewId ?? step.previewId,
  ];
  if (posted.answer && isPreviewed) return answered(typed, posted.answer, previewId);
  return { ...typed, commit: Boolean(posted.commit) && isPreviewed, previewId };
}

export function addImport(router: Router, served: ServedBook): void {
  const uploads = new Uploads(served);
  router.get("/import", (_request, response) => sendPage(response, <UploadPage />));

  router.post("/import", async (request, response) => {
    const file = await receiveFile(served, request, response, WANTED);
    if (file instanceof HttpError) return askAgain(response, file.message, file.status);
    seeOther(response, `/book/import/${uploads.add(file.path, file.fileName).id}`);
  });

  /** The step that has the rows asked for, unless the file takes a while to read. */
  async function stepFor(upload: Upload, view: RowView): Promise<ReviewStep | null> {
    const sheet = upload.step?.sheet;
    if (sheet && !rowsAt(sheet, view, ROWS_ON_A_PAGE)) {
      served.checkRoom();
      uploads.start(upload, { ...upload.request, view, commit: false });
    }
    await Promise.race([upload.work, sleep(PATIENCE_MS, undefined, { ref: false })]);
    return upload.step;
  }

  router.get("/import/:id", async (request, response) => {
    const upload = uploads.get(request.params.id);
    if (!upload) return askAgain(response, SITE.uploadGone, 404);
    const asked = textsOf(request.query);
    const view = viewOf(asked);
    const step = await stepFor(upload, view);
    const rows = step?.sheet ? rowsAt(step.sheet, view, ROWS_ON_A_PAGE) : [];
    if (!step || !rows)
      return sendPage(response.set("Refresh", "1"), <ProgressPage upload={upload} />);
    if (step.outcome) return seeOther(response, served.announce(step.outcome, "/book"));
    if (step.fields.length === 0) return askAgain(response, step.problem?.message ?? "", 422);
    const row = rows.find(({ line }) => `${line}` === asked.line);
    if (step.sheet && row) {
      return sendPage(
        response,
        <CorrectionPage upload={upload} sheet={step.sheet} row={row} asked={asked} />,
      );
    }
    const page = <PreviewPage upload={upload} step={step} rows={rows} asked={asked} />;
    sendPage(response, page, step.problem ? 422 : 200);
  });

  router.post("/import/:id", readForm, async (request, response) => {
    const upload = uploads.get(request.params.id);
    if (!upload) return askAgain(response, SITE.uploadGone, 404);
    const posted = textsOf(request.body);
    const { show, page } = posted;
    // A quick second click on a row must not be lost while the first is worked out.
    if (!posted.commit && !posted.answer) await upload.work;
    const { step } = upload;
    if (step && !step.outcome && step.fields.length > 0) {
      served.checkRoom();
      const next = requestAfter(upload, step, posted);
      if (!next.commit) upload.version++;
      uploads.start(upload, { ...next, view: viewOf(posted) });
    }
    const isAtRows = posted.decide ?? posted.line;
    const path = `/book/import/${upload.id}`;
    seeOther(response, isAtRows ? `${withQuery(path, { show, page })}#rows` : path);
  });
}
