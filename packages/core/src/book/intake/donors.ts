import { MAX_NAME_LENGTH } from "../../donors/name.ts";
import { emailAlias, NAME_PREFIX, nameAlias, OWN_PREFIX, ownId } from "../storage/keys.ts";
import type { Sql } from "../storage/sqlite.ts";
import { isEmail } from "../texts.ts";
import type { Payer } from "./entries.ts";

/** A donor as the import will leave them. */
export interface PlannedDonor {
  /** Null for one who is not in the book yet. */
  readonly id: number | null;
  name: string;
  email: string | null;
  address: string | null;
  organization: boolean;
  /** Whether an email or an account already says who they are. */
  identified: boolean;
  /** Whether the file fills in something that the book lacked. */
  improved: boolean;
  /** Whether a name in the file fitted several donors, so that this one was made instead. */
  doubtful: boolean;
  readonly newAliases: string[];
}

type StoredDonor = [
  id: number,
  batch: number,
  name: string,
  email: string | null,
  address: string | null,
  organization: number,
];

function planned(id: number | null, details: Omit<Payer, "account" | "aliases">): PlannedDonor {
  const { name, email, address, organization } = details;
  return {
    id,
    name,
    email,
    address,
    organization,
    identified: email !== null,
    improved: false,
    doubtful: false,
    newAliases: [],
  };
}

/** Every key that leads to a donor, in the book or earlier in the file. */
class Directory {
  readonly #byKey = new Map<string, PlannedDonor>();
  readonly #byName = new Map<string, PlannedDonor[]>();
  /** Those that an id in one of our own exports has been matched with. */
  readonly #claimed = new Set<PlannedDonor>();

  constructor(sql: Sql) {
    const byId = new Map<number, PlannedDonor>();
    const columns = "id, batch, name, email, address, organization";
    for (const stored of sql.tuples<StoredDonor>(columns, "donors NOT INDEXED")) {
      const [id, batch, name, email, address, organization] = stored;
      const donor = planned(id, { name, email, address, organization: organization === 1 });
      byId.set(id, donor);
      this.#byKey.set(ownId("d", batch, id), donor);
      this.#list(donor);
    }
    // An alias outranks a current email: it is where that email's rows went before.
    for (const [key, id] of sql.tuples<[string, number]>("key, donor_id", "aliases")) {
      const donor = byId.get(id) as PlannedDonor;
      this.#byKey.set(key, donor);
      donor.identified ||= !key.startsWith(NAME_PREFIX) && !key.startsWith(OWN_PREFIX);
    }
  }

  byAccount({ account, aliases }: Payer): PlannedDonor | undefined {
    const keys = [account ?? "", ...aliases.filter((alias) => alias.startsWith(OWN_PREFIX))];
    const donor = keys.map((key) => this.#byKey.get(key)).find(Boolean);
    if (donor && account?.startsWith(OWN_PREFIX)) this.#claimed.add(donor);
    return donor;
  }

  match(payer: Payer): PlannedDonor {
    const donor = this.#find(payer) ?? this.#add(payer);
    const { account, email, name, aliases } = payer;
    // A bare name is pinned to its donor, so that a namesake added later cannot unsettle it.
    const keys = [account, email && emailAlias(email), ...aliases];
    if (account === null && email === null) keys.push(nameAlias(name));
    this.#fillIn(donor, payer);
    for (const key of keys) {
      if (key === null || this.#byKey.has(key)) continue;
      this.#byKey.set(key, donor);
      donor.newAliases.push(key);
    }
    donor.identified ||= account !== null || email !== null;
    if (account?.startsWith(OWN_PREFIX)) this.#claimed.add(donor);
    return donor;
  }

  #find(payer: Payer): PlannedDonor | undefined {
    const { account, email, name } = payer;
    const known = account === null ? undefined : this.byAccount(payer);
    if (known) return known;
    const byEmail = email === null ? undefined : this.#byKey.get(emailAlias(email));
    // Two donors of an export stay two, even if they share an email.
    if (byEmail) {
      return account?.startsWith(OWN_PREFIX) && this.#claimed.has(byEmail) ? undefined : byEmail;
    }
    if (account !== null && (email === null || account.startsWith(OWN_PREFIX))) return undefined;

    const key = nameAlias(name);
    const namesakes = this.#byName.get(key) ?? [];
    const byName = this.#byKey.get(key) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
    // A new email joins a namesake only if nothing says that they are someone else.
    return email !== null && byName?.identified ? undefined : byName;
  }

  #add(payer: Payer): PlannedDonor {
    const name = payer.name || (payer.email ?? payer.account ?? "").slice(0, MAX_NAME_LENGTH);
    const donor = planned(null, { ...payer, name });
    const isBare = payer.email === null && payer.account === null;
    donor.doubtful = isBare && this.#byName.has(nameAlias(name));
    this.#list(donor);
    return donor;
  }

  #list(donor: PlannedDonor): void {
    const key = nameAlias(donor.name);
    const namesakes = this.#byName.get(key);
    if (!namesakes) this.#byName.set(key, [donor]);
    else if (!namesakes.includes(donor)) namesakes.push(donor);
    const email = donor.email && emailAlias(donor.email);
    if (email && !this.#byKey.has(email)) this.#byKey.set(email, donor);
  }

  /** A file fills gaps, and never overrules what the book says. */
  #fillIn(donor: PlannedDonor, { name, email, address, organization }: Payer): void {
    const getsName = donor.name === donor.email && name !== "" && !isEmail(name);
    const getsEmail = !donor.email && email !== null;
    if (!getsName && !getsEmail && (donor.address || !address)) return;
    if (getsName) Object.assign(donor, { name, organization });
    donor.email ??= email;
    donor.address ??= address;
    donor.improved = true;
    this.#list(donor);
  }
}

/** The donor for each payer. The surest keys go first, so that the order of rows decides nothing. */
export function matchDonors(sql: Sql, payers: readonly Payer[]): PlannedDonor[] {
  const directory = new Directory(sql);
  const rank = (payer: Payer): number => {
    if (payer.account !== null) return directory.byAccount(payer) ? 0 : 1;
    return payer.email === null ? 3 : 2;
  };
  const ranks = payers.map(rank);
  const donors = new Array<PlannedDonor>(payers.length);
  for (const turn of [0, 1, 2, 3]) {
    for (const [index, payer] of payers.entries()) {
      if (ranks[index] === turn) donors[index] = directory.match(payer);
    }
  }
  return donors;
}
