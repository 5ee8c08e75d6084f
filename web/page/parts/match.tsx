/** A match between two levels: its settings, and a board that shows its games. */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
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
  /** As they are typed. */
  games: string;
  seed: string;
  showsMore: boolean;
}

export interface Match {
  /** The user's game; the position of it that matches start from, if any; and what the stage shows. */
  game: Game;
  start: Game | undefined;
  shown: Game;
  setStart: (start: Game | undefined) => void;
  settings: Required<Settings>;
  amend: (changes: Partial<Settings>) => void;
  request: Request<"match"> | undefined;
  search: Search<"match"> | undefined;
  run: () => void;
}

const canStartAt = (game: Game): boolean => !game.outcome && game.position !== emptyBoard(game.rules).position;

/** The match and its start last while the rules do, also behind another view. */
export function useMatch(game: Game): Match {
  const [chosen, choose] = useState<Settings>({ X: "easy", O: "medium", games: "1000", seed: "", showsMore: false });
  const [start, setStart] = useStateOf<Game>(rulesName(game.rules));
  const [request, setRequest] = useStateOf<Request<"match">>(rulesName(game.rules));
  const search = useJob("match", request ?? false);
  const lastGame = useCalmed(search?.answer?.lastGame, search?.state === "running");
  const settings = { strength: game.marks.length > MOST_CELLS_AT_FULL_STRENGTH ? "quick" : "full", ...chosen } as const;
  const first = useMemo(() => start ?? emptyBoard(game.rules), [start, game.rules]);
  const shown = useMemo(() => (lastGame ? library.game(lastGame) : first), [lastGame, first]);

  function run(): void {
    const nodes = settings.strength === "quick" ? QUICK_NODES : 0;
    const seed = settings.seed ? Number(settings.seed) : Math.floor(Math.random() * 1e6);
    const options = { x: settings.X, o: settings.O, games: Number(settings.games), seed, nodes };
    setRequest({ text: first.position, options, run: (request?.run ?? 0) + 1 });
  }

  const amend = (changes: Partial<Settings>): void => choose((before) => ({ ...before, ...changes }));
  return { game, start, shown, setStart, settings, amend, request, search, run };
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

export function MatchStage({ match: { shown, settings, request, search } }: { match: Match }): JSX.Element {
  const isRunning = search?.state === "running";
  const { x = settings.X, o = settings.O } = request?.options ?? {};

  function detail(): string {
    if (!search) return "Run a match to see how two levels compare.";
    if (isRunning) return "The match is being played…";
    const played = counted(search.answer?.games ?? 0, "game");
    return search.state === "done" ? `Finished. This is the last of ${played}.` : `Stopped after ${played}.`;
  }

  return (
    <Stage headline={`${LEVEL_NAMES[x]} against ${LEVEL_NAMES[o]}`} detail={detail()}>
      <Board game={shown} />
    </Stage>
  );
}

export function MatchPanel({ match, onShow }: { match: Match; onShow: (game: Game) => void }): JSX.Element {
  const { game, start, setStart, settings, amend, request, search } = match;
  const tally = search?.answer;
  const isRunning = search?.state === "running";

  const canMoveStart = start && canStartAt(game) && start.position !== game.position;

  return (
    <>
      <section>
        <Form onSubmit={match.run}>
          <div class="pairs">
            <Select label="X is played by" value={settings.X} options={LEVEL_NAMES} onChange={(X) => amend({ X })} />
            <Select label="O is played by" value={settings.O} options={LEVEL_NAMES} onChange={(O) => amend({ O })} />
            <Field
              label="Games"
              name="games"
              initial={settings.games}
              range={[1, MOST_GAMES]}
              onInput={(games) => amend({ games })}
            />
            <Button isPrimary onClick={isRunning ? stopAll : undefined}>
              {isRunning ? "Stop the match" : "Run the match"}
            </Button>
          </div>
          <details open={settings.showsMore} onToggle={(event) => amend({ showsMore: event.currentTarget.open })}>
            <summary>More settings</summary>
            <div class="pairs">
              <Select
                label="Thinking"
                value={settings.strength}
                options={{ quick: "Quick", full: "Full strength" }}
                onChange={(strength) => amend({ strength })}
              />
              <Field
                label="Seed"
                name="seed"
                initial={settings.seed}
                range={[0, Number.MAX_SAFE_INTEGER]}
                hint="random"
                onInput={(seed) => amend({ seed })}
              />
            </div>
            {(start || canStartAt(game)) && (
              <label class="tick">
                <input type="checkbox" checked={!!start} onChange={() => setStart(start ? undefined : game)} />
                Start from the position {start && start.position !== game.position ? "chosen before" : "of your game"}
              </label>
            )}
            {canMoveStart && (
              <button type="button" class="link" onClick={() => setStart(game)}>
                Start from your game as it is now
              </button>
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
