// The donor driver, going on from the demo one call at a time.

import { Refusal } from "../base/refusal.ts";
import { printable } from "../base/text.ts";
import { donorsAfterDemo } from "./demo.ts";
import { Donor } from "./donor.ts";

export interface DriverAction {
  readonly name: string;
  readonly label: string;
  readonly key: string;
  /** What it asks for, if anything. */
  readonly asks?: { readonly label: string; readonly hint: string };
  /** The call as a programmer would write it, given the donor's variable and the quoted text. */
  call(variable: string, text: string): string;
  run(donor: Donor, text: string): Donor | string | undefined;
}

/** What a learner did: an action's name, the donor's number from 1, and what they typed. */
export interface DriverStep {
  readonly action: string;
  readonly donor: number;
  readonly text: string;
}

export interface DriverCall {
  readonly call: string;
  readonly outcome: string;
  readonly isRefused: boolean;
}

export interface Driver {
  readonly donors: readonly { readonly variable: string; readonly details: string }[];
  readonly calls: readonly DriverCall[];
  /** The number of the donor that the last step was about. */
  readonly current: number;
}

export const DRIVER = {
  yourTurn: "Drive it yourself",
  restart: "Start again",
  noCalls:
    'Choose a donor and a step. Each call shows here, with what came back. Try the name "R2D2", or the amount "12 dollars".',
} as const;

/** The site keeps each visitor's steps, and has only so much room. */
export const MOST_STEPS = 100;

const NAME = { label: "Name", hint: "Try Zoë, or R2D2." };
const AMOUNT = { label: "Amount", hint: "Try 12.50, or 12 dollars." };

function setter(member: "name" | "amountDonated" | "rating"): Pick<DriverAction, "call" | "run"> {
  return {
    call: (variable, text) => `${variable}.${member} = ${text}`,
    run: (donor, text) => void Object.assign(donor, { [member]: text }),
  };
}

const MAKE: DriverAction = {
  name: "make",
  label: "Make a donor",
  key: "m",
  asks: NAME,
  call: (variable, text) => `${variable} = new Donor(${text})`,
  run: (_donor, text) => new Donor(text),
};

export const DRIVER_ACTIONS: readonly DriverAction[] = [
  {
    name: "donate",
    label: "Donate",
    key: "d",
    asks: AMOUNT,
    call: (variable, text) => `${variable}.donateAmount(${text})`,
    run: (donor, text) => void donor.donateAmount(text),
  },
  { name: "name", label: "Set name", key: "n", asks: NAME, ...setter("name") },
  { name: "amount", label: "Set amount", key: "a", asks: AMOUNT, ...setter("amountDonated") },
  {
    name: "rating",
    label: "Set rating",
    key: "r",
    asks: { label: "Rating", hint: "Try low, or gold." },
    ...setter("rating"),
  },
  {
    name: "update",
    label: "Update ratings",
    key: "u",
    call: (variable) => `${variable}.updateRatings()`,
    run: (donor) => donor.updateRatings(),
  },
  {
    name: "display",
    label: "Display",
    key: "s",
    call: (variable) => `${variable}.displayDetails()`,
    run: (donor) => donor.displayDetails(),
  },
  MAKE,
];

function outcomeOf(result: Donor | string | undefined, donor: Donor): string {
  if (result instanceof Donor) return `Returned a Donor: ${result.displayDetails()}`;
  return result ? `Returned "${result}"` : `Done. The donor is now ${donor.displayDetails()}`;
}

/** Runs the demo and then these steps, on real Donors. A step that names no action or donor is passed over. */
export function drive(steps: readonly DriverStep[]): Driver {
  const donors = donorsAfterDemo();
  const calls: DriverCall[] = [];
  let current = 1;
  for (const step of steps.slice(0, MOST_STEPS)) {
    const action = DRIVER_ACTIONS.find(({ name }) => name === step.action);
    const donor = donors[step.donor - 1];
    if (!action || !donor) continue;
    current = step.donor;
    const variable = `donor${action === MAKE ? donors.length + 1 : current}`;
    const call = printable(action.call(variable, JSON.stringify(step.text)));
    try {
      const result = action.run(donor, step.text);
      if (result instanceof Donor) current = donors.push(result);
      calls.push({ call, outcome: outcomeOf(result, donor), isRefused: false });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      calls.push({ call, outcome: `Refused: ${error.reason}`, isRefused: true });
    }
  }
  if (steps.length > MOST_STEPS) {
    const outcome = `The driver takes ${MOST_STEPS} steps. Start again to go on.`;
    calls.push({ call: "…", outcome, isRefused: true });
  }
  const shown = donors.map((donor, at) => ({
    variable: `donor${at + 1}`,
    details: donor.displayDetails(),
  }));
  return { donors: shown, calls, current };
}
