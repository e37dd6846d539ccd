import { GAMES, modesOf, SCORES } from "@kermis/core/internal/games";
import { BOOK, DEMO, KERMIS, listed, quote } from "@kermis/core/internal/words";
import type { Command } from "commander";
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
function commandFor(answer: string): string[] | undefined {
  const [, which, how] = /^(\d+|\S+)\s*(.*)$/.exec(answer) ?? [];
  const entry = ENTRIES.find(
    ({ command }, at) => which === `${at + 1}` || which === command.at(-1),
  );
  if (!entry || !how) return entry && [...entry.command];
  const mode = entry.modes?.find((name) => name.startsWith(how));
  return mode && [...entry.command, ...MODE_FLAGS[mode]];
}

/** Asks for a number, and runs the command that it stands for. */
export async function plainMenu(program: Command): Promise<void> {
  say([
    `${KERMIS.title}. ${KERMIS.tagline}`,
    ...ENTRIES.map(
      ({ title, modes }, at) => `${at + 1}. ${title}${modes ? `: ${listed(modes)}` : ""}`,
    ),
  ]);
  for (;;) {
    say([`Which one? (1-${ENTRIES.length}, a game and a mode such as "1 challenge", or quit)`]);
    const answer = (await nextLine())?.trim().toLowerCase() ?? "quit";
    const command = commandFor(answer);
    if (command) await program.parseAsync([...process.argv, ...command]);
    if (command || answer === "quit" || answer === "q") break;
    say([`${quote(answer)} is not on the menu.`]);
  }
  stopReading();
}
