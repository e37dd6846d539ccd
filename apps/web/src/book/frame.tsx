import type { Values } from "@kermis/core";
import type { Book } from "@kermis/core/book";
import { BOOK_PAGES } from "@kermis/core/internal/book-pages";
import { BOOK, SITE } from "@kermis/core/internal/words";
import type { RequestHandler } from "express";
import { type ReactNode, useContext } from "react";
import { HttpError, newToken, sendPage, textsOf } from "../http.ts";
import { Hidden, type Problem } from "../pages/form.tsx";
import { Layout, type Link, Links } from "../pages/layout.tsx";
import { VisitContext } from "../visit.ts";
import type { Notice } from "./notices.ts";
import type { ServedBook } from "./served-book.ts";

export interface PageProps {
  readonly book: Book;
  /** The path's parameters, and the query. */
  readonly asked: Values;
  /** What the change that led here did. */
  readonly outcome?: Notice;
}

/** A route that reads the book and draws a page. */
export function showing(served: ServedBook, Page: (props: PageProps) => ReactNode): RequestHandler {
  return (request, response) => {
    const asked = textsOf({ ...request.query, ...request.params });
    return served.use((book) => {
      const outcome = served.notices.read(book, asked.done);
      sendPage(response, <Page book={book} asked={asked} outcome={outcome} />);
    });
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

interface ActionProps {
  readonly action: string;
  readonly values?: Values;
  readonly children: string;
}

/** A change that needs nothing typed. Its token makes a double click act once. */
export function ActionButton({ action, values, children }: ActionProps): ReactNode {
  return (
    <form method="post" action={action}>
      <Hidden values={{ ...values, token: newToken() }} />
      <button type="submit" className="plain">
        {children}
      </button>
    </form>
  );
}

function Done({ notice }: { notice: Notice }): ReactNode {
  const { summary, details, entryId, isRepeat, again } = notice;
  const [heading, ...lines] = isRepeat
    ? [BOOK_PAGES.repeat, `${BOOK_PAGES.firstTime} ${summary}`]
    : [summary, ...details];
  const look = isRepeat ? "notice done repeat" : "notice done";
  return (
    // biome-ignore lint/a11y/noAutofocus: with no script, this is what gets the result read out
    <div className={look} role="status" tabIndex={-1} autoFocus>
      <div>
        <strong>{heading}</strong>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {again && (
        <ActionButton action={again.path} values={again.values}>
          Record another just like it
        </ActionButton>
      )}
      {entryId && <ActionButton action={`/book/undo/${entryId}`}>Undo</ActionButton>}
    </div>
  );
}

interface FrameProps {
  readonly title: string;
  readonly tab?: string;
  readonly actions?: readonly Link[];
  readonly outcome?: Notice;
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
  const { canLock, keptForm } = useContext(VisitContext);
  return (
    <Layout title={title} section="/book" problem={problem}>
      <nav className="tabs" aria-label={BOOK.title}>
        <Links links={TABS} current={tab} />
        {canLock && <ActionButton action="/book/lock">Lock</ActionButton>}
      </nav>
      {keptForm && <p className="notice">{BOOK_PAGES.sendAgain}</p>}
      {outcome && <Done notice={outcome} />}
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

export function EmptyBook({ outcome, tab }: { outcome?: Notice; tab: string }): ReactNode {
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
