import { Refusal } from "@kermis/core";
import { BookFault, NotFound } from "@kermis/core/book";
import { KERMIS, printable, SITE } from "@kermis/core/words";
import type { ErrorRequestHandler } from "express";
import { HttpError, sendPage } from "./http.ts";
import { Layout } from "./pages/layout.tsx";
import { visitOf } from "./visit.ts";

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
  const title = status === 404 ? "Not found" : "That did not work";
  const isInBook = !visitOf(response).isGamesOnly && /^\/book\b/i.test(request.originalUrl);
  // The book cannot be read, so the usual way to a backup is closed too.
  const isDamaged = error instanceof BookFault && ["damaged", "foreign"].includes(error.kind);
  const page = (
    <Layout title={title} section={isInBook ? "/book" : undefined}>
      <h1>{title}</h1>
      <div className="card narrow">
        <p>{message}</p>
        {isInBook ? (
          <div className="actions">
            <a href="/book">Back to the donor book</a>
            <a href="/book/history">History</a>
            {isDamaged && <a href="/book/restore">Restore a backup</a>}
          </div>
        ) : (
          <a href="/">Back to the fair</a>
        )}
      </div>
    </Layout>
  );
  sendPage(response, page, status);
};
