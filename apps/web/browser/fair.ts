// The games work without this. It adds keys, motion, and moves without a page load.

import { enhanceGame } from "./games/game.ts";

if (document.querySelector("#game")) enhanceGame();
