// The designer's own modules, as the page and its worker load them. `../own_modules.ts` serves
// them.

/** The folders of `experiments/` whose modules the page can load. */
export const OWN_FOLDERS = ["bots", "pay-rules"] as const;
export type OwnFolder = (typeof OWN_FOLDERS)[number];

/** A module's name under `assets/`, in characters that no host encodes. */
export function assetOf(folder: OwnFolder, name: string): string {
  return `${folder}.${name.replace(/[^a-z\d-]/gu, (sign) => `_${sign.codePointAt(0)}_`)}.js`;
}

export const isOwnAsset = (name: string) =>
  new RegExp(`^(${OWN_FOLDERS.join("|")})\\.[a-z\\d_-]+\\.js$`).test(name);

/** Loads the default export of a bot or a pay rule. It rejects with the reason if that fails. */
export async function loadOwn(folder: OwnFolder, name: string): Promise<unknown> {
  return (await import(new URL(assetOf(folder, name), import.meta.url).href)).default;
}
