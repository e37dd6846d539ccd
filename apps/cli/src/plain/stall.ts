import { Refusal } from "@kermis/core";
import { todaysBest } from "@kermis/core/scores";
import { hostsWord, KERMIS, STALL } from "@kermis/core/words";
import { say } from "../terminal.ts";
import { GuestLeft, nextLine } from "./lines.ts";
import { BOARD, DRIVER, GAME_ENTRIES, menuLines, runChosen } from "./menu.ts";
import { openScores } from "./scores.ts";
import { hideTyping, startStall } from "./typing.ts";

const ENTRIES = [...GAME_ENTRIES, BOARD, DRIVER];

/** What is printed stays in sight, so the word is never echoed. */
function askUnseen(question: string): Promise<string | undefined> {
  hideTyping(true);
  say([question]);
  return nextLine().finally(() => hideTyping(false));
}

/** Returns whether the stall stays open. */
async function serveGuest(word: string): Promise<boolean> {
  hideTyping(false);
  say([`${KERMIS.title}. ${STALL.tagline}`, ...menuLines(ENTRIES), ...todaysBest(openScores())]);
  const answer = await runChosen(ENTRIES, word);
  if (answer !== "quit") return answer === "";
  const typed = await askUnseen(`${STALL.endTitle} ${STALL.wordLabel}:`);
  if (typed === undefined || hostsWord(typed, "") === word) return false;
  say([STALL.wrongWord]);
  return true;
}

/** The menu comes round again until the host ends it, or the input does. */
export async function plainStall(): Promise<void> {
  const chosen = process.stdin.isTTY ? await askUnseen(STALL.chooseWord) : "";
  if (chosen === undefined) return;
  if (process.stdin.isTTY) startStall();
  for (;;) {
    try {
      if (!(await serveGuest(hostsWord(chosen)))) return;
    } catch (error) {
      // At a terminal, not even a board that cannot be read may end it.
      if (error instanceof Refusal && process.stdin.isTTY) say([error.reason]);
      else if (!(error instanceof GuestLeft)) throw error;
    }
    say([""]);
  }
}
