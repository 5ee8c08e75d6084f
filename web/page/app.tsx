/** The page: a board on the stage, and beside it one of three panels. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../bindings/wasm/module/ttt4.js";
import { Button } from "./parts/controls.js";
import { FileGames } from "./parts/file-games.js";
import { GameDialog } from "./parts/game-dialog.js";
import { Header } from "./parts/header.js";
import { MatchPanel, MatchStage, useMatch } from "./parts/match.js";
import { Moves } from "./parts/moves.js";
import { OpenDialog } from "./parts/open-dialog.js";
import { PlayStage } from "./parts/play-stage.js";
import { Players } from "./parts/players.js";
import { ReviewPanel } from "./parts/review.js";
import { SetupStage } from "./parts/setup-stage.js";
import { ShareDialog } from "./parts/share-dialog.js";
import { focusBoard } from "./parts/stage.js";
import { Tabs } from "./parts/tabs.js";
import { Tree } from "./parts/tree.js";
import { WhyStage } from "./parts/why-stage.js";
import type { Contents } from "./search/jobs.js";
import { useJob, useStateOf } from "./search/use-job.js";
import { useSession } from "./state/address.js";
import { type Draft, draftOf } from "./state/draft.js";
import { type Input, type OpenOptions, openInput, usePasteAndDrop } from "./state/opening.js";
import { useOpponent } from "./state/opponent.js";
import { goTo, hasHuman, withGame } from "./state/session.js";
import { causeOf, rulesName } from "./words.js";

/** How long each search may take, until the user asks for more. */
const SECONDS = { score: 10, why: 8, review: 8 };

export function App(): JSX.Element {
  const [message, setMessage] = useState("");
  const [session, change] = useSession(setMessage);
  const { whole, game, view } = session;
  const [dialog, setDialog] = useState<"game" | "open" | "share">();
  const [contents, setContents] = useState<Contents>();
  const [draft, setDraft] = useStateOf<Draft>(game.text);
  const [asksWhy, setAsksWhy] = useStateOf<boolean>(`${view} ${game.text}`);
  const [asksReview, setAsksReview] = useStateOf<boolean>(whole.text);
  const isSettingUp = draft && view === "explore";
  const showsGame = view !== "simulate" && !isSettingUp;

  const opponent = useOpponent(session, change, !asksWhy);
  const isWaiting = opponent !== undefined && hasHuman(session);
  const wantsScores = showsGame && session.showsResults && !game.outcome && !isWaiting && !asksWhy;
  const wantsReview = whole.moves.length > 0 && (whole.outcome !== null || asksReview === true);
  const scoring = useJob("score", wantsScores && { text: game.position, seconds: SECONDS.score });
  const why = useJob("why", showsGame && asksWhy === true && { text: game.position, seconds: SECONDS.why });
  const review = useJob("review", wantsReview && { text: whole.text, seconds: SECONDS.review });
  const match = useMatch(game);

  const show = (next: Game): void => change(withGame(session, next), "push");
  const tryAgain = (ply: number): void => {
    change(goTo(session, ply - 1), "push");
    focusBoard();
  };
  const closeDialog = (): void => setDialog(undefined);
  const open = async (input: Input, options: OpenOptions = {}): Promise<void> => {
    const opened = await openInput(input, options, session);
    if (!opened) return;
    change(opened.session, "push");
    setContents(opened.contents);
    setDraft(undefined);
    closeDialog();
  };
  const isDragging = usePasteAndDrop((input) =>
    open(input).catch((error) => {
      closeDialog();
      setMessage(`That cannot be opened: ${causeOf(error)}.`);
    }),
  );

  const title = `${rulesName(game.rules)} · ttt4`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  function stage(): JSX.Element {
    if (view === "simulate") return <MatchStage match={match} />;
    if (isSettingUp) return <SetupStage draft={draft} onChange={setDraft} onDone={show} />;
    if (why) return <WhyStage game={game} why={why} onClose={() => setAsksWhy(false)} />;
    const onWhy = (): void => setAsksWhy(true);
    return <PlayStage {...{ session, change, opponent, scoring, onWhy }} review={review?.answer} />;
  }

  return (
    <>
      <Header rules={game.rules} onGame={() => setDialog("game")} onShare={() => setDialog("share")} />
      <main class={isDragging ? "drop-target" : undefined}>
        {message && (
          <div class="message">
            <p role="alert">{message}</p>
            <Button icon="close" label="Dismiss" isQuiet onClick={() => setMessage("")} />
          </div>
        )}
        {stage()}
        <Tabs view={view} onChoose={(next) => change({ ...session, view: next }, "replace")}>
          {showsGame && review && <ReviewPanel review={review} rules={game.rules} onTryAgain={tryAgain} />}
          {view === "play" && <Players session={session} change={change} />}
          {view === "explore" && (
            <>
              <section>
                <div class="row fill">
                  <Button icon="edit" isOff={!!isSettingUp} onClick={() => setDraft(draftOf(game))}>
                    Set up
                  </Button>
                  <Button icon="open" onClick={() => setDialog("open")}>
                    Paste or open
                  </Button>
                </div>
                <p class="note">Here you move for both sides.</p>
              </section>
              {contents && <FileGames {...{ contents, whole }} onShow={show} onClose={() => setContents(undefined)} />}
              {showsGame && <Tree key={game.text} game={game} onShow={show} />}
            </>
          )}
          {showsGame && (
            <Moves {...{ session, change, review }} onTryAgain={tryAgain} onReview={() => setAsksReview(true)} />
          )}
          {view === "simulate" && (
            <MatchPanel
              match={match}
              onShow={(last) => change({ ...withGame(session, last), view: "explore" }, "push")}
            />
          )}
        </Tabs>
      </main>
      {dialog === "game" && <GameDialog rules={game.rules} onStart={show} onClose={closeDialog} />}
      {dialog === "open" && <OpenDialog onOpen={open} onClose={closeDialog} />}
      {dialog === "share" && (
        <ShareDialog session={session} analysis={scoring?.answer} why={why?.answer} onClose={closeDialog} />
      )}
    </>
  );
}
