import { BOOK, SITE } from "@kermis/core/words";
import type { ReactNode } from "react";
import { Fields, Hidden, ProblemSummary } from "./form.tsx";
import { Layout } from "./layout.tsx";

const FORM_KEPT = "The book was locked, so nothing has been saved. What you typed is kept for you.";
const FILE_LOST = "The book was locked, so your file was not taken. Choose it again after the key.";

/** An open book locks after so long without a request. */
export const IDLE_MINUTES = 15;

/** Where the visitor was going, and what they brought. */
export interface Return {
  readonly next?: string;
  /** A form's values, as JSON. */
  readonly form?: string;
  readonly lostFile?: boolean;
}

export function LinkPage({ wasSent }: { wasSent: boolean }): ReactNode {
  return (
    <Layout title={BOOK.title} section="/book">
      <h1>{BOOK.title}</h1>
      {wasSent && <p className="notice caution">{SITE.notSaved}</p>}
      <p className="card narrow">{SITE.linkIntro}</p>
    </Layout>
  );
}

export function KeyPage({
  message,
  next,
  form,
  lostFile,
}: Return & { message?: string }): ReactNode {
  const problem = message ? { message, field: "key" } : undefined;
  const hint = `It locks again after ${IDLE_MINUTES} minutes without use, or when you press Lock.`;
  const fields = [{ name: "key", label: "Access key", value: "" }];
  return (
    <Layout title={BOOK.title} section="/book" problem={problem}>
      <h1>{BOOK.title}</h1>
      <ProblemSummary problem={problem} fields={fields} />
      {form && <p className="notice caution">{FORM_KEPT}</p>}
      {lostFile && <p className="notice caution">{FILE_LOST}</p>}
      <form className="card narrow" method="post" action="/book/unlock">
        <p>{`${SITE.keyIntro} ${hint}`}</p>
        <Hidden values={{ next, form }} />
        <Fields fields={fields} problem={problem} />
        <button type="submit">Open the book</button>
      </form>
    </Layout>
  );
}
