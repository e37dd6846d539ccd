import { Refusal } from "../base/refusal.ts";
import { quote } from "../base/text.ts";
import { GAMES } from "../games/list.ts";
import type { Challenge } from "../games/types.ts";
import { today } from "../values/date.ts";
import {
  appendEvent,
  readEvents,
  removeFile,
  type ScoreEvent,
  type Signature,
  type Signing,
} from "./file.ts";

export const PLACES = 10;
export const PLACES_TODAY = 3;

export const CHALLENGES: readonly Challenge[] = GAMES.flatMap(({ challenge }) => challenge ?? []);

export function whyTooLow({ scoreText, leastScore }: Challenge, score: number): string | undefined {
  if (leastScore === undefined || score >= leastScore) return undefined;
  return `To go on the board, score at least ${scoreText(leastScore)}.`;
}

function tidied(text: string): string {
  return text.replace(/[.\s]/g, "").toUpperCase().normalize();
}

function readInitials(text: string): string {
  const initials = tidied(text);
  // Unicode counts some fillers, such as U+3164, as letters.
  if (/\p{Default_Ignorable_Code_Point}/u.test(initials))
    throw new Refusal("Use up to three letters or digits that can be seen.", "initials");
  if (/^([\p{L}\p{Nd}]\p{M}{0,2}){1,3}$/u.test(initials)) return initials;
  throw new Refusal(`${quote(text)} will not fit. Use up to three letters or digits.`, "initials");
}

/** Every signature that was not removed, in the order of signing. One off the board may come back. */
function standing(events: readonly ScoreEvent[]): Signing[] {
  const counted = new Set<string>();
  let signed: Signing[] = [];
  for (const event of events) {
    if (event.event === "remove") signed = signed.filter((one) => one.initials !== event.initials);
    else if (!counted.has(event.runId)) {
      counted.add(event.runId);
      signed.push(event);
    }
  }
  return signed;
}

/** The top ten of each challenge. Every call reads the file, which other programs share. */
export class Scores {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  /** Best first. Of equal scores, the one signed first stays ahead. */
  top(challenge: Challenge, day?: string): Signing[] {
    const signed = standing(readEvents(this.#path)).filter(
      ({ game, date }) => game === challenge.name && date === (day ?? date),
    );
    return signed.sort((a, b) => b.score - a.score).slice(0, PLACES);
  }

  bestToday(challenge: Challenge): Signing[] {
    return this.top(challenge, today()).slice(0, PLACES_TODAY);
  }

  /** By the name of the game. */
  all(): Record<string, Signature[]> {
    const shown = ({ initials, score, date }: Signing): Signature => ({ initials, score, date });
    return Object.fromEntries(CHALLENGES.map((one) => [one.name, this.top(one).map(shown)]));
  }

  /** It takes the game's state and no score, so that only what was played can be signed. */
  sign(challenge: Challenge, state: unknown, typed: string): void {
    const { runId, score } = challenge.result(state) ?? {};
    if (!runId || score === undefined)
      throw new Refusal("Only a finished challenge with no seed can be signed.");
    const tooLow = whyTooLow(challenge, score);
    if (tooLow) throw new Refusal(tooLow);
    const initials = readInitials(typed);
    if (readEvents(this.#path).some((one) => one.event === "sign" && one.runId === runId)) {
      throw new Refusal("That score has been signed already.");
    }
    appendEvent(this.#path, {
      event: "sign",
      game: challenge.name,
      runId,
      initials,
      score,
      date: today(),
    });
  }

  /** Takes these initials off every board, and returns how many scores went. */
  remove(typed: string): number {
    const initials = tidied(typed);
    const { length } = standing(readEvents(this.#path)).filter((one) => one.initials === initials);
    if (length === 0) throw new Refusal(`No score is signed ${quote(initials)}.`, "initials");
    appendEvent(this.#path, { event: "remove", initials });
    return length;
  }

  /** Returns how many scores the boards showed. */
  clear(): number {
    // Reading first refuses a file that is not ours.
    const { length } = Object.values(this.all()).flat();
    removeFile(this.#path);
    return length;
  }
}
