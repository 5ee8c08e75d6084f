/** What the library answers. All of it is plain data, spelled as in the programs' JSON. */

export type Player = "X" | "O";
export type Mark = Player | ".";
export type Outcome = Player | "tie";
/** Whatever is not "unknown" is proven. */
export type Winner = Outcome | "unknown";
export type Level = "random" | "easy" | "medium" | "hard" | "perfect" | "mcts";
export type Preset = "tictactoe" | "connect4" | "gomoku" | "renju";

export interface Rules {
  rows: number;
  cols: number;
  k: number;
  misere: boolean;
  exact: boolean;
  gravity: boolean;
  /** It needs `k` = 5, and no other rule. */
  renju?: boolean;
}

export interface Move {
  /** `row * cols + col`, from the top left. */
  cell: number;
  /** What a player types: "a", "b3", or under gravity the column's number. */
  name: string;
}

export interface PlayedMove extends Move {
  player: Player;
}

/** A start position and the moves since. */
export interface Game {
  /** The saved game, which every call takes. */
  text: string;
  /** The position after the moves, without them. */
  position: string;
  rules: Rules;
  toMove: Player;
  /** Null until the game is over. */
  outcome: Outcome | null;
  /** For each cell, its mark. */
  marks: Mark[];
  /** For each cell, its name. */
  names: string[];
  /** The cells that can be played. */
  legal: number[];
  /** The cells of any completed line. */
  line: number[];
  moves: PlayedMove[];
}

/** What one search may spend. Without `nodes` or `seconds` it runs to its end. */
export interface Limits {
  nodes?: number;
  seconds?: number;
  /** Bytes for tables; by default 256 MiB. */
  memory?: number;
  /** Proves Connect Four's openings afresh, without the opening book. */
  noBook?: boolean;
}

export interface Verdict {
  winner: Winner;
  /** Moves of both sides to the end under best play; null if unproven. */
  plies: number | null;
}

export interface Result extends Verdict {
  /** Null only if the game is over. */
  move: Move | null;
  /** Whether a limit cut the work short. */
  stopped: boolean;
  nodes: number;
  seconds: number;
}

/** The result after a move, which `plies` counts. */
export interface Score extends Move, Verdict {
  /** Whether no move is better; null if unproven. */
  best: boolean | null;
  /** Where the winner is unknown, a guess in which more is better for X. */
  estimate: number;
}

export interface Analysis extends Result {
  /** In rising order of cell. */
  scores: Score[];
}

/** A line of play in which every move keeps the result; best play if `plies` is known. */
export interface Why extends Result {
  /** Empty if the winner is unknown. It ends the game unless `stopped`. */
  line: (PlayedMove & { forced: boolean })[];
}

export interface Judgement extends PlayedMove {
  /** "keeps" is the same winner, but not proven best; a "blunder" gives away a win or a tie. */
  verdict: "best" | "keeps" | "blunder" | "unknown";
  before: Winner;
  after: Winner;
  /** The names of the moves that are proven better. */
  better: string[];
  /** With an unknown verdict, the name of another move to look at. */
  suggestion: string | null;
  /** With an unknown verdict, what the gomoku engine makes of the move: X's lead, and its own choice. Not proven. */
  guess?: { before: number; after: number; probableMistake: boolean; preferred: string };
}

export interface Review {
  /** Of the position after the last move. */
  winner: Winner;
  /** The number, from 1, of the loser's move after which the game stayed lost; null if none. */
  losingPly: number | null;
  stopped: boolean;
  moves: Judgement[];
}

/** What to draw besides the marks: a line or scores, but not both. */
export interface PictureOptions {
  line?: readonly Move[];
  scores?: readonly Score[];
  caption?: string;
  /** Writes the number of its move on each stone. */
  numbers?: boolean;
}

export type Reading =
  | { kind: "game"; line: number; text: string }
  | { kind: "notice" | "error"; line: number; column: number; message: string };

/** What a file may not say itself, as the programs' `--board`, `-k`, `--rules` and `--marks` do. */
export interface ReadOptions {
  /** A size such as "3x3", or a game's name. With it, a bare list of moves is a game. */
  board?: string;
  k?: number;
  rules?: string;
  marks?: string;
}

export interface MatchOptions extends Limits {
  x: Level;
  o: Level;
  games: number;
  seed?: number;
}

/** A match so far. */
export interface Tally extends Record<Outcome, number> {
  games: number;
  /** X's share of the points, with its 95% interval. */
  points: { share: number; low: number; high: number };
  /** The games of each length that occurred, shortest first. */
  lengths: ({ moves: number } & Record<Outcome, number>)[];
  lastGame: string;
}
