import { PAGES } from "@kermis/core/book";
import { Router } from "express";
import { seeOther } from "../http.ts";
import { addDownloads } from "./files/downloads.tsx";
import { FilesPage, StatementsPage } from "./files/files.tsx";
import { addRestore } from "./files/restore.tsx";
import { addChanges } from "./forms/changes.tsx";
import { addDeposit } from "./forms/deposit.tsx";
import { addSuggestions } from "./forms/suggestions.tsx";
import { addImport } from "./importing/import.tsx";
import { BookPage } from "./page.tsx";
import type { ServedBook } from "./served-book.ts";
import { showing } from "./showing.tsx";

/** Every route of the book. They are mounted as one, so that one guard covers them all. */
export function bookRoutes(served: ServedBook): Router {
  const router = Router();
  for (const page of PAGES) {
    const draw = showing(served, (props) => <BookPage page={page} {...props} />);
    router.get(`/${page.path}${page.hasId ? "/:id" : ""}`, draw);
  }
  router.get("/files", showing(served, FilesPage));
  router.get("/statements/check", showing(served, StatementsPage));
  router.get("/upgrade-read", (_request, response) => {
    served.upgrade = undefined;
    seeOther(response, "/book");
  });
  addSuggestions(router, served);
  addDownloads(router, served);
  addRestore(router, served);
  addImport(router, served);
  addDeposit(router, served);
  addChanges(router, served);
  return router;
}
