import { Flags } from "../../../base/groups.ts";
import type { Payer } from "../entries.ts";
import { type Draft, donorOf } from "../matching/draft.ts";
import { skipped } from "../matching/verdicts.ts";
import type { PlannedDonor } from "./directory.ts";
import { differenceNotices, newDonorNotices } from "./notices.ts";
import type { Strangers } from "./shared-emails.ts";

/** A donor is made only for a new gift or for a row of their own, never for a row that adds nothing. */
export function planDonors({ plan, answers, directory }: Draft, strangers: Strangers): void {
  const { entries, verdicts, donors } = plan;
  const [isWanted, counts] = [new Flags(donors.length), new Flags(donors.length)];
  for (const row of entries.donors) {
    const id = donorOf(plan, row.payer)?.id;
    if (answers.forLine(row.line) === "leave")
      verdicts.set(row, { ...skipped("you left it out"), answer: "leave" });
    else if (id) verdicts.set(row, { outcome: "already", reason: `it is donor #${id}` });
  }
  for (const rows of [plan.giftRows, entries.donors]) {
    for (const row of rows) {
      const outcome = verdicts.outcomeOf(row);
      if (row.payer === null || (outcome !== "new" && outcome !== "already")) continue;
      counts.add(row.payer);
      if (outcome === "new") isWanted.add(row.payer);
    }
  }
  for (const donor of new Set(donors.filter((_, payer) => isWanted.has(payer)))) {
    if (donor.id === null) plan.newDonors.push(donor);
  }
  for (const donor of new Set(donors.filter((_, payer) => counts.has(payer)))) {
    if (donor.id !== null) plan.knownDonors.push(donor);
  }
  function* counting(): Generator<[Payer, PlannedDonor]> {
    for (const [at, donor] of donors.entries()) {
      if (counts.has(at)) yield [entries.payers[at] as Payer, donor];
    }
  }
  plan.notices.push(
    ...newDonorNotices(plan.newDonors),
    ...differenceNotices(counting(), strangers, directory),
  );
}
