import { MAX_NAME_LENGTH } from "../../../values/name.ts";
import { DONOR_FIELDS } from "../../fields/donor.ts";
import { storedValue } from "../../fields/stored.ts";
import { isEmail } from "../../fields/texts.ts";
import {
  addressAlias,
  emailAlias,
  envelopeAlias,
  NUMBER_PREFIX,
  nameAlias,
  OWN_PREFIX,
} from "../../storage/keys.ts";
import { isOwnId } from "../ids.ts";
import { houseOf, isOtherAddress, namesAtTwoAddresses } from "./addresses.ts";
import { type Directory, kindOfKey, type PlannedDonor } from "./directory.ts";
import { mayBeOneName, orderlessKey } from "./names.ts";
import type { Payer } from "./payer.ts";

function standInFor({ email, account, envelope }: Partial<Payer>): string {
  return (email ?? account ?? `Envelope ${envelope}`).slice(0, MAX_NAME_LENGTH);
}

/** Whether they have no name yet but their email or their envelope. */
function isStandIn({ details: { name, email, envelope } }: PlannedDonor): boolean {
  return name === email || name === standInFor({ envelope });
}

class DonorMatcher {
  readonly #directory: Directory;
  /** Those that an id in one of our own exports has been matched with. */
  readonly #claimed = new Set<PlannedDonor>();
  /** Those whose name several new emails, accounts or envelopes have. Only one could be theirs, so none is. */
  readonly #contested = new Set<PlannedDonor>();
  readonly #atTwoAddresses: ReadonlySet<string>;

  constructor(directory: Directory, payers: readonly Payer[]) {
    this.#directory = directory;
    this.#atTwoAddresses = namesAtTwoAddresses(payers);
    this.#noteContested(payers, ({ email, account }) => email?.toLowerCase() ?? account);
    this.#noteContested(payers, (payer) => this.#detailsOf(payer).envelope);
  }

  #noteContested(
    payers: readonly Payer[],
    keyOf: (payer: Payer) => string | null | undefined,
  ): void {
    const directory = this.#directory;
    const suitors = new Map<PlannedDonor, string>();
    for (const payer of payers) {
      const key = keyOf(payer);
      if (
        !key ||
        this.byAccount(payer) ||
        directory.byEmail(payer.email) ||
        this.#byEnvelope(payer)
      )
        continue;
      const namesake = directory.byName(payer.name);
      if (!namesake) continue;
      if ((suitors.get(namesake) ?? key) !== key) this.#contested.add(namesake);
      suitors.set(namesake, key);
    }
  }

  /** A number may have passed to someone else, so a name beside it must be the holder's. */
  #byEnvelope({ envelope, name }: Payer): PlannedDonor | undefined {
    if (!envelope) return undefined;
    const holder = this.#directory.byEnvelope(envelope);
    if (name === "") return holder ?? this.#directory.everHeld(envelope).at(-1);
    const isTheirs = holder && (isStandIn(holder) || mayBeOneName(name, holder.details.name));
    return this.#directory.byKey(envelopeAlias(envelope, name)) ?? (isTheirs ? holder : undefined);
  }

  #isSplit({ name, address }: Payer): boolean {
    return address !== null && this.#atTwoAddresses.has(orderlessKey(name));
  }

  /** One name at two addresses in one file is two donors, until they are merged. */
  #byName(payer: Payer): PlannedDonor | undefined {
    const [{ name, address }, directory] = [payer, this.#directory];
    const usual = directory.byName(name);
    if (!address) return usual;
    const livesThere = ({ details }: PlannedDonor): boolean =>
      !!details.address && !isOtherAddress(details.address, address);
    const found =
      directory.byKey(addressAlias(name, houseOf(address))) ??
      directory.namesakes(name).find(livesThere);
    return found ?? (this.#isSplit(payer) && usual?.details.address ? undefined : usual);
  }

  /** Without an envelope that someone has already. In another's row it is likely a slip. */
  #detailsOf(payer: Payer): Payer {
    return this.#directory.byEnvelope(payer.envelope) ? { ...payer, envelope: null } : payer;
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
    const donor = found ?? this.#add(this.#detailsOf(payer), payer);
    if (found) this.#fillIn(found, this.#detailsOf(payer));
    const { account, email, name, address, aliases, envelope } = payer;
    const byName = this.#isSplit(payer)
      ? addressAlias(name, houseOf(address ?? ""))
      : nameAlias(name);
    // A bare name is pinned to its donor, so that a namesake added later cannot unsettle it.
    const isBare = account === null && email === null;
    const pin = isBare && (envelope ? envelopeAlias(envelope, name || donor.details.name) : byName);
    for (const key of [account, email && emailAlias(email), pin, ...aliases]) {
      if (key) this.#directory.addAlias(key, donor);
    }
    if (isOwnId(account)) this.#claimed.add(donor);
    return donor;
  }

  #find(payer: Payer): PlannedDonor | undefined {
    const { account, email, envelope } = this.#detailsOf(payer);
    const known = this.byAccount(payer);
    if (known) return known;
    const byEmail = this.#directory.byEmail(email);
    // Two donors of an export stay two, even if they share an email or a name.
    if (isOwnId(account)) return byEmail && !this.#claimed.has(byEmail) ? byEmail : undefined;
    const sure = byEmail ?? this.#byEnvelope(payer);
    if (sure) return sure;

    const namesake = this.#byName(payer);
    if (!namesake || (account === null && email === null && !envelope)) return namesake;
    // A new email, account or envelope joins a namesake only if they have no other of its kind.
    const isOther =
      (envelope && namesake.details.envelope) ||
      (email !== null && namesake.knownBy.includes("email:")) ||
      (account !== null && namesake.knownBy.includes(kindOfKey(account)));
    return isOther || this.#contested.has(namesake) ? undefined : namesake;
  }

  #add(details: Payer, { name, email, account, envelope }: Payer): PlannedDonor {
    const doubtful =
      !email &&
      !envelope &&
      (!account || account.startsWith(NUMBER_PREFIX)) &&
      this.#directory.namesakes(name).length > 0;
    const donor = this.#directory.add(
      null,
      name ? details : { ...details, name: standInFor(details) },
    );
    donor.doubtful = doubtful;
    return donor;
  }

  /** A file fills gaps, and never overrules what the book says. */
  #fillIn(donor: PlannedDonor, payer: Payer): void {
    const { details } = donor;
    const { name, organization } = payer;
    const getsName = isStandIn(donor) && name !== "" && !isEmail(name);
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
    if (payer.account === null && payer.email === null) return payer.envelope && payer.name ? 4 : 5;
    if (payer.account === null) return 3;
    if (matcher.byAccount(payer)) return 0;
    return payer.email === null && !isOwnId(payer.account) ? 2 : 1;
  };
  const ranks = payers.map(rank);
  const donors = new Array<PlannedDonor>(payers.length);
  for (const turn of [0, 1, 2, 3, 4, 5]) {
    for (const [index, payer] of payers.entries()) {
      if (ranks[index] === turn) donors[index] = matcher.match(payer);
    }
  }
  return donors;
}
