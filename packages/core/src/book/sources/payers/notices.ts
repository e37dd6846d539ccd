import { listedUpTo, quote } from "../../../base/text.ts";
import { isPersonName } from "../../../values/name.ts";
import { nameAlias } from "../../storage/keys.ts";
import { isOtherAddress } from "./addresses.ts";
import type { Directory, PlannedDonor } from "./directory.ts";
import { looseKey } from "./names.ts";
import type { Payer } from "./payer.ts";
import type { Strangers } from "./shared-emails.ts";

const MOST_NAMED = 8;

function some(texts: Iterable<string>): string {
  return listedUpTo(MOST_NAMED, [...new Set(texts)], (text) => text);
}

export function newDonorNotices(donors: readonly PlannedDonor[]): string[] {
  const tell = (what: string, which: readonly PlannedDonor[], advice = ""): string[] => {
    const names = some(which.map(({ details }) => quote(details.name)));
    return which.length > 0 ? [`${what}: ${names}.${advice}`] : [];
  };
  const odd = donors.filter(({ details }) => details.organization && !isPersonName(details.name));
  const doubtful = donors.filter((donor) => donor.doubtful);
  return [
    ...tell("New in the book", donors),
    ...tell("Not a person's name, so kept as an organization", odd),
    ...tell(
      "Kept apart from a donor of that name who has another address, email or number",
      doubtful,
      " If they are one, merge them.",
    ),
  ];
}

/** Where the file says something else of a donor than the book will. */
export function differenceNotices(
  payers: readonly Payer[],
  strangers: Strangers,
  directory: Directory,
): string[] {
  const [names, addresses, fillers]: [string[], string[], string[]] = [[], [], []];
  const envelopes: string[] = [];
  for (const payer of payers) {
    const donor = payer.donor as PlannedDonor;
    const { name, address = null } = donor.details;
    if (strangers.get(payer)?.owner === null) fillers.push(payer.email ?? "");
    if (isOtherAddress(payer.address, address)) {
      addresses.push(`${name} (${quote(payer.address?.replaceAll("\n", ", ") ?? "")})`);
    }
    const holder = directory.byEnvelope(payer.envelope);
    if (holder && holder !== donor)
      envelopes.push(`${payer.envelope} is ${holder.details.name}'s, not ${name}'s`);
    if (payer.name === name || payer.name === "" || payer.name === payer.email) continue;
    const isKnown = directory.byKey(nameAlias(payer.name)) === donor;
    if (!isKnown && looseKey(payer.name) !== looseKey(name)) {
      names.push(`${quote(payer.name)} counts as ${name}`);
    }
  }
  const tell = (what: string, texts: readonly string[]): string[] =>
    texts.length > 0 ? [`${what}: ${some(texts)}.`] : [];
  return [
    ...tell("Another name on a known email, account or envelope", names),
    ...tell("Another address in the file, and the book keeps its own", addresses),
    ...tell("An envelope stays with the donor who has it", envelopes),
    ...tell("An email that unrelated names share is left out", fillers),
  ];
}
