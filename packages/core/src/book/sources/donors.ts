import { quote } from "../../base/text.ts";
import type { Directory, PlannedDonor } from "./payers/directory.ts";
import { matchDonors } from "./payers/match.ts";
import { differenceNotices, newDonorNotices } from "./payers/notices.ts";
import { findStrangers, type Strangers } from "./payers/shared-emails.ts";
import type { FileRows, Plan } from "./plan.ts";
import { type Difference, isNew, type Payer, type Row } from "./rows.ts";
import type { PayerField, RowField } from "./said.ts";
import type { StoredRow } from "./stored.ts";
import { doubt, KNOWN } from "./verdicts.ts";

/** As much of a stored row as says whose it was. */
type Earlier = Pick<StoredRow, "state"> & { readonly payer: Partial<StoredRow["payer"]> };

export function findDonors({ payers, rows }: FileRows, directory: Directory): Strangers {
  const strangers = findStrangers(payers, directory);
  const known = payers.map((it) => (strangers.has(it) ? { ...it, email: null } : it));
  const donors = matchDonors(directory, known);
  for (const [at, payer] of payers.entries()) payer.donor = donors[at];
  for (const row of rows) row.donor = row.payer?.donor ?? null;
  return strangers;
}

export function baseDonor({ basis }: Plan, { payer }: Earlier): PlannedDonor | null {
  return basis.directory.byId(payer?.donorId ?? null);
}

/**
 * A donor who seems new is the one whom their row had before, if a platform's id shows that. In a
 * sheet it takes the name or a key to have stayed, and nobody else to be that donor now.
 */
export function joinDonors(plan: Plan, pairs: Iterable<readonly [Row, Earlier]>): void {
  const { file, sameAs } = plan;
  const present = new Set(file.platform ? [] : file.payers.map(({ donor }) => donor));
  for (const [{ donor, payer }, old] of pairs) {
    const before = donor?.id === null && old.state !== "left" && baseDonor(plan, old);
    if (!before || present.has(before)) continue;
    const stays = (field: PayerField): boolean =>
      Boolean(payer?.[field]) && payer?.[field] === old.payer?.[field];
    if (!file.platform && !(["name", "email", "envelope", "account"] as const).some(stays))
      continue;
    sameAs.set(donor, before);
    if (!file.platform) present.add(before);
  }
  for (const row of sameAs.size > 0 ? file.rows : [])
    row.donor = sameAs.get(row.donor) ?? row.donor;
}

/** The donor follows a row that is still theirs, in each detail that they had from it. */
export function contactChanges(
  plan: Plan,
  { donor, payer }: Row,
  old: StoredRow,
  fields: readonly RowField[],
): Difference[] {
  if (!donor || !payer || donor !== baseDonor(plan, old)) return [];
  return (["name", "email", "envelope", "address", "phone"] as const).flatMap((field) => {
    const [before, after] = [donor.details[field] || null, payer[field] || null];
    if (!fields.includes(field) || before === after || before !== (old.payer?.[field] || null))
      return [];
    const holder = field === "envelope" && plan.basis.directory.byEnvelope(after);
    if (holder && (plan.sameAs.get(holder) ?? holder) !== donor) return [];
    const isStillSaid = (other: Payer): boolean => other.donor === donor && other[field] === before;
    if (field === "name" && !after) return [];
    if ((field === "name" || !after) && plan.file.payers.some(isStillSaid)) return [];
    plan.donorChanges.set(donor, { ...plan.donorChanges.get(donor), [field]: after });
    return {
      what: `donor's ${field}`,
      before: before ? quote(before) : "none",
      after: after ? quote(after) : "none",
    };
  });
}

/** A new name on an email that an unrelated name has. */
export function doubtStrangers({ open }: Plan, strangers: Strangers): void {
  for (const row of strangers.size > 0 ? open : []) {
    const owner = row.payer && strangers.get(row.payer)?.owner;
    if (row.kind !== "gift" || !owner || !isNew(row) || row.donor?.id !== null) continue;
    const shared = `${quote(row.payer?.name ?? "")} has the email of ${owner}, ${row.payer?.email}.`;
    row.verdict = doubt(
      "email",
      `${shared} If taken it is a donor of its own, whom you can merge afterwards.`,
    );
  }
}

/** A donor is made only for a gift of theirs or a row of their own, never for a row that adds nothing. */
export function planDonors(plan: Plan, strangers: Strangers): void {
  for (const row of plan.open.filter(({ kind }) => kind === "donor" || kind === "unread")) {
    plan.answers.settle(row, plan.answers.to(row));
    if (isNew(row) && row.donor?.id) row.verdict = KNOWN;
  }
  const [payers, donors] = [new Set<Payer>(), new Set<PlannedDonor>()];
  for (const { kind, payer, donor, state, verdict } of plan.file.rows) {
    if (!payer || !donor || kind === "refund" || (state !== "booked" && state !== "linked"))
      continue;
    if (donor.id === null && verdict.outcome !== "new" && verdict.outcome !== "updated") continue;
    donors.add(donor);
    if (donor === payer.donor && !plan.donorChanges.has(donor)) payers.add(payer);
  }
  plan.newDonors = [...donors].filter(({ id }) => id === null);
  plan.knownDonors = [...donors].filter(({ id }) => id !== null);
  plan.notices.push(
    ...newDonorNotices(plan.newDonors),
    ...differenceNotices([...payers], strangers, plan.basis.directory),
  );
}
