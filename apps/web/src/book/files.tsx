import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "@kermis/core";
import { present } from "@kermis/core/book";
import { exportInBackground } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/internal/words";
import type { Response, Router } from "express";
import type { ReactNode } from "react";
import { newToken, sendPage, textsOf } from "../http.ts";
import { Fields, type Problem, ProblemSummary, problemOf } from "../pages/form.tsx";
import { DonorSuggestions } from "./changes.tsx";
import { Frame, type PageProps } from "./frame.tsx";
import type { ServedBook } from "./served-book.ts";

export function FilesPage({ book, asked, problem }: PageProps & { problem?: Problem }): ReactNode {
  const fields = present.statementFields(book);
  return (
    <Frame title="Statements and files" tab="/book/files" problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      <div className="grid">
        <form className="card" action="/book/statements">
          <h2>Year statements</h2>
          <p>{BOOK.statementsIntro}</p>
          {book.settings().organizationName === "" && (
            <p>
              <a href="/book/settings">Set your organization's name first.</a>
            </p>
          )}
          <Fields fields={fields} values={asked} problem={problem} />
          <DonorSuggestions book={book} />
          <div className="actions">
            <button type="submit">Open to print</button>
            <button type="submit" name="download" value="yes" className="plain">
              Download
            </button>
          </div>
        </form>
        <section className="card">
          <h2>Export</h2>
          <p>{BOOK.exportIntro}</p>
          <div className="actions">
            <a href="/book/export/gifts">Export the gifts</a>
            <a href="/book/export/donors">Export the donors</a>
          </div>
        </section>
        <section className="card">
          <h2>Backup</h2>
          <p>{BOOK.backupIntro}</p>
          <div className="actions">
            <a href="/book/backup">Download a backup</a>
          </div>
          <p className="quiet">The book is {book.path}</p>
        </section>
      </div>
    </Frame>
  );
}

export function addDownloads(router: Router, served: ServedBook): void {
  async function download(
    response: Response,
    name: string,
    write: (path: string) => Promise<unknown>,
  ): Promise<void> {
    const path = join(served.scratchFolder(), newToken());
    await write(path);
    const options = { dotfiles: "allow", cacheControl: false } as const;
    await new Promise((resolve) => response.download(path, name, options, resolve));
    await rm(path, { force: true });
  }

  for (const kind of ["gifts", "donors"] as const) {
    router.get(`/export/${kind}`, (_request, response) =>
      download(response, `kermis-${kind}.csv`, (path) =>
        exportInBackground(served.book, kind, path),
      ),
    );
  }

  router.get("/backup", (_request, response) =>
    download(response, "kermis-backup.sqlite", (path) => served.use((book) => book.backup(path))),
  );

  router.get("/statements", async (request, response) => {
    const asked = textsOf(request.query);
    const { year = "", donor } = asked;
    try {
      const { html, style } = await served.use((book) => book.statements(year, donor || undefined));
      const hash = createHash("sha256").update(style).digest("base64");
      response.set(
        "Content-Security-Policy",
        `default-src 'none'; style-src 'sha256-${hash}'; frame-ancestors 'none'`,
      );
      if (asked.download) response.attachment(`statements-${Number(year)}.html`);
      response.type("html").end(html);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const problem = problemOf(error);
      await served.use((book) =>
        sendPage(response, <FilesPage {...{ book, asked, problem }} />, 422),
      );
    }
  });
}
