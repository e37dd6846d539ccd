import { createHash } from "node:crypto";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Refusal, type Values } from "@kermis/core";
import {
  BookFault,
  describeScope,
  fileNames,
  needsTaxStatus,
  PRINTOUTS,
  scopeOf,
  statementQuery,
  typedDonor,
} from "@kermis/core/book";
import { exportInBackground } from "@kermis/core/exchange";
import { BOOK } from "@kermis/core/words";
import type { Response, Router } from "express";
import { HttpError, newToken, seeOther, sendPage, withQuery } from "../../http.ts";
import { problemOf } from "../../pages/form.tsx";
import { addressOf } from "../blocks.tsx";
import type { ServedBook } from "../served-book.ts";
import { askedOf } from "../showing.tsx";
import { FilesPage } from "./files.tsx";

const OTHER_FILTERS = [
  "search",
  "method",
  "deposit",
  "taxTreatment",
  "rating",
  "lapsed",
  "atLeast",
];

/** A page to print brings its own style, and may load nothing. */
function sendPrinted(response: Response, { html, style }: { html: string; style: string }): void {
  const hash = createHash("sha256").update(style).digest("base64");
  response.set(
    "Content-Security-Policy",
    `default-src 'none'; style-src 'sha256-${hash}'; frame-ancestors 'none'`,
  );
  response.type("html").end(html);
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

  /** For an address that a page's filters lead to. A filter that is at fault is shown on that page. */
  function filtered(
    route: string,
    page: string,
    send: (asked: Values, response: Response) => Promise<void>,
  ): void {
    router.get(route, async (request, response) => {
      const asked = askedOf(request);
      try {
        await served.use((book) => describeScope(book, scopeOf(asked)));
      } catch (error) {
        if (!(error instanceof Refusal) || error instanceof BookFault) throw error;
        return seeOther(response, withQuery(page, asked));
      }
      await send(asked, response);
    });
  }

  for (const kind of ["gifts", "donors"] as const) {
    filtered(`/export/${kind}`, `/book/${kind}`, (asked, response) => {
      if (OTHER_FILTERS.some((name) => asked[name]?.trim()))
        throw new HttpError(400, BOOK.exportLimit);
      const scope = scopeOf(asked);
      return download(response, fileNames.export(kind, scope), (path) =>
        exportInBackground(served.book, kind, path, { scope }),
      );
    });
  }

  router.get("/backup", (_request, response) =>
    download(response, fileNames.backup, (path) => served.use((book) => book.backup(path))),
  );

  for (const [name, { from: to, make, isToDonors }] of Object.entries(PRINTOUTS)) {
    filtered(`/print/${name}`, addressOf({ to }), async (asked, response) => {
      const back = withQuery(`/book/print/${name}`, asked);
      if (isToDonors && (await served.use(needsTaxStatus)))
        return seeOther(response, withQuery("/book/deductible", { back }));
      sendPrinted(response, await served.use((book) => make(book, asked)));
    });
  }

  router.get("/statements", async (request, response) => {
    const asked = askedOf(request);
    const donor = typedDonor(asked.donor) || undefined;
    try {
      const scope = statementQuery(asked);
      const statements = await served.use((book) => book.statements(scope, donor));
      if (asked.download) response.attachment(fileNames.statements(scope, donor));
      sendPrinted(response, statements);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.field === "deductible")
        return seeOther(response, withQuery("/book/statements/check", asked));
      const props = { path: request.originalUrl, asked, problem: problemOf(error) };
      await served.use((book) => sendPage(response, <FilesPage book={book} {...props} />, 422));
    }
  });
}
