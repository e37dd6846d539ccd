import { addTo } from "../../../base/groups.ts";
import { nameKey } from "../../../values/name.ts";
import type { DonorDetails } from "../../donors/changes.ts";
import { DONOR_FIELDS } from "../../fields/donor.ts";
import {
  ENVELOPE_PREFIX,
  emailAlias,
  envelopeAlias,
  nameAlias,
  ownId,
} from "../../storage/keys.ts";
import type { Sql, SqlValue } from "../../storage/sqlite.ts";
import { looseKey, orderlessKey } from "./names.ts";

/** A donor as the import will leave them. */
export interface PlannedDonor {
  /** Null for one who is not in the book yet, until they are saved. */
  id: number | null;
  details: DonorDetails;
  /** The kinds of key that say who they are, as in "email:stripe:". */
  knownBy: string;
  /** Whether the file fills in something that the book lacked. */
  improved: boolean;
  /** Whether a name in the file fitted several donors, so that this one was made instead. */
  doubtful: boolean;
  newAliases: readonly string[];
}

type DonorTuple = [id: number, batch: number, name: string, organization: number, ...SqlValue[]];

const NONE: readonly never[] = [];

/** "stripe:cus_1" as "stripe:". */
export function kindOfKey(key: string): string {
  return key.slice(0, key.indexOf(":") + 1);
}

/** Every key that leads to a donor, in the book or earlier in the file. */
export class Directory {
  readonly #byId = new Map<number, PlannedDonor>();
  readonly #byKey = new Map<string, PlannedDonor>();
  readonly #byName = new Map<string, PlannedDonor[]>();
  readonly #byEnvelope = new Map<string | null | undefined, PlannedDonor>();
  /** By envelope, those whose rows have come under it, the latest last. */
  readonly #heldBy = new Map<string, PlannedDonor[]>();
  #byLooseName: Map<string, PlannedDonor[]> | undefined;

  /** The ids that donors have in exports are of use only to a file `withOwnIds`. */
  constructor(sql: Sql, withOwnIds: boolean) {
    const columns = `id, batch, name, organization, ${DONOR_FIELDS.columns}`;
    for (const tuple of sql.tuples<DonorTuple>(columns, "donors NOT INDEXED")) {
      const [id, batch, name, organization, ...contact] = tuple;
      const details: Record<string, unknown> = { name, organization: organization === 1 };
      for (const [at, { key }] of DONOR_FIELDS.all.entries()) details[key] = contact[at];
      const donor = this.add(id, details as DonorDetails);
      this.#byId.set(id, donor);
      if (withOwnIds) this.#byKey.set(ownId("d", batch, id), donor);
    }
    // An alias outranks a current email: it is where that email's rows went before.
    for (const [key, id] of sql.tuples<[string, number]>("key, donor_id", "aliases")) {
      this.#point(key, this.#byId.get(id) as PlannedDonor);
    }
  }

  add(id: number | null, details: DonorDetails): PlannedDonor {
    const donor = { id, details, knownBy: "", improved: false, doubtful: false, newAliases: NONE };
    this.#list(donor);
    return donor;
  }

  /** Gives them other details, under which they are found too. */
  improve(donor: PlannedDonor, details: DonorDetails): void {
    const formerKey = orderlessKey(donor.details.name);
    donor.details = details;
    donor.improved = true;
    this.#list(donor, formerKey);
  }

  #list(donor: PlannedDonor, formerKey?: string): void {
    const { name, email, envelope } = donor.details;
    if (envelope) this.#byEnvelope.set(envelope, donor);
    const key = orderlessKey(name);
    if (key !== formerKey) addTo(this.#byName, key, donor);
    if (!email) return;
    if (!this.byEmail(email)) this.#byKey.set(emailAlias(email), donor);
    if (!donor.knownBy.includes("email:")) donor.knownBy += "email:";
  }

  /** Unless the key leads to someone already. */
  addAlias(key: string, donor: PlannedDonor): void {
    if (this.#byKey.has(key)) return;
    this.#point(key, donor);
    donor.newAliases = donor.newAliases.concat(key);
  }

  byId(id: number | null): PlannedDonor | null {
    return (id !== null && this.#byId.get(id)) || null;
  }

  byKey(key: string): PlannedDonor | undefined {
    return this.#byKey.get(key);
  }

  byEmail(email: string | null): PlannedDonor | undefined {
    return email === null ? undefined : this.#byKey.get(emailAlias(email));
  }

  byEnvelope(envelope?: string | null): PlannedDonor | undefined {
    if (!envelope) return undefined;
    return this.#byEnvelope.get(envelope) ?? this.#byKey.get(envelopeAlias(envelope, ""));
  }

  everHeld(envelope?: string | null): readonly PlannedDonor[] {
    return this.#heldBy.get(envelope ?? "") ?? NONE;
  }

  namesakes(name: string): readonly PlannedDonor[] {
    return this.#byName.get(orderlessKey(name)) ?? NONE;
  }

  /** The donor whom the name has led to before, or the only one who has it. */
  byName(name: string): PlannedDonor | undefined {
    const pinned = this.#byKey.get(nameAlias(name));
    const namesakes = this.namesakes(name);
    if (pinned || namesakes.length < 2) return pinned ?? namesakes[0];
    if (namesakes.length > 2) return undefined;
    // The two may be "Ruiz, Ana" and "Ana Ruiz".
    const exact = namesakes.filter(({ details }) => nameKey(details.name) === nameKey(name));
    return exact.length === 1 ? exact[0] : undefined;
  }

  /** Those in the book who may be this donor under another email or spelling. */
  lookalikes(donor: PlannedDonor): PlannedDonor[] {
    if (!this.#byLooseName) {
      this.#byLooseName = new Map();
      for (const each of this.#byId.values()) {
        addTo(this.#byLooseName, looseKey(each.details.name), each);
      }
    }
    const alike = this.#byLooseName.get(looseKey(donor.details.name)) ?? [];
    return alike.filter((other) => other !== donor);
  }

  #point(key: string, donor: PlannedDonor): void {
    this.#byKey.set(key, donor);
    if (key.startsWith(ENVELOPE_PREFIX))
      addTo(this.#heldBy, key.slice(ENVELOPE_PREFIX.length, key.indexOf(" ")), donor);
    if (!donor.knownBy.includes(kindOfKey(key))) donor.knownBy += kindOfKey(key);
  }
}
