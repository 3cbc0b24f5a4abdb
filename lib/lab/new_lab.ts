import { existsSync, mkdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { InputError } from "../input_error.ts";
import { fileProblem, isTaken, temporaryIn } from "./disk.ts";
import { inLab, ROOT, SCRATCH } from "./project.ts";
import { FILES, fingerprint, FOLDERS, labFiles, readStamp, STAMP } from "./upgrade/release.ts";

/**
 * A new lab's `.gitignore`, which cannot be copied, since npm leaves it out of a package. `.lab` has no
 * slash after it, so that it is ignored as a symbolic link too.
 */
const IGNORED = `${SCRATCH}\nnode_modules/\n.ipynb_checkpoints/\n*.tgz\n`;

function writeLab(folder: string): void {
  for (const path of labFiles(ROOT)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    // A copy would keep the mode of a read-only package.
    const mode = statSync(inLab(path)).mode & 0o100 ? 0o777 : 0o666;
    Deno.writeFileSync(join(folder, path), Deno.readFileSync(inLab(path)), {
      mode: mode & ~Deno.umask(),
    });
  }
  Deno.writeTextFileSync(join(folder, ".gitignore"), IGNORED);
  // A copy of a lab is still of that lab's release.
  Deno.writeTextFileSync(join(folder, STAMP), `${readStamp(ROOT) ?? fingerprint(folder)}\n`);
}

/**
 * Copies this lab into a folder, which may exist. The copy is made aside and then moved, so a
 * failure leaves nothing. Messages call the folder by `name`.
 */
export function createLab(folder: string, name: string): void {
  let existing = folder;
  while (!isTaken(existing)) existing = dirname(existing);
  if (!existsSync(existing) || !statSync(existing).isDirectory()) {
    throw new InputError(`${existing} is not a folder. Choose another name.`);
  }
  if ((realpathSync(existing) + sep).startsWith(realpathSync(ROOT) + sep)) {
    throw new InputError(
      `${name} is inside ${ROOT}, which is being copied. Choose a folder outside it.`,
    );
  }
  const taken = [...FOLDERS, ...FILES, STAMP].filter((part) => isTaken(join(folder, part)));
  if (taken.length > 0) {
    throw new InputError(
      `${name} already has ${taken.join(", ")}. Nothing was written. Choose a new or empty folder.`,
    );
  }

  const temporary = temporaryIn(existing), moved: string[] = [];
  try {
    writeLab(join(temporary, relative(existing, folder)));
    for (const { name } of [...Deno.readDirSync(temporary)]) {
      Deno.renameSync(join(temporary, name), join(existing, name));
      moved.push(name);
    }
  } catch (error) {
    for (const name of moved) rmSync(join(existing, name), { recursive: true });
    const problem = fileProblem(error)?.replaceAll(temporary, existing);
    throw problem ? new InputError(`The lab cannot be made in ${name}. ${problem}`) : error;
  } finally {
    if (existsSync(temporary)) rmSync(temporary, { recursive: true });
  }
}
