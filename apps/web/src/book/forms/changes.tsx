import { createHash } from "node:crypto";
import { only, Refusal, type Values } from "@kermis/core";
import {
  type Book,
  BookFault,
  type BookForm,
  bookForms,
  bookStamp,
  checkStamp,
  type FormName,
  type Outcome,
  takeDateOrder,
} from "@kermis/core/book";
import { SITE } from "@kermis/core/words";
import type { RequestHandler, Router } from "express";
import type { ReactNode } from "react";
import {
  bookPageOf,
  HttpError,
  readForm,
  seeOther,
  sendPage,
  textsOf,
  valuesIn,
  withQuery,
} from "../../http.ts";
import { LIMITS } from "../../limits/limits.ts";
import { recent } from "../../limits/recent.ts";
import { problemOf } from "../../pages/form.tsx";
import { setVisit } from "../../visit.ts";
import type { ServedBook } from "../served-book.ts";
import { askedOf, idOf, showing } from "../showing.tsx";
import { FormPage, type FormProps } from "./form-page.tsx";
import { comparingFirst, MergePage } from "./merge.tsx";

const MOST_REMEMBERED = 50;

/** A form of the book, with its place on the site. */
export interface Change {
  formOf(book: Book, asked: Values): BookForm;
  pageAfter(outcome: Outcome, asked: Values, typed: Values): string;
  readonly Page: (props: FormProps) => ReactNode;
  /** Sending it twice may be meant, as with two gifts of the same amount. */
  readonly mayRepeat: boolean;
}

/** A route that takes the form: on to the next page, or back to the form with its problem. */
export function receiving(served: ServedBook, change: Change): RequestHandler {
  const { formOf, pageAfter, Page, mayRepeat } = change;
  // The book knows a repeat by its entry in the history, and an undo leaves none.
  const withoutEntry = recent<Outcome>(MOST_REMEMBERED, LIMITS.uploadIdleMs);

  return async (request, response) => {
    const asked = askedOf(request);
    const path = withQuery(request.originalUrl, { done: "" });
    const values = textsOf(request.body);
    const { token: given, shown, mark: stamp, ...typed } = values;
    if (!given) throw new HttpError(400, SITE.badRequest);
    // The same form sent twice acts once. Going back and changing it makes it a new one.
    const token = createHash("sha256")
      .update(JSON.stringify([path, values]))
      .digest("base64");
    let isRepeat = true;
    const submit = (book: Book): Outcome => {
      isRepeat = false;
      checkStamp(book, stamp);
      takeDateOrder(book, typed);
      return formOf(book, asked).submit(typed, valuesIn(shown));
    };
    try {
      const outcome = await served.use((book) => {
        const made = withoutEntry.get(token) ?? book.once(token, () => submit(book));
        if (!made.entryId) withoutEntry.set(token, made);
        return made;
      });
      const again = isRepeat && mayRepeat ? { path, values } : undefined;
      seeOther(
        response,
        served.announce({ ...outcome, isRepeat, again }, pageAfter(outcome, asked, typed)),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await served.use((book) => {
        const form = formOf(book, asked);
        const isFault = error instanceof BookFault;
        // With nothing to put right, the book has moved on since the form was drawn.
        if (form.fields.length === 0 && !isFault) throw new HttpError(409, error.reason);
        const page = <Page {...{ book, asked, form, path, values }} problem={problemOf(error)} />;
        setVisit(response, { stamp: bookStamp(book) });
        sendPage(response, page, isFault ? 503 : 422);
      });
    }
  };
}

const LISTS: Partial<Record<FormName, string>> = {
  undo: "/book/history",
  redo: "/book/history",
  remove: "/book/donors",
  distinct: "/book/duplicates",
  close: "/book/changes",
  pledge: "/book/pledges",
  "rename-fund": "/book/funds",
  "edit-fund": "/book/funds",
  "edit-gifts": "/book/gifts",
};

function pageAfter(name: FormName, { donorId, giftId, deposit, depositId }: Outcome): string {
  if (deposit) return withQuery("/book/deposit/gifts", { name: deposit, depositId });
  const about = donorId ? `/book/donors/${donorId}` : giftId && "/book/gifts";
  return LISTS[name] ?? (about || "/book");
}

function formOf(name: FormName, book: Book, asked: Values): BookForm {
  const [id, otherId] = [asked.id, asked.other].map((given) => (given ? idOf(given) : undefined));
  return bookForms[name](book, id, otherId, asked);
}

function addForm(router: Router, served: ServedBook, name: FormName): void {
  // These always name their entry, so that they cannot act on a later change.
  const route = name === "undo" || name === "redo" ? `/${name}/:id` : `/${name}{/:id}`;
  const Page = name === "merge" ? MergePage : FormPage;
  const receive = receiving(served, {
    formOf: (book, asked) => formOf(name, book, asked),
    pageAfter(outcome, asked, typed) {
      const keeping = name === "pledge" && formOf(name, served.book, asked).repeats?.keeping;
      if (keeping) return withQuery(`/book/${name}`, only(typed, keeping));
      return bookPageOf(asked.back) ?? pageAfter(name, outcome);
    },
    Page,
    mayRepeat: name === "give" || name === "give-anonymous",
  });
  router.get(
    route,
    showing(served, (props) => <Page {...props} form={formOf(name, props.book, props.asked)} />),
  );
  router.post(route, readForm, name === "merge" ? comparingFirst(served) : [], receive);
}

export function addChanges(router: Router, served: ServedBook): void {
  for (const name of Object.keys(bookForms) as FormName[]) addForm(router, served, name);
}
