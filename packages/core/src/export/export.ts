import { addTo } from "../base/groups.ts";
import { counted } from "../base/text.ts";
import { type Book, storeOf } from "../book/book.ts";
import { selectDonors } from "../book/donors/find.ts";
import { getSettings } from "../book/settings.ts";
import { type Replacing, saveText } from "../book/storage/files.ts";
import { nameAlias, ownId } from "../book/storage/keys.ts";
import type { Sql } from "../book/storage/sqlite.ts";
import type { DonorRecord, Outcome } from "../book/types.ts";
import { plainAmount } from "../donors/money.ts";
import { OWN_HEADERS } from "../import/formats/kermis.ts";

export type ExportKind = "gifts" | "donors";

export interface Export {
  /** As in "6 gifts". */
  readonly contents: string;
  /** The CSV in UTF-8, with the mark that tells Excel so. */
  readonly chunks: readonly Uint8Array[];
}

/** A donor's cells, ready to be written into each of their rows. */
interface DonorCells {
  readonly name: string;
  /** Email, address, kind and id. */
  readonly details: string;
  readonly aliases: string;
}

type Text = string | null;
type GiftTuple = [id: number, batch: number, donor: number | null, Text, number, Text, Text, Text];
type RefundTuple = [gift: number, id: number, batch: number, date: Text, cents: number, ref: Text];

const ROWS_PER_CHUNK = 5000;
const ANONYMOUS: DonorCells = { name: "", details: ",,,", aliases: "" };
const DETAIL_HEADERS = [
  OWN_HEADERS.email,
  OWN_HEADERS.address,
  OWN_HEADERS.kind,
  OWN_HEADERS.account,
];

/** An apostrophe keeps a spreadsheet from running the text. The import takes one off again. */
function cell(text: Text): string {
  if (!text) return "";
  const safe = /^[=+\-@＝＋－＠'\p{Cc}]/u.test(text) ? `'${text}` : text;
  return /[",;\t\n|]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** Keeps the file as bytes, a few thousand rows at a time. */
class Lines {
  readonly #chunks: Uint8Array[] = [];
  #rows: string[] = [];

  constructor(headers: readonly string[]) {
    this.add(`\ufeff${headers}`);
  }

  add(row: string): void {
    if (this.#rows.push(`${row}\r\n`) === ROWS_PER_CHUNK) this.chunks();
  }

  chunks(): Uint8Array[] {
    this.#chunks.push(Buffer.from(this.#rows.join("")));
    this.#rows = [];
    return this.#chunks;
  }
}

function donorCells(sql: Sql, donors: readonly DonorRecord[]): Map<number | null, DonorCells> {
  const batches = new Map(sql.tuples<[number, number]>("id, batch", "donors"));
  const aliases = new Map<number, string[]>();
  for (const [id, key] of sql.tuples<[number, string]>("donor_id, key", "aliases"))
    addTo(aliases, id, key);
  return new Map(
    donors.map(({ id, name, email, address, organization }) => {
      const kind = organization ? "organization" : "person";
      const details = [email, address, kind, ownId("d", batches.get(id) ?? 0, id)].map(cell).join();
      const others = aliases.get(id)?.filter((key) => key !== nameAlias(name)) ?? [];
      return [id, { name: cell(name), details, aliases: cell(others.join("\n")) }];
    }),
  );
}

function exportDonors(sql: Sql): Export {
  const { currency } = getSettings(sql);
  const donors = selectDonors(sql, "ORDER BY id");
  const cells = donorCells(sql, donors);
  const { name, aliases } = OWN_HEADERS;
  const lines = new Lines([
    name,
    "Total",
    "Currency",
    "Rating",
    "Last gift",
    ...DETAIL_HEADERS,
    aliases,
  ]);
  for (const { id, totalCents, rating, lastGift } of donors) {
    const donor = cells.get(id) ?? ANONYMOUS;
    const standing = [plainAmount(totalCents), currency, rating, lastGift];
    lines.add([donor.name, ...standing, donor.details, donor.aliases].join());
  }
  return { contents: counted(donors.length, "donor"), chunks: lines.chunks() };
}

function* allGifts(sql: Sql): Generator<GiftTuple> {
  const columns = "id, batch, donor_id, date, cents, fund, note, ref";
  const window = `(SELECT * FROM gifts WHERE id > ? ORDER BY id LIMIT ${ROWS_PER_CHUNK})`;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const gifts: GiftTuple[] = sql.tuples(columns, window, after);
    yield* gifts;
    after = gifts.at(-1)?.[0];
  }
}

/** A refund is a row below zero, so the Amount column adds up to the book's total. */
function exportGifts(sql: Sql): Export {
  const { currency } = getSettings(sql);
  const donors = donorCells(sql, selectDonors(sql, "ORDER BY id"));
  const refunds = new Map<number, RefundTuple[]>();
  for (const refund of sql.tuples<RefundTuple>("gift_id, id, batch, date, cents, ref", "refunds")) {
    addTo(refunds, refund[0], refund);
  }
  const lines = new Lines(Object.values(OWN_HEADERS));
  const unwritten = new Set(donors.values());
  let count = 0;
  for (const [id, batch, donorId, date, cents, fund, note, ref] of allGifts(sql)) {
    const donor = donors.get(donorId) ?? ANONYMOUS;
    const giftId = cell(ref ?? ownId("g", batch, id));
    const aliases = unwritten.delete(donor) ? donor.aliases : "";
    const money = `${plainAmount(cents)},${currency},${cell(fund)}`;
    lines.add(
      `gift,${date ?? ""},${donor.name},${money},${cell(note)},${donor.details},${giftId},,${aliases}`,
    );
    for (const [, refundId, refundBatch, day, back, refundRef] of refunds.get(id) ?? []) {
      const ids = [giftId, cell(refundRef ?? ownId("r", refundBatch, refundId))];
      const amount = [plainAmount(-back), currency, cell(fund)];
      lines.add(["refund", day, donor.name, ...amount, "", donor.details, ...ids, ""].join());
    }
    count++;
  }
  for (const { name, details, aliases } of unwritten) {
    lines.add(["donor", "", name, "", currency, "", "", details, "", "", aliases].join());
  }
  return { contents: counted(count, "gift"), chunks: lines.chunks() };
}

/** The whole book as of one moment. It is read at once, so a slow reader holds no lock. */
export function exportBook(book: Book, kind: ExportKind): Export {
  return storeOf(book).read(kind === "gifts" ? exportGifts : exportDonors);
}

export function saveExport(
  book: Book,
  kind: ExportKind,
  path: string,
  replacing?: Replacing,
): Outcome {
  const { contents, chunks } = exportBook(book, kind);
  return {
    summary: `Exported ${contents}.`,
    details: [saveText(storeOf(book), path, chunks, replacing)],
  };
}
