import { type Bot, type Game, Refusal } from "@kermis/core";
import type { BoardView } from "@kermis/core/scores";
import { KERMIS } from "@kermis/core/words";
import { say, warn } from "../terminal.ts";
import { nextLine } from "./lines.ts";
import { hideTyping } from "./typing.ts";

function linesOf({ problem, lines, question, hint, board }: BoardView): string[] {
  const said =
    problem === null ? [...lines, ...(board?.lines ?? [])].map(({ text }) => text) : [problem];
  return question === null ? said : [...said, `${question} (${hint})`];
}

export async function playPlain(game: Game, start: unknown): Promise<void> {
  let state = start;
  for (;;) {
    const view = game.view(state);
    hideTyping(view.entry === "secret");
    say(linesOf(view));
    const answer = view.phase === "over" ? undefined : await nextLine();
    if (answer === undefined) {
      hideTyping(false);
      if (view.phase === "playing") throw new Refusal(KERMIS.inputEnded);
      return;
    }
    state = game.answer(state, answer);
  }
}

export async function answerBot(bot: Bot): Promise<void> {
  for (let line = await nextLine(); line !== undefined; line = await nextLine()) {
    try {
      const reply = bot(line);
      if (reply) say([reply]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(error.message);
    }
  }
}
