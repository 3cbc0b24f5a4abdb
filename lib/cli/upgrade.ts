import { existsSync, realpathSync, rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "../input_error.ts";
import { createLab } from "../lab/new_lab.ts";
import { ROOT } from "../lab/project.ts";
import { isLab } from "../lab/upgrade/base.ts";
import { readStamp } from "../lab/upgrade/release.ts";
import { type Upgrade, upgradeLab } from "../lab/upgrade/upgrade.ts";
import { userFolder } from "./files.ts";
import type { LabCommand } from "./options.ts";
import { holdSignals, plainLine, TYPED_COMMAND } from "./terminal.ts";

/** The lab at or above a folder. */
function labAround(folder: string): string {
  if (isLab(folder)) return realpathSync(folder);
  if (dirname(folder) !== folder) return labAround(dirname(folder));
  throw new InputError("There is no lab here. Go into the one to upgrade, or name its folder.");
}

function isClone(lab: string): boolean {
  const manifest = join(lab, "package.json");
  return existsSync(manifest) && /"name":\s*"audamir-lab"/.test(Deno.readTextFileSync(manifest));
}

function print({ conflicts, kept }: Upgrade, lab: string): void {
  console.log(`Merged the new release into ${lab}. Nothing is committed yet.`);
  for (const path of kept) console.log(`Kept ${path}: the release drops it, but you use it.`);
  if (conflicts.length > 0) {
    console.log("\nThese conflicts need you. Where a file has both versions between git's marks");
    console.log(
      "(<<<<<<<, ======= and >>>>>>>), yours is the first. Keep the lines that you want.",
    );
    for (const { path, reason } of conflicts) console.log(plainLine(`  ${path}: ${reason}.`));
  }
  console.log(`
Next, in the lab, read CHANGELOG.md for what a merge cannot do. Then:
  ${TYPED_COMMAND} hunt --save
  ${TYPED_COMMAND} run
  git add -A && git commit -m "Upgrade the lab"
To undo the upgrade, and all that you change before that commit: git reset --hard`);
}

function upgrade(folder = ".", { from }: { from?: string }): void {
  const named = resolve(userFolder(), folder);
  if (!existsSync(named)) throw new InputError(`There is no folder ${folder}.`);
  const lab = labAround(named);
  if (isClone(lab)) throw new InputError(`${lab} is a clone. Upgrade it with: git pull`);
  if (readStamp(ROOT) || lab === realpathSync(ROOT)) {
    throw new InputError(
      "A lab holds no newer release. Install the newer package, and use: audamir-lab upgrade",
    );
  }

  holdSignals();
  const release = Deno.makeTempDirSync({ prefix: "audamir-release-" });
  try {
    createLab(release, release);
    const outcome = upgradeLab(lab, release, from && resolve(userFolder(), from));
    if (!outcome) return console.log("The lab already has this package's release.");
    print(outcome, lab);
    if (outcome.conflicts.length > 0) Deno.exitCode = 1;
  } finally {
    rmSync(release, { recursive: true });
  }
}

export function addUpgradeCommand(program: LabCommand): void {
  program.command("upgrade")
    .description("merge this package's release into a lab that init made, and keep your edits")
    .argument("[folder]", "the lab, by default the one that you are in")
    .option("--from <FOLDER>", "an unedited lab of your old release, if no commit of yours has one")
    .example("upgrade")
    .action(upgrade);
}
