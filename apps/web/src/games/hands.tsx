import type { RpsScene } from "@kermis/core";
import { KERMIS } from "@kermis/core/internal/words";
import type { ReactNode } from "react";
import { Art } from "../pages/layout.tsx";

function draw({ round, count, score }: RpsScene): ReactNode {
  const sides = [
    { side: "player", name: KERMIS.you, hasWon: round?.outcome === "win" },
    { side: "computer", name: KERMIS.computer, hasWon: round?.outcome === "loss" },
  ] as const;
  return (
    <div className="hands" data-count={count.join(" ") || undefined}>
      {sides.map(({ side, name, hasWon }) => (
        <div key={side} className={hasWon ? `${side} winner` : side}>
          <Art name={round?.[side] ?? "rock"} className="hand" />
          <p>
            {name} <strong>{score[side]}</strong>
          </p>
        </div>
      ))}
    </div>
  );
}

export const handsPicture = { wares: ["rock", "paper", "scissors"], draw };
