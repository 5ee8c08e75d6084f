/** The page: a board on the stage, and beside it one of three panels. */
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../../bindings/wasm/module/ttt4.js";
import { gameName, lookOf } from "./games.js";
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
import type { Contents } from "./search/contents.js";
import { useJob, useStateOf } from "./search/use-job.js";
import { type Change, useSession } from "./state/address.js";
import { checkDraft, type Draft, draftOf } from "./state/draft.js";
import { type Input, type OpenOptions, openInput, usePasteAndDrop } from "./state/opening.js";
import { useOpponent } from "./state/opponent.js";
import { goTo, hasHuman, type Session, withGame } from "./state/session.js";
import { causeOf } from "./words.js";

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
  const [isPaused = false, setPaused] = useStateOf<boolean>(hasHuman(session));
  const isSettingUp = draft && view === "explore";
  const showsGame = view !== "simulate" && !isSettingUp;

  const opponent = useOpponent(session, change, !asksWhy && !isPaused);
  const isWaiting = opponent !== undefined && hasHuman(session);
  const wantsScores = showsGame && session.showsResults && !game.outcome && !isWaiting;
  const wantsReview = whole.moves.length > 0 && (whole.outcome !== null || asksReview === true);
  const scoring = useJob("score", wantsScores && { text: game.position, seconds: SECONDS.score }, asksWhy);
  const why = useJob("why", showsGame && asksWhy === true && { text: game.position, seconds: SECONDS.why });
  const review = useJob("review", wantsReview && { text: whole.text, seconds: SECONDS.review });
  const match = useMatch(game);

  // Why? would hide a position that is asked for, if that is the one that it explains.
  const visit: Change = (next, how) => {
    setAsksWhy(false);
    change(next, how);
  };
  const show = (next: Game): void => visit(withGame(session, next), "push");
  const tryAgain = (ply: number): void => {
    visit(goTo(session, ply - 1), "push");
    focusBoard();
  };
  const closeDialog = (): void => setDialog(undefined);
  const open = async (input: Input, options: OpenOptions = {}): Promise<void> => {
    const opened = await openInput(input, options, session);
    if (!opened) return;
    visit(opened.session, "push");
    setContents(opened.contents);
    setDraft(undefined);
    closeDialog();
  };
  const openBrought = (input: Input): Promise<void> =>
    open(input).catch((error) => {
      closeDialog();
      setMessage(`That cannot be opened: ${causeOf(error)}.`);
    });
  // That dialog takes them itself, with its options.
  const isDragging = usePasteAndDrop(dialog !== "open" && openBrought);

  function onScreen(): Session | string {
    if (view === "simulate")
      return { ...withGame(session, match.shown), view: match.search?.answer ? "explore" : view };
    if (!isSettingUp) return session;
    const { game: drafted, fault = "" } = checkDraft(draft);
    return drafted ? withGame(session, drafted) : fault;
  }

  const title = `${gameName(game.rules)} · ttt4`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  function stage(): JSX.Element {
    if (view === "simulate") return <MatchStage match={match} />;
    if (isSettingUp) return <SetupStage draft={draft} onChange={setDraft} onDone={show} />;
    if (why) return <WhyStage game={game} why={why} known={scoring?.answer} onClose={() => setAsksWhy(false)} />;
    const onWhy = (): void => setAsksWhy(true);
    return (
      <PlayStage
        {...{ session, change, opponent, scoring, isPaused, onWhy }}
        onPause={setPaused}
        review={review?.answer}
      />
    );
  }

  return (
    <>
      <Header rules={game.rules} onGame={() => setDialog("game")} onShare={() => setDialog("share")} />
      <main data-look={lookOf(game.rules)} class={isDragging ? "drop-target" : undefined}>
        {message && (
          <div class="message">
            <p role="alert">{message}</p>
            <Button icon="close" label="Dismiss" isQuiet onClick={() => setMessage("")} />
          </div>
        )}
        {stage()}
        <Tabs view={view} onChoose={(next) => change({ ...session, view: next }, "replace")}>
          {showsGame && review && (
            <ReviewPanel
              review={review}
              rules={game.rules}
              at={game.moves.length}
              onGoTo={(moves) => visit(goTo(session, moves), "replace")}
              onTryAgain={tryAgain}
            />
          )}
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
            <Moves {...{ session, review }} change={visit} onTryAgain={tryAgain} onReview={() => setAsksReview(true)} />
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
        <ShareDialog
          shown={onScreen()}
          analysis={why ? undefined : scoring?.answer}
          why={why?.answer}
          onClose={closeDialog}
        />
      )}
    </>
  );
}
