import { quote } from "../../../base/text.ts";
import { leftOut } from "../answers.ts";
import type { Plan } from "../plan.ts";
import { isNew, type Payer, type Row, settle } from "../rows.ts";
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
  const donorOf = new Map(file.payers.map((payer, at) => [payer, donors[at]]));
  for (const rows of [file.rows, file.formerGifts]) {
    for (const row of rows) row.donor = (row.payer && donorOf.get(row.payer)) ?? null;
  }
  for (const row of giftRows) {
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
  const rows = file.rows.filter(({ kind }) => kind === "gift" || kind === "donor");
  for (const row of rows.filter(({ kind }) => kind === "donor")) {
    if (answers.forLine(row.line) === "leave") settle(row, leftOut("now"));
    else if (row.donor?.id) settle(row, already(`it is donor #${row.donor.id}`));
  }
  const donorsOf = (which: (row: Row) => boolean): [Payer, PlannedDonor][] => {
    const donors = new Map<Payer | null, PlannedDonor | null>();
    for (const row of rows) if (which(row)) donors.set(row.payer, row.donor);
    return file.payers
      .filter((it) => donors.has(it))
      .map((it) => [it, donors.get(it) as PlannedDonor]);
  };
  const counting = donorsOf((row) => isNew(row) || row.verdict.outcome === "already");
  const wanted = donorsOf((row) => isNew(row) && row.donor?.id === null);
  plan.newDonors = [...new Set(wanted.map(([, donor]) => donor))];
  plan.knownDonors = [...new Set(counting.map(([, donor]) => donor))].filter(({ id }) => id);
  file.notices.push(
    ...newDonorNotices(plan.newDonors),
    ...differenceNotices(counting, strangers, directory),
  );
}
