import { Refusal } from "../../base/refusal.ts";
import { listed, quote } from "../../base/text.ts";
import { futureWarning } from "../../values/date.ts";
import { readCents } from "../../values/money.ts";
import { moneyIn } from "../donors/standing.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { withFormerValue } from "../fields/stored.ts";
import { getSettings, readTypedDate } from "../settings.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { depositNamed, findDeposit, nameForDate, type StoredDeposit } from "./deposits.ts";
import { editGifts } from "./many.ts";

/** Text is as typed. An empty one clears the expected sum, or the fund. */
export interface DepositChanges {
  readonly name?: string;
  readonly date?: string;
  readonly expect?: string;
  /** For the gifts that are still to be entered. */
  readonly fund?: string;
  /** Gives its gifts its date. */
  readonly giftsToo?: boolean;
}

function readName(sql: Sql, before: StoredDeposit, typed: string): string {
  const name = GIFT_FIELDS.readOne("deposit", typed);
  if (name === null) throw new Refusal("The name is missing. Type the deposit's name.", "name");
  if ((depositNamed(sql, name) ?? before).id === before.id) return name;
  const advice = "Choose another name. To join the two, change the deposit of its gifts.";
  throw new Refusal(`There is a deposit ${quote(name)} already. ${advice}`, "name");
}

function readExpected(sql: Sql, typed: string): number | null {
  return typed.trim() === "" ? null : readCents(typed, getSettings(sql).currency, "expect");
}

/** Returns what was changed, each with what it was. */
export function saveDeposit(sql: Sql, before: StoredDeposit, changes: DepositChanges): string[] {
  const { name, date, expect, fund } = changes;
  const after = {
    name: name === undefined ? before.name : readName(sql, before, name),
    date: date === undefined ? before.date : readTypedDate(sql, date),
    expected: expect === undefined ? before.expected : readExpected(sql, expect),
    fund: fund === undefined ? before.fund : GIFT_FIELDS.readOne("fund", fund),
  };
  const isNamedForDate = after.name.replace(/ \(\d+\)$/, "") === before.date;
  if (isNamedForDate && after.date && after.date !== before.date)
    after.name = nameForDate(sql, after.date);
  const was = {
    name: withFormerValue("name", before.name),
    date: withFormerValue("date", before.date ?? ""),
    expected: withFormerValue(
      "expected sum",
      before.expected === null ? "" : moneyIn(sql, before.expected),
    ),
    fund: withFormerValue("usual fund", before.fund ?? ""),
  };
  const changed = (Object.keys(was) as (keyof typeof was)[]).filter(
    (key) => after[key] !== before[key],
  );
  if (changed.length === 0) return [];
  if (after.name !== before.name) {
    sql.run("DELETE FROM deposits WHERE name = ? AND id != ?", after.name, before.id);
    sql.run("UPDATE gifts SET deposit = ? WHERE deposit = ?", after.name, before.name);
  }
  sql.update("deposits", before.id, after);
  return changed.map((key) => was[key]);
}

export function editDeposit(sql: Sql, given: string, changes: DepositChanges): Outcome {
  const before = findDeposit(sql, given);
  const changed = saveDeposit(sql, before, changes);
  const { id, name, date } = findDeposit(sql, "", before.id);
  const others = sql.number(
    "SELECT count(*) FROM gifts WHERE deposit = ? AND date IS NOT ?",
    name,
    date,
  );
  const dated =
    changes.giftsToo && date && others > 0 ? [editGifts(sql, { deposit: name }, { date })] : [];
  const corrected =
    changed.length > 0 ? [`Corrected the ${listed(changed, "and")} of deposit ${name}.`] : [];
  const kept = others > 0 && !changes.giftsToo ? ["Its gifts keep their own dates."] : [];
  return {
    summary:
      [...corrected, ...dated.map(({ summary }) => summary)].join(" ") ||
      `Deposit ${name} is unchanged.`,
    deposit: name,
    depositId: id,
    details: dated[0]?.details ?? (date === before.date ? [] : [...futureWarning(date), ...kept]),
  };
}
