import assert from "node:assert/strict";
import { join } from "node:path";
import { readInput } from "../../lab/project.ts";
import { TestLab } from "../../lab/testing/test_lab.ts";

/** A copy of the lab that has what the page needs, and only the boards and missions that a test adds. */
export class DesignersLab extends TestLab {
  readonly site = join(this.root, "site");

  constructor() {
    super();
    for (const path of ["results/length-ridge/model.json", "results/campaign/prices.json"]) {
      this.write(path, readInput(path));
    }
  }

  async export(): Promise<void> {
    const { code, err } = await this.lab("play --export site");
    assert.equal(code, 0, err);
  }
}
