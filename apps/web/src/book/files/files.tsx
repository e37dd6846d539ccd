import {
  bookForms,
  pageAt,
  scopeOf,
  statementFields,
  statementQuery,
  statementWarnings,
  treatmentTable,
  typedDonor,
} from "@kermis/core/book";
import { BOOK } from "@kermis/core/words";
import type { ReactNode } from "react";
import { withQuery } from "../../http.ts";
import { Fields, ProblemSummary } from "../../pages/form.tsx";
import { type Link, Links } from "../../pages/layout.tsx";
import { Rows } from "../blocks.tsx";
import { FormPage } from "../forms/form-page.tsx";
import { Suggestions } from "../forms/suggestions.tsx";
import { Frame } from "../frame.tsx";
import type { PageProps } from "../showing.tsx";

const FILES = "/book/files";
const RESTORE: Link = ["/book/restore", "Restore a backup"];

interface CardProps {
  readonly title: string;
  readonly links: readonly Link[];
  readonly children: ReactNode;
}

function Card({ title, links, children }: CardProps): ReactNode {
  return (
    <section className="card">
      <h2>{title}</h2>
      {children}
      <div className="actions">
        <Links links={links} />
      </div>
    </section>
  );
}

export function FilesPage({ book, asked, problem }: PageProps): ReactNode {
  const title = "Statements and files";
  if (book.isEmpty() && book.history({ limit: 1 }).count === 0 && !problem) {
    return (
      <Frame title={title} tab={FILES}>
        <Card title="Nothing yet" links={[["/book/import", "Import a file"], RESTORE]}>
          <p>The book is empty, so there is nothing to print, export or back up yet.</p>
        </Card>
      </Frame>
    );
  }
  const fields = statementFields(book);
  const exports: Link[] = [
    ["/book/export/gifts", "Export the gifts"],
    ["/book/export/donors", "Export the donors"],
  ];
  return (
    <Frame title={title} tab={FILES} problem={problem}>
      <ProblemSummary problem={problem} fields={fields} />
      <div className="grid">
        <form className="card" action="/book/statements/check">
          <h2>Statements</h2>
          <p>{BOOK.statementsIntro}</p>
          <Fields
            fields={fields}
            values={asked}
            problem={problem}
            more="Other dates, or one fund"
          />
          <Suggestions book={book} fields={fields} />
          <div className="in-line">
            <button type="submit">Continue</button>
            <button type="submit" className="plain" formAction="/book/print/letters">
              Thank-you letters instead
            </button>
          </div>
        </form>
        <div>
          <Card title="Report for the board" links={[["/book#period", "Choose its period"]]}>
            <p>{BOOK.reportIntro}</p>
          </Card>
          <Card
            title="Closed periods"
            links={[
              ["/book/changes", "See what has changed"],
              ["/book/close", "Close a period"],
            ]}
          >
            <p>{pageAt({ to: "changes" })?.intro}</p>
          </Card>
          <Card title="Export" links={exports}>
            <p>{BOOK.exportIntro}</p>
            <p>For one period or fund, filter the gifts or the donors, and choose Export these.</p>
          </Card>
        </div>
        <Card title="Backup" links={[["/book/backup", "Download a backup"], RESTORE]}>
          <p>{BOOK.backupIntro}</p>
          <p className="quiet">The book is {book.path}</p>
        </Card>
      </div>
    </Frame>
  );
}

/** What to know before making statements, and the way on to them. */
export function StatementsPage(props: PageProps): ReactNode {
  const { book, path, asked, outcome, problem } = props;
  if (problem) return <FilesPage {...props} />;
  const scope = scopeOf(asked);
  const donor = typedDonor(asked.donor) || undefined;
  const { summary, warnings, question, fundsIntro, funds } = statementWarnings(
    book,
    statementQuery(asked),
    donor,
  );
  if (question) {
    const answering = withQuery("/book/deductible", { back: path });
    return <FormPage {...props} path={answering} form={bookForms.deductible(book)} />;
  }
  const printed = withQuery("/book/statements", { ...scope, donor, changed: asked.changed });
  const links: Link[] = [
    [printed, "Open to print"],
    [withQuery(printed, { download: "yes" }), "Download"],
    [withQuery("/book/settings", { back: path }), "Change the letterhead and wording"],
  ];
  return (
    <Frame title="Statements" tab={FILES} outcome={outcome}>
      <Card title={summary} links={links}>
        {warnings.map((warning) => (
          <p key={warning} className="notice caution">
            {warning}
          </p>
        ))}
        <p>{fundsIntro}</p>
        <Rows table={treatmentTable(book, funds)} {...{ path, asked }} returns />
      </Card>
    </Frame>
  );
}
