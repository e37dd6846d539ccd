import { quote } from "../../../base/text.ts";
import type { Strangers } from "../donors/shared-emails.ts";
import type { Entries, MoneyEntry } from "../entries.ts";
import { type Draft, donorOf } from "./draft.ts";
import { doubt, type Row, type Verdict } from "./verdicts.ts";

/** The rows that the file itself skips or doubts, and that are gifts or refunds if taken. */
export function heldRows({
  failed,
  skipped: skips,
  doubts = [],
}: Entries): Map<MoneyEntry, Verdict> {
  const held = new Map<MoneyEntry, Verdict>();
  const failedOn = new Map(failed.map((entry) => [entry.line, entry]));
  for (const { line, entry = failedOn.get(line), ...note } of skips) {
    if (entry) held.set(entry, { ...note, outcome: "skipped" });
  }
  for (const { line: _line, entry, ...note } of doubts)
    held.set(entry, { ...note, outcome: "doubt" });
  return held;
}

/** Gives a place in the plan to the rows that say nothing to match. */
export function addUnread({ plan, held }: Draft): void {
  const { skipped: skips, invalid } = plan.entries;
  const heldLines = new Set([...held.keys()].map(({ line }) => line));
  const add = (line: number, verdict: Verdict): void => {
    const row: Row = { kind: "unread", line };
    plan.otherRows.push(row);
    plan.verdicts.set(row, verdict);
  };
  for (const { line, entry, ...note } of skips) {
    if (!entry && !heldLines.has(line)) add(line, { ...note, outcome: "skipped" });
  }
  for (const { line, ...note } of invalid) add(line, { ...note, outcome: "invalid" });
}

/** A name that is new to the book, on an email that an unrelated name has. */
export function holdStrangers({ plan, held }: Draft, strangers: Strangers): void {
  if (strangers.size === 0) return;
  for (const row of plan.giftRows) {
    const payer = plan.entries.payers[row.payer ?? -1];
    const owner = payer && strangers.get(payer)?.owner;
    if (!owner || held.has(row) || donorOf(plan, row.payer)?.id !== null) continue;
    const shared = `${quote(payer.name)} has the email of ${owner}, ${payer.email}.`;
    const advice = "If taken it is a donor of its own, whom you can merge afterwards.";
    held.set(row, doubt("email", `${shared} ${advice}`));
  }
}
