import { follow, visit } from "../client/navigation.ts";
import { chosenOpponents } from "../client/own_bots.ts";
import type { Session } from "../client/session.ts";
import { site } from "../client/site.ts";
import { playWords } from "../messages/play.ts";

/** The worker names a bot of the designer's in whatever goes wrong with it. */
export function Failure({ reason }: { reason: string }) {
  const text = playWords.value,
    isOwn = Object.values(site.bots).flat().some((name) => reason.includes(name));
  return (
    <div class="failure" role="alert">
      <p>{text.botFailed} {isOwn && text.checkBotFile}</p>
      <pre>{reason}</pre>
    </div>
  );
}

/** Why the game stands still, and the ways to go on with it. */
export function BotFailure({ session }: { session: Session }) {
  const text = playWords.value;
  function replace(): void {
    session.replaceOwnBot();
    // The address names the bot only for as long as the record does.
    const { screen, game } = visit.value!;
    if (!chosenOpponents.value || session.unpricedAgainst) return;
    const address = game.addressOf(session.recording.start);
    history.replaceState(history.state, "", address);
    follow(() => ({ ...screen, address }));
  }
  return (
    <div class="card">
      <Failure reason={session.watched.failure ?? ""} />
      <div class="row">
        <button type="button" onClick={() => session.retry()}>{text.tryAgain}</button>
        {session.ownBotToMove && <button type="button" onClick={replace}>{text.useBuiltIn}</button>}
      </div>
    </div>
  );
}
