import { capitalized } from "../../base/text.ts";
import type { Choice, Line } from "../dialogue.ts";
import type { Habit } from "./habits.ts";
import { outcomeOf, type Round, SPELLINGS, THROWS, type Throw, throwAt } from "./rules.ts";
import { type Seal, shortHash } from "./seal.ts";
import type { RpsSettings } from "./settings.ts";
import type { Score } from "./state.ts";

export const QUESTIONS = {
  invite: "Do you want to play rock-paper-scissors?",
  throw: "Rock, paper or scissors?",
  again: "Do you want to play again?",
  over: null,
} as const;

export const THROW_ADVICE = "Answer rock, paper or scissors (r, p or s).";

export const THROW_CHOICES: readonly Choice[] = THROWS.map((name) => ({
  answer: name,
  label: capitalized(name),
  key: name.charAt(0),
  spellings: SPELLINGS[name],
}));

export const COUNT: readonly string[] = THROWS.map((name) => `${capitalized(name)}!`);

const REASONS: Readonly<Record<Throw, string>> = {
  rock: "Rock smashes scissors.",
  paper: "Paper wraps rock.",
  scissors: "Scissors cut paper.",
};

const STEPS = ["stayed with your throw", "stepped up", "stepped down"];

export function caption({ opponent, bestOf }: RpsSettings): string {
  return `${capitalized(opponent)} opponent${bestOf > 1 ? `, best of ${bestOf}` : ""}`;
}

function verdict(round: Round): Line {
  switch (outcomeOf(round)) {
    case "win":
      return { text: `${REASONS[round.player]} You win!`, tone: "good" };
    case "loss":
      return { text: `${REASONS[round.computer]} Computer wins.`, tone: "bad" };
    case "tie":
      return { text: "It's a tie. Throw again!" };
  }
}

export function roundLines(round: Round): Line[] {
  return [{ text: `Computer chose ${round.computer}. You chose ${round.player}.` }, verdict(round)];
}

export function scoreLine({ player, computer, ties }: Score): Line {
  return { text: `Score: you ${player}, computer ${computer}, ties ${ties}` };
}

export function matchLine({ player, computer }: Score): Line {
  return player > computer
    ? { text: `You take the match, ${player} to ${computer}!`, tone: "good" }
    : { text: `The computer takes the match, ${computer} to ${player}.`, tone: "bad" };
}

export function habitLines(habits: readonly Habit[]): Line[] {
  const lines: Line[] = habits.map(({ kind, favourite, times, outOf }) => {
    const habit =
      kind === "throws"
        ? `You threw ${throwAt(favourite)}`
        : `After a ${kind} you ${STEPS[favourite]}`;
    return { text: `${habit} ${times} times in ${outOf}.` };
  });
  if (habits.some(({ kind, favourite }) => kind !== "throws" && favourite > 0)) {
    lines.push({ text: "Up is rock to paper to scissors. Down is the other way.", tone: "quiet" });
  }
  return lines;
}

export function sealLine(seal: Seal): Line {
  return { text: `Seal on the computer's hidden throw: ${shortHash(seal)}`, tone: "quiet" };
}

export function openedSealLine(seal: Seal): Line {
  return { text: `Under the seal was ${seal.text}`, tone: "quiet" };
}

export function proofLines(seal: Seal): Line[] {
  return [
    { text: `Before your last throw you were shown ${shortHash(seal)}.` },
    { text: "That is how the SHA-256 of the computer's throw and a secret begins. Check it:" },
    { text: `printf ${seal.text} | sha256sum`, tone: "code" },
    { text: seal.hash, tone: "code" },
  ];
}
