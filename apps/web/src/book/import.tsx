import { setTimeout as sleep } from "node:timers/promises";
import { IMPORT_LIMITS } from "@kermis/core/exchange";
import { pastLimit } from "@kermis/core/internal/import";
import { SITE } from "@kermis/core/internal/words";
import type { Request, Response, Router } from "express";
import multer, { MulterError } from "multer";
import { readForm, seeOther, sendPage, textsOf } from "../http.ts";
import { PreviewPage, ProgressPage, UploadPage } from "./import-pages.tsx";
import type { ServedBook } from "./served-book.ts";
import { Uploads } from "./uploads.ts";

/** A small file is done within this, and needs no page of progress. */
const PATIENCE_MS = 1500;
const FORM_OVERHEAD_BYTES = 10_000;

function askAgain(response: Response, message: string, status: number): void {
  sendPage(response, <UploadPage problem={{ message, field: "file" }} />, status);
}

export function addImport(router: Router, served: ServedBook): void {
  const uploads = new Uploads(served);
  const receive = multer({
    storage: multer.diskStorage({
      destination: (_request, _file, done) => done(null, served.scratchFolder()),
    }),
    limits: { fileSize: IMPORT_LIMITS.fileBytes, files: 1, fields: 5, fieldSize: 1000 },
    defParamCharset: "utf8",
  }).single("file");

  /** Resolves with what went wrong, if anything did. */
  function receiveFile(request: Request, response: Response): Promise<unknown> {
    const isTooLarge =
      Number(request.headers["content-length"]) > IMPORT_LIMITS.fileBytes + FORM_OVERHEAD_BYTES;
    if (isTooLarge) return Promise.resolve(new MulterError("LIMIT_FILE_SIZE"));
    return new Promise((resolve) => receive(request, response, resolve));
  }

  router.get("/import", (_request, response) => sendPage(response, <UploadPage />));

  router.post("/import", async (request, response) => {
    uploads.checkRoom();
    const fault = await receiveFile(request, response);
    if (fault instanceof MulterError && fault.code === "LIMIT_FILE_SIZE") {
      return askAgain(response, pastLimit("fileBytes").reason, 413);
    }
    if (fault) return askAgain(response, SITE.badRequest, 400);
    if (!request.file) return askAgain(response, SITE.noFile, 422);
    seeOther(
      response,
      `/book/import/${uploads.add(request.file.path, request.file.originalname).id}`,
    );
  });

  router.get("/import/:id", async (request, response) => {
    const upload = uploads.get(request.params.id);
    if (!upload) return askAgain(response, SITE.uploadGone, 404);
    await Promise.race([upload.work, sleep(PATIENCE_MS, undefined, { ref: false })]);
    const { step } = upload;
    if (!step) return sendPage(response.set("Refresh", "1"), <ProgressPage upload={upload} />);
    if (step.outcome) return seeOther(response, served.announce(step.outcome, "/book"));
    if (step.fields.length === 0) return askAgain(response, step.problem?.message ?? "", 422);
    sendPage(response, <PreviewPage upload={upload} step={step} />, step.problem ? 422 : 200);
  });

  router.post("/import/:id", readForm, (request, response) => {
    const upload = uploads.get(request.params.id);
    if (!upload) return askAgain(response, SITE.uploadGone, 404);
    const { commit, ...values } = textsOf(request.body);
    const { step } = upload;
    if (step && !step.outcome) {
      uploads.checkRoom();
      // Only what has been previewed is imported. Other choices get their own preview first.
      const isPreviewed = step.fields.every(({ name, value }) => (values[name] ?? "") === value);
      uploads.start(upload, values, Boolean(commit) && isPreviewed);
    }
    seeOther(response, `/book/import/${upload.id}`);
  });
}
