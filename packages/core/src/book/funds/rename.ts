import { Refusal } from "../../base/refusal.ts";
import { counted } from "../../base/text.ts";
import { folded } from "../../values/name.ts";
import { GIFT_FIELDS } from "../fields/gift.ts";
import { TREATMENT_LABELS } from "../fields/treatment.ts";
import type { Sql } from "../storage/sqlite.ts";
import type { Outcome } from "../types.ts";
import { type Fund, Funds, NO_FUND } from "./find.ts";
import { checkingBenefits, setFundTreatment } from "./treatments.ts";

/** A fund may have pledges before its first gift. */
function fundToRename(funds: Funds, name: string, pledged: string | undefined): Fund {
  if (!pledged || funds.named(pledged)) return funds.find(name);
  return {
    fund: pledged,
    spellings: [pledged],
    gifts: 0,
    totalCents: 0,
    taxTreatment: "deductible",
  };
}

/** Onto a fund that exists, it merges the two. */
export function renameFund(sql: Sql, oldName: string, newName: string): Outcome {
  const funds = new Funds(sql);
  const pledges = sql
    .tuples<[number, string]>("id, fund", "pledges WHERE fund NOT NULL")
    .filter(([, fund]) => folded(fund) === folded(funds.spelling(oldName.trim())));
  const old = fundToRename(funds, oldName, pledges[0]?.[1]);
  const typed = GIFT_FIELDS.readOne("fund", newName);
  if (typed === null) throw new Refusal("The new name is missing. Type the fund's name.", "name");
  if (typed === NO_FUND)
    throw new Refusal(
      `${NO_FUND} stands for the gifts that have none. Choose another name.`,
      "name",
    );
  const other = funds.named(typed) === old ? undefined : funds.named(typed);
  const name = other?.fund ?? typed;
  if (old.spellings.every((spelling) => spelling === name)) {
    return { summary: `The fund ${name} is unchanged.`, details: [] };
  }

  const isOld = "fund IN (SELECT value FROM json_each(?))";
  // Raffle tickets must not turn deductible by being moved to another fund.
  const isKept = other && ![other.taxTreatment, "deductible"].includes(old.taxTreatment);
  if (isKept) {
    const keep = `UPDATE gifts SET tax_treatment = ? WHERE tax_treatment IS NULL AND ${isOld}`;
    sql.run(keep, old.taxTreatment, JSON.stringify(old.spellings));
  }
  checkingBenefits(sql, "name", () => {
    setFundTreatment(sql, old.fund, "deductible");
    setFundTreatment(sql, name, (other ?? old).taxTreatment);
    for (const table of ["gifts", "former_funds", "deposits"]) {
      sql.run(`UPDATE ${table} SET fund = ? WHERE ${isOld}`, name, JSON.stringify(old.spellings));
    }
  });
  const [oldKey, newKey] = [folded(old.fund), folded(name)];
  for (const [id] of pledges) sql.update("pledges", id, { fund: name });
  sql.run("DELETE FROM former_funds WHERE key IN (?, ?)", oldKey, newKey);
  if (oldKey !== newKey) sql.insert("former_funds", { key: oldKey, fund: name });
  const [was, now] = [old, other ?? old].map(
    ({ taxTreatment }) => `"${TREATMENT_LABELS[taxTreatment]}"`,
  );
  const treated = isKept
    ? `Those gifts stay ${was}, but new ones will be ${now}.`
    : `Those gifts are now ${now}, as ${name} is.`;
  const gifts = counted(old.gifts, "gift");
  return {
    summary: other
      ? `Merged the fund ${old.fund} into ${name}, moving ${gifts}.`
      : `Renamed the fund ${old.fund} to ${name}, on ${gifts}.`,
    details: [
      `From now on, a gift typed or imported for ${old.fund} goes to ${name}.`,
      ...(was === now ? [] : [treated]),
    ],
  };
}
