import { createHash, randomInt, timingSafeEqual } from "node:crypto";
import { BOOK, SITE } from "@kermis/core/internal/words";
import { Router } from "express";
import type { ReactNode } from "react";
import { cookieOf, newToken, readForm, seeOther, sendPage, textsOf } from "./http.ts";
import { LIMITS } from "./limits.ts";
import { Fields, ProblemSummary } from "./pages/form.tsx";
import { Layout } from "./pages/layout.tsx";
import { recent } from "./recent.ts";

const COOKIE = "kermis-book";
/** Without the look-alikes i, l, o, 0 and 1, since a key may be typed on a phone. */
const KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";
const MOST_GUESSERS = 10_000;

/** Seven groups of four letters: 138 bits. */
export function newAccessKey(): string {
  const letter = (): string => KEY_LETTERS.charAt(randomInt(KEY_LETTERS.length));
  return Array.from({ length: 7 }, () => Array.from({ length: 4 }, letter).join("")).join("-");
}

/** Hashing first makes the lengths equal, so the time taken tells nothing at all. */
function isSame(given: string, secret: string): boolean {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return timingSafeEqual(digest(given), digest(secret));
}

function bare(key: string): string {
  return key.toLowerCase().replace(/[\s-]/g, "");
}

function KeyPage({ message }: { message?: string }): ReactNode {
  const problem = message ? { message, field: "key" } : undefined;
  const fields = [{ name: "key", label: "Access key", value: "" }];
  return (
    <Layout title={BOOK.title} section="/book" problem={problem}>
      <h1>{BOOK.title}</h1>
      <ProblemSummary problem={problem} fields={fields} />
      <form className="card narrow" method="post" action="/book/unlock">
        <p>{SITE.keyIntro}</p>
        <Fields fields={fields} problem={problem} />
        <button type="submit">Open the book</button>
      </form>
    </Layout>
  );
}

/**
 * Stands before the whole book. The key only ever travels in the body of a form, where no log or
 * referrer sees it, and is traded for a cookie that lasts until the site stops.
 */
export function requireKey(accessKey: string, publicUrl: URL | undefined): Router {
  const pass = newToken();
  const wrongKeys = recent<number>(MOST_GUESSERS, LIMITS.wrongKeysMs);
  const router = Router();

  router.post("/unlock", readForm, (request, response) => {
    const guesser = request.socket.remoteAddress ?? "";
    const wrong = wrongKeys.get(guesser) ?? 0;
    if (wrong >= LIMITS.wrongKeys) {
      response.set("Retry-After", `${LIMITS.wrongKeysMs / 1000}`);
      return sendPage(response, <KeyPage message={SITE.tooManyKeys} />, 429);
    }
    if (!isSame(bare(textsOf(request.body).key ?? ""), bare(accessKey))) {
      wrongKeys.set(guesser, wrong + 1);
      return sendPage(response, <KeyPage message={SITE.wrongKey} />, 403);
    }
    const secure = publicUrl?.protocol === "https:";
    response.cookie(COOKIE, pass, { httpOnly: true, sameSite: "strict", path: "/book", secure });
    seeOther(response, "/book");
  });

  router.use((request, response, next) => {
    if (isSame(cookieOf(request, COOKIE), pass)) next();
    else sendPage(response, <KeyPage />, 403);
  });
  return router;
}
