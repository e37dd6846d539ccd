import { capitalized } from "../../base/text.ts";
import { type Prompt, yesOrNo } from "../dialogue.ts";
import type { Choice, Line } from "../types.ts";
import type { Habit, Loop } from "./habits.ts";
import {
  outcomeOf,
  type Round,
  readThrow,
  SPELLINGS,
  THROWS,
  type Throw,
  throwAt,
} from "./rules.ts";
import type { Score } from "./score.ts";
import { type Seal, shortHash } from "./seal.ts";
import type { RpsSettings } from "./settings.ts";

export const INVITATION: Prompt = yesOrNo("Do you want to play rock-paper-scissors?");

export const THROW_ADVICE = "Answer rock, paper or scissors (r, p or s).";

const THROW_CHOICES: readonly Choice[] = THROWS.map((name) => ({
  answer: name,
  label: capitalized(name),
  key: name.charAt(0),
  spellings: SPELLINGS[name],
}));

export const THROW_PROMPT: Prompt = {
  question: "Rock, paper or scissors?",
  hint: "r/p/s",
  choices: THROW_CHOICES,
};

export const TIE: Line = { text: "It's a tie. Throw again!" };

export const REASONS: Readonly<Record<Throw, string>> = {
  rock: "Rock smashes scissors.",
  paper: "Paper wraps rock.",
  scissors: "Scissors cut paper.",
};

const STEPS = ["stayed with your throw", "stepped up", "stepped down"];
const REACTIONS = ["the same as", "what beats", "what loses to"];

export function caption({ opponent, bestOf }: RpsSettings): string {
  return `${capitalized(opponent)} opponent${bestOf > 1 ? `, best of ${bestOf}` : ""}`;
}

function verdict(round: Round, tie: Line): Line {
  switch (outcomeOf(round)) {
    case "win":
      return { text: `${REASONS[round.player]} You win!`, tone: "good" };
    case "loss":
      return { text: `${REASONS[round.computer]} Computer wins.`, tone: "bad" };
    case "tie":
      return tie;
  }
}

export function roundLines(round: Round, tie: Line = TIE): Line[] {
  return [
    { text: `Computer chose ${round.computer}. You chose ${round.player}.` },
    verdict(round, tie),
  ];
}

export function scoreLine({ player, computer, ties }: Score): Line {
  return { text: `Score: you ${player}, computer ${computer}, ties ${ties}` };
}

export function matchLine({ player, computer }: Score): Line {
  return player > computer
    ? { text: `You take the match, ${player} to ${computer}!`, tone: "good" }
    : { text: `The computer takes the match, ${computer} to ${player}.`, tone: "bad" };
}

function habitText({ kind, favourite }: Habit): string {
  if (kind === "throws") return `You threw ${throwAt(favourite)}`;
  if (kind === "any") return `You ${STEPS[favourite]}`;
  if (kind === "computer") return `You threw ${REACTIONS[favourite]} the computer's last throw`;
  return `After ${readThrow(kind) ?? `a ${kind}`} you ${STEPS[favourite]}`;
}

export function habitLines(habits: readonly Habit[]): Line[] {
  const lines: Line[] = habits.map((habit) => ({
    text: `${habitText(habit)} ${habit.times} times in ${habit.outOf}.`,
  }));
  if (
    habits.some(({ kind, favourite }) => !["throws", "computer"].includes(kind) && favourite > 0)
  ) {
    lines.push({ text: "Up is rock to paper to scissors. Down is the other way.", tone: "quiet" });
  }
  return lines;
}

export function loopLine({ throws, times, outOf }: Loop): Line {
  const loop = `You went round a loop of ${throws.length}: ${throws.join(", ")}.`;
  return { text: `${loop} You kept to it ${times} times in ${outOf}.` };
}

export function sealLine(seal: Seal): Line {
  return { text: `Seal on the computer's hidden throw: ${shortHash(seal)}`, tone: "quiet" };
}

export function openedSealLine(seal: Seal): Line {
  return { text: `Under the seal was ${seal.text}`, tone: "quiet", isDetail: true };
}

export function proofLines(seal: Seal): Line[] {
  return [
    { text: `Before your last throw you were shown ${shortHash(seal)}.` },
    { text: "That is how the SHA-256 of the computer's throw and a secret begins. Check it:" },
    { text: `printf ${seal.text} | sha256sum`, tone: "code" },
    { text: seal.hash, tone: "code" },
  ];
}
