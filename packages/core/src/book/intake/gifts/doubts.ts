import { quote } from "../../../base/text.ts";
import { looseKey, mayBeOneName, tellingWords } from "../donors/names.ts";
import type { GiftEntry } from "../entries.ts";
import { donorOf, idOf } from "../matching/draft.ts";
import { bareId, isPlatformId, isSheetId } from "../matching/ids.ts";
import type { StoredGift } from "../matching/stored.ts";
import { doubt } from "../matching/verdicts.ts";
import { editedRows } from "./edited-sheets.ts";
import { equalDays } from "./equal-days.ts";
import {
  checkOf,
  contentOf,
  onNearDays,
  type Pairing,
  type RowKey,
  type Rule,
  storedKey,
  worthOf,
} from "./pairing.ts";

// A row is in doubt when the book has a gift that no other row accounts for, and that differs from
// it in one thing only.

const DIFFERENCES = {
  id: "which has the same id",
  check: "which has the same check number",
  source: "which came with another id or was paid in another way",
  donor: "whose donor may be the same one",
  date: "which the book has from another source",
  sum: "which another source may have split by fund, added up, or given without its fee",
  edited: "which an earlier copy of this sheet had in its place",
} as const;

type Difference = keyof typeof DIFFERENCES;

function lastWord(name: string): string | undefined {
  return tellingWords(name).at(-1);
}

export class GiftDoubts {
  readonly #pairing: Pairing;

  constructor(pairing: Pairing) {
    this.#pairing = pairing;
  }

  raise(all: readonly GiftEntry[]): void {
    const pairing = this.#pairing;
    if (pairing.byRef.size > 0) this.#sameId(all);
    this.#sameCheck(all);
    const free = pairing.leftovers.filter(pairing.isFree);
    if (free.length === 0) return;
    const rows = pairing.inOwnOrder(all);
    const worths = new Set(free.map(worthOf));
    const alike = rows.filter((row) => worths.has(worthOf(row)));
    for (const [difference, rule] of this.#rules()) {
      pairing.pair(alike, free, rule, (row, gift) => this.#suspect(row, gift, difference));
    }
    for (const [row, gift] of equalDays(pairing, rows)) this.#suspect(row, gift, "sum");
    for (const [row, gift] of editedRows(pairing, rows)) this.#suspect(row, gift, "edited");
  }

  #suspect(row: GiftEntry, gift: StoredGift, difference: Difference): void {
    const pairing = this.#pairing;
    const reason = `It may be ${pairing.describe(gift)}, ${DIFFERENCES[difference]}.`;
    pairing.claim(gift);
    pairing.suspects.set(row, gift);
    pairing.draft.plan.verdicts.set(row, doubt(`match:${difference}`, reason, gift.id));
  }

  /** A sheet's id that is on a stored gift, with more than chance in common. */
  #sameId(rows: readonly GiftEntry[]): void {
    const pairing = this.#pairing;
    const { plan } = pairing.draft;
    for (const row of rows.filter(pairing.isOpen)) {
      const id = idOf(plan, row);
      const gift = isSheetId(id) && pairing.byRef.get(id);
      if (!gift || !pairing.isFree(gift)) continue;
      const isTheirs = pairing.donorKey(row) === `${gift.donorId ?? ""}`;
      const isSameSheet = !pairing.isCounter(id) || pairing.foundOfBatch.has(gift.batch);
      const isChanged = isTheirs && (isSameSheet || row.date === gift.date);
      if (!isChanged && contentOf(row) !== contentOf(gift)) continue;
      this.#suspect(row, gift, "id");
      const action = `If ${quote(bareId(id))} does not number a gift, take no id column`;
      const remedy = { action, option: "column", values: ["id="] };
      plan.verdicts.set(row, { ...plan.verdicts.of(row), remedy });
    }
  }

  /** From the likeliest match to the least. */
  *#rules(): Generator<[Difference, Rule]> {
    const pairing = this.#pairing;
    const { plan, directory } = pairing.draft;
    const mayBeOne = (row: GiftEntry, gift: StoredGift): boolean => !pairing.areTwo(row, gift);
    const isFromElsewhere = (row: GiftEntry, gift: StoredGift): boolean =>
      mayBeOne(row, gift) && (row.date === gift.date || !pairing.isOfThisKind(row, gift));
    const theirs: RowKey = (row) => pairing.theirs(row, contentOf(row));
    const giftKey = (gift: StoredGift): string => storedKey(gift);
    yield ["source", { rowKeys: [theirs], giftKey, fits: mayBeOne }];

    const nameOf = ({ payer }: GiftEntry): string =>
      plan.entries.payers[payer ?? -1]?.name || (donorOf(plan, payer)?.details.name ?? "");
    const giverOf = ({ donorId }: StoredGift): string =>
      directory.byId(donorId)?.details.name ?? "";
    // Bob in a sheet is Robert on PayPal, or pays through his wife's account.
    const isKin = (row: GiftEntry, gift: StoredGift): boolean =>
      row.date === gift.date &&
      isPlatformId(row.ref) !== isPlatformId(gift.ref) &&
      lastWord(nameOf(row)) === lastWord(giverOf(gift));
    const byName = (partOf: (name: string) => string | undefined, near: boolean): Rule => {
      const parts = new Map<string, string | undefined>();
      const keyOf = (name: string, gift: GiftEntry | StoredGift): string | null => {
        if (!parts.has(name)) parts.set(name, partOf(name));
        return name === "" ? null : `${parts.get(name)} ${contentOf(gift)}`;
      };
      const rowKey: RowKey = (row) => keyOf(nameOf(row), row);
      return {
        rowKeys: near ? onNearDays(rowKey) : [rowKey],
        giftKey: (gift) => keyOf(giverOf(gift), gift),
        fits: (row, gift) =>
          isFromElsewhere(row, gift) &&
          (mayBeOneName(nameOf(row), giverOf(gift)) || isKin(row, gift)),
      };
    };
    yield ["donor", byName(looseKey, false)];
    yield ["donor", byName(lastWord, false)];
    yield ["donor", byName((name) => tellingWords(name)[0], false)];
    yield ["date", { rowKeys: onNearDays(theirs), giftKey, fits: isFromElsewhere }];
    yield ["date", byName(lastWord, true)];

    // Where just one of the two has a date, the donor and the amount are all there is to go by.
    const undated = (gift: GiftEntry | StoredGift, isUndated: boolean): string =>
      `${worthOf(gift)} ${isUndated}`;
    yield [
      "date",
      {
        rowKeys: [
          (row) =>
            row.payer === null ? null : pairing.theirs(row, undated(row, row.date === null)),
        ],
        giftKey: (gift) => storedKey(gift, undated(gift, gift.date !== null)),
        fits: mayBeOne,
      },
    ];
  }

  /** A donor writes a check once, however long it then lies in a drawer. */
  #sameCheck(rows: readonly GiftEntry[]): void {
    const pairing = this.#pairing;
    const checks = rows.filter((row) => /^\d{3,}$/.test(checkOf(row)) && pairing.isOpen(row));
    const donorIds = checks.flatMap(({ payer }) => donorOf(pairing.draft.plan, payer)?.id ?? []);
    const keyOf = (gift: GiftEntry | StoredGift): string => `${checkOf(gift)} ${gift.cents}`;
    const rule: Rule = {
      rowKeys: [(row) => pairing.theirs(row, keyOf(row))],
      giftKey: (gift) => storedKey(gift, keyOf(gift)),
      fits: (row, gift) => !pairing.isOfThisKind(row, gift) || pairing.foundOfBatch.has(gift.batch),
    };
    const gifts = pairing.draft.stored.giftsOf([...new Set(donorIds)]);
    pairing.pair(checks, gifts, rule, (row, gift) => this.#suspect(row, gift, "check"));
  }
}
