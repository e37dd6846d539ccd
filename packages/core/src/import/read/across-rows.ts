import { addTo, groupedBy } from "../../base/groups.ts";
import { quote } from "../../base/text.ts";
import { isBeforeItsGift } from "../../book/gifts/rules.ts";
import { lastingId } from "../../book/sources/ids.ts";
import { type GiftRow, isNew, type MoneyRow, type Row } from "../../book/sources/rows.ts";
import { already, doubt, NEW } from "../../book/sources/verdicts.ts";

// What one row of a file changes about another.

/** What tells rows with one id apart. Nothing does, unless the id is a sheet's. */
function contentOf({ ref, payer, date, cents, fund }: MoneyRow): string {
  return lastingId(ref)
    ? ""
    : [payer?.name, payer?.email, payer?.address, date, cents, fund].join();
}

/** Judges the rows that have the id of an earlier row, and returns what there is to say of them. */
export function judgeRepeats(rows: readonly Row[]): string[] {
  const firstWith = { gift: new Map<string, MoneyRow>(), refund: new Map<string, MoneyRow>() };
  const repeats = new Map<MoneyRow, MoneyRow[]>();
  for (const row of rows) {
    if (!("cents" in row) || row.ref === null || row.verdict.outcome === "skipped") continue;
    if (row.kind === "refund" && !lastingId(row.ref)) continue;
    const first = firstWith[row.kind].get(row.ref);
    if (first) addTo(repeats, first, row);
    else firstWith[row.kind].set(row.ref, row);
  }
  // A sheet's id that stands on different rows numbers something else, such as donors.
  const [mixed] =
    [...repeats].find(([first, others]) =>
      others.some((it) => contentOf(it) !== contentOf(first)),
    ) ?? [];
  for (const [original, others] of repeats) {
    const firsts = new Map([[contentOf(original), original]]);
    for (const row of others) {
      const first = firsts.get(contentOf(row));
      row.sharesId = true;
      if (!first) firsts.set(contentOf(row), row);
      else if (lastingId(row.ref) ? first.cents !== row.cents : mixed) {
        row.verdict = doubt("repeat", `It may be line ${first.line} again, which has the same id.`);
      } else {
        row.verdict = already(`it is line ${first.line} again`);
        const [before, now] = [first, row].map((it) =>
          it.kind === "gift" ? it.givenBack : undefined,
        );
        if (now && now.cents > (before?.cents ?? 0)) Object.assign(first, { givenBack: now });
      }
    }
  }
  const id = mixed?.ref?.replace(/^\w+:/, "");
  return id ? [`The id ${quote(id)} stands on different rows, so each counts as a gift.`] : [];
}

/** Gives each fee that has a row of its own to the row that it is for. */
export function addFees(rows: readonly Row[], fees: Map<string | null, number>): void {
  for (const row of fees.size > 0 ? rows : []) {
    if (!("cents" in row) || row.verdict.outcome === "skipped") continue;
    const key = row.group ?? row.ref;
    if (fees.has(key)) row.feeCents = (row.feeCents ?? 0) + (fees.get(key) ?? 0);
    fees.delete(key);
  }
}

/** A note such as "bounced" raises no doubt if a row below zero takes that very money back. */
export function settleTakenBack(rows: readonly Row[]): void {
  const doubted = rows.filter(
    (row): row is GiftRow => row.kind === "gift" && !!row.verdict.mayHaveFailed,
  );
  const ofPayer = groupedBy(doubted.length > 0 ? rows.filter(isNew) : [], ({ payer }) => payer);
  for (const gift of doubted) {
    const theirs = ofPayer.get(gift.payer) ?? [];
    // A part of it may be refunded, unless that is just what another gift of theirs came to.
    const isPart = (cents: number): boolean =>
      cents < gift.cents &&
      /refund/.test(gift.verdict.kind ?? "") &&
      !theirs.some((it) => it.kind === "gift" && it.cents === cents);
    const at = theirs.findIndex(
      (row) =>
        row.kind === "refund" &&
        !isBeforeItsGift(row.date, gift.date) &&
        (row.cents === gift.cents || isPart(row.cents)),
    );
    if (at < 0) continue;
    theirs.splice(at, 1);
    gift.verdict = NEW;
  }
}
