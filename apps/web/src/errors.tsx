import { Refusal } from "@kermis/core";
import { BookFault, NotFound } from "@kermis/core/book";
import { KERMIS, printable, SITE } from "@kermis/core/internal/words";
import type { ErrorRequestHandler } from "express";
import { HttpError, sendPage } from "./http.ts";
import { ErrorPage } from "./pages/error.tsx";

function explain(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof NotFound) return new HttpError(404, error.reason);
  if (error instanceof BookFault) return new HttpError(503, error.reason);
  if (error instanceof Refusal) return new HttpError(400, error.reason);
  // Express marks what it could not read with a status.
  const { status = 500 } = error as { status?: number };
  if (status < 500) return new HttpError(status, status === 413 ? SITE.tooLarge : SITE.badRequest);
  console.error(`${KERMIS.unexpected} (${printable(String(error))})`);
  return new HttpError(500, KERMIS.unexpected);
}

export const showError: ErrorRequestHandler = (error, request, response, _next) => {
  if (response.headersSent) return void response.destroy();
  const { status, message } = explain(error);
  const isInBook = /^\/book\b/i.test(request.originalUrl);
  const isDamaged = error instanceof BookFault && ["damaged", "foreign"].includes(error.kind);
  sendPage(response, <ErrorPage {...{ status, message, isInBook, isDamaged }} />, status);
};
