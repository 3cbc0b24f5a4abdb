import { useState } from "preact/hooks";
import type { GameRecord } from "../../game/record.ts";
import { type StyleName, STYLES } from "../../tools/music/styles.ts";
import { saveFile } from "../client/export.ts";
import { startTask } from "../client/tasks.ts";
import { playWords } from "../messages/play.ts";
import { Select } from "./fields.tsx";

/** Downloads a game as MIDI: the file that the command `music` writes. */
export function Music({ record }: { record: GameRecord }) {
  const [style, setStyle] = useState<StyleName>("techno");
  const [{ isBusy, failure }, setState] = useState<{ isBusy?: boolean; failure?: string }>({});

  function download(): void {
    if (isBusy) return;
    setState({ isBusy: true });
    startTask("music", { record, style }, ({ result, failure }) => {
      setState({ failure });
      if (result) saveFile(`${record.game}-${style}.mid`, "audio/midi", new Uint8Array(result));
    });
  }

  return (
    <div class="row">
      <Select
        name="style"
        class="inline"
        label={playWords.music}
        options={Object.keys(STYLES) as StyleName[]}
        chosen={style}
        onChoose={setStyle}
      />
      <button type="button" aria-disabled={isBusy} onClick={download}>
        {playWords.downloadMidi}
      </button>
      {failure && <p role="alert">{failure}</p>}
    </div>
  );
}
