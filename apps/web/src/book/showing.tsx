import { Refusal, type Values } from "@kermis/core";
import { type Book, BookFault, bookStamp, dateOrderQuestion, scopeValues } from "@kermis/core/book";
import { SITE } from "@kermis/core/words";
import type { Request, RequestHandler } from "express";
import type { ReactNode } from "react";
import { HttpError, sendPage, textsOf, withQuery } from "../http.ts";
import { type Problem, problemOf } from "../pages/form.tsx";
import { setVisit } from "../visit.ts";
import { ActionButton } from "./frame.tsx";
import type { Notice } from "./notices.ts";
import type { ServedBook } from "./served-book.ts";

export interface PageProps {
  readonly book: Book;
  /** The page's own address, with its query. */
  readonly path: string;
  /** The path's parameters, and the query. */
  readonly asked: Values;
  /** What the change that led here did. */
  readonly outcome?: Notice;
  /** What is wrong with one of the things asked. */
  readonly problem?: Problem;
}

export function askedOf(request: Request): Values {
  const { fiscalYear, ...asked } = textsOf({ ...request.query, ...request.params });
  // The forms have one field for both kinds of year.
  return fiscalYear ? { ...asked, year: scopeValues({ fiscalYear }).year } : asked;
}

export function idOf(text: string | undefined): number {
  if (text && /^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new HttpError(404, SITE.notFound);
}

/** A page that is only read cannot take the answer itself, so it goes to the settings and back. */
function dateOrderOffer({ book, asked, path }: PageProps): ReactNode {
  const answers = dateOrderQuestion(book, asked)[0]?.options?.filter(({ value }) => value);
  const action = withQuery("/book/settings", { back: path });
  const buttons = answers?.map(({ value, label }) => (
    <ActionButton key={value} action={action} values={{ dateOrder: value }}>
      {label}
    </ActionButton>
  ));
  return buttons && <div className="actions">{buttons}</div>;
}

/** A route that reads the book and draws a page. If a field is refused, it draws it with that problem. */
export function showing(served: ServedBook, Page: (props: PageProps) => ReactNode): RequestHandler {
  return (request, response) => {
    const asked = askedOf(request);
    const path = withQuery(request.originalUrl, { done: "" });
    return served.use((book) => {
      const props = { book, path, asked, outcome: served.notices.read(book, asked.done) };
      try {
        setVisit(response, { stamp: bookStamp(book) });
        sendPage(response, <Page {...props} />);
      } catch (error) {
        if (!(error instanceof Refusal) || error instanceof BookFault) throw error;
        const problem = { ...problemOf(error), offer: dateOrderOffer(props) };
        sendPage(response, <Page {...props} problem={problem} />, 400);
      }
    });
  };
}
