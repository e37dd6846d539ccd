import { randomFor } from "../../base/random.ts";
import { counted } from "../../base/text.ts";
import {
  answerYesOrNo,
  availableExtras,
  type BaseState,
  beginState,
  converse,
  type Extra,
  headlineFor,
  runIdOf,
  say,
  YOU,
} from "../dialogue.ts";
import type { Challenge, ChallengeResult, Line, View } from "../types.ts";
import { COACH, lessonLines, reviewLines } from "./coach.ts";
import { deal } from "./deal.ts";
import { newShelf } from "./rules.ts";
import type { BottlesSettings } from "./settings.ts";
import type { BottlesState, ShelfScene } from "./state.ts";
import { playTurn, quit, turnView, winnerOf } from "./turns.ts";
import * as words from "./words.ts";

interface Run extends BottlesState {
  readonly runsBefore: number;
  readonly streak: number;
  readonly hasEnded: boolean;
}

const TERMS = "Win as many games in a row as you can. Each has new rules, and can be won.";

function termsOf(settings: BottlesSettings): Line[] {
  const opening = words.openingLines(settings);
  return settings.lastWins ? opening : [...opening, words.lastBottleLine(false)];
}

/** Sets out the next game, after what has just been said. */
function nextGame(
  base: BaseState,
  runsBefore: number,
  streak: number,
  last?: BottlesSettings,
): Run {
  const settings = deal(randomFor(base.seed, `deal/${runsBefore}/${streak}`), streak, last);
  const run: Run = {
    ...base,
    ...newShelf(settings),
    step: "first",
    runsBefore,
    streak,
    hasEnded: false,
  };
  return say(run, ...base.said, ...termsOf(settings));
}

function ended(run: Run, ...lines: Line[]): Run {
  const score = {
    text: `The run is over: you won ${counted(run.streak, "game")} in a row.`,
  };
  return say({ ...run, step: "again", hasEnded: true }, ...lines, score);
}

/** Leaving ends the run, and the games already won still count. */
function leave(run: Run): Run {
  return run.hasEnded || run.streak === 0 ? quit(run) : { ...ended(run), step: "over" };
}

function reply(run: Run, word: string): Run {
  if (run.hasEnded) {
    return answerYesOrNo(run, word, (yes) =>
      yes ? nextGame(say(run), run.runsBefore + 1, 0, run.settings) : quit(run),
    );
  }
  const played = playTurn(run, word);
  const winner = winnerOf(played);
  if (!winner) return played;
  if (winner !== YOU) return ended(played, ...played.said, ...lessonLines(played, false));
  const streak = run.streak + 1;
  const verdict = words.endingLines(played).slice(0, 1);
  const onward: Line = { text: `That is ${streak} in a row. Here is the next game.`, tone: "good" };
  return nextGame(say(played, ...verdict, onward), run.runsBefore, streak, run.settings);
}

/** The coach keeps quiet during a run. After it, it explains, but takes nothing back. */
function restrained(extra: Extra<BottlesState>): Extra<Run> {
  const explains = extra.answer === "review" || extra.answer === "rule";
  return {
    ...extra,
    help: explains ? `${extra.help} (once the run ends)` : null,
    unavailable(run) {
      if (!run.hasEnded) return "There is no coach until the run ends.";
      return explains ? extra.unavailable(run) : "A challenge has no second tries. Play again.";
    },
    run: (run) =>
      say(run, ...(extra.answer === "review" ? reviewLines(run, false) : extra.run(run).said)),
  };
}

const EXTRAS: readonly Extra<Run>[] = [
  {
    answer: "stop",
    label: "Stop here",
    key: "s",
    help: "between games, end the run and keep its score",
    unavailable: ({ step, streak }) =>
      step === "first" && streak > 0 ? null : "You can stop after a game that you won.",
    run: (run) => ended(run),
  },
  ...COACH.map(restrained),
];

function headlineOf({ hasEnded, step, streak }: Run): Line | undefined {
  if (hasEnded) return { text: `${streak} in a row`, tone: streak > 0 ? "good" : "bad" };
  return step === "first" && streak > 0 ? headlineFor(YOU) : undefined;
}

function view(run: Run): View<ShelfScene> {
  const { step, streak, settings } = run;
  const shown = turnView(run);
  // Once a game is won, there is a score to lose by leaving.
  const phase = step === "first" && streak > 0 ? "playing" : shown.phase;
  return {
    ...shown,
    phase,
    isAtStake: phase === "playing",
    caption: `Game ${streak + 1}: ${words.termsInShort(settings)}`,
    headline: headlineOf(run),
    extras: step === "over" ? [] : availableExtras(run, EXTRAS),
    scene: { ...shown.scene, wins: [{ name: "Won in a row", score: streak }] },
  };
}

function result(run: Run): ChallengeResult | null {
  return run.hasEnded
    ? { winner: null, score: run.streak, runId: runIdOf(run, run.runsBefore) }
    : null;
}

export const challenge: Challenge<Run> = {
  name: "bottles",
  title: "Water bottles challenge",
  blurb: TERMS,
  scoredAs: "Games won in a row",
  leastScore: 1,
  scoreText: String,
  fields: [],
  readSettings: () => ({}),
  start: (_settings, seed) => nextGame(beginState(seed, [{ text: TERMS }]), 0, 0),
  answer: (run, text) =>
    run.step === "over" ? run : converse(run, text, { extras: EXTRAS, quit: leave, reply }),
  view,
  result,
};
