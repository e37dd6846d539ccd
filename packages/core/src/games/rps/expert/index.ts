import type { Random } from "../../../base/random.ts";
import { type Opponent, type RoundResult, THROWS, throwAt } from "../rules.ts";
import { CLUES, type Evidence, emptyMemory, evidenceFrom, type Memory, remember } from "./clues.ts";
import { explain, NO_FAVOURITE, NOTHING_SEEN, OUTPLAYED } from "./explain.ts";
import type { People } from "./people.ts";
import { tripleAt } from "./triple.ts";
import { firstVote, isOutplayed, leadingClue, nextVote, type Vote } from "./vote.ts";
import { RECORDED_PEOPLE } from "./weights.ts";

function atRandom(random: Random, why: string): RoundResult {
  return { choice: throwAt(random(3)), why };
}

function decide(random: Random, vote: Vote, { leans }: Evidence): RoundResult {
  if (isOutplayed(vote)) return atRandom(random, OUTPLAYED);
  const favourites = [0, 1, 2].filter((choice) => (vote.plan[choice] ?? 0) > 0);
  if (favourites.length === 0) return atRandom(random, NO_FAVOURITE);
  const choice = favourites[favourites.length > 1 ? random(favourites.length) : 0] ?? 0;
  const leader = leadingClue(vote, choice);
  const clue = CLUES[leader];
  if (!clue) throw new RangeError(`There is no clue ${leader}.`);
  return { choice: throwAt(choice), why: explain(choice, clue, tripleAt(leans, leader)) };
}

function knowing(people: People, memory: Memory, evidence: Evidence, vote: Vote): Opponent {
  return {
    choose: (random) => decide(random, vote, evidence),
    learn({ player, computer }) {
      const thrown = THROWS.indexOf(player);
      const nextMemory = remember(memory, thrown, THROWS.indexOf(computer));
      const nextEvidence = evidenceFrom(nextMemory, people);
      return knowing(people, nextMemory, nextEvidence, nextVote(vote, thrown, nextEvidence));
    },
  };
}

/** The expert before it has seen a round. It builds its tables then, so importing it is cheap. */
export function expertOn(people: People): Opponent {
  return {
    choose: (random) => atRandom(random, NOTHING_SEEN),
    learn(round) {
      const memory = emptyMemory();
      const evidence = evidenceFrom(memory, people);
      return knowing(people, memory, evidence, firstVote(people, evidence)).learn(round);
    },
  };
}

export const expert: Opponent = expertOn(RECORDED_PEOPLE);
