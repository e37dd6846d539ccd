import { GAMES, type Mode, modesOf, SCORES } from "@kermis/core";
import { BOOK, DEMO, KERMIS, listed, quote } from "@kermis/core/words";
import { say } from "../terminal.ts";
import { demoLines } from "./demo.ts";
import { nextLine } from "./lines.ts";
import { playPlain } from "./play.ts";
import { showScores, withOurBoard } from "./scores.ts";

interface Entry {
  readonly name: string;
  readonly title: string;
  readonly modes?: readonly Mode[];
  run(mode?: Mode): void | Promise<void>;
}

export const GAME_ENTRIES: readonly Entry[] = GAMES.map((game) => ({
  name: game.name,
  title: game.title,
  modes: modesOf(game),
  run(mode = modesOf(game)[0]) {
    const played = mode.name === "challenge" ? withOurBoard(mode.game) : mode.game;
    return playPlain(played, played.start());
  },
}));
export const DRIVER: Entry = { name: "demo", title: DEMO.title, run: () => say(demoLines()) };
export const BOARD: Entry = { name: "scores", title: SCORES.title, run: () => showScores({}) };

export function menuLines(entries: readonly Entry[]): string[] {
  return entries.map(({ title, modes }, at) => {
    const ways = modes ? `: ${listed(modes.map(({ name }) => name))}` : "";
    return `${at + 1}. ${title}${ways}`;
  });
}

/**
 * Asks until the answer is one such as "2", "bottles", "2 friend" or "2f", runs that, and gives "".
 * Gives "quit" or one of the `words` if that is typed instead, and undefined at the end of input.
 */
export async function runChosen(
  entries: readonly Entry[],
  ...words: string[]
): Promise<string | undefined> {
  for (;;) {
    say([`Which one? (1-${entries.length}, a game and a mode such as "1 challenge", or quit)`]);
    const answer = (await nextLine())?.trim().toLowerCase();
    const [, which, how] = /^(\d+|\S+)\s*(.*)$/.exec(answer ?? "") ?? [];
    const entry = entries.find(({ name }, at) => which === `${at + 1}` || which === name);
    const mode = entry?.modes?.find(({ name }) => name.startsWith(how ?? ""));
    if (entry && (mode || !how)) {
      await entry.run(mode);
      return "";
    }
    if (answer === "quit" || answer === "q") return "quit";
    if (answer === undefined || words.includes(answer)) return answer;
    say([`${quote(answer)} is not on the menu.`]);
  }
}

export async function plainMenu(showBook: () => Promise<void>): Promise<void> {
  const book: Entry = { name: "donors", title: BOOK.title, run: showBook };
  const entries = [...GAME_ENTRIES, DRIVER, book, BOARD];
  say([`${KERMIS.title}. ${KERMIS.tagline}`, ...menuLines(entries)]);
  await runChosen(entries);
}
