import assert from "node:assert/strict";
import { join } from "node:path";
import { readInput } from "../../lab/project.ts";
import { TestLab } from "../../lab/testing/test_lab.ts";
import { fromFolder } from "./server.ts";
import { sharedAssets } from "./shared_assets.ts";
import { openSite } from "./site.ts";

let copies = 0;

/** A copy of the lab that has what the page needs, and only the boards and missions that a test adds. */
export class DesignersLab extends TestLab {
  readonly site = join(this.root, "site");

  constructor() {
    super();
    for (const path of ["results/length-ridge/model.json", "results/campaign/prices.json"]) {
      this.write(path, readInput(path));
    }
    this.edit("experiments/decisions.jsonc", '"rollouts": 200', '"rollouts": 4');
  }

  /** Writes a static copy into `site`. The page's own scripts are not bundled anew. */
  async export(): Promise<void> {
    const script = `import { staticFiles } from "./lib/web/host.ts";
      console.log(JSON.stringify([...await staticFiles(() => new Map())]));`;
    const [{ success, stdout, stderr }, assets] = await Promise.all([
      new Deno.Command(Deno.execPath(), { args: ["eval", script], cwd: this.root }).output(),
      sharedAssets(),
    ]);
    assert(success, new TextDecoder().decode(stderr));
    for (const [path, text] of JSON.parse(new TextDecoder().decode(stdout))) {
      this.write(`site/${path}`, text);
    }
    for (const [name, text] of assets) this.write(`site/assets/${name}`, text);
  }

  /** Serves the folder `site`. */
  open() {
    return openSite(fromFolder(this.site), `copy-${++copies}`);
  }
}
