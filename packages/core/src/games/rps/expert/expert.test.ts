import { describe, expect, test } from "vitest";
import { type Random, randomFor } from "../../../base/random.ts";
import {
  type Decision,
  type Opponent,
  outcomeOf,
  type Round,
  THROWS,
  type Throw,
  throwAt,
} from "../rules.ts";
import { emptyMemory, HABITS, type Memory, remember } from "./clues.ts";
import { NOTHING_SEEN, OUTPLAYED } from "./explain.ts";
import { expert } from "./index.ts";
import { CUSTOM_PLACES } from "./people.ts";
import { RECORDED_PEOPLE } from "./weights.ts";

type Player = (rounds: readonly Round[], opponent: Opponent) => Throw;

interface Match {
  readonly rounds: readonly Round[];
  readonly decisions: readonly Decision[];
  readonly opponent: Opponent;
}

const NET_FOR_COMPUTER = { win: -1, tie: 0, loss: 1 } as const;

function play(player: Player, throws: number): Match {
  const random = randomFor("test", "expert");
  const rounds: Round[] = [];
  const decisions: Decision[] = [];
  let opponent = expert;
  while (rounds.length < throws) {
    const decision = opponent.choose(random);
    const round = { player: player(rounds, opponent), computer: decision.choice };
    decisions.push(decision);
    rounds.push(round);
    opponent = opponent.learn(round);
  }
  return { rounds, decisions, opponent };
}

function netWins(rounds: readonly Round[]): number {
  return rounds.reduce((net, round) => net + NET_FOR_COMPUTER[outcomeOf(round)], 0);
}

function stepUp(from: Throw, steps = 1): Throw {
  return throwAt(THROWS.indexOf(from) + steps);
}

function timesThrown(rounds: readonly Round[], side: keyof Round): number[] {
  return THROWS.map((name) => rounds.filter((round) => round[side] === name).length);
}

function looping(length: number): Player {
  const random = randomFor("test", "loop");
  const loop = Array.from({ length }, () => random(3));
  return (rounds) => throwAt(loop[rounds.length % length] ?? 0);
}

const winStayLoseShift: Player = (rounds) => {
  const last = rounds.at(-1);
  if (!last) return "rock";
  return outcomeOf(last) === "win" ? last.player : stepUp(last.player);
};

const beatsWhatFollowedBefore: Player = (rounds) => {
  const last = rounds.at(-1)?.computer;
  const sequels = rounds.filter((_round, index) => rounds[index - 1]?.computer === last);
  const counts = timesThrown(sequels, "computer");
  return throwAt(counts.indexOf(Math.max(...counts)) + 1);
};

function keepingCountsFlat(): Player {
  const random = randomFor("test", "flat");
  return (rounds) => {
    // Without lapses it would deal all three throws in turn, which a plain count can read.
    if (random(10) < 3) return throwAt(random(3));
    const counts = timesThrown(rounds, "player");
    const rarest = THROWS.filter((_name, index) => counts[index] === Math.min(...counts));
    return rarest[random(rarest.length)] ?? "rock";
  };
}

describe("as an opponent", () => {
  test("its first throw is one even draw", () => {
    for (const [draw, choice] of THROWS.entries()) {
      const random: Random = (count) => (count === 3 ? draw : Number.NaN);
      expect(expert.choose(random)).toEqual({ choice, why: NOTHING_SEEN });
    }
  });

  test("neither choosing nor learning changes it", () => {
    const future = (start: Opponent): Decision[] => {
      let opponent = start;
      return play(looping(11), 60).rounds.map((round) => {
        opponent = opponent.learn(round);
        return opponent.choose(() => 0);
      });
    };
    const expected = future(play(looping(7), 40).opponent);
    const { opponent } = play(looping(7), 40);
    for (let repeat = 0; repeat < 30; repeat++) {
      opponent.choose(() => 1);
      opponent.learn({ player: "scissors", computer: "rock" });
    }
    expect(future(opponent)).toEqual(expected);
  });

  test("it learns from a recorded game, however badly its side played", () => {
    let opponent = expert;
    for (let round = 0; round < 60; round++) {
      opponent = opponent.learn({ player: throwAt(round), computer: throwAt(round + 2) });
      if (round >= 5) expect(opponent.choose(() => 0).choice).toBe(throwAt(round + 2));
    }
  });

  test("its memory of the throws does not grow", () => {
    const bytesOf = ({ past, counts, echoes }: Memory): number =>
      [past.player, past.computer, counts, ...echoes.map((echo) => echo.runs)].reduce(
        (bytes, array) => bytes + array.byteLength,
        0,
      );
    let memory = emptyMemory();
    for (let round = 0; round < 1500; round++) memory = remember(memory, round % 3, round % 2);
    expect(bytesOf(memory)).toBe(bytesOf(emptyMemory()));
  });
});

describe("its strength", () => {
  test("it reads win-stay, lose-shift within a short match", () => {
    expect(netWins(play(winStayLoseShift, 20).rounds)).toBeGreaterThanOrEqual(12);
  });

  test("it beats a player who counts its throws", () => {
    expect(netWins(play(beatsWhatFollowedBefore, 300).rounds)).toBeGreaterThan(100);
  });

  test("it beats a player who keeps their own counts flat", () => {
    expect(netWins(play(keepingCountsFlat(), 1000).rounds)).toBeGreaterThan(310);
  });

  test("it follows a long loop, also once the oldest rounds are forgotten", () => {
    expect(netWins(play(looping(400), 1300).rounds.slice(-300))).toBeGreaterThan(285);
  });

  test("it soon notices that a long habit has ended", () => {
    const turncoat: Player = (rounds) => (rounds.length < 1200 ? "rock" : throwAt(rounds.length));
    expect(netWins(play(turncoat, 1240).rounds.slice(-20))).toBeGreaterThanOrEqual(18);
  });

  test("it hides behind random throws from a player who runs a copy of it", () => {
    const random = randomFor("test", "copy");
    const { rounds, decisions } = play((_rounds, copy) => stepUp(copy.choose(random).choice), 1000);
    expect(decisions.filter(({ why }) => why === OUTPLAYED).length).toBeGreaterThan(500);
    expect(netWins(rounds)).toBeGreaterThan(-250);
  });
});

describe("its knowledge of people", () => {
  test("has a weight for each custom and habit: after changing those, fit it again", () => {
    const { customs, habits } = RECORDED_PEOPLE;
    expect([customs.length, habits.length]).toEqual([CUSTOM_PLACES, HABITS.length]);
  });

  test.each([
    ["rock", "paper", "scissors"],
    ["paper", "scissors", "rock"],
    ["scissors", "rock", "paper"],
  ] as const)("after a person's %s and %s it expects %s, and says why", (first, second, third) => {
    const opponent = expert
      .learn({ player: first, computer: first })
      .learn({ player: second, computer: second });
    expect(opponent.choose(() => 0)).toEqual({
      choice: stepUp(third),
      why: `It threw ${first} as ${third} looked likelier than ${second}, going by what other people throw after rounds like these.`,
    });
  });

  test("gives way within a few throws to a player who is not like the others", () => {
    expect(netWins(play(() => "scissors", 20).rounds)).toBeGreaterThanOrEqual(15);
  });
});

describe("its reasons", () => {
  test("they name the throw that was made, unless it was random", () => {
    for (const { choice, why } of play(looping(90), 200).decisions) {
      expect(why).toMatch(new RegExp(`^It threw ${choice}|at random\\.$`));
    }
  });

  test("they name the habit that it is using", () => {
    const random = randomFor("test", "steps");
    const mostlyStepsUp: Player = (rounds) =>
      stepUp(rounds.at(-1)?.player ?? "rock", random(4) === 0 ? random(3) : 1);
    const late = play(mostlyStepsUp, 200).decisions.slice(-100);
    const aboutHabit = late.filter(({ why }) => /stayed or switched|like your last/.test(why));
    expect(aboutHabit.length).toBeGreaterThan(70);
  });
});
