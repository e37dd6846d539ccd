import { actionsOf, type Page, withDefaults } from "@kermis/core/book";
import type { ReactNode } from "react";
import { addressOf, Blocks, linksTo } from "./blocks.tsx";
import { Filtered } from "./filters.tsx";
import { EmptyBook, Frame } from "./frame.tsx";
import { idOf, type PageProps } from "./showing.tsx";

/** Draws any of core's pages. While a filter is at fault, it reads nothing but the filters. */
export function BookPage({ page, ...props }: PageProps & { page: Page }): ReactNode {
  const { book, path, asked, outcome, problem } = props;
  const tab = addressOf({ to: page.under ?? page.path });
  if (page.needsRecords && book.isEmpty()) return <EmptyBook outcome={outcome} tab={tab} />;
  if (page.hasId) idOf(asked.id);
  const { done, page: _number, ...given } = asked;
  const fields = page.filters?.fields(book, given) ?? [];
  const content =
    problem && fields.length > 0 ? undefined : page.show(book, withDefaults(fields, given));
  const { title, actions = [], above = [], blocks = [] } = content ?? {};
  const fixed = Object.fromEntries((page.filters?.kept ?? []).map((name) => [name, asked[name]]));
  const found = <Blocks {...{ blocks, path, asked }} />;
  const action = addressOf({ to: page.path }) + (above.length > 0 ? "#period" : "");
  return (
    <Frame
      title={title || page.title}
      actions={linksTo([...actionsOf(page), ...actions])}
      {...{ tab, outcome, problem }}
    >
      {page.intro && <p>{page.intro}</p>}
      <Blocks blocks={above} {...{ path, asked }} />
      {fields.length === 0 ? (
        found
      ) : (
        <div id="period">
          <Filtered {...{ action, fields, asked, fixed, problem }}>{found}</Filtered>
        </div>
      )}
    </Frame>
  );
}
