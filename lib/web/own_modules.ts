// Brings the designer's own modules to the page. Each is a script of its own, built when it is
// asked for, so it adds nothing to the first load, follows an edit, and cannot break another.

import { pathToFileURL } from "node:url";
import { inLab, listModules, ROOT } from "../lab/project.ts";
import { bundle } from "./bundle.ts";
import { assetOf, OWN_FOLDERS, type OwnFolder } from "./client/own_modules.ts";

const filesIn = (folder: OwnFolder) => listModules(`experiments/${folder}`);

/**
 * A file with a mistake becomes a script that throws the error. A static copy is public, so the
 * lab's path is taken out of the message.
 */
async function scriptOf([path, second]: string[]): Promise<string> {
  try {
    if (second) throw new Error(`${path} and ${second} have one name. Keep one.`);
    const script = await bundle(inLab(path));
    if (!/from ?"node:/.test(script)) return script;
    throw new Error(
      `${path} imports what a browser lacks. Take only types from lib/mod.ts, and values from ` +
        "a game's folder, such as lib/dice/mod.ts.",
    );
  } catch (error) {
    const reason = (error as Error).message
      .replaceAll(`${pathToFileURL(ROOT)}/`, "").replaceAll(`${ROOT}/`, "");
    return `throw new Error(${JSON.stringify(reason)});`;
  }
}

/** For each module's name under `assets/`, a function that builds its script. */
export function ownScripts(): Map<string, () => Promise<string>> {
  return new Map(
    OWN_FOLDERS.flatMap((folder) =>
      [...Map.groupBy(filesIn(folder), ({ name }) => assetOf(folder, name))]
        .map(([asset, files]) => [asset, () => scriptOf(files.map(({ path }) => path))] as const)
    ),
  );
}
