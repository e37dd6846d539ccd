import {
  answerYesOrNo,
  type BaseState,
  beginState,
  converse,
  GOODBYE,
  headlineFor,
  NO_PROMPT,
  otherThan,
  PLAY_AGAIN,
  type Prompt,
  say,
  YOU,
} from "./dialogue.ts";
import type { FriendGame, Game, Line, Player, View } from "./types.ts";

/** What a game tells of itself to be played by two. Turns, rematches and leaving are added here. */
export interface FriendRules<Match>
  extends Pick<Game, "name" | "title" | "blurb" | "fields" | "readSettings"> {
  begin(settings: object): Match;
  rematch(match: Match): Match;
  /** Who may move now. At one keyboard, the first of them is asked. */
  toMove(match: Match): readonly Player[];
  /** The match after that move, or why it is no move. */
  move(match: Match, player: Player, word: string): Match | string;
  winner(match: Match): Player | null;
  hasBegun(match: Match): boolean;
  prompt(match: Match): Prompt;
  /** With no viewer, it is for a screen that both see. */
  show(match: Match, viewer?: Player): Pick<View, "caption" | "headline" | "lines" | "scene">;
  scoreLine(match: Match): Line;
}

export interface FriendState<Match> extends BaseState {
  readonly match: Match;
  /** Who has asked for a rematch, and waits for the other to agree. */
  readonly eager: Player | null;
  readonly leaver: Player | null;
}

export const PLAYERS: readonly Player[] = [1, 2];

export function nameOf(player: Player): string {
  return `Player ${player}`;
}

/** Both players, in the order they are drawn: the viewer is on the left. */
export function sidesFor(viewer: Player = 1): readonly [Player, Player] {
  return [viewer, otherThan(viewer)];
}

export function labelFor(player: Player, viewer?: Player): string {
  return player === viewer ? `${nameOf(player)} (you)` : nameOf(player);
}

export function toneFor(winner: Player, viewer: Player = winner): Line["tone"] {
  return winner === viewer ? "good" : "bad";
}

export function friendHeadline(winner: Player | null, viewer?: Player): Line {
  if (winner === null) return headlineFor(null);
  if (winner === viewer) return headlineFor(YOU);
  return { text: `${nameOf(winner)} wins`, tone: toneFor(winner, viewer) };
}

export function friendScore(first: number, second: number): string {
  return `Score: ${nameOf(1)} has ${first}, ${nameOf(2)} has ${second}`;
}

export function friendGame<Match extends object>(
  rules: FriendRules<Match>,
): FriendGame<FriendState<Match>> {
  type State = FriendState<Match>;

  function isAsked({ match, eager }: State, player: Player): boolean {
    return rules.winner(match) ? eager !== player : rules.toMove(match).includes(player);
  }

  function nextUp({ match }: State): Player {
    return rules.toMove(match)[0] ?? 1;
  }

  function answerAs(state: State, player: Player, text: string): State {
    if (state.leaver) return state;
    const quit = (): State => say({ ...state, leaver: player });

    function reply(_: State, word: string): State {
      const { match, eager } = state;
      if (!isAsked(state, player))
        return { ...state, problem: `It is ${nameOf(otherThan(player))}'s turn.` };
      if (rules.winner(match)) {
        const agreed = eager ? { match: rules.rematch(match), eager: null } : { eager: player };
        return answerYesOrNo(state, word, (yes) => (yes ? say({ ...state, ...agreed }) : quit()));
      }
      const moved = rules.move(match, player, word);
      return typeof moved === "string"
        ? { ...state, problem: moved }
        : say({ ...state, match: moved });
    }
    return converse(state, text, { extras: [], quit, reply });
  }

  /** At one keyboard, one yes speaks for both. */
  function answer(state: State, text: string): State {
    const next = answerAs(state, nextUp(state), text);
    return next.eager ? answerAs(next, otherThan(next.eager), text) : next;
  }

  function promptFor(state: State, viewer?: Player): Prompt {
    if (viewer && !isAsked(state, viewer)) {
      return { question: `Waiting for ${nameOf(otherThan(viewer))}…`, hint: "", choices: [] };
    }
    if (rules.winner(state.match)) return PLAY_AGAIN;
    const prompt = rules.prompt(state.match);
    return viewer
      ? prompt
      : { ...prompt, question: `${nameOf(nextUp(state))}: ${prompt.question}` };
  }

  function viewFor(state: State, viewer?: Player): View {
    const { match, eager, leaver, said, problem } = state;
    const { caption, headline, lines, scene } = rules.show(match, viewer);
    const always = { caption, scene, problem, extras: [] };
    if (leaver) {
      const left: Line[] =
        viewer && viewer !== leaver
          ? [{ text: `${nameOf(leaver)} has left the table.`, tone: "bad" }]
          : [];
      return {
        ...always,
        ...NO_PROMPT,
        phase: "over",
        lines: [...left, rules.scoreLine(match), GOODBYE],
      };
    }
    const offer: Line[] =
      eager && eager !== viewer
        ? [{ text: `${nameOf(eager)} wants a rematch.`, tone: "good" }]
        : [];
    const isUnderWay = rules.hasBegun(match) && !rules.winner(match);
    return {
      ...always,
      ...promptFor(state, viewer),
      phase: isUnderWay ? "playing" : "between",
      isAtStake: isUnderWay,
      headline,
      lines: [...(said.length > 0 ? said : lines), ...offer],
    };
  }

  const { name, title, blurb, fields, readSettings } = rules;
  return {
    name,
    title,
    blurb,
    fields,
    readSettings,
    // Nothing is left to chance, so a seed has nothing to repeat.
    start: (settings = {}) => ({
      ...beginState(undefined, []),
      match: rules.begin(settings),
      eager: null,
      leaver: null,
    }),
    answer,
    answerAs,
    view: (state) => viewFor(state),
    viewFor,
    result({ match }) {
      const winner = rules.winner(match);
      return winner && { winner };
    },
  };
}
