// What the front ends say around the games, so that they all say it alike.

import { nameOf } from "./friends.ts";
import type { Player } from "./types.ts";

export const SCORES = {
  title: "Top scores",
  blurb: "The ten best of each challenge.",
  today: "Today's best",
  noneToday: "Nobody yet. Take a challenge, and be the first!",
  scan: "Scan to play",
  hostIntro: "Take a name off both boards, or clear them for a new fair. Neither can be undone.",
  clearQuestion: "Remove every score from both boards?",
  kept: "Nothing was removed.",
  unreadable: "The board cannot be used just now. Please tell the host.",
} as const;

export const PLAYING = {
  waiting: "Waiting for the fair…",
  failed: "The fair did not answer. Check your connection, and try again.",
  lost: "The connection to the fair is lost. This page keeps trying.",
  restarted: "The site was restarted, which ended that game. Here is a new one.",
  needsCookies: "A game needs a cookie to remember it. Allow cookies for this site, and try again.",
  leaveQuestion: "Leave, and end this game?",
  onlyHere: "Only this computer can reach the site.",
} as const;

export const TABLE = {
  intro: "Open a table, and your friend joins on their own phone.",
  invite: "Have your friend scan this code, or send them the link.",
  waiting: "Waiting for your friend to join…",
  close: "Close the table",
  seatFree: "A friend has opened this table, and kept you a seat.",
  full: "Both seats at this table are taken.",
  gone: "This table has closed, the site was restarted, or the link is incomplete. Open a new one.",
  wayBack: "Your seat is kept. Go back to your table",
} as const;

export function awayText(player: Player): string {
  return `${nameOf(player)} has left the page. Their seat is kept in case they come back.`;
}
