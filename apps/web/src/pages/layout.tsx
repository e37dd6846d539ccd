import { GAMES, SCORES, TABLE } from "@kermis/core";
import { BOOK, DEMO, KERMIS } from "@kermis/core/words";
import { type ReactNode, useContext } from "react";
import { VisitContext } from "../visit.ts";
import type { Problem } from "./form.tsx";

export type Link = readonly [href: string, label: string];

const SECTIONS: readonly Link[] = [
  ...GAMES.map(({ name, title }): Link => [`/${name}`, title]),
  ["/scores", SCORES.title],
  ["/demo", DEMO.title],
  ["/book", BOOK.title],
];

export function Links({ links, current }: { links: readonly Link[]; current?: string }): ReactNode {
  return links.map(([href, label]) => (
    <a key={href} href={href} aria-current={href === current ? "page" : undefined}>
      {label}
    </a>
  ));
}

/** One of the drawings in art.svg. */
export function Art({ name, className = name }: { name: string; className?: string }): ReactNode {
  return (
    <svg className={className} aria-hidden="true">
      <use href={`/assets/art.svg#${name}`} />
    </svg>
  );
}

interface LayoutProps {
  readonly title?: string;
  readonly section?: string;
  readonly problem?: Problem;
  /** Whether news is awaited. A script hears of it, and a page with none reloads itself. */
  readonly isWaiting?: boolean;
  readonly children: ReactNode;
}

export function Layout({ title, section, problem, isWaiting, children }: LayoutProps): ReactNode {
  const { isGamesOnly, tablePath } = useContext(VisitContext);
  const sections = SECTIONS.filter(([href]) => !isGamesOnly || href !== "/book");
  // The title is the first thing that a screen reader says of a new page.
  const fullTitle = `${problem ? "Error: " : ""}${title ? `${title} · ` : ""}${KERMIS.title}`;
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{fullTitle}</title>
        <link rel="icon" href="/assets/icon.svg" />
        <link rel="stylesheet" href="/assets/kermis.css" />
        <script type="module" src="/assets/kermis.js" />
        {section !== "/book" && (
          <>
            <link rel="stylesheet" href="/assets/fair.css" />
            <script type="module" src="/assets/fair.js" />
          </>
        )}
        {isWaiting && (
          <noscript>
            <meta httpEquiv="refresh" content="2" />
          </noscript>
        )}
      </head>
      <body>
        <header>
          <a className="skip" href="#main">
            Skip to the content
          </a>
          <a className="brand" href="/">
            {KERMIS.title}
          </a>
          <nav aria-label="The fair">
            <Links links={sections} current={section} />
          </nav>
        </header>
        <main id="main">
          {tablePath && (
            <p className="notice">
              <a href={tablePath}>{TABLE.wayBack}</a>
            </p>
          )}
          {children}
          <p id="announcer" className="unseen" aria-live="polite" />
        </main>
      </body>
    </html>
  );
}
