/** A match's results and the lengths of its games. Each outcome has a pattern as well as a colour. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Outcome, Tally } from "../../../bindings/wasm/module/ttt4.js";
import { counted, percent } from "../words.js";

const OUTCOMES: [Outcome, string][] = [
  ["X", "X wins"],
  ["tie", "Ties"],
  ["O", "O wins"],
];
const MOST_BARS = 30;
const MOST_TICKS = 8;

type Bar = Tally["lengths"][number];

const gamesIn = (bar: Bar): number => bar.X + bar.O + bar.tie;

/** Bars of `width` lengths each, with no gaps. */
function barsOf(lengths: Bar[]): { bars: Bar[]; width: number } {
  const shortest = lengths[0]?.moves ?? 0;
  const span = (lengths.at(-1)?.moves ?? 0) - shortest + 1;
  const width = Math.ceil(span / MOST_BARS);
  const bars = Array.from({ length: Math.ceil(span / width) }, (_, index) => ({
    moves: shortest + index * width,
    X: 0,
    O: 0,
    tie: 0,
  }));
  for (const length of lengths) {
    const bar = bars[Math.floor((length.moves - shortest) / width)];
    if (bar) for (const [outcome] of OUTCOMES) bar[outcome] += length[outcome];
  }
  return { bars, width };
}

function Fills({ counts }: { counts: Record<Outcome, number> }): JSX.Element {
  return (
    <>
      {OUTCOMES.filter(([outcome]) => counts[outcome]).map(([outcome]) => (
        <span key={outcome} class={`swatch ${outcome}`} style={{ flexGrow: counts[outcome] }} />
      ))}
    </>
  );
}

function Lengths({ tally: { lengths, games } }: { tally: Tally }): JSX.Element {
  const chart = useRef<HTMLDivElement>(null);
  // On a phone it would come up out of sight.
  useLayoutEffect(() => {
    chart.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const { bars, width } = barsOf(lengths);
  const tallest = Math.max(...bars.map(gamesIn));
  const barsPerTick = Math.ceil(bars.length / MOST_TICKS);
  const mean = lengths.reduce((sum, length) => sum + length.moves * gamesIn(length), 0) / games;
  return (
    <section aria-labelledby="lengths-title">
      <div class="row spread">
        <h2 id="lengths-title">Moves in a game</h2>
        <p class="note">{mean.toFixed(1)} on average</p>
      </div>
      <div
        ref={chart}
        class="histogram"
        role="img"
        aria-label="The games by their length. The table below has the numbers."
      >
        <small>{counted(tallest, "game")}</small>
        {bars.map((bar, index) => (
          <div
            key={bar.moves}
            title={`${bar.moves}${width > 1 ? ` to ${bar.moves + width - 1}` : ""} moves: ${counted(gamesIn(bar), "game")}`}
          >
            <div class="bar" style={{ height: percent(gamesIn(bar) / tallest) }}>
              <Fills counts={bar} />
            </div>
            {index % barsPerTick === 0 && <small>{bar.moves}</small>}
          </div>
        ))}
      </div>
      <details>
        <summary>As a table</summary>
        <table class="numbers" aria-label="Games by length">
          <thead>
            <tr>
              <th scope="col">Moves</th>
              {OUTCOMES.map(([outcome, title]) => (
                <th key={outcome} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lengths.map((length) => (
              <tr key={length.moves}>
                <th scope="row">{length.moves}</th>
                {OUTCOMES.map(([outcome]) => (
                  <td key={outcome}>{length[outcome].toLocaleString("en")}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </section>
  );
}

export function Charts({ tally, games }: { tally: Tally; games: number }): JSX.Element {
  const { share, low, high } = tally.points;
  return (
    <>
      <section aria-labelledby="results-title">
        <div class="row spread">
          <h2 id="results-title">Results</h2>
          <p class="note">
            {tally.games.toLocaleString("en")} of {counted(games, "game")}
          </p>
        </div>
        <div class="shares" aria-hidden="true">
          <Fills counts={tally} />
        </div>
        <dl class="totals">
          {OUTCOMES.map(([outcome, title]) => (
            <div key={outcome}>
              <dt>
                <span class={`swatch ${outcome}`} /> {title}
              </dt>
              <dd>
                <b>{percent(tally[outcome] / tally.games)}</b> <small>{tally[outcome].toLocaleString("en")}</small>
              </dd>
            </div>
          ))}
        </dl>
        <p class="note">
          X takes {percent(share)} of the points (95% interval: {percent(low)} to {percent(high)}).
        </p>
      </section>
      <Lengths tally={tally} />
    </>
  );
}
