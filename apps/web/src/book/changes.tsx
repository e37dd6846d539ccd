import { createHash } from "node:crypto";
import { Refusal, type Values } from "@kermis/core";
import {
  type Book,
  BookFault,
  type BookForm,
  bookForms,
  type Outcome,
  present,
} from "@kermis/core/book";
import { SITE } from "@kermis/core/internal/words";
import type { Request, Router } from "express";
import type { ReactNode } from "react";
import { HttpError, newToken, readForm, seeOther, sendPage, textsOf } from "../http.ts";
import { LIMITS } from "../limits.ts";
import { Fields, Hidden, type Problem, ProblemSummary, problemOf } from "../pages/form.tsx";
import { recent } from "../recent.ts";
import { visitOf } from "../visit.ts";
import { Frame, idOf } from "./frame.tsx";
import type { ServedBook } from "./served-book.ts";

type FormName = keyof typeof bookForms;

const MOST_SUGGESTIONS = 200;
const MOST_REMEMBERED = 50;

interface FormPageProps {
  readonly book: Book;
  readonly form: BookForm;
  readonly path: string;
  readonly values?: Values;
  readonly problem?: Problem;
}

export function DonorSuggestions({ book }: { book: Book }): ReactNode {
  const { items } = book.donors({ sort: "last-gift", limit: MOST_SUGGESTIONS });
  return (
    <datalist id="donors">
      {items.map((donor) => (
        <option key={donor.id} value={present.donorLabel(donor)} />
      ))}
    </datalist>
  );
}

function FormPage({ book, form, path, values, problem }: FormPageProps): ReactNode {
  const { title, intro, fields, button } = form;
  // Only what differs from this is changed, so a form left open cannot put back old values.
  const shown =
    values?.shown ??
    JSON.stringify(Object.fromEntries(fields.map(({ name, value }) => [name, value])));
  return (
    <Frame title={title} tab={path} problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      <form className="card narrow" method="post" action={path} autoComplete="off">
        {intro && <p>{intro}</p>}
        <Hidden values={{ token: newToken(), shown }} />
        <Fields fields={fields} values={values} problem={problem} />
        {fields.some(({ kind }) => kind === "donor") && <DonorSuggestions book={book} />}
        <button type="submit">{button}</button>
      </form>
    </Frame>
  );
}

function pageAfter(name: FormName, { donorId, giftId }: Outcome): string {
  if (name === "undo") return "/book/history";
  if (donorId) return `/book/donors/${donorId}`;
  if (giftId) return "/book/gifts";
  return name === "remove" ? "/book/donors" : "/book";
}

function formOf(book: Book, name: FormName, request: Request): BookForm {
  const { id, other } = textsOf({ ...request.query, ...request.params });
  return bookForms[name](book, id ? idOf(id) : undefined, other ? idOf(other) : undefined);
}

function addForm(router: Router, served: ServedBook, name: FormName): void {
  // An undo always names its entry, so that it cannot take back a later change.
  const route = name === "undo" ? "/undo/:id" : `/${name}{/:id}`;
  const pathOf = (request: Request): string => request.baseUrl + request.path;
  // The book knows a repeat by its entry in the history, and an undo leaves none.
  const withoutEntry = recent<Outcome>(MOST_REMEMBERED, LIMITS.uploadIdleMs);

  function once(
    book: Book,
    token: string,
    change: () => Outcome,
  ): { outcome: Outcome; isRepeat: boolean } {
    let isRepeat = true;
    const outcome =
      withoutEntry.get(token) ??
      book.once(token, () => {
        isRepeat = false;
        return change();
      });
    if (!outcome.entryId) withoutEntry.set(token, outcome);
    return { outcome, isRepeat };
  }

  router.get(route, (request, response) =>
    served.use((book) => {
      sendPage(
        response,
        <FormPage
          book={book}
          form={formOf(book, name, request)}
          path={pathOf(request)}
          values={visitOf(response).keptForm}
        />,
      );
    }),
  );

  router.post(route, readForm, async (request, response) => {
    const path = pathOf(request);
    const values = textsOf(request.body);
    if (!values.token) throw new HttpError(400, SITE.badRequest);
    // The same form sent twice acts once. Going back and changing it makes it a new one.
    const token = createHash("sha256")
      .update(JSON.stringify([path, values]))
      .digest("base64");
    try {
      const { outcome, isRepeat } = await served.use((book) =>
        once(book, token, () => formOf(book, name, request).submit(values)),
      );
      const again = isRepeat && name.startsWith("give") ? { path, values } : undefined;
      seeOther(
        response,
        served.announce({ ...outcome, isRepeat, again }, pageAfter(name, outcome)),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const problem = problemOf(error);
      if (name === "undo") throw new HttpError(409, problem.message);
      await served.use((book) => {
        const page = (
          <FormPage {...{ book, path, values, problem }} form={formOf(book, name, request)} />
        );
        sendPage(response, page, error instanceof BookFault ? 503 : 422);
      });
    }
  });
}

export function addChanges(router: Router, served: ServedBook): void {
  for (const name of Object.keys(bookForms) as FormName[]) addForm(router, served, name);
}
