import type { Book } from "../../book/book.ts";
import type { PeriodChanges } from "../../book/closing/changes.ts";
import { closedOn } from "../../book/closing/close.ts";
import { formatMoney } from "../../values/money.ts";
import { PERIOD_FILTERS, periodValues, scopeOf } from "../filters/scope.ts";
import { type Block, type List, table } from "./blocks.ts";
import { donorPage, idColumn } from "./columns.ts";
import type { Page } from "./page.ts";

const GIFTS: List<PeriodChanges["gifts"][number]> = {
  columns: [
    {
      label: "Gift",
      figures: true,
      cell: ({ giftId }) => `#${giftId}`,
      link: ({ giftId: id, reason }) =>
        reason.startsWith("Removed") ? undefined : { to: "gifts", id },
    },
    { label: "Change", text: true, cell: ({ reason }) => reason },
  ],
  whenEmpty: "No gift has changed since it was closed.",
  details: "text",
  row: ({ giftId, reason }) => ({ details: () => `Gift #${giftId}: ${reason}` }),
};

const DONORS: List<PeriodChanges["donors"][number]> = {
  columns: [
    idColumn("Id"),
    {
      label: "Needs a new statement",
      text: true,
      cell: ({ name }) => name,
      link: ({ id }) => donorPage(id),
    },
  ],
  whenEmpty: "Nobody needs a new statement.",
};

function blocksOf(book: Book, changes: PeriodChanges): Block[] {
  const { label, closedCents, totalCents, gifts, donors } = changes;
  const [{ currency }, values] = [book.settings(), periodValues(book, changes)];
  const facts = Object.entries({
    "As closed": closedCents,
    Today: totalCents,
    Difference: totalCents - closedCents,
  });
  const actions = [
    {
      label: "Corrected statements",
      to: "statements/check",
      values: { ...values, changed: "yes" },
    },
    { label: "Close it again", to: "close", values },
  ].filter(({ to }) => donors.length > 0 || (to === "close" && gifts.length > 0));
  return [
    {
      kind: "facts",
      title: `For ${label}, closed on ${closedOn(changes)}`,
      facts: facts.map(([label, cents]) => ({ label, value: formatMoney(cents, currency) })),
      actions,
    },
    table(GIFTS, gifts),
    table(DONORS, donors),
  ];
}

export const changes: Page = {
  path: "changes",
  title: "Closed periods",
  intro:
    "Close a period once the board has approved it, or its statements are in the post. Whatever changes in it afterwards is listed here.",
  under: "files",
  actions: [{ label: "Close a period", to: "close" }],
  filters: { flags: PERIOD_FILTERS.flags, fields: () => [] },
  command: {
    usage: "changes",
    description: "list what has changed in closed periods, and who needs a new statement",
    example: "--year 2025",
    json: (book, values) => book.changes(scopeOf(values)),
  },
  show(book, values) {
    const blocks = book.changes(scopeOf(values)).flatMap((it) => blocksOf(book, it));
    return {
      blocks: blocks[0] ? blocks : [{ kind: "text", text: "No such period has been closed." }],
    };
  },
};
