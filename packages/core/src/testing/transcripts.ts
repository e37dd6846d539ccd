/** One table for core, plain mode, Ink and the site. */
export interface Transcript {
  readonly name: string;
  readonly game: "rps" | "bottles";
  /** Between friends, each answer is from whoever one keyboard would ask next. */
  readonly mode?: "challenge" | "friend";
  readonly values: Record<string, string>;
  /** What is shown at the start. */
  readonly opening: readonly string[];
  /** Each answer, and what is shown after it, in order. */
  readonly turns: readonly (readonly [answer: string, ...shown: string[]])[];
}

const FIRST = "Will you like to play first?";
const PICK = "How many you would like to pick up?";
const THROW = "Rock, paper or scissors?";
const AGAIN = "Do you want to play again?";

// With the seed "fair1" the random opponent throws rock, rock, scissors, rock, rock.
export const TRANSCRIPTS: readonly Transcript[] = [
  {
    name: "the computer wins when the user goes first",
    game: "bottles",
    values: {},
    opening: [
      "There are 21 Water bottles...",
      "There are 2 players - Computer and you.",
      "At a time, each one can pick up any no. of bottles between 1 and 4 (inclusive)",
      "Will you like to play first?",
    ],
    turns: [
      ["Yes", PICK],
      ["3", "Computer has picked 2", "The bottles remaining are: 16", PICK],
      ["2", "Computer has picked 3", "The bottles remaining are: 11", PICK],
      ["3", "Computer has picked 2", "The bottles remaining are: 6", PICK],
      [
        "4",
        "Computer has picked 1",
        "The bottles remaining are: 1",
        "You will have to pick up the last..you are loser",
        "You pay the bill.",
        "No pick could have won",
        AGAIN,
      ],
      ["review", "From 21 you took 3: forced", "From 6 you took 4: forced", AGAIN],
    ],
  },
  {
    name: "a user who goes second and makes no mistake wins",
    game: "bottles",
    values: { bottles: "11" },
    opening: ["There are 11 Water bottles..."],
    turns: [
      ["no", "Computer has picked 1", "The bottles remaining are: 10"],
      ["hint", "Hint: pick 4, leaving 6.", PICK],
      ["4", "The bottles remaining are: 5"],
      ["4", "You win", "The computer pays the bill.", AGAIN],
    ],
  },
  {
    name: "the coach names a slip and goes back to it",
    game: "bottles",
    values: { bottles: "7", maxPick: "3", lastWins: "true" },
    opening: ["between 1 and 3", "Whoever picks up the last bottle wins."],
    turns: [
      ["rule", "Whoever must pick from 4 loses", "goes first can always win"],
      ["y", PICK],
      ["1", "Computer has picked 2"],
      ["back", "Back to 7 bottles."],
      ["2", "The bottles remaining are: 4"],
      ["1", "you are loser", "Taking 2 from 7 threw the game away: 3 would have won."],
      ["retry", "Back to 7 bottles.", PICK],
      ["3", "The bottles remaining are: 3"],
      ["3", "You have picked up the last..You win!"],
    ],
  },
  {
    name: "bad picks change nothing",
    game: "bottles",
    values: {},
    opening: ["Will you like to play first?"],
    turns: [
      ["back", "You have no pick to take back."],
      ["maybe", '"maybe" is not an answer here. Answer yes or no.'],
      ["yes", PICK],
      ...["2.5", "0", "5", "1e0", "🎉"].map(
        (bad) => [bad, `"${bad}" is not an answer here. Pick a whole number from 1 to 4.`] as const,
      ),
      ["1", "Computer has picked 4", "The bottles remaining are: 16"],
    ],
  },
  {
    name: "a tie is played again at once",
    game: "rps",
    values: { seed: "fair1" },
    opening: ["it is repeatable, and so not secret", "Do you want to play rock-paper-scissors?"],
    turns: [
      ["yes", "Seal on the computer's hidden throw", THROW],
      ["lizard", "Answer rock, paper or scissors", THROW],
      [" STONE ", "Computer chose rock", "It's a tie", THROW],
      [
        "p",
        "Computer chose rock",
        "Paper wraps rock. You win!",
        "Score: you 1, computer 0, ties 1",
        AGAIN,
      ],
      ["why", "It drew 1 out of 3", AGAIN],
      ["proof", "printf rock:", "| sha256sum", AGAIN],
      ["y", THROW],
      [
        "paper",
        "Computer chose scissors",
        "Scissors cut paper. Computer wins.",
        "Score: you 1, computer 1, ties 1",
      ],
    ],
  },
  {
    name: "a match goes to the first with more than half",
    game: "rps",
    values: { seed: "fair1", bestOf: "3" },
    opening: ["Do you want to play rock-paper-scissors?"],
    turns: [
      ["y", THROW],
      ["scissor", "Rock smashes scissors. Computer wins.", THROW],
      ["paper", "You win", THROW],
      ["s", "It's a tie", THROW],
      ["paper", "You take the match, 2 to 1!", AGAIN],
    ],
  },
  {
    name: "friends throw unseen, and play a match and a rematch",
    game: "rps",
    mode: "friend",
    values: { bestOf: "3" },
    opening: ["Each throw stays hidden until both are in.", THROW],
    turns: [
      ["rokc", "That is not a throw.", THROW],
      ["rock", "Player 1 has thrown.", THROW],
      ["stone", "Player 1 chose rock. Player 2 chose rock.", "It's a tie", THROW],
      ["p", "Player 1 has thrown."],
      ["s", "Scissors cut paper. Player 2 wins!", "Player 1 has 0, Player 2 has 1, ties 1", THROW],
      ["scissors", "Player 1 has thrown."],
      ["rock", "Player 2 wins the match, 2 to 0!", AGAIN],
      ["yes", "Each throw stays hidden", THROW],
      ["paper", "Player 1 has thrown."],
      ["rock", "Paper wraps rock. Player 1 wins!", "Player 1 has 1, Player 2 has 0, ties 0"],
    ],
  },
  {
    name: "friends pick in turn, and take turns to start",
    game: "bottles",
    mode: "friend",
    values: { bottles: "6" },
    opening: ["There are 6 Water bottles...", "Player 1 and Player 2", "Player 1 starts.", PICK],
    turns: [
      ["5", "Pick a whole number from 1 to 4."],
      ["2", "Player 1 has picked 2", "The bottles remaining are: 4", PICK],
      [
        "3",
        "Player 1 will have to pick up the last. Player 2 wins!",
        "Player 1 pays the bill.",
        AGAIN,
      ],
      ["yes", "Player 2 starts.", PICK],
      ["4", "Player 2 has picked 4"],
      ["2", "Player 1 picked up the last. Player 2 wins!", "Player 1 has 0, Player 2 has 2", AGAIN],
    ],
  },
  {
    name: "the challenge is 30 throws, and tells of luck and habits",
    game: "rps",
    mode: "challenge",
    values: { seed: "fair1" },
    opening: ["30 throws against the expert", "Seal on the computer's hidden throw", THROW],
    turns: [
      ...Array.from({ length: 29 }, (_, at) => ["r", `Throw ${at + 2} of 30`] as const),
      [
        "rock",
        "You scored -",
        "Random throws do as well more than 99 times in 100.",
        "You threw rock 30 times in 30.",
        "A game with a seed cannot go on the board.",
        AGAIN,
      ],
      ["yes", "30 throws against the expert", THROW],
    ],
  },
  {
    name: "a run goes on until a game is lost, and only then has a coach",
    game: "bottles",
    mode: "challenge",
    values: { seed: "fair1" },
    opening: ["There are 8 Water bottles...", "between 1 and 2", "the last bottle wins.", FIRST],
    turns: [
      ["rule", "There is no coach until the run ends."],
      ["yes", PICK],
      ["2", "The bottles remaining are: 5"],
      ["back", "There is no coach until the run ends."],
      ["2", "The bottles remaining are: 2"],
      ["2", "You win!", "That is 1 in a row.", "There are 15 Water", "last bottle loses.", FIRST],
      ["no", "The bottles remaining are: 13"],
      ["1", "The bottles remaining are: 9"],
      ["1", "The bottles remaining are: 5"],
      ["1", "you are loser", "Going first would have.", "you won 1 game in a row.", AGAIN],
      ["back", "A challenge has no second tries."],
      ["review", "From 13 you took 1: forced", AGAIN],
    ],
  },
];

export const DEMO_RESULTS = ["Ahmed $500.00 medium", "John $1,100.00 high", "Ali $2,900.00 high"];

/** A pattern for these texts in this order, however a front end wraps or spaces them. */
export function inOrder(texts: readonly string[]): RegExp {
  const literal = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(texts.map((text) => literal(text).replaceAll(" ", "\\s+")).join(".*"), "s");
}
