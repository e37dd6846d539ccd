import {
  DRIVER,
  DRIVER_ACTIONS,
  type DriverAction,
  type DriverStep,
  drive,
  MOST_STEPS,
  type Values,
} from "@kermis/core";
import type { ReactNode } from "react";
import { newToken, withQuery } from "../http.ts";
import { LIMITS } from "../limits/limits.ts";
import { Shares } from "../limits/shares.ts";
import { Hidden } from "./form.tsx";
import { type Link, Links } from "./layout.tsx";

const PLACE = "#drive";
/** Longer than any name can be, so that what is cut short is still refused. */
const LONGEST_TEXT = 250;

export interface Driven {
  readonly steps: readonly DriverStep[];
  /** Names those steps in an address, which has no room for them all. */
  readonly token: string;
  /** The donor that a link has chosen, if it has. */
  readonly chosen: number;
}

/** Each list of steps is kept under a token of its own, so that Back takes a step back. */
export function keptSteps(): (query: Values, visitor: string) => Driven {
  const lists = new Shares<string, readonly DriverStep[]>({ most: LIMITS.games, worth: () => 0 });
  return ({ steps: sent = "", action, donor, text = "" }, visitor) => {
    const before = lists.get(sent) ?? [];
    if (!action) return { steps: before, token: sent, chosen: Number(donor) };
    // A slice would keep the whole request in memory, and a copy does not.
    const step = structuredClone({
      action: action.slice(0, LONGEST_TEXT),
      donor: Number(donor),
      text: text.slice(0, LONGEST_TEXT),
    });
    const [steps, token] = [[...before.slice(0, MOST_STEPS), step], newToken()];
    lists.set(token, steps, visitor);
    return { steps, token, chosen: 0 };
  };
}

function ActionForm({ action, sent }: { action: DriverAction; sent: Values }): ReactNode {
  const { name, label, asks } = action;
  return (
    <form action={`/demo${PLACE}`} className={asks && "asks"}>
      <Hidden values={{ ...sent, action: name }} />
      {asks && (
        <input
          name="text"
          aria-label={`${label}: ${asks.label}`}
          placeholder={asks.label}
          title={asks.hint}
          maxLength={LONGEST_TEXT}
          autoComplete="off"
        />
      )}
      <button type="submit">{label}</button>
    </form>
  );
}

export function Driver({ steps: taken, token: steps, chosen }: Driven): ReactNode {
  const { donors, calls, current } = drive(taken);
  const donor = donors[chosen - 1] ? chosen : current;
  const linkTo = (donor: number): string => withQuery("/demo", { steps, donor }) + PLACE;
  const links = donors.map(
    ({ variable, details }, at): Link => [linkTo(at + 1), `${variable}: ${details}`],
  );
  return (
    <section id="drive" tabIndex={-1}>
      <h2>{DRIVER.yourTurn}</h2>
      <p className="driven">{links[donor - 1]?.[1]}</p>
      <div className="grid">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <div tabIndex={0} className="card calls" role="log" aria-label="Calls, the latest first">
          {calls.length === 0 && <p>{DRIVER.noCalls}</p>}
          {calls.toReversed().map(({ call, outcome, isRefused }, at) => (
            <p key={at} className={isRefused ? "refused" : undefined}>
              <code>{call}</code> {outcome}
            </p>
          ))}
        </div>
        <div className="card steps">
          {DRIVER_ACTIONS.map((action) => (
            <ActionForm key={action.name} action={action} sent={{ steps, donor: `${donor}` }} />
          ))}
          {calls.length > 0 && <a href={`/demo${PLACE}`}>{DRIVER.restart}</a>}
        </div>
      </div>
      <nav className="modes" aria-label="Donors">
        <Links links={links} current={linkTo(donor)} />
      </nav>
    </section>
  );
}
