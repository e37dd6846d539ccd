import type { Router } from "express";
import { requireKey } from "../access.tsx";
import { createApp } from "../app.tsx";
import { Desk } from "../book/desk.ts";
import { bookRoutes } from "../book/routes.ts";

function routesOf({ stack }: Router, base: string): string[] {
  return stack.flatMap(
    ({ route }) =>
      route?.stack.map(({ method }) => `${method.toUpperCase()} ${base}${route.path}`) ?? [],
  );
}

/** Every route of the site, as in "GET /book/donors/:id". */
export function allRoutes(): string[] {
  const desk = new Desk("unused");
  const reach = { host: "127.0.0.1", isShared: false };
  const app = createApp({ bookPages: bookRoutes(desk), reach, accessKey: undefined });
  return [
    ...routesOf(app.router, ""),
    ...routesOf(requireKey("unused", undefined), "/book"),
    ...routesOf(bookRoutes(desk), "/book"),
  ];
}
