import { randomInt } from "node:crypto";
import type { Values } from "@kermis/core";
import { SITE } from "@kermis/core/internal/words";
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
import { IDLE_MINUTES, KeyPage, type Return } from "./pages/key.tsx";
import { isSame } from "./secrets.ts";
import { setVisit } from "./visit.ts";

const COOKIE = "kermis-book";
/** Without the look-alikes i, l, o, 0 and 1, since a key may be typed on a phone. */
const KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const MOST_GUESSERS = 10_000;
const MOST_PASSES = 100;

/** One browser's leave to use the book, with the form that it sent before it had it. */
interface Pass {
  readonly kept?: { readonly path: string; readonly values: Values };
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

/**
 * Stands before the whole book. The key only ever travels in the body of a form, where no log or
 * referrer sees it, and is traded for a cookie that lasts until Lock, or until it is left idle.
 */
export function requireKey(accessKey: string, publicUrl: URL | undefined): Router {
  const passes = recent<Pass>(MOST_PASSES, IDLE_MINUTES * 60_000);
  const wrongKeys = recent<number>(MOST_GUESSERS, LIMITS.wrongKeysMs);
  const secure = publicUrl?.protocol === "https:";
  const cookie = { httpOnly: true, sameSite: "strict", path: "/book", secure } as const;
  const router = Router();

  router.post("/unlock", readForm, (request, response) => {
    const { key = "", next, form } = textsOf(request.body);
    const refuse = (message: string, status: number): void =>
      sendPage(response, <KeyPage {...{ message, next, form }} />, status);
    if (bare(key) === "") return refuse("Type or paste the access key.", 403);
    const guesser = visitorOf(request, publicUrl);
    const wrong = wrongKeys.get(guesser) ?? 0;
    if (wrong >= LIMITS.wrongKeys) {
      response.set("Retry-After", `${LIMITS.wrongKeysMs / 1000}`);
      return refuse(SITE.tooManyKeys, 429);
    }
    if (!isSame(bare(key), bare(accessKey))) {
      wrongKeys.set(guesser, wrong + 1);
      return refuse(SITE.wrongKey, 403);
    }
    // The form is shown again and not sent on, since a guest may have been the one to fill it in.
    const path = bookPageOf(next) ?? "/book";
    const values = valuesIn(form);
    const id = newToken();
    passes.delete(cookieOf(request, COOKIE));
    passes.set(id, { kept: values && { path, values } });
    response.cookie(COOKIE, id, cookie);
    seeOther(response, path);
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
  return router;
}
