import type { Values } from "@kermis/core";
import type { Book, Outcome } from "@kermis/core/book";
import { BOOK, SITE } from "@kermis/core/internal/words";
import type { RequestHandler } from "express";
import type { ReactNode } from "react";
import { HttpError, newToken, sendPage, textsOf } from "../http.ts";
import type { Problem } from "../pages/form.tsx";
import { Layout, type Link, Links } from "../pages/layout.tsx";
import type { ServedBook } from "./served-book.ts";

export interface PageProps {
  readonly book: Book;
  /** The path's parameters, and the query. */
  readonly asked: Values;
  /** What the change that led here did. */
  readonly outcome?: Outcome;
}

/** A route that reads the book and draws a page. */
export function showing(served: ServedBook, Page: (props: PageProps) => ReactNode): RequestHandler {
  return (request, response) => {
    const asked = textsOf({ ...request.query, ...request.params });
    const outcome = served.outcome(asked.done);
    return served.use((book) =>
      sendPage(response, <Page book={book} asked={asked} outcome={outcome} />),
    );
  };
}

export function idOf(text: string | undefined): number {
  if (text && /^[1-9]\d{0,14}$/.test(text)) return Number(text);
  throw new HttpError(404, SITE.notFound);
}

const TABS: readonly Link[] = [
  ["/book", "Overview"],
  ["/book/donors", "Donors"],
  ["/book/gifts", "Gifts"],
  ["/book/import", "Import"],
  ["/book/files", "Statements and files"],
  ["/book/history", "History"],
  ["/book/settings", "Settings"],
];

/** A change that needs no fields. Its token makes a double click act once. */
export function ActionButton({
  action,
  children,
}: {
  action: string;
  children: string;
}): ReactNode {
  return (
    <form method="post" action={action}>
      <input type="hidden" name="token" value={newToken()} />
      <button type="submit" className="plain">
        {children}
      </button>
    </form>
  );
}

function Done({ outcome: { summary, details, entryId } }: { outcome: Outcome }): ReactNode {
  return (
    // biome-ignore lint/a11y/noAutofocus: with no script, this is what gets the result read out
    <div className="notice done" role="status" tabIndex={-1} autoFocus>
      <div>
        <strong>{summary}</strong>
        {details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
      </div>
      {entryId && <ActionButton action={`/book/undo/${entryId}`}>Undo</ActionButton>}
    </div>
  );
}

interface FrameProps {
  readonly title: string;
  readonly tab?: string;
  readonly actions?: readonly Link[];
  readonly outcome?: Outcome;
  readonly problem?: Problem;
  readonly children: ReactNode;
}

export function Frame({
  title,
  tab,
  actions = [],
  outcome,
  problem,
  children,
}: FrameProps): ReactNode {
  return (
    <Layout title={title} section="/book" problem={problem}>
      <nav className="tabs" aria-label={BOOK.title}>
        <Links links={TABS} current={tab} />
      </nav>
      {outcome && <Done outcome={outcome} />}
      <div className="heading">
        <h1>{title}</h1>
        <div className="actions">
          <Links links={actions} />
        </div>
      </div>
      {children}
    </Layout>
  );
}

export function EmptyBook({ outcome, tab }: { outcome?: Outcome; tab: string }): ReactNode {
  const links: Link[] = [
    ["/book/import", "Import a file"],
    ["/book/add", "Add a donor"],
  ];
  return (
    <Frame title={BOOK.title} tab={tab} outcome={outcome}>
      <div className="card">
        <p>{BOOK.empty}</p>
        <div className="actions">
          <Links links={links} />
          <ActionButton action="/book/samples">Add the sample donors</ActionButton>
        </div>
      </div>
    </Frame>
  );
}
