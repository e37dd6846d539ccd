import { GAMES } from "@kermis/core/internal/games";
import { BOOK, DEMO, KERMIS, quote } from "@kermis/core/internal/words";
import type { Command } from "commander";
import { say } from "../terminal.ts";
import { nextLine, stopReading } from "./lines.ts";

const ENTRIES = [
  ...GAMES.map(({ title, name }) => ({ title, command: [name] })),
  { title: DEMO.title, command: ["donors", "demo"] },
  { title: BOOK.title, command: ["donors"] },
];

/** Asks for a number, and runs the command that it stands for. */
export async function plainMenu(program: Command): Promise<void> {
  say([
    `${KERMIS.title}. ${KERMIS.tagline}`,
    ...ENTRIES.map(({ title }, at) => `${at + 1}. ${title}`),
  ]);
  for (;;) {
    say([`Which one? (1-${ENTRIES.length}, or quit)`]);
    const answer = (await nextLine())?.trim().toLowerCase() ?? "quit";
    const entry = ENTRIES.find(({ command }, at) => [`${at + 1}`, command.at(-1)].includes(answer));
    if (entry) await program.parseAsync([...process.argv, ...entry.command]);
    if (entry || answer === "quit" || answer === "q") break;
    say([`${quote(answer)} is not on the menu.`]);
  }
  stopReading();
}
