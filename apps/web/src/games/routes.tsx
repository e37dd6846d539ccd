import { type Game, type Mode, modesOf, PLAYING, type Values } from "@kermis/core";
import { boardOf, withBoard } from "@kermis/core/scores";
import { SITE, STALL } from "@kermis/core/words";
import type { Express, Request, Response } from "express";
import { cookieOf, newToken, readForm, seeOther, sendPage, textsOf } from "../http.ts";
import { LIMITS } from "../limits/limits.ts";
import { Shares } from "../limits/shares.ts";
import { pathOf } from "./booth.tsx";
import { cookieCheck, type Fair, isCookieCheck, setCookie, worthByMoves } from "./fair.ts";
import { GamePage, type GamePageProps, SEED } from "./page.tsx";
import { unlessRefused } from "./scores/board.tsx";
import { settingsIn, showRefused, startWith } from "./settings.ts";

/** One visitor's game. It never leaves the server: they hold only its id. */
interface Session {
  readonly state: unknown;
  /** Each turn has its own, so a double click, Back or a second tab cannot play one twice. */
  readonly turn: string;
  /** The settings as they were typed. */
  readonly values: Values;
  readonly moves: number;
}

/** The turn of a visitor with no game yet. Looking at the page costs the server no memory. */
const FIRST_TURN = "first";

/** Each turn's token begins with its site's, which tells a restart from a game that was dropped. */
function isFromEarlierSite(turn: string, { id }: Fair): boolean {
  return turn.includes(".") && !turn.startsWith(`${id}.`);
}

function addMode(app: Express, fair: Fair, mode: Mode): void {
  const path = pathOf(mode);
  const cookie = `kermis${path.replaceAll("/", "-")}`;
  const challenge = mode.name === "challenge" ? mode.game : undefined;
  const game: Game = challenge
    ? withBoard(challenge, fair.scores, { isForGuests: true })
    : mode.game;
  const fields = [...game.fields, SEED];
  const sessions = new Shares<string, Session>({
    most: LIMITS.games,
    idleMs: fair.isStall ? STALL.idleMs : LIMITS.gameIdleMs,
    worth: worthByMoves,
  });
  // A challenge opens with a seal or a pile of its own, so it has no start to show to everyone.
  const untouched: Session = {
    state: challenge ? undefined : game.start(),
    turn: FIRST_TURN,
    values: {},
    moves: 0,
  };

  function sessionOf(request: Request): Session {
    return sessions.get(cookieOf(request, cookie)) ?? untouched;
  }

  /** A look at a game keeps it, and so does an answer that is refused. */
  function renewed(request: Request): Session {
    const session = sessionOf(request);
    if (session !== untouched)
      sessions.set(cookieOf(request, cookie), session, fair.visitorOf(request));
    return session;
  }

  function show(
    response: Response,
    { state, turn, values }: Session,
    status = 200,
    more?: Partial<GamePageProps>,
  ): void {
    const view = state === undefined ? undefined : game.view(state);
    const board = challenge && unlessRefused(() => boardOf(fair.scores, challenge));
    sendPage(response, <GamePage {...{ mode, view, turn, values, board }} {...more} />, status);
  }

  function keep(request: Request, response: Response, session: Omit<Session, "turn">): void {
    // Only ids made here count, so nobody can choose one for another visitor to use.
    const sent = cookieOf(request, cookie);
    const id = sessions.get(sent) ? sent : newToken();
    sessions.set(id, { ...session, turn: `${fair.id}.${newToken()}` }, fair.visitorOf(request));
    if (id !== sent) setCookie(response, cookie, id, path);
    seeOther(response, sent ? path : cookieCheck(path));
  }

  app.get(path, (request, response) => {
    if (!isCookieCheck(request)) return show(response, renewed(request));
    if (cookieOf(request, cookie)) return seeOther(response, path);
    show(response, untouched, 200, { warning: PLAYING.needsCookies });
  });

  app.post(path, readForm, (request, response) => {
    const { turn = "", answer = "" } = textsOf(request.body);
    const session = renewed(request);
    const isFirst = session === untouched;
    if (turn !== session.turn || session.state === undefined) {
      if (!isFirst) return show(response, session, 409, { warning: SITE.staleTurn });
      const warning = isFromEarlierSite(turn, fair) ? PLAYING.restarted : SITE.gameGone;
      return show(response, session, 410, { warning });
    }
    const state = game.answer(isFirst ? game.start() : session.state, answer);
    const { problem } = game.view(state);
    if (problem) return show(response, session, 422, { warning: problem });
    keep(request, response, { state, values: session.values, moves: session.moves + 1 });
  });

  // A stall's front page is where the next guest starts, so the last one's run goes there.
  app.get("/", (_request, response, next) => {
    if (fair.isStall && challenge) response.clearCookie(cookie, { path });
    next();
  });

  // A stall's page posts this when its guest has gone. A tab that shows an older turn is ignored.
  app.post(`${path}/idle`, readForm, (request, response) => {
    const { turn } = textsOf(request.body);
    if (turn === sessionOf(request).turn) sessions.delete(cookieOf(request, cookie));
    response.sendStatus(204);
  });

  app.get(`${path}/new`, (request, response) => {
    const values = settingsIn(request.query, fields);
    const { problem } = startWith(game, values);
    if (problem) show(response, sessionOf(request), 422, { problem, values });
    else seeOther(response, path);
  });

  app.post(`${path}/new`, readForm, (request, response) => {
    const values = settingsIn(request.body, fields);
    const { state, problem } = startWith(game, values);
    if (problem) showRefused(response, `${path}/new`, values);
    else keep(request, response, { state, values, moves: 0 });
  });
}

/** The modes that one visitor plays alone. */
export function addGame(app: Express, fair: Fair, game: Game): void {
  for (const mode of modesOf(game)) if (mode.name !== "friend") addMode(app, fair, mode);
}
