import { randomUUID } from "node:crypto";
import type { Values } from "@kermis/core";
import { SITE } from "@kermis/core/words";
import { parse } from "cookie";
import express, { type Request, type RequestHandler, type Response } from "express";
import { createElement, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { LIMITS } from "./limits/limits.ts";
import { VisitContext, visitOf } from "./visit.ts";

/** `URL` needs one to read a path. */
const SOME_SITE = "http://site";

/** An answer other than the page asked for. The message is for the visitor. */
export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const readForm: RequestHandler = express.urlencoded({
  extended: false,
  limit: LIMITS.formBytes,
});

/**
 * A form's or a query's fields. One that is sent twice is no text, and is left out. Browsers send
 * each line break as CR LF, which would make a field that nobody touched look changed.
 */
export function textsOf(fields: unknown): Values {
  return Object.fromEntries(
    Object.entries(fields ?? {}).flatMap(([name, value]) =>
      typeof value === "string" ? [[name, value.replaceAll("\r\n", "\n")]] : [],
    ),
  );
}

/** The values that a hidden field holds as JSON, if it does. */
export function valuesIn(json: string | undefined): Values | undefined {
  try {
    return json ? textsOf(JSON.parse(json)) : undefined;
  } catch {
    throw new HttpError(400, SITE.badRequest);
  }
}

export function cookieOf(request: Request, name: string): string {
  return parse(request.headers.cookie ?? "")[name] ?? "";
}

export function newToken(): string {
  return randomUUID();
}

export function sendPage(response: Response, page: ReactNode, status = 200): void {
  response.statusCode = status;
  response.setHeader("Content-Type", "text/html; charset=utf-8");
  const html = renderToStaticMarkup(
    createElement(VisitContext, { value: visitOf(response) }, page),
  );
  response.end(`<!doctype html>${html}`);
}

/** After a post, so that a reload asks for the page and does not send the form again. */
export function seeOther(response: Response, path: string): void {
  response.redirect(303, path);
}

/** Sets these in the path's query, and takes out those that are empty. */
export function withQuery(
  path: string,
  query: Readonly<Record<string, string | number | undefined>>,
): string {
  const { pathname, searchParams } = new URL(path, SOME_SITE);
  for (const [name, value] of Object.entries(query)) {
    if (value) searchParams.set(name, `${value}`);
    else searchParams.delete(name);
  }
  return searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname;
}

/** A visitor's word for where to go next, if it is a page of the book and no address elsewhere. */
export function bookPageOf(path = ""): string | undefined {
  if (!path.startsWith("/book")) return undefined;
  const { pathname, search } = new URL(path, SOME_SITE);
  return /^\/book($|\/(?!(un)?lock\b))/.test(pathname) ? pathname + search : undefined;
}
