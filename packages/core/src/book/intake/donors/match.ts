import { MAX_NAME_LENGTH } from "../../../donors/name.ts";
import { DONOR_FIELDS } from "../../fields/donor.ts";
import { storedValue } from "../../fields/stored.ts";
import { isEmail } from "../../fields/texts.ts";
import { emailAlias, nameAlias, OWN_PREFIX } from "../../storage/keys.ts";
import { isOwnId } from "../matching/ids.ts";
import type { Payer } from "../rows.ts";
import { type Directory, kindOfKey, type PlannedDonor } from "./directory.ts";

class DonorMatcher {
  readonly #directory: Directory;
  /** Those that an id in one of our own exports has been matched with. */
  readonly #claimed = new Set<PlannedDonor>();
  /** Those whose name several new emails or accounts have. Only one could be theirs, so none is. */
  readonly #contested = new Set<PlannedDonor>();

  constructor(directory: Directory, payers: readonly Payer[]) {
    this.#directory = directory;
    const suitors = new Map<PlannedDonor, string>();
    for (const payer of payers) {
      const key = payer.email?.toLowerCase() ?? payer.account;
      if (key === null || this.byAccount(payer) || directory.byEmail(payer.email)) continue;
      const namesake = directory.byName(payer.name);
      if (!namesake) continue;
      if ((suitors.get(namesake) ?? key) !== key) this.#contested.add(namesake);
      suitors.set(namesake, key);
    }
  }

  byAccount({ account, aliases }: Payer): PlannedDonor | undefined {
    if (account === null) return undefined;
    const keys = [account, ...aliases.filter((alias) => alias.startsWith(OWN_PREFIX))];
    const donor = keys.map((key) => this.#directory.byKey(key)).find(Boolean);
    if (donor && isOwnId(account)) this.#claimed.add(donor);
    return donor;
  }

  match(payer: Payer): PlannedDonor {
    const found = this.#find(payer);
    const donor = found ?? this.#add(payer);
    if (found) this.#fillIn(found, payer);
    const { account, email, name, aliases } = payer;
    // A bare name is pinned to its donor, so that a namesake added later cannot unsettle it.
    const pin = account === null && email === null ? nameAlias(name) : null;
    for (const key of [account, email && emailAlias(email), pin, ...aliases]) {
      if (key !== null) this.#directory.addAlias(key, donor);
    }
    if (isOwnId(account)) this.#claimed.add(donor);
    return donor;
  }

  #find(payer: Payer): PlannedDonor | undefined {
    const { account, email, name } = payer;
    const known = this.byAccount(payer);
    if (known) return known;
    const byEmail = this.#directory.byEmail(email);
    // Two donors of an export stay two, even if they share an email or a name.
    if (isOwnId(account)) return byEmail && !this.#claimed.has(byEmail) ? byEmail : undefined;
    if (byEmail) return byEmail;

    const namesake = this.#directory.byName(name);
    if (!namesake || (account === null && email === null)) return namesake;
    // A new email or account joins a namesake only if they have no other of its kind.
    const isOther =
      (email !== null && namesake.knownBy.includes("email:")) ||
      (account !== null && namesake.knownBy.includes(kindOfKey(account)));
    return isOther || this.#contested.has(namesake) ? undefined : namesake;
  }

  #add(payer: Payer): PlannedDonor {
    const { name, email, account } = payer;
    const doubtful = !email && !account && this.#directory.namesakes(name).length > 0;
    const standIn = (email ?? account ?? "").slice(0, MAX_NAME_LENGTH);
    const donor = this.#directory.add(null, name ? payer : { ...payer, name: standIn });
    donor.doubtful = doubtful;
    return donor;
  }

  /** A file fills gaps, and never overrules what the book says. */
  #fillIn(donor: PlannedDonor, payer: Payer): void {
    const { details } = donor;
    const { name, organization } = payer;
    const getsName = details.name === details.email && name !== "" && !isEmail(name);
    const gaps = DONOR_FIELDS.all.filter(
      (field) => storedValue(field, payer) !== null && storedValue(field, details) === null,
    );
    if (!getsName && gaps.length === 0) return;
    const filled = Object.fromEntries(gaps.map((field) => [field.key, storedValue(field, payer)]));
    const named = getsName && { name, organization };
    this.#directory.improve(donor, { ...details, ...filled, ...named });
  }
}

/** The donor for each payer. The surest keys go first, so that the order of rows decides nothing. */
export function matchDonors(directory: Directory, payers: readonly Payer[]): PlannedDonor[] {
  const matcher = new DonorMatcher(directory, payers);
  const rank = (payer: Payer): number => {
    if (payer.account === null) return payer.email === null ? 4 : 3;
    if (matcher.byAccount(payer)) return 0;
    return payer.email === null && !isOwnId(payer.account) ? 2 : 1;
  };
  const ranks = payers.map(rank);
  const donors = new Array<PlannedDonor>(payers.length);
  for (const turn of [0, 1, 2, 3, 4]) {
    for (const [index, payer] of payers.entries()) {
      if (ranks[index] === turn) donors[index] = matcher.match(payer);
    }
  }
  return donors;
}
