import type { Values } from "@kermis/core";
import { BOOK } from "@kermis/core/words";
import { type ReactNode, useContext } from "react";
import { newToken, withQuery } from "../http.ts";
import { Hidden, type Problem } from "../pages/form.tsx";
import { Layout, type Link, Links } from "../pages/layout.tsx";
import { VisitContext } from "../visit.ts";
import type { Notice } from "./notices.ts";

const TABS: readonly Link[] = [
  ["/book", "Overview"],
  ["/book/donors", "Donors"],
  ["/book/gifts", "Gifts"],
  ["/book/deposits", "Deposits"],
  ["/book/import", "Import"],
  ["/book/files", "Statements and files"],
  ["/book/history", "History"],
  ["/book/settings", "Settings"],
  ["/book/scores", "Top scores"],
];

const REPEAT = "That was a repeat of a form already sent, so nothing more was changed.";
const SEND_AGAIN =
  "The book was locked, so this has not been saved yet. Check it, and send it again.";

interface ActionProps {
  readonly action: string;
  readonly values?: Values;
  readonly children: string;
}

/** A change that needs nothing typed. Its token makes a double click act once. */
export function ActionButton({ action, values, children }: ActionProps): ReactNode {
  const { stamp = "" } = useContext(VisitContext);
  return (
    <form method="post" action={action}>
      <Hidden values={{ ...values, token: newToken(), mark: stamp }} />
      <button type="submit" className="plain">
        {children}
      </button>
    </form>
  );
}

function Done({ notice, loop }: { notice: Notice; loop?: string }): ReactNode {
  const { summary, details, entryId, isRepeat, again } = notice;
  const [heading, ...lines] = isRepeat
    ? [REPEAT, `The first time: ${summary}`]
    : [summary, ...details];
  const look = isRepeat ? "notice beside done caution" : "notice beside done";
  return (
    // biome-ignore lint/a11y/noAutofocus: with no script, this is what gets the result read out
    <div className={look} role="status" tabIndex={-1} autoFocus={!loop}>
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
      {entryId && (
        <ActionButton action={withQuery(`/book/undo/${entryId}`, { back: loop })}>
          Undo
        </ActionButton>
      )}
    </div>
  );
}

interface FrameProps {
  readonly title: string;
  readonly tab?: string;
  readonly actions?: readonly Link[];
  readonly outcome?: Notice;
  readonly problem?: Problem;
  /** The address of a page that comes round again. It keeps the focus, and Undo returns to it. */
  readonly loop?: string;
  readonly children: ReactNode;
}

export function Frame({
  title,
  tab,
  actions = [],
  outcome,
  problem,
  loop,
  children,
}: FrameProps): ReactNode {
  const { canLock, keptForm, upgrade } = useContext(VisitContext);
  return (
    <Layout title={title} section="/book" problem={problem}>
      <nav className="tabs" aria-label={BOOK.title}>
        <Links links={TABS} current={tab} />
        {canLock && <ActionButton action="/book/lock">Lock</ActionButton>}
      </nav>
      {upgrade && (
        <div className="notice beside">
          <div>{upgrade}</div>
          <a href="/book/upgrade-read">Dismiss</a>
        </div>
      )}
      {keptForm && <p className="notice caution">{SEND_AGAIN}</p>}
      {outcome && <Done notice={outcome} loop={loop} />}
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
          <ActionButton action="/book/sample-club">{BOOK.sampleClub}</ActionButton>
          <ActionButton action="/book/samples">Add the sample donors</ActionButton>
        </div>
      </div>
    </Frame>
  );
}
