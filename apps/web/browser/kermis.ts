// Every page works without this. It adds keys, motion, and answers without a page load.

import { reloadOnReturn } from "./fresh.ts";
import { enhanceGame } from "./game.ts";
import { enhanceSearch } from "./search.ts";
import { suggestIn } from "./suggest.ts";

document.documentElement.classList.add("scripted");
if (document.querySelector("#game")) enhanceGame();
if (location.pathname.startsWith("/book")) reloadOnReturn();
const filters = document.querySelector<HTMLFormElement>("#filters");
if (filters) enhanceSearch(filters);
for (const input of document.querySelectorAll<HTMLInputElement>("input[list]")) suggestIn(input);
