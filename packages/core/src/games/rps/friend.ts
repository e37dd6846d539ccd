import { otherThan } from "../dialogue.ts";
import {
  friendGame,
  friendHeadline,
  friendScore,
  labelFor,
  nameOf,
  PLAYERS,
  sidesFor,
  toneFor,
} from "../friends.ts";
import type { FriendGame, Line, Player, View } from "../types.ts";
import { type Round, readThrow, type Throw } from "./rules.ts";
import {
  matchWinner,
  NO_SCORE,
  roundsIn,
  type Score,
  scoreForNext,
  sideOf,
  winnerOf,
  withRound,
} from "./score.ts";
import { FIELDS, readSettings } from "./settings.ts";
import { COUNT, type HandsScene, handOf } from "./state.ts";
import * as words from "./words.ts";

interface Match {
  readonly bestOf: number;
  readonly score: Score;
  /** The first throw of a round, while the second is awaited. */
  readonly hidden: { readonly by: Player; readonly choice: Throw } | null;
  readonly last: Round | null;
}

function move(match: Match, player: Player, word: string): Match | string {
  const choice = readThrow(word);
  // What was typed is not repeated, since "rokc" would tell the other player enough.
  if (!choice) return `That is not a throw. ${words.THROW_ADVICE}`;
  if (!match.hidden) return { ...match, hidden: { by: player, choice } };
  const other = match.hidden.choice;
  const round =
    player === 1 ? { player: choice, computer: other } : { player: other, computer: choice };
  return { ...match, hidden: null, last: round, score: withRound(match.score, round) };
}

function winner({ last, score, bestOf }: Match): Player | null {
  return last && matchWinner(score, last, bestOf);
}

function scoreLine({ score }: Match): Line {
  return { text: `${friendScore(score.player, score.computer)}, ties ${score.ties}` };
}

function roundLines(match: Match, round: Round, viewer?: Player): Line[] {
  const chose = {
    text: PLAYERS.map((one) => `${nameOf(one)} chose ${round[sideOf(one)]}.`).join(" "),
  };
  const won = winnerOf(round);
  if (!won) return [chose, words.TIE];
  const tone = toneFor(won, viewer);
  const verdict = { text: `${words.REASONS[round[sideOf(won)]]} ${nameOf(won)} wins!`, tone };
  const lines = [chose, verdict, scoreLine(match)];
  if (match.bestOf === 1 || !winner(match)) return lines;
  const margin = sidesFor(won)
    .map((one) => match.score[sideOf(one)])
    .join(" to ");
  return [...lines, { text: `${nameOf(won)} wins the match, ${margin}!`, tone }];
}

function show(
  match: Match,
  viewer?: Player,
): Pick<View<HandsScene>, "caption" | "headline" | "lines" | "scene"> {
  const { bestOf, score, hidden } = match;
  // A player who is still looking at the last round keeps it, though the other has thrown again.
  const round = hidden && (viewer ?? hidden.by) === hidden.by ? null : match.last;
  const lines = round ? roundLines(match, round, viewer) : [];
  if (hidden) {
    const thrown =
      hidden.by === viewer ? `You chose ${hidden.choice}.` : `${nameOf(hidden.by)} has thrown.`;
    lines.push({ text: `${thrown} It stays hidden until both are in.` });
  } else if (!round) lines.push({ text: "Each throw stays hidden until both are in." });
  const [left, right] = sidesFor(viewer);
  return {
    caption: bestOf > 1 ? `Two players, best of ${bestOf}` : "Two players",
    headline: round ? friendHeadline(winnerOf(round), viewer) : undefined,
    lines,
    scene: {
      hands: [
        handOf(left, labelFor(left, viewer), score, round),
        handOf(right, nameOf(right), score, round),
      ],
      count: round ? COUNT : [],
      rounds: roundsIn(score),
    },
  };
}

export const friend: FriendGame = friendGame<Match>({
  name: "rps",
  title: "Rock-paper-scissors for two",
  blurb: "Play a friend. Neither sees a throw until both are in.",
  fields: FIELDS.filter(({ name }) => name === "bestOf"),
  readSettings,
  begin: (given) => ({
    bestOf: readSettings(given).bestOf,
    score: NO_SCORE,
    hidden: null,
    last: null,
  }),
  rematch: (match) => ({ ...match, score: scoreForNext(match.score, match.bestOf), last: null }),
  toMove: ({ hidden }) => (hidden ? [otherThan(hidden.by)] : PLAYERS),
  move,
  winner,
  hasBegun: ({ hidden, last }) => hidden !== null || last !== null,
  prompt: () => ({ ...words.THROW_PROMPT, entry: "secret" }),
  show,
  scoreLine,
});
