import type { HandsScene } from "@kermis/core";
import type { ReactNode } from "react";
import { Art } from "../../pages/layout.tsx";

function draw({ hands, count, rounds }: HandsScene): ReactNode {
  return (
    <div className="hands" data-count={count.join(" ") || undefined} data-rounds={rounds}>
      {hands.map(({ name, score, shape, hasWon }) => (
        <div key={name} className={hasWon ? "winner" : undefined}>
          <Art name={shape ?? "rock"} className="hand" />
          <p className="score">
            {name} <strong>{score}</strong>
          </p>
        </div>
      ))}
    </div>
  );
}

export const handsPicture = { wares: ["rock", "paper", "scissors"], draw };
