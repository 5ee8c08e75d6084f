/** A match between two levels: its settings, and a board that shows its games. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Level, Player } from "../../../bindings/wasm/module/ttt4.js";
import { library } from "../library.js";
import type { Request } from "../search/jobs.js";
import { stopAll } from "../search/pool.js";
import { type Search, useJob, useStateOf } from "../search/use-job.js";
import { emptyBoard } from "../state/session.js";
import { counted, LEVEL_NAMES, rulesName } from "../words.js";
import { Board } from "./board.js";
import { Charts } from "./charts.js";
import { Button, Fault, Field, Form, Select } from "./controls.js";
import { Stage } from "./stage.js";

const MOST_GAMES = 1_000_000_000;
const QUICK_NODES = 10_000;
/** On a larger board, a game at full strength can take a minute. */
const MOST_CELLS_AT_FULL_STRENGTH = 16;
/** The board changes no faster than this, so that it does not flash. */
const MILLISECONDS_PER_BOARD = 500;

interface Settings extends Record<Player, Level> {
  strength?: "quick" | "full";
  startsHere: boolean;
}

export interface Match {
  /** The game on the board, and the position that a match would start from. */
  game: Game;
  start: Game;
  settings: Required<Settings>;
  amend: (changes: Partial<Settings>) => void;
  request: Request<"match"> | undefined;
  search: Search<"match"> | undefined;
  run: (games: number, seed: number) => void;
}

const canStartAt = (game: Game): boolean => !game.outcome && game.position !== emptyBoard(game.rules).position;

/** The match lasts while the rules do, also behind another view. */
export function useMatch(game: Game): Match {
  const [chosen, choose] = useState<Settings>({ X: "easy", O: "medium", startsHere: false });
  const [request, setRequest] = useStateOf<Request<"match">>(rulesName(game.rules));
  const search = useJob("match", request ?? false);
  const settings = { strength: game.marks.length > MOST_CELLS_AT_FULL_STRENGTH ? "quick" : "full", ...chosen } as const;
  const start = settings.startsHere && canStartAt(game) ? game : emptyBoard(game.rules);

  function run(games: number, seed: number): void {
    const nodes = settings.strength === "quick" ? QUICK_NODES : 0;
    const options = { x: settings.X, o: settings.O, games, seed, nodes };
    setRequest({ text: start.position, options, run: (request?.run ?? 0) + 1 });
  }

  return { game, start, settings, amend: (changes) => choose({ ...chosen, ...changes }), request, search, run };
}

/** The latest value, but while `isChanging` no oftener than the board may change. */
function useCalmed<Value>(value: Value, isChanging: boolean): Value {
  const latest = useRef(value);
  const [calm, setCalm] = useState(value);
  latest.current = value;
  useLayoutEffect(() => {
    setCalm(latest.current);
    const timer = isChanging ? setInterval(() => setCalm(latest.current), MILLISECONDS_PER_BOARD) : undefined;
    return () => clearInterval(timer);
  }, [isChanging]);
  return isChanging ? calm : value;
}

export function MatchStage({ match: { start, settings, request, search } }: { match: Match }): JSX.Element {
  const isRunning = search?.state === "running";
  const lastGame = useCalmed(search?.answer?.lastGame, isRunning);
  const { x = settings.X, o = settings.O } = request?.options ?? {};

  function detail(): string {
    if (!search) return "Run a match to see how two levels compare.";
    if (isRunning) return "The match is being played…";
    const played = counted(search.answer?.games ?? 0, "game");
    return search.state === "done" ? `Finished. This is the last of ${played}.` : `Stopped after ${played}.`;
  }

  return (
    <Stage headline={`${LEVEL_NAMES[x]} against ${LEVEL_NAMES[o]}`} detail={detail()}>
      <Board game={lastGame ? library.game(lastGame) : start} />
    </Stage>
  );
}

export function MatchPanel({ match, onShow }: { match: Match; onShow: (game: Game) => void }): JSX.Element {
  const { game, settings, amend, request, search } = match;
  const tally = search?.answer;
  const isRunning = search?.state === "running";

  function submit(read: (name: string) => string): void {
    if (isRunning) stopAll();
    else match.run(Number(read("games")), read("seed") ? Number(read("seed")) : Math.floor(Math.random() * 1e6));
  }

  return (
    <>
      <section>
        <Form onSubmit={submit}>
          <div class="pairs">
            <Select label="X is played by" value={settings.X} options={LEVEL_NAMES} onChange={(X) => amend({ X })} />
            <Select label="O is played by" value={settings.O} options={LEVEL_NAMES} onChange={(O) => amend({ O })} />
            <Field label="Games" name="games" initial={request?.options.games ?? 1000} range={[1, MOST_GAMES]} />
            <Button isPrimary>{isRunning ? "Stop the match" : "Run the match"}</Button>
          </div>
          <details>
            <summary>More settings</summary>
            <div class="pairs">
              <Select
                label="Thinking"
                value={settings.strength}
                options={{ quick: "Quick", full: "Full strength" }}
                onChange={(strength) => amend({ strength })}
              />
              <Field label="Seed" name="seed" range={[0, Number.MAX_SAFE_INTEGER]} hint="random" />
            </div>
            {canStartAt(game) && (
              <label class="tick">
                <input
                  type="checkbox"
                  checked={settings.startsHere}
                  onChange={() => amend({ startsHere: !settings.startsHere })}
                />
                Start from the position of your game
              </label>
            )}
          </details>
          <Fault>{search?.error && `The match failed: ${search.error}.`}</Fault>
        </Form>
      </section>
      {tally && request && (
        <>
          <Charts tally={tally} games={request.options.games} />
          <section class="row spread">
            <p class="note">
              Seed {request.options.seed}, {request.options.nodes ? "quick thinking" : "full strength"}
            </p>
            <button type="button" class="link" onClick={() => onShow(library.game(tally.lastGame))}>
              Explore the last game
            </button>
          </section>
        </>
      )}
    </>
  );
}
