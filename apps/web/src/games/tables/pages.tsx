import { awayText, GAMES, TABLE, type Values } from "@kermis/core";
import type { ReactNode } from "react";
import { Fields, type Problem, ProblemSummary } from "../../pages/form.tsx";
import { Layout } from "../../pages/layout.tsx";
import { Booth, pathOf, StartButton } from "../booth.tsx";
import { GameCard, Placard } from "../card.tsx";
import type { Link } from "../fair.ts";
import { QrLink } from "../qr.tsx";
import type { FriendMode, Seat, Table } from "./table.ts";

interface OpenProps {
  readonly mode: FriendMode;
  readonly values: Values;
  readonly problem?: Problem;
}

export function OpenTablePage({ mode, values, problem }: OpenProps): ReactNode {
  const { game } = mode;
  return (
    <Booth mode={mode} problem={problem}>
      <ProblemSummary problem={problem} fields={game.fields} />
      <Placard game={game} ask={<StartButton hasFocus={!problem}>Open a table</StartButton>}>
        <p>{game.blurb}</p>
        <p>{TABLE.intro}</p>
      </Placard>
      <details className="card" open={Boolean(problem)}>
        <summary>Settings</summary>
        <form id="settings" method="post" action={pathOf(mode)}>
          <Fields fields={game.fields} values={values} problem={problem} />
          <button type="submit">Open a table with these</button>
        </form>
      </details>
    </Booth>
  );
}

function NewTable({ mode }: { mode: FriendMode }): ReactNode {
  return (
    <p className="actions choices">
      <a href={pathOf(mode)}>Open a new table</a>
    </p>
  );
}

/** Joining takes a press, so that a chat app's preview of the link does not take the seat. */
export function JoinPage({ table, warning }: { table: Table; warning?: string }): ReactNode {
  const { mode, path, isFull } = table;
  const join = (
    <form method="post" action={`${path}/join`} className="choices">
      <button type="submit">Join the game</button>
    </form>
  );
  return (
    <Booth mode={mode}>
      <Placard game={mode.game} warning={warning} ask={isFull ? <NewTable mode={mode} /> : join}>
        <p>{isFull ? TABLE.full : TABLE.seatFree}</p>
      </Placard>
    </Booth>
  );
}

export function NoTablePage(): ReactNode {
  const links = (
    <p className="actions choices">
      {GAMES.map(
        ({ name, friend }) =>
          friend && (
            <a key={name} href={`/${name}/friend`}>
              {friend.title}
            </a>
          ),
      )}
    </p>
  );
  return (
    <Layout title="No such table">
      <div className="booth">
        <h1>No such table</h1>
        <Placard ask={links}>
          <p>{TABLE.gone}</p>
        </Placard>
      </div>
    </Layout>
  );
}

interface TableProps {
  readonly table: Table;
  readonly seat: Seat;
  readonly link: Link;
  readonly warning?: string;
}

export function TablePage({ table, seat, link, warning }: TableProps): ReactNode {
  const { mode, path, version } = table;
  const live = { events: `${path}/events`, version };
  const friend = table.across(seat);
  if (!friend) {
    const waiting = (
      <form method="post" action={`${path}/close`}>
        <p className="tally">{TABLE.waiting}</p>
        <button type="submit" className="plain">
          {TABLE.close}
        </button>
      </form>
    );
    return (
      <Booth mode={mode} isSeated isWaiting>
        <Placard live={live} warning={warning} ask={waiting}>
          <p>{TABLE.invite}</p>
          <QrLink link={link} />
        </Placard>
      </Booth>
    );
  }
  const view = table.viewFor(seat);
  const isOver = view.phase === "over";
  return (
    <Booth mode={mode} isSeated={!isOver} isWaiting={!isOver && view.choices.length === 0}>
      <GameCard
        {...{ view, path }}
        game={mode.game}
        turn={seat.turn}
        live={isOver ? undefined : live}
        warning={warning ?? (friend.isAway && !isOver ? awayText(friend.player) : undefined)}
        restart={<NewTable mode={mode} />}
      />
    </Booth>
  );
}
