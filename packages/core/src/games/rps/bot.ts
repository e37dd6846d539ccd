import { freshSeed, randomFor } from "../../base/random.ts";
import { Refusal } from "../../base/refusal.ts";
import { quote } from "../../base/text.ts";
import { OPPONENTS } from "./opponents.ts";
import { readThrow, type Throw } from "./rules.ts";
import { readSettings } from "./settings.ts";

/** Takes a line of the protocol and gives its reply, if it has one. A bad line is refused. */
export type Bot = (line: string) => Throw | undefined;

export function createBot(opponentName?: string, seed: string = freshSeed()): Bot {
  const blank = OPPONENTS[readSettings({ opponent: opponentName }).opponent];
  const random = randomFor(seed, "bot");
  let opponent = blank;
  let move: Throw | undefined;

  return (line) => {
    const [command, ...rest] = line.trim().toLowerCase().split(/\s+/, 4);
    if (command === "new" && rest.length === 0) {
      opponent = blank;
      move = undefined;
      return undefined;
    }
    if (command === "move" && rest.length === 0) {
      // Asking twice does not buy a second draw.
      move ??= opponent.choose(random).choice;
      return move;
    }
    const throws = rest.map(readThrow);
    const [player, computer = move] = throws;
    if (command !== "saw" || !player || throws.length > 2 || throws.includes(undefined)) {
      throw new Refusal(
        `${quote(line)} is not understood. Send new, move, saw THROW or saw THROW OWN.`,
      );
    }
    if (!computer)
      throw new Refusal("There is no move to answer. Send move first, or saw THROW OWN.");
    opponent = opponent.learn({ player, computer });
    move = undefined;
    return undefined;
  };
}
