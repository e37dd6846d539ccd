import { type Game, Refusal, type Values } from "@kermis/core";
import { SITE } from "@kermis/core/internal/words";
import type { Express, Request, Response } from "express";
import { cookieOf, newToken, readForm, seeOther, sendPage, textsOf } from "../http.ts";
import { LIMITS } from "../limits.ts";
import { problemOf } from "../pages/form.tsx";
import { recent } from "../recent.ts";
import { GamePage, type GamePageProps } from "./page.tsx";

/** One visitor's game. It never leaves the server: they hold only its id. */
interface Session {
  readonly state: unknown;
  /** Each turn has its own, so a double click, Back or a second tab cannot play one twice. */
  readonly turn: string;
  /** The settings as they were typed. */
  readonly values: Values;
}

/** The turn of a visitor with no game yet. Looking at the page costs the server no memory. */
const FIRST_TURN = "first";

export function addGame(app: Express, game: Game): void {
  const path = `/${game.name}`;
  const cookie = `kermis-${game.name}`;
  const sessions = recent<Session>(LIMITS.games, LIMITS.gameIdleMs);
  const untouched = game.start();

  function sessionOf(request: Request): Session {
    return (
      sessions.get(cookieOf(request, cookie)) ?? { state: untouched, turn: FIRST_TURN, values: {} }
    );
  }

  function show(
    response: Response,
    session: Session,
    status = 200,
    more?: Partial<GamePageProps>,
  ): void {
    const view = game.view(session.state);
    const { turn, values } = session;
    sendPage(response, <GamePage {...{ game, view, turn, values }} {...more} />, status);
  }

  function keep(request: Request, response: Response, state: unknown, values: Values): void {
    // Only ids made here count, so nobody can choose one for another visitor to use.
    const sent = cookieOf(request, cookie);
    const id = sessions.get(sent) ? sent : newToken();
    sessions.set(id, { state, values, turn: newToken() });
    if (id !== sent) response.cookie(cookie, id, { httpOnly: true, sameSite: "lax", path });
    seeOther(response, path);
  }

  app.get(path, (request, response) => show(response, sessionOf(request)));

  app.post(path, readForm, (request, response) => {
    const { turn, answer = "" } = textsOf(request.body);
    const session = sessionOf(request);
    const isFirst = session.turn === FIRST_TURN;
    if (turn !== session.turn) {
      return show(response, session, isFirst ? 410 : 409, {
        warning: isFirst ? SITE.gameGone : SITE.staleTurn,
      });
    }
    const state = game.answer(isFirst ? game.start() : session.state, answer);
    const { problem } = game.view(state);
    if (problem) return show(response, session, 422, { warning: problem });
    keep(request, response, state, session.values);
  });

  // Refused settings leave this in the address bar.
  app.get(`${path}/new`, (_request, response) => seeOther(response, path));

  app.post(`${path}/new`, readForm, (request, response) => {
    const typed = textsOf(request.body);
    const names = [...game.fields.map(({ name }) => name), "seed"];
    // A slice would keep the whole request in memory, and a copy does not.
    const values = structuredClone(
      Object.fromEntries(names.map((name) => [name, typed[name]?.trim()])),
    );
    try {
      keep(
        request,
        response,
        game.start(game.readSettings(values), values.seed || undefined),
        values,
      );
    } catch (problem) {
      if (!(problem instanceof Refusal)) throw problem;
      show(response, sessionOf(request), 422, { problem: problemOf(problem), values });
    }
  });
}
