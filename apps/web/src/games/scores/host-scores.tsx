import { Refusal, SCORES, type Values } from "@kermis/core";
import { allBoards, type Board, removedText } from "@kermis/core/scores";
import type { Express } from "express";
import type { ReactNode } from "react";
import { Frame } from "../../book/frame.tsx";
import { readForm, seeOther, sendPage, textsOf, withQuery } from "../../http.ts";
import { Fields, type Problem, ProblemSummary, problemOf } from "../../pages/form.tsx";
import type { Fair } from "../fair.ts";
import { BoardCard } from "./board.tsx";

const HOST_PATH = "/book/scores";
const FIELDS = [{ name: "initials", label: "Initials", value: "" }];

interface HostProps {
  readonly boards: readonly Board[];
  readonly removed?: number;
  readonly values?: Values;
  readonly problem?: Problem;
}

function HostPage({ boards, removed = 0, values, problem }: HostProps): ReactNode {
  const target = { method: "post", action: HOST_PATH };
  return (
    <Frame
      title={SCORES.title}
      tab={HOST_PATH}
      actions={[["/scores", "Show on a big screen"]]}
      problem={problem}
    >
      {/* The book's other pages do without the styles of the boards. */}
      <link rel="stylesheet" href="/assets/fair.css" />
      <ProblemSummary problem={problem} fields={FIELDS} />
      {removed > 0 && (
        <p className="notice" role="status">
          {removedText(removed)}
        </p>
      )}
      <div className="grid">
        {boards.map((board) => (
          <BoardCard key={board.game} board={board} />
        ))}
        {boards.some(({ rows }) => rows.length > 0) && (
          <div className="card">
            <p>{SCORES.hostIntro}</p>
            <form {...target}>
              <Fields fields={FIELDS} values={values} problem={problem} />
              <p>
                <button type="submit">Remove their scores</button>
              </p>
            </form>
            <details>
              <summary>Clear the boards</summary>
              <form {...target}>
                <p>{SCORES.clearQuestion}</p>
                <button type="submit" name="clear" value="yes">
                  Yes, remove them all
                </button>
              </form>
            </details>
          </div>
        )}
      </div>
    </Frame>
  );
}

/** It stands under /book, so add it after the access key's guard. */
export function addHostScores(app: Express, { scores }: Fair): void {
  app.get(HOST_PATH, (request, response) => {
    const removed = Number(textsOf(request.query).removed);
    sendPage(response, <HostPage boards={allBoards(scores)} removed={removed} />);
  });

  app.post(HOST_PATH, readForm, (request, response) => {
    const { clear, initials = "" } = textsOf(request.body);
    try {
      const removed = clear === "yes" ? scores.clear() : scores.remove(initials);
      seeOther(response, withQuery(HOST_PATH, { removed: `${removed}` }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      sendPage(
        response,
        <HostPage boards={allBoards(scores)} problem={problemOf(error)} values={{ initials }} />,
        422,
      );
    }
  });
}
