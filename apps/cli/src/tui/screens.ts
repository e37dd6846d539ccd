// Everything that needs Ink, so that `open.tsx` can set the environment before Ink loads.

export { run } from "./app.tsx";
export { Demo } from "./demo.tsx";
export { GameScreen } from "./games/game.tsx";
export { bookScreen, Menu } from "./menu.tsx";
