import { nameKey } from "../../../donors/name.ts";
import { ownId } from "../../storage/keys.ts";
import type { MoneyEntry } from "../entries.ts";
import { type Draft, donorOf } from "../matching/draft.ts";
import { areTwoPayments, isSheetId } from "../matching/ids.ts";
import { Pool } from "../matching/pool.ts";
import type { Removed } from "../matching/stored.ts";
import { skipped } from "../matching/verdicts.ts";

/** Skips the open rows that are a gift or a refund that the treasurer has removed. */
export function leaveOutRemoved(draft: Draft, rows: readonly MoneyEntry[]): void {
  const { plan, stored, directory } = draft;
  const isRefund = rows[0]?.kind === "refund";
  const removed = stored.removed().filter((each) => each.isRefund === isRefund);
  if (removed.length === 0) return;
  const used = new Set<number>();

  const skipBy = (
    removedKey: (gone: Removed) => string | null,
    rowKey: (row: MoneyEntry) => string | null,
    fits: (row: MoneyEntry, gone: Removed) => boolean = () => true,
  ): void => {
    const pool = new Pool(removed, removedKey);
    for (const row of rows.filter((each) => plan.verdicts.isOpen(each))) {
      const gone = pool.take(rowKey(row), (each) => !used.has(each.id) && fits(row, each));
      if (!gone) continue;
      used.add(gone.id);
      plan.verdicts.set(row, skipped(`you removed this ${row.kind} from the book`));
    }
  };
  const isTheirs = (row: MoneyEntry, { donorId, name, email, ref }: Removed): boolean => {
    const donor = donorOf(plan, row.payer);
    if (areTwoPayments(row.ref, ref)) return false;
    if (!donor || name === null) return !donor && name === null;
    const now = directory.byId(donorId) ?? directory.byEmail(email) ?? directory.byName(name);
    return donor === now || nameKey(donor.details.name) === nameKey(name);
  };
  const contentOf = ({ date, cents }: MoneyEntry | Removed): string => `${date} ${cents}`;
  const idOf = ({ ref }: MoneyEntry): string | null => (isSheetId(ref) ? null : ref);
  skipBy(({ ref }) => ref, idOf);
  skipBy(({ id, batch }) => ownId(isRefund ? "r" : "g", batch, id), idOf);
  // What was typed and removed was a slip, and says nothing about a file.
  skipBy(
    (gone) => (gone.layout === null && !gone.ref ? null : contentOf(gone)),
    contentOf,
    isTheirs,
  );
}
