import { type Book, type DonorQuery, type GiftRecord, present } from "@kermis/core/book";
import {
  BOOKKEEPING,
  describeScope,
  donorFilter,
  giftFilter,
  lists,
  printedGifts,
  printedReport,
  tableOf,
  withoutNames,
} from "@kermis/core/internal/book";
import { emptyBookLines, grouped } from "@kermis/core/internal/words";
import type { Command } from "commander";
import { outputWidth } from "../../terminal.ts";
import { duplicateLines, factLines, reportLines, tableLines } from "../../text/records.ts";
import { bookCommand, type Output, savedPage } from "./book-command.ts";
import { choice, FORCE, giftQueryOf, LIMIT, withGiftFilters, withScopeFlags } from "./flags.ts";

function listed(json: readonly unknown[], count: number, lines: () => Iterable<string>): Output {
  return {
    json,
    *lines() {
      yield* lines();
      if (json.length < count) yield `Showing ${grouped(json.length)} of ${grouped(count)}.`;
    },
  };
}

export function donorList(book: Book, query: DonorQuery): Output {
  const { items, count } = book.donors(query);
  if (count === 0 && book.isEmpty()) return { json: items, lines: () => emptyBookLines(book.path) };
  return listed(items, count, () => {
    const scope = describeScope(book, query);
    const table = tableLines(present.donors(items, book.settings().currency), outputWidth());
    const lapsed = query.lapsedInPeriod && donorFilter.lapsedInPeriodLabel(book, query);
    if (lapsed) return [`${lapsed}. ${BOOKKEEPING.lapsedNote}`, ...table];
    return scope ? [`For ${scope}. ${BOOKKEEPING.scopeNote}`, ...table] : table;
  });
}

function giftLines(gifts: readonly GiftRecord[], currency: string, withDonor: boolean): string[] {
  const refunds = present.refunds(gifts, currency);
  const lines = tableLines(present.gifts(gifts, currency, withDonor), outputWidth());
  return refunds.rows.length > 0 ? [...lines, "", ...tableLines(refunds, outputWidth())] : lines;
}

export function addReportCommands(donors: Command): void {
  withScopeFlags(
    bookCommand(donors, {
      usage: "list",
      description: "list the donors",
      example: "list --rating high --sort name",
      run: ({ book, flags }) => donorList(book, flags),
    }),
  )
    .option("--search <text>", "part of a name or an email, in any case, with or without accents")
    .addOption(choice("--rating <rating>", "only this rating", present.ratings))
    .option("--lapsed <year>", "those who gave the year before, and not in this one")
    .option(
      "--lapsed-in-period",
      "those who gave in the same period a year before, and not in this one",
    )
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

  withGiftFilters(
    bookCommand(donors, {
      usage: "gifts",
      description: "list the gifts with their total, the latest entered first",
      example: "gifts --year 2025 --fund Roof",
      run(call) {
        const { book, has } = call;
        const query = giftQueryOf(call);
        if (has("out")) return savedPage(call, printedGifts(book, query));
        const { items, count } = book.gifts(query);
        return listed(items, count, () => {
          const { currency } = book.settings();
          const total = count > 0 ? ["", `${giftFilter.inAll(book, query)}.`] : [];
          return [...giftLines(items, currency, true), ...total];
        });
      },
    }),
  )
    .addOption(choice("--sort <order>", "the order", giftFilter.SORT_OPTIONS))
    .option(...LIMIT)
    .option("--out <file>", "write them as an HTML file to print: for a deposit, its slip")
    .option(...FORCE);

  withScopeFlags(
    bookCommand(donors, {
      usage: "summary",
      description:
        "totals, ratings, months, funds, fees, top donors and retention (default: this year)",
      example: "summary --year 2025",
      run(call) {
        const { book, flags, has } = call;
        const { names } = call.command.opts<{ names: boolean }>();
        if (has("out")) return savedPage(call, printedReport(book, flags, { names }));
        const summary = names ? book.summary(flags) : withoutNames(book.summary(flags));
        const sections = present.report(summary);
        if (describeScope(book, flags)) sections.reverse();
        const report = (): string[] => reportLines(sections, outputWidth());
        return {
          json: summary,
          lines: () => (book.isEmpty() ? emptyBookLines(book.path) : report()),
        };
      },
    }),
  )
    .option("--no-names", "leave out the donors' names")
    .option("--out <file>", "write a one-page report for the board, as an HTML file")
    .option(...FORCE);

  bookCommand(donors, {
    usage: "funds",
    description: "list the funds, with their tax treatments",
    example: "funds",
    run({ book }) {
      const funds = book.funds();
      const { gifts, totalCents } = book.giftTotals({ fund: "(no fund)" });
      const rest =
        gifts > 0 ? [{ fund: null, gifts, totalCents, taxTreatment: "deductible" as const }] : [];
      return {
        json: [...funds, ...rest],
        lines: () => {
          const all = [...funds, ...rest.map((it) => ({ ...it, fund: "(no fund)" }))];
          return tableLines(tableOf(lists.funds(book.settings().currency), all), outputWidth());
        },
      };
    },
  });

  bookCommand(donors, {
    usage: "sources",
    description: "list the sheets and downloads that were imported",
    example: "sources",
    run({ book }) {
      const sources = book.sources();
      const table = tableOf(lists.sources(book.settings().currency), sources);
      return { json: sources, lines: () => tableLines(table, outputWidth()) };
    },
  });

  bookCommand(donors, {
    usage: "duplicates",
    description: "suggest donors who may have been entered twice",
    example: "duplicates",
    run({ book, flags: { limit } }) {
      const { items, count } = book.duplicates({ limit });
      return listed(items, count, () =>
        duplicateLines(items, book.settings().currency, outputWidth()),
      );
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
