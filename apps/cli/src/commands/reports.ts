import {
  type Book,
  type DonorQuery,
  type GiftRecord,
  present,
  type Table,
} from "@kermis/core/book";
import { emptyBookLines, grouped } from "@kermis/core/internal/words";
import { type Command, Option } from "commander";
import { outputWidth } from "../terminal.ts";
import { factLines, reportLines, tableLines } from "../text/records.ts";
import { bookCommand, type Output } from "./book-command.ts";

const LIMIT = ["--limit <n>", "show at most this many"] as const;

function listed(json: readonly unknown[], count: number, table: () => Table): Output {
  const more = json.length < count ? [`Showing ${grouped(json.length)} of ${grouped(count)}.`] : [];
  return { json, lines: () => [...tableLines(table(), outputWidth()), ...more] };
}

export function donorList(book: Book, query: DonorQuery): Output {
  const { items, count } = book.donors(query);
  if (count === 0 && book.isEmpty()) return { json: items, lines: () => emptyBookLines(book.path) };
  return listed(items, count, () => present.donors(items, book.settings().currency));
}

function giftLines(gifts: readonly GiftRecord[], currency: string, withDonor: boolean): string[] {
  const refunds = present.refunds(gifts, currency);
  const lines = tableLines(present.gifts(gifts, currency, withDonor), outputWidth());
  return refunds.rows.length > 0 ? [...lines, "", ...tableLines(refunds, outputWidth())] : lines;
}

function choice(flag: string, description: string, options: readonly { value: string }[]): Option {
  const values = options.map(({ value }) => value).filter(Boolean);
  return new Option(flag, `${description}: ${values.join(", ")}`);
}

export function addReportCommands(donors: Command): void {
  bookCommand(donors, {
    usage: "list",
    description: "list the donors",
    example: "list --rating high --sort name",
    run: ({ book, flags }) => donorList(book, flags),
  })
    .option("--search <text>", "part of a name or an email, in any case, with or without accents")
    .addOption(choice("--rating <rating>", "only this rating", present.ratings))
    .option("--lapsed <year>", "those who gave the year before, and not in this one")
    .addOption(choice("--sort <order>", "the order", present.sorts))
    .option(...LIMIT);

  bookCommand(donors, {
    usage: "show <donor>",
    description: "show a donor with their gifts",
    example: 'show "Ann Lee"',
    run({ book, args: [ref = ""] }) {
      const donor = book.donor(ref);
      const gifts = book.gifts({ donorId: donor.id }).items;
      const { currency } = book.settings();
      const facts = (): string[] => factLines(present.donor(donor, currency), outputWidth());
      return {
        json: { ...donor, gifts: gifts.toReversed() },
        lines: () => [donor.name, ...facts(), "", ...giftLines(gifts, currency, false)],
      };
    },
  });

  bookCommand(donors, {
    usage: "gifts",
    description: "list the gifts, the latest entered first",
    example: "gifts --limit 20",
    run({ book, flags: { limit }, has }) {
      const { items } = book.gifts({ limit, donorId: has("anonymous") ? null : undefined });
      return { json: items, lines: () => giftLines(items, book.settings().currency, true) };
    },
  })
    .option("--anonymous", "only those from no donor")
    .option(...LIMIT);

  bookCommand(donors, {
    usage: "summary",
    description: "totals, ratings, months, funds, top donors and retention",
    example: "summary --year 2025",
    run({ book, flags: { year } }) {
      const summary = book.summary(year);
      const report = (): string[] => reportLines(present.report(summary), outputWidth());
      return {
        json: summary,
        lines: () => (book.isEmpty() ? emptyBookLines(book.path) : report()),
      };
    },
  }).option("--year <year>", "the year to look into (default: this one)");

  bookCommand(donors, {
    usage: "duplicates",
    description: "suggest donors who may have been entered twice",
    example: "duplicates",
    run({ book, flags: { limit } }) {
      const { items, count } = book.duplicates({ limit });
      return listed(items, count, () => present.duplicates(items));
    },
  }).option(...LIMIT);

  bookCommand(donors, {
    usage: "history",
    description: "list the changes, the latest first",
    example: "history --limit 10",
    run({ book, flags: { limit } }) {
      const { items } = book.history({ limit });
      // A change is a sentence, and is better wrapped by the terminal than cut short.
      return {
        json: items,
        lines: () => tableLines(present.history(items), Number.POSITIVE_INFINITY),
      };
    },
  }).option(...LIMIT);
}
