import type { ReactNode } from "react";
import { bottlesPicture } from "./bottles.tsx";
import { handsPicture } from "./hands.tsx";

export interface Picture<Scene = unknown> {
  /** The drawings on its stall, by their names in art.svg. */
  readonly wares: readonly string[];
  draw(scene: Scene): ReactNode;
}

/** By the name of the game. One with no picture is played in words. */
export const PICTURES: Readonly<Record<string, Picture>> = {
  rps: handsPicture,
  bottles: bottlesPicture,
};
