import { nameKey } from "../../../donors/name.ts";
import { ownId } from "../../storage/keys.ts";
import type { Plan } from "../plan.ts";
import { type GiftRow, isOpen, type MoneyRow, settle } from "../rows.ts";
import { doubt, REMOVED, skipped } from "../verdicts.ts";
import { areTwoPayments, isSheetId } from "./ids.ts";
import { pair, type Rule } from "./pair.ts";
import type { Removed } from "./stored.ts";

/** Skips the open rows, all gifts or all refunds, that the treasurer has removed from the book. */
export function skipRemoved({ stored, directory }: Plan, rows: readonly MoneyRow[]): void {
  const removed = stored.removed().filter(({ kind }) => kind === rows[0]?.kind);
  if (removed.length === 0) return;
  const used = new Set<number>();
  const paired = (row: MoneyRow, gone: Removed): void => {
    // A gift is there once for each thing that it has said.
    used.add(gone.id);
    gone.isClaimed = true;
    settle(row, skipped(`you removed this ${row.kind} from the book`, REMOVED));
  };
  const isTheirs = ({ donor, ref }: MoneyRow, gone: Removed): boolean => {
    const { donorId, name, email } = gone;
    if (areTwoPayments(ref, gone.ref)) return false;
    if (!donor || name === null) return !donor && name === null;
    const names = name.split("\n");
    const now =
      directory.byId(donorId) ?? directory.byEmail(email) ?? directory.byName(names[0] ?? "");
    return donor === now || names.map(nameKey).includes(nameKey(donor.details.name));
  };
  const key = ({ ref }: MoneyRow | Removed): string | null => (isSheetId(ref) ? null : ref);
  const rules: Rule<MoneyRow, Removed>[] = [
    { key, paired },
    { key, itemKey: ({ kind, batch, id }) => ownId(kind.charAt(0), batch, id), paired },
    {
      // What was typed and removed was a slip, and says nothing about a file.
      among: removed.filter(({ layout, ref }) => layout !== null || ref),
      key: ({ date, cents }) => `${date} ${cents}`,
      fits: isTheirs,
      paired,
    },
  ];
  pair(rows.filter(isOpen), removed, rules, ({ id }) => !used.has(id));
}

/** In a later copy of a sheet, a removed gift's row that was mended must not bring it back unasked. */
export function doubtRemoved(plan: Plan, rows: readonly GiftRow[]): void {
  const removed = plan.stored
    .removed()
    .filter(({ kind, batch }) => kind === "gift" && plan.copyOf.has(batch));
  const used = new Set(removed.flatMap(({ isClaimed, id }) => (isClaimed ? id : [])));
  const paired = (row: GiftRow, { id, cents }: Removed): void => {
    used.add(id);
    settle(
      row,
      doubt(
        "match:removed",
        `It may be the gift of ${plan.money(cents)} that you removed, changed.`,
      ),
    );
  };
  const who = (side: GiftRow | Removed): unknown =>
    "line" in side ? side.donor?.id : (side.donorId ?? undefined);
  const rules: Rule<GiftRow, Removed>[] = [
    { key: (side) => `${who(side)} ${side.date}`, paired },
    { key: ({ date, cents }) => `${date} ${cents}`, paired },
    { key: (side) => `${who(side)} ${side.date} ${side.cents}`, onNearDays: true, paired },
  ];
  pair(rows, removed, rules, ({ id }) => !used.has(id));
}
