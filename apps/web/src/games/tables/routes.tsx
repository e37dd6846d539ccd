import { GAMES, modesOf, PLAYING } from "@kermis/core";
import { SITE } from "@kermis/core/words";
import type { Express, Request, RequestHandler, Response } from "express";
import { cookieOf, newToken, readForm, seeOther, sendPage, textsOf } from "../../http.ts";
import { LIMITS } from "../../limits/limits.ts";
import { Shares } from "../../limits/shares.ts";
import { setVisit } from "../../visit.ts";
import { pathOf } from "../booth.tsx";
import { cookieCheck, type Fair, isCookieCheck, setCookie, worthByMoves } from "../fair.ts";
import { settingsIn, showRefused, startWith } from "../settings.ts";
import { JoinPage, NoTablePage, OpenTablePage, TablePage } from "./pages.tsx";
import { type FriendMode, type Seat, Table } from "./table.ts";

const COOKIE = "kermis-seat";
/** Goes to every page, so it names only the table. */
const TABLE_COOKIE = "kermis-table";

type Tables = Shares<string, Table>;

function tokenOf(request: Request): string {
  const token = cookieOf(request, COOKIE);
  return /^[\da-f-]{36}$/.test(token) ? token : "";
}

function addOpening(app: Express, fair: Fair, tables: Tables, mode: FriendMode): void {
  const path = pathOf(mode);
  const { game } = mode;

  app.get(path, (request, response) => {
    const values = settingsIn(request.query, game.fields);
    const { problem } = startWith(game, values);
    sendPage(response, <OpenTablePage {...{ mode, values, problem }} />, problem ? 422 : 200);
  });

  app.post(path, readForm, (request, response) => {
    const values = settingsIn(request.body, game.fields);
    const { state, problem } = startWith(game, values);
    if (problem) return showRefused(response, path, values);
    const table = new Table(mode, state);
    const token = newToken();
    table.sit(token);
    tables.set(table.id, table, fair.visitorOf(request));
    setCookie(response, COOKIE, token, table.path);
    seeOther(response, cookieCheck(table.path));
  });
}

interface Visit {
  readonly request: Request;
  readonly response: Response;
  readonly table: Table;
  readonly seat: Seat | undefined;
}

export function addTables(app: Express, fair: Fair): void {
  const tables = new Shares<string, Table>({
    most: LIMITS.tables,
    idleMs: LIMITS.gameIdleMs,
    worth: worthByMoves,
    onDrop: (table) => table.close(),
  });
  app.use((request, response, next) => {
    const table = tables.get(cookieOf(request, TABLE_COOKIE));
    const isElsewhere = table && !table.isOver && !request.path.startsWith(table.path);
    if (isElsewhere) setVisit(response, { tablePath: table.path });
    next();
  });
  for (const mode of GAMES.flatMap(modesOf)) {
    if (mode.name === "friend") addOpening(app, fair, tables, mode);
  }

  function atTable(handle: (visit: Visit) => void): RequestHandler {
    return (request, response) => {
      const table = tables.get(String(request.params.id));
      if (!table) return sendPage(response, <NoTablePage />, 404);
      const seat = table.seatOf(tokenOf(request));
      if (seat) table.markPresent(seat);
      handle({ request, response, table, seat });
    };
  }

  function show({ request, response, table, seat }: Visit, status: number, warning?: string): void {
    const link = fair.linkTo(table.path, request);
    // The cookie comes before the seat, so that a browser that drops it cannot use the seat up.
    if (!tokenOf(request) && !table.isFull) setCookie(response, COOKIE, newToken(), table.path);
    if (seat) {
      setCookie(response, TABLE_COOKIE, table.id, "/");
      sendPage(response, <TablePage {...{ table, seat, link, warning }} />, status);
    } else sendPage(response, <JoinPage {...{ table, warning }} />, table.isFull ? 403 : status);
  }

  function goOn({ request, response, table }: Visit): void {
    tables.set(table.id, table, fair.visitorOf(request));
    seeOther(response, table.path);
  }

  function look(visit: Visit): void {
    if (!isCookieCheck(visit.request)) show(visit, 200);
    else if (visit.seat) seeOther(visit.response, visit.table.path);
    else show(visit, 200, PLAYING.needsCookies);
  }

  function join(visit: Visit): void {
    const { request, response, table, seat } = visit;
    const token = tokenOf(request);
    if (seat || table.isFull) seeOther(response, table.path);
    else if (!token) seeOther(response, cookieCheck(table.path));
    else {
      table.sit(token);
      goOn(visit);
    }
  }

  /** Once a friend has joined, it is Leave that ends a table, since that tells them. */
  function close({ response, table, seat }: Visit): void {
    const mayClose = seat && !table.isFull;
    if (mayClose) tables.drop(table.id);
    seeOther(response, mayClose ? pathOf(table.mode) : table.path);
  }

  function answer(visit: Visit): void {
    const { request, table, seat } = visit;
    const { turn, answer = "" } = textsOf(request.body);
    if (!seat || !table.isFull) show(visit, 403);
    else if (turn !== seat.turn) show(visit, 409, SITE.staleTurn);
    else {
      const problem = table.answer(seat, answer);
      if (problem) show(visit, 422, problem);
      else goOn(visit);
    }
  }

  function listen(visit: Visit): void {
    const { request, response, table, seat } = visit;
    if (seat) {
      fair.streams.open(
        { response, visitor: fair.visitorOf(request), isPlaying: true },
        seat.streams,
        table.version,
      );
      table.watch(seat, response);
    } else show(visit, 403);
  }

  app.get("/table/:id", atTable(look));
  app.post("/table/:id", readForm, atTable(answer));
  app.post("/table/:id/join", atTable(join));
  app.post("/table/:id/close", atTable(close));
  app.get("/table/:id/events", atTable(listen));
}
