import { readOneOf } from "../base/fields.ts";
import { Refusal } from "../base/refusal.ts";
import { formatMoney, MAX_CENTS, readCents, readCentsAboveZero } from "../values/money.ts";
import { readPersonName } from "../values/name.ts";
import { RATINGS, type Rating, ratingFor } from "../values/rating.ts";

/** A donor held in memory. A refused value throws a Refusal, and leaves the donor as it was. */
export class Donor {
  #name: string;
  #cents: number;
  #rating: Rating;

  constructor(name: string, amountDonated: number | string = 0, rating?: string) {
    this.#name = readPersonName(name);
    this.#cents = readCents(withoutNoise(amountDonated));
    this.#rating = rating === undefined ? ratingFor(this.#cents) : readRating(rating);
  }

  get name(): string {
    return this.#name;
  }

  set name(name: string) {
    this.#name = readPersonName(name);
  }

  /** In dollars. It is held as whole cents, so 0.10 + 0.20 is 0.30. */
  get amountDonated(): number {
    return this.#cents / 100;
  }

  set amountDonated(dollars: number | string) {
    this.#cents = readCents(withoutNoise(dollars));
  }

  get rating(): Rating {
    return this.#rating;
  }

  set rating(rating: string) {
    this.#rating = readRating(rating);
  }

  getName(): string {
    return this.#name;
  }

  getRating(): Rating {
    return this.#rating;
  }

  /** Sets the rating from the schedule. */
  setRatings(): void {
    this.#rating = ratingFor(this.#cents);
  }

  /** Adds an amount above zero, and updates the rating. */
  donateAmount(dollars: number | string): void {
    const cents = this.#cents + readCentsAboveZero(withoutNoise(dollars));
    if (cents > MAX_CENTS) {
      throw new Refusal(`The amount donated can be at most ${formatMoney(MAX_CENTS)}.`, "amount");
    }
    this.#cents = cents;
    this.updateRatings();
  }

  /** Brings the rating up to date after a donation, and returns it. */
  updateRatings(): Rating {
    this.setRatings();
    return this.#rating;
  }

  /** As in "Ahmed $500.00 medium". */
  displayDetails(): string {
    return `${this.#name} ${formatMoney(this.#cents)} ${this.#rating}`;
  }

  toJSON(): { name: string; amountDonated: number; rating: Rating } {
    return { name: this.#name, amountDonated: this.amountDonated, rating: this.#rating };
  }
}

// For console.log, which sees no private field. It is no member for callers, so it has no type.
Object.defineProperty(Donor.prototype, Symbol.for("nodejs.util.inspect.custom"), {
  value(this: Donor, _depth: number, options: object, inspect: (...given: object[]) => string) {
    return `Donor ${inspect(this.toJSON(), options)}`;
  },
});

/** 1.1 * 3 is 3.3000000000000003. A float is good for 15 digits, so the rest is not the caller's. */
function withoutNoise(dollars: number | string): number | string {
  return typeof dollars === "number" ? Number(dollars.toPrecision(15)) : dollars;
}

function readRating(text: string): Rating {
  return readOneOf(text, RATINGS, "rating");
}
