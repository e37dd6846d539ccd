import type { Choice, View } from "@kermis/core";
import type { ReactNode } from "react";

export interface Moment<Scene> {
  readonly view: View<Scene>;
  /** How far the count has got. */
  readonly beat: number;
  /** The choice that is lit, and not yet confirmed. */
  readonly chosen: Choice | undefined;
  readonly width: number;
}

export interface Picture<Scene = unknown> {
  /** The room that it needs. In a smaller window the words stand alone. */
  readonly rows: number;
  readonly columns: number;
  /** The words to count in before the scene is shown. */
  count?(scene: Scene): readonly string[];
  /** It draws the view's headline too, once the count is over. */
  draw(moment: Moment<Scene>): ReactNode;
}
