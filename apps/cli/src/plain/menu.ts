import { GAMES, modesOf, SCORES } from "@kermis/core";
import { BOOK, DEMO, KERMIS, listed, quote, STALL } from "@kermis/core/words";
import { say } from "../terminal.ts";
import { nextLine, stopReading } from "./lines.ts";

const MODE_FLAGS = { play: [], challenge: ["--challenge"], friend: ["--players", "2"] };

interface Entry {
  readonly title: string;
  readonly command: readonly string[];
  readonly modes?: readonly (keyof typeof MODE_FLAGS)[];
}

const ENTRIES: readonly Entry[] = [
  ...GAMES.map((game) => ({
    title: game.title,
    command: [game.name],
    modes: modesOf(game).map(({ name }) => name),
  })),
  { title: DEMO.title, command: ["donors", "demo"] },
  { title: BOOK.title, command: ["donors"] },
  { title: SCORES.title, command: ["scores"] },
];

/** For an answer such as "2", "bottles", "2 friend" or "2f". */
function commandFor(entries: readonly Entry[], answer: string): string[] | undefined {
  const [, which, how] = /^(\d+|\S+)\s*(.*)$/.exec(answer) ?? [];
  const entry = entries.find(
    ({ command }, at) => which === `${at + 1}` || which === command.at(-1),
  );
  if (!entry || !how) return entry && [...entry.command];
  const mode = entry.modes?.find((name) => name.startsWith(how));
  return mode && [...entry.command, ...MODE_FLAGS[mode]];
}

/** Asks for a number, and runs the command that it stands for. */
export async function plainMenu(
  hasBook: boolean,
  run: (command: readonly string[]) => Promise<void>,
): Promise<void> {
  const entries = ENTRIES.filter(({ title }) => hasBook || title !== BOOK.title);
  say([
    `${KERMIS.title}. ${(hasBook ? KERMIS : STALL).tagline}`,
    ...entries.map(
      ({ title, modes }, at) => `${at + 1}. ${title}${modes ? `: ${listed(modes)}` : ""}`,
    ),
  ]);
  for (;;) {
    say([`Which one? (1-${entries.length}, a game and a mode such as "1 challenge", or quit)`]);
    const answer = (await nextLine())?.trim().toLowerCase() ?? "quit";
    const command = commandFor(entries, answer);
    if (command) await run(command);
    if (command || answer === "quit" || answer === "q") break;
    say([`${quote(answer)} is not on the menu.`]);
  }
  stopReading();
}
