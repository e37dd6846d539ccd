import { randomInt } from "node:crypto";
import type { Values } from "@kermis/core";
import { SITE } from "@kermis/core/words";
import { type Request, Router } from "express";
import { visitorOf } from "./guards.ts";
import {
  bookPageOf,
  cookieOf,
  newToken,
  readForm,
  seeOther,
  sendPage,
  textsOf,
  valuesIn,
} from "./http.ts";
import { LIMITS } from "./limits/limits.ts";
import { recent } from "./limits/recent.ts";
import { IDLE_MINUTES, KeyPage, LinkPage, type Return } from "./pages/key.tsx";
import { isSame } from "./secrets.ts";
import { setVisit } from "./visit.ts";

const COOKIE = "kermis-book";
const BOOK_ONLY = { httpOnly: true, sameSite: "strict", path: "/book" } as const;
/** Without the look-alikes i, l, o, 0 and 1, since a key may be typed on a phone. */
const KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const MOST_GUESSERS = 10_000;
const MOST_PASSES = 100;

/** One browser's leave to use the book, with the form that it sent before it had it. */
interface Pass {
  readonly kept?: { readonly path: string; readonly values: Values };
}

/** What to show after a key was sent, unless the browser then has a pass. */
interface Try extends Return {
  readonly next: string;
  readonly message: string;
  readonly status: number;
}

/** Seven groups of four letters: 138 bits. */
export function newAccessKey(): string {
  const letter = (): string => KEY_LETTERS.charAt(randomInt(KEY_LETTERS.length));
  return Array.from({ length: 7 }, () => Array.from({ length: 4 }, letter).join("")).join("-");
}

function bare(key: string): string {
  return key.toLowerCase().replace(/[\s-]/g, "");
}

function returnOf(request: Request): Return {
  const next = request.originalUrl;
  if (request.method !== "POST") return { next };
  return request.body
    ? { next, form: JSON.stringify(textsOf(request.body)) }
    : { next, lostFile: true };
}

/** Stands before the book of a site that is not shared. Its link, `/?key=KEY`, is traded for a cookie. */
export function requireLink(accessKey: string, port: number): Router {
  // Browsers keep cookies by host alone, and two books may be open on two ports.
  const [cookie, pass] = [`${COOKIE}-${port}`, newToken()];
  return Router()
    .get("/", (request, response, next) => {
      const { key } = textsOf(request.query);
      if (key === undefined) return next();
      if (!isSame(key, accessKey)) return seeOther(response, "/book");
      seeOther(response.cookie(cookie, pass, BOOK_ONLY), "/");
    })
    .use("/book", (request, response, next) => {
      if (isSame(cookieOf(request, cookie), pass)) return next();
      sendPage(response, <LinkPage wasSent={request.method === "POST"} />, 403);
    });
}

/**
 * Stands before the book of a shared site. The key only ever travels in the body of a form, where no log or
 * referrer sees it, and is traded for a cookie that lasts until Lock, or until it is left idle.
 */
export function requireKey(accessKey: string, publicUrl: URL | undefined): Router {
  const passes = recent<Pass>(MOST_PASSES, IDLE_MINUTES * 60_000);
  const wrongKeys = recent<number>(MOST_GUESSERS, LIMITS.wrongKeysMs);
  const tries = recent<Try>(MOST_PASSES, IDLE_MINUTES * 60_000);
  const secure = publicUrl?.protocol === "https:";
  const cookie = { ...BOOK_ONLY, secure };
  const router = Router();

  const notKept = secure
    ? `That is the key, but the book opens only at ${publicUrl.origin}, and with cookies allowed.`
    : "That is the key, but this browser did not keep its pass. Allow cookies, and try again.";

  function refusalOf(key: string, guesser: string): Pick<Try, "message" | "status"> | undefined {
    if (bare(key) === "") return { message: "Type or paste the access key.", status: 403 };
    const wrong = wrongKeys.get(guesser) ?? 0;
    if (wrong >= LIMITS.wrongKeys) return { message: SITE.tooManyKeys, status: 429 };
    if (isSame(bare(key), bare(accessKey))) return undefined;
    wrongKeys.set(guesser, wrong + 1);
    return { message: SITE.wrongKey, status: 403 };
  }

  // Every try is redirected, so that no key stays in a browser's history for Back to send again.
  router.post("/unlock", readForm, (request, response) => {
    const { key = "", next, form } = textsOf(request.body);
    const refusal = refusalOf(key, visitorOf(request, publicUrl));
    const path = bookPageOf(next) ?? "/book";
    if (!refusal) {
      // The form is shown again and not sent on, since a guest may have been the one to fill it in.
      const [id, values] = [newToken(), valuesIn(form)];
      passes.delete(cookieOf(request, COOKIE));
      passes.set(id, { kept: values && { path, values } });
      response.cookie(COOKIE, id, cookie);
    }
    const id = newToken();
    tries.set(id, { next: path, form, message: notKept, status: 403, ...refusal });
    seeOther(response, `/book/unlock?try=${id}`);
  });

  router.get("/unlock", (request, response) => {
    const id = textsOf(request.query).try ?? "";
    const { status = 403, ...tried } = tries.get(id) ?? { next: "/book" };
    if (passes.has(cookieOf(request, COOKIE))) {
      tries.delete(id);
      return seeOther(response, tried.next);
    }
    if (status === 429) response.set("Retry-After", `${LIMITS.wrongKeysMs / 1000}`);
    sendPage(response, <KeyPage {...tried} />, status);
  });

  router.post("/lock", (request, response) => {
    passes.delete(cookieOf(request, COOKIE));
    seeOther(response.clearCookie(COOKIE, cookie), "/");
  });

  router.use((request, response, next) => {
    const id = cookieOf(request, COOKIE);
    const pass = passes.get(id);
    if (!pass) {
      const askForKey = (): void => sendPage(response, <KeyPage {...returnOf(request)} />, 403);
      return readForm(request, response, askForKey);
    }
    const keptForm = pass.kept?.path === request.originalUrl ? pass.kept.values : undefined;
    passes.set(id, keptForm ? {} : pass);
    setVisit(response, { canLock: true, keptForm });
    next();
  });
  return Router().use("/book", router);
}
