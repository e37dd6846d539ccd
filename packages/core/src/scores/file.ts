// The file is a list of events, one JSON line each, and is only ever added to. Two programs can
// append at once with no lock, and neither can write over what the other did.

import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { Refusal } from "../base/refusal.ts";

export interface Signature {
  readonly initials: string;
  readonly score: number;
  readonly date: string;
}

export interface Signing extends Signature {
  readonly event: "sign";
  readonly game: string;
  readonly runId: string;
}

export type ScoreEvent = Signing | { readonly event: "remove"; readonly initials: string };

const FORMAT = 1;
const LINE_START = '{"kermisScores":';
/** Some 80,000 signatures, each of which had to make the top ten. Anything larger is not ours. */
const MOST_BYTES = 10_000_000;
const ELSEWHERE = "Set KERMIS_SCORES to another file.";

function refusal(path: string, cannotBe: string, error: unknown): Refusal {
  const { code } = error as NodeJS.ErrnoException;
  return new Refusal(`The scores at ${path} cannot be ${cannotBe} (${code}). ${ELSEWHERE}`);
}

function readText(path: string): string {
  let text: string | undefined;
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    if (!file) return "";
    if (file.isFile() && file.size <= MOST_BYTES) text = readFileSync(path, "utf8");
  } catch (error) {
    // It was cleared a moment ago.
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "";
    throw refusal(path, "read", error);
  }
  if (text !== undefined && LINE_START.startsWith(text.slice(0, LINE_START.length))) return text;
  throw new Refusal(`${path} is not a file of scores, and was left as it is. ${ELSEWHERE}`);
}

function parsed(line: string): Record<string, unknown> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    // A full disk or a power cut can leave half a line. The others still count.
    return {};
  }
}

function isEvent(line: Record<string, unknown>): line is Record<string, unknown> & ScoreEvent {
  const areTexts = (...names: string[]): boolean =>
    names.every((name) => typeof line[name] === "string");
  if (line.event === "remove") return areTexts("initials");
  return (
    line.event === "sign" &&
    areTexts("game", "runId", "initials", "date") &&
    Number.isInteger(line.score)
  );
}

export function readEvents(path: string): ScoreEvent[] {
  const lines = readText(path).split("\n").map(parsed);
  if (lines.some(({ kermisScores }) => Number(kermisScores) > FORMAT)) {
    throw new Refusal(
      `The scores at ${path} are from a newer Kermis. Update this one to use them.`,
    );
  }
  return lines.filter(isEvent);
}

export function appendEvent(path: string, event: ScoreEvent): void {
  const isMidLine = /[^\n]$/.test(readText(path).slice(-1));
  const line = JSON.stringify({ kermisScores: FORMAT, ...event });
  try {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, `${isMidLine ? "\n" : ""}${line}\n`);
  } catch (error) {
    throw refusal(path, "written", error);
  }
}

export function removeFile(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw refusal(path, "cleared", error);
  }
}
