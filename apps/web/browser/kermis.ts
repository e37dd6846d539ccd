// Every page works without this. It adds keys, motion, and answers without a page load.

import { reloadOnReturn } from "./fresh.ts";
import { enhanceSearch } from "./search.ts";
import { suggestIn } from "./suggest.ts";

document.documentElement.classList.add("scripted");
if (location.pathname.startsWith("/book")) reloadOnReturn();
const filters = document.querySelector<HTMLFormElement>("#filters");
if (filters) enhanceSearch(filters);
for (const input of document.querySelectorAll<HTMLInputElement>("input[list]")) suggestIn(input);
