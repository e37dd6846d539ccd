import { ECHO_WATCHES, type Echo, emptyEcho, extendEcho, longestSequel } from "./echoes.ts";
import { emptyPast, extendPast, type Past, type Side } from "./past.ts";
import { customLean, type People } from "./people.ts";
import { countRound, emptyCounts, originOf, rowOf, TALLIES, type Tally } from "./tallies.ts";
import { bestReplyTo, greatestOf, leanOf, putTriple, type Triple, tripleAt } from "./triple.ts";

/** All that is remembered of the throws. */
export interface Memory {
  readonly past: Past;
  readonly counts: Float32Array;
  readonly echoes: readonly Echo[];
}

/** Counts are read in proportion, or for their commonest throw alone, or for their rarest. */
type Reading = "shares" | "commonest" | "rarest";

/** One way to guess a side's next throw. */
export type Clue = { readonly side: Side; readonly reading: Reading } & (
  | { readonly source: "tally"; readonly tally: Tally }
  | { readonly source: "longest run" | "long runs"; readonly echo: number }
  | { readonly source: "people" }
);

/** What the clues say about the coming round, as one triple for each clue. */
export interface Evidence {
  readonly leans: Float32Array;
  /** The best reply to each lean. */
  readonly replies: Float32Array;
}

/** A reading that names one throw is scaled down, or it would drown the others in the mixer. */
const SHARP_STRENGTH = 0.5;

function cluesFrom(tally: Tally): Clue[] {
  const { side, watch, origin, keep } = tally;
  const readings: Reading[] = ["shares"];
  // Many programs simply beat the throw that the computer has made most.
  if (side === "computer") readings.push("commonest");
  // Flat-count keepers and de Bruijn sequences both make the throw that is overdue.
  const canBeOverdue = side === "player" ? watch === "player" : tally.depth === 0;
  if (canBeOverdue && origin === "rock" && keep === 1) readings.push("rarest");
  return readings.map((reading) => ({ source: "tally", tally, side, reading }));
}

function cluesFromEcho(echo: number): Clue[] {
  return [
    { source: "longest run", echo, side: "player", reading: "commonest" },
    { source: "longest run", echo, side: "computer", reading: "commonest" },
    { source: "long runs", echo, side: "player", reading: "shares" },
    { source: "long runs", echo, side: "computer", reading: "shares" },
  ];
}

export const CLUES: readonly Clue[] = [
  ...TALLIES.flatMap(cluesFrom),
  ...ECHO_WATCHES.flatMap((_watch, echo) => cluesFromEcho(echo)),
  { source: "people", side: "player", reading: "shares" },
];

/** The last clue. It alone is not drawn from this game. */
export const PEOPLE_CLUE = CLUES.length - 1;

/** The numbers of the clues that say, in proportion, what this player has tended to throw. */
export const HABITS: readonly number[] = CLUES.flatMap(({ source, side, reading }, index) =>
  source === "tally" && side === "player" && reading === "shares" ? [index] : [],
);

/** Three weights a clue, for its rotations: `trust` that the player keeps to habits, else zero. */
export function startingWeights(trust: number): Float32Array {
  const weights = new Float32Array(CLUES.length * 3);
  for (const clue of HABITS) weights[clue * 3] = trust;
  return weights;
}

/** The weights that best foretold recorded people. */
export function fittedWeights({ habits }: People): Float32Array {
  const weights = new Float32Array(CLUES.length * 3);
  for (const [index, clue] of HABITS.entries()) weights[clue * 3] = habits[index] ?? 0;
  weights[PEOPLE_CLUE * 3] = 1;
  return weights;
}

export function emptyMemory(): Memory {
  return { past: emptyPast(), counts: emptyCounts(), echoes: ECHO_WATCHES.map(emptyEcho) };
}

export function remember(memory: Memory, player: number, computer: number): Memory {
  const past = extendPast(memory.past, player, computer);
  return {
    past,
    counts: countRound(memory.counts, memory.past, player, computer),
    echoes: memory.echoes.map((echo) => extendEcho(echo, past)),
  };
}

function countsFor(
  clue: Exclude<Clue, { source: "people" }>,
  { past, counts, echoes }: Memory,
): Triple {
  if (clue.source === "tally") {
    const row = rowOf(clue.tally, past);
    return row < 0 ? [0, 0, 0] : tripleAt(counts, row);
  }
  const echo = echoes[clue.echo];
  if (!echo) return [0, 0, 0];
  if (clue.source === "long runs") return echo.sequels[clue.side];
  return longestSequel(echo, past, clue.side);
}

function read(counts: Triple, reading: Reading): Triple {
  if (reading === "shares") return leanOf(counts);
  if (reading === "commonest") return greatestOf(counts, SHARP_STRENGTH);
  return greatestOf([-counts[0], -counts[1], -counts[2]], SHARP_STRENGTH);
}

export function evidenceFrom(memory: Memory, people: People): Evidence {
  const leans = new Float32Array(CLUES.length * 3);
  const replies = new Float32Array(CLUES.length * 3);
  CLUES.forEach((clue, index) => {
    const lean =
      clue.source === "people"
        ? customLean(people, memory.past)
        : read(countsFor(clue, memory), clue.reading);
    const origin = clue.source === "tally" ? originOf(clue.tally, memory.past) : 0;
    putTriple(leans, index, lean, origin);
    putTriple(replies, index, bestReplyTo(lean), origin);
  });
  return { leans, replies };
}
