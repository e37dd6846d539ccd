export const SITE = {
  notFound: "There is no such page. Check the address, or start again from the fair.",
  wrongHost:
    "This site does not answer to that name. Use the address that it printed at start. Behind a proxy, start it with --public-url.",
  crossSite:
    "That form came from another site, so nothing was changed. Use this site's own pages. Behind a proxy, start it with --public-url.",
  badRequest: "That request could not be read, so nothing was changed. Go back and try again.",
  tooLarge: "That is more than this page takes, so nothing was changed. Go back and shorten it.",
  staleTurn: "That turn was already played, so nothing changed. This is the game as it stands.",
  gameGone: "That game was left for too long, or cookies are off. Here is a new one.",
  gameKeys: "Choose with the arrow keys and Enter, or press a button's own key.",
  seedHint: "The same seed gives the same game. Leave it empty for a secret one.",
  keyIntro: "The donor book is private. Its access key was printed where the site was started.",
  linkIntro:
    "The donor book is private. To open it, go to the terminal in which you started Kermis, and follow the link that it printed there. The link is new at each start.",
  notSaved: "Nothing was saved. Follow the link in another tab, and then reload this one.",
  wrongKey: "That is not the access key. Copy it from where the site was started.",
  tooManyKeys: "There have been too many wrong keys. Wait a minute, and try again.",
  noFile: "Choose a file to import.",
  uploadGone:
    "That upload is no longer here. If you had confirmed it, the history shows whether it was saved. Otherwise choose the file again.",
  uploadsBusy: "Several files are being read already. Try again in a moment.",
  working: "This page refreshes by itself until it is done.",
} as const;
