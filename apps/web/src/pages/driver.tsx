// The steps so far travel in the address, so the site keeps nothing, and Back takes a step back.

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
import { withQuery } from "../http.ts";
import { Hidden } from "./form.tsx";
import { type Link, Links } from "./layout.tsx";

const PLACE = "#drive";
const LONGEST_TEXT = 40;

/** A step is a line such as "donate 2 12.50". */
function stepOf(line: string): DriverStep {
  const [action = "", donor, ...words] = line.split(" ");
  return { action, donor: Number(donor), text: words.join(" ") };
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

export function Driver({ query }: { query: Values }): ReactNode {
  const lines = query.steps?.split("\n").filter(Boolean) ?? [];
  if (query.action) lines.push(`${query.action} ${query.donor} ${query.text ?? ""}`);
  const { donors, calls, current } = drive(lines.map(stepOf));
  const isChosen = !query.action && donors[Number(query.donor) - 1];
  const donor = isChosen ? Number(query.donor) : current;
  const steps = lines.slice(0, MOST_STEPS).join("\n");
  const linkTo = (donor: number): string => withQuery("/demo", { steps, donor }) + PLACE;
  const links = donors.map(
    ({ variable, details }, at): Link => [linkTo(at + 1), `${variable}: ${details}`],
  );
  return (
    <section id="drive" tabIndex={-1}>
      <h2>{DRIVER.yourTurn}</h2>
      <nav className="modes" aria-label="Donors">
        <Links links={links} current={linkTo(donor)} />
      </nav>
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
    </section>
  );
}
