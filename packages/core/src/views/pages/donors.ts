import { capitalized, counted } from "../../base/text.ts";
import { type Book, storeOf } from "../../book/book.ts";
import { donorLabel } from "../../book/donors/find.ts";
import { type DonorQuery, placeInList } from "../../book/donors/list.ts";
import { describePledge } from "../../book/donors/pledges.ts";
import type { DonorRecord } from "../../book/types.ts";
import { donorFacts } from "../facts.ts";
import { DONOR_FILTERS, describeDonors, donorQuery, lapsedInPeriod } from "../filters/donors.ts";
import { describeScope } from "../filters/scope.ts";
import { type Action, type List, table } from "./blocks.ts";
import { donorPage, idColumn, totalColumn } from "./columns.ts";
import { giftList } from "./gifts.ts";
import type { Page } from "./page.ts";

function donorList(book: Book, query: DonorQuery): List<DonorRecord> {
  return {
    columns: [
      idColumn("Id"),
      { label: "Name", text: true, cell: ({ name }) => name, link: ({ id }) => donorPage(id) },
      { label: "Email", text: true, cell: ({ email }) => email ?? "" },
      { label: "Last gift", cell: ({ lastGift }) => lastGift ?? "" },
      totalColumn(book),
      { label: "Rating", cell: ({ rating }) => rating },
    ],
    whenEmpty: "No donor fits. Try fewer letters, or no filter.",
    row: ({ id }) => ({ id, open: { label: "Open", to: "donors", id } }),
    placeOf: (id) => storeOf(book).read((sql) => placeInList(sql, query, id)),
  };
}

/** What the figures are of, where they are not simply each donor's. */
function noteOn(book: Book, query: DonorQuery): string {
  const [lapsed, scope] = [
    query.lapsedInPeriod && lapsedInPeriod(book, query),
    describeScope(book, query),
  ];
  if (lapsed) return `. ${lapsed}. The totals and last gifts are for all time`;
  return scope && `, with totals for ${scope}. Ratings are for all time`;
}

export const donors: Page = {
  path: "donors",
  title: "Donors",
  needsRecords: true,
  actions: [
    { label: "Record a gift", to: "give" },
    { label: "Add a donor", to: "add" },
  ],
  filters: DONOR_FILTERS,
  command: {
    usage: "list",
    description: "list the donors",
    example: "--rating high --sort name",
    json: (book, values) => book.donors({ ...donorQuery(values), limit: values.limit }).items,
  },
  show(book, values) {
    const query = donorQuery(values);
    const { count } = book.donors({ ...query, limit: 1 });
    // An export takes a period and a fund, and would not be this list under any other filter.
    const canExport =
      count > 0 && !query.search && !query.rating && !query.atLeast && !values.lapsed;
    const actions = canExport
      ? [{ label: "Export these", to: "export/donors", takesFilters: true }]
      : [];
    return {
      about: describeDonors(query),
      blocks: [
        {
          kind: "text",
          text: counted(count, "donor") + noteOn(book, query),
          isTotal: true,
          actions,
        },
        table(donorList(book, query), (paging) => book.donors({ ...query, ...paging })),
      ],
    };
  },
};

function donorActions(donor: DonorRecord): Action[] {
  const { id } = donor;
  return [
    { label: "Record a gift", to: "give", id },
    { label: "Edit", to: "edit", id },
    { label: "Pledge", to: "pledge", id },
    { label: "Statement", to: "files", values: { donor: donorLabel(donor) } },
    { label: "Change their gifts", to: "edit-gifts", values: { donorId: `${id}` } },
    { label: "Merge", to: "merge", id },
    { label: "Remove", to: "remove", id },
  ];
}

export const donor: Page = {
  path: "donors",
  hasId: true,
  title: "Donor",
  command: {
    usage: "show <donor>",
    description: "show a donor with their gifts",
    example: '"Ann Lee"',
    json(book, { id = "" }) {
      const found = book.donor(id);
      return { ...found, gifts: book.gifts({ donorId: found.id }).items.toReversed() };
    },
  },
  show(book, { id = "" }) {
    const found = book.donor(id);
    const list = { ...giftList(book, false), title: "Gifts" };
    const pledges = book.pledges({ donorId: found.id }).map((it) => ({
      label: "Pledge",
      value: capitalized(storeOf(book).read((sql) => describePledge(sql, it))),
    }));
    return {
      title: found.name,
      actions: donorActions(found),
      blocks: [
        { kind: "facts", facts: [...donorFacts(found, book.settings().currency), ...pledges] },
        table(list, (paging) => book.gifts({ donorId: found.id, ...paging })),
      ],
    };
  },
};
