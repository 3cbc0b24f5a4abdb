import { inLab } from "../lab/project.ts";

/** A module and all that it imports, as one script for a browser. Throws what the bundler says. */
export async function bundleReadable(...pathsAndFlags: string[]): Promise<string> {
  const flags = ["--quiet", "--platform", "browser", "--config", inLab("deno.json")];
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["bundle", ...flags, ...pathsAndFlags],
    env: { NO_COLOR: "1" },
  }).output();
  if (success) return new TextDecoder().decode(stdout);
  throw new Error(new TextDecoder().decode(stderr).replace(/^error: |\s*error: bundling[^]*/g, ""));
}

/** The same script, minified. */
export const bundle = (...pathsAndFlags: string[]) => bundleReadable("--minify", ...pathsAndFlags);
