import type { RequestHandler } from "express";
import { bookRoutes } from "./routes.ts";
import { ServedBook } from "./served-book.ts";

/** All that the rest of the site knows of the book. */
export interface BookSite {
  readonly pages: RequestHandler;
  /** Resolves once the writes in hand are done. */
  finish(): Promise<void>;
  close(): Promise<void>;
}

export function openBookSite(bookPath: string): BookSite {
  const served = new ServedBook(bookPath);
  return { pages: bookRoutes(served), finish: () => served.finish(), close: () => served.close() };
}
