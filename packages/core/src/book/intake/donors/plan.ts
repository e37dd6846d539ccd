import { quote } from "../../../base/text.ts";
import { leftOut } from "../answers.ts";
import { changesDonor } from "../changes/updates.ts";
import type { Plan } from "../plan.ts";
import { isNew, type Payer, settle } from "../rows.ts";
import { already, doubt } from "../verdicts.ts";
import type { PlannedDonor } from "./directory.ts";
import { matchDonors } from "./match.ts";
import { differenceNotices, newDonorNotices } from "./notices.ts";
import { findStrangers, type Strangers } from "./shared-emails.ts";

/** Gives each row its donor, and doubts a new name on an email that an unrelated name has. */
export function findDonors({ file, directory, giftRows }: Plan): Strangers {
  const strangers = findStrangers(file.payers, directory);
  const known = file.payers.map((it) => (strangers.has(it) ? { ...it, email: null } : it));
  const donors = matchDonors(directory, known);
  for (const [at, payer] of file.payers.entries()) payer.donor = donors[at];
  for (const rows of [file.rows, file.formerGifts]) {
    for (const row of rows) row.donor = row.payer?.donor ?? null;
  }
  for (const row of strangers.size > 0 ? giftRows : []) {
    const owner = row.payer && strangers.get(row.payer)?.owner;
    if (!row.payer || !owner || !isNew(row) || row.donor?.id !== null) continue;
    const shared = `${quote(row.payer.name)} has the email of ${owner}, ${row.payer.email}.`;
    const advice = "If taken it is a donor of its own, whom you can merge afterwards.";
    row.verdict = doubt("email", `${shared} ${advice}`);
  }
  return strangers;
}

/** A donor is made only for a new gift or a row of their own, never for a row that adds nothing. */
export function planDonors(plan: Plan, strangers: Strangers): void {
  const { file, answers, directory } = plan;
  for (const row of file.rows.filter(({ kind }) => kind === "donor")) {
    if (answers.forLine(row.line) === "leave") settle(row, leftOut("now"));
    else if (row.donor?.id) settle(row, already(`it is donor #${row.donor.id}`));
  }
  for (const row of file.rows) {
    const { kind, payer, verdict } = row;
    if (!payer || kind === "refund" || payer.outcome === "new") continue;
    const isUpdated = verdict.outcome === "updated";
    if (isNew(row) || (isUpdated && changesDonor(row))) payer.outcome = "new";
    else if (isUpdated || verdict.outcome === "already") payer.outcome = "already";
  }
  const donorsOf = (payers: readonly Payer[]): PlannedDonor[] => [
    ...new Set(payers.flatMap(({ donor }) => donor ?? [])),
  ];
  const counting = file.payers.filter(({ outcome }) => outcome);
  const wanted = counting.filter(({ outcome }) => outcome === "new");
  plan.newDonors = donorsOf(wanted).filter(({ id }) => id === null);
  plan.knownDonors = donorsOf(counting).filter(({ id }) => id !== null);
  file.notices.push(
    ...newDonorNotices(plan.newDonors),
    ...differenceNotices(counting, strangers, directory),
  );
}
