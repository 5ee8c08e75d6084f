/** The moves of the game; each leads to its position. */
import type { JSX } from "preact";
import type { Search } from "../search/use-job.js";
import type { Change } from "../state/address.js";
import { goTo, type Session } from "../state/session.js";
import { classes, Spoken } from "./controls.js";
import { MarkIcon } from "./marks.js";
import { mistakeAt } from "./review.js";

interface MovesProps {
  session: Session;
  change: Change;
  review: Search<"review"> | undefined;
  onReview: () => void;
  onTryAgain: (ply: number) => void;
}

export function Moves({ session, change, review, onReview, onTryAgain }: MovesProps): JSX.Element {
  const { whole, game } = session;
  const plies = whole.moves.map((move, index) => ({
    move,
    ply: index + 1,
    mistake: mistakeAt(review?.answer, index + 1),
  }));
  return (
    <section aria-labelledby="moves-title">
      <div class="row spread">
        <h2 id="moves-title">Moves</h2>
        {!review && plies.length > 0 && (
          <button type="button" class="link" onClick={onReview}>
            Review so far
          </button>
        )}
      </div>
      {plies.length ? (
        <ol class="moves">
          {plies.map(({ move, ply, mistake }) => (
            <li key={ply}>
              <button
                type="button"
                class={classes(
                  ply > game.moves.length && "undone",
                  mistake && (mistake.kind === "probable" ? "probable" : "mistake"),
                )}
                aria-current={ply === game.moves.length ? "step" : undefined}
                onClick={() => (mistake ? onTryAgain(ply) : change(goTo(session, ply), "replace"))}
              >
                <Spoken
                  words={`Move ${ply}: ${move.player} ${move.name}${mistake ? `, ${mistake.label}: try again` : ""}`}
                >
                  <small>{ply}</small>
                  <MarkIcon player={move.player} />
                  <span>{move.name}</span>
                  {mistake && <b>{mistake.text}</b>}
                </Spoken>
              </button>
            </li>
          ))}
        </ol>
      ) : (
        <p class="note">None yet. Pick a cell to play, or turn on Results to see where each one leads.</p>
      )}
    </section>
  );
}
