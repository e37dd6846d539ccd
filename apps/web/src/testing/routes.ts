import type { Router } from "express";
import { requireKey } from "../access.tsx";
import { createApp } from "../app.tsx";
import { bookRoutes } from "../book/routes.tsx";
import { ServedBook } from "../book/served-book.ts";
import { openFair } from "../games/fair.ts";

function routesOf({ stack }: Router, base: string): string[] {
  return stack.flatMap(
    ({ route }) =>
      route?.stack.map(({ method }) => `${method.toUpperCase()} ${base}${route.path}`) ?? [],
  );
}

/** Every route of the site, as in "GET /book/donors/:id". */
export function allRoutes(): string[] {
  const served = new ServedBook("unused", "unused");
  const reach = { host: "127.0.0.1", isShared: false };
  const book = { guard: requireKey("unused", undefined), pages: bookRoutes(served) };
  const app = createApp({ book, fair: openFair("unused", false), reach });
  return [...routesOf(app.router, ""), ...routesOf(book.pages, "/book")];
}
