import type { ComponentChildren } from "preact";
import { chosenOpponents } from "../client/address.ts";
import { shownScreen, showScreen } from "../client/navigation.ts";
import type { Session } from "../client/session.ts";
import { site } from "../client/site.ts";
import { playWords } from "../messages/play.ts";

/** An error's message, under a sentence on what failed. */
export function Failure({ reason, children }: { reason: string; children: ComponentChildren }) {
  return (
    <div class="failure" role="alert">
      <p>{children}</p>
      <pre>{reason}</pre>
    </div>
  );
}

/** If the error names one of the designer's bots, this also points to that bot's file. */
export function BotError({ reason }: { reason: string }) {
  const isOwn = Object.values(site.bots).flat().some((name) => reason.includes(name));
  return <Failure reason={reason}>{playWords.botFailed} {isOwn && playWords.checkBotFile}</Failure>;
}

/** Why the game stands still, and the ways to go on with it. */
export function BotFailure({ session }: { session: Session }) {
  function replace(): void {
    session.replaceOwnBot();
    // If the record no longer names the designer's bot, it is taken out of the address too.
    const { screen, game } = shownScreen.value!;
    if (!chosenOpponents.value || session.unpricedAgainst) return;
    const address = game.addressOf(session.recording.start);
    history.replaceState(history.state, "", address);
    showScreen(() => ({ ...screen, address }));
  }
  return (
    <div class="card">
      <BotError reason={session.watched.failure ?? ""} />
      <div class="row">
        <button type="button" onClick={() => session.retry()}>{playWords.tryAgain}</button>
        {session.ownBotToMove && (
          <button type="button" onClick={replace}>{playWords.useBuiltIn}</button>
        )}
      </div>
    </div>
  );
}
