const TASK = "deno task lab";

/** What the user typed to start the lab. The installed command says so itself. */
export const TYPED_COMMAND = Deno.env.get("AUDAMIR_LAB_COMMAND") ||
  (Deno.env.get("npm_command") === "exec" ? `npx -y deno@${Deno.version.deno} task lab` : TASK);

/** The library words its errors with `deno task lab`. They are shown with the user's own command. */
export function asTyped(text: string): string {
  return text.replaceAll(TASK, () => TYPED_COMMAND);
}
