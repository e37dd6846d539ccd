import { Refusal, SCORES } from "@kermis/core";
import { type Board, NO_SCORES } from "@kermis/core/scores";
import type { ReactNode } from "react";

/** The reason would name a file on the host's machine, so guests are not told it. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function BoardCard({ board }: { board: Board | undefined }): ReactNode {
  if (!board) return <p className="notice problem">{SCORES.unreadable}</p>;
  const { title, scoredAs, rows } = board;
  return (
    <section className="card board">
      <h2>{title}</h2>
      <p className="caption">{scoredAs}</p>
      {rows.length === 0 && <p>{NO_SCORES}</p>}
      <ol>
        {rows.map(({ place, initials, score, isNew }) => (
          <li key={place} className={isNew ? "new" : undefined}>
            <span>{place}</span> <bdi>{initials}</bdi> <strong>{score}</strong>
          </li>
        ))}
      </ol>
    </section>
  );
}
