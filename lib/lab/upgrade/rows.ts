// Git calls it a conflict when two sides change neighbouring lines, as when both add a last row.
// The rows of a table are independent, so here only one row changed in two ways is a conflict.

/** The lines by their first field, or nothing if that does not tell them apart. */
function byId(text: string): Map<string, string> | undefined {
  const lines = text.split("\n").filter(Boolean);
  const rows = new Map(lines.map((line) => [line.split(",")[0], line]));
  const isOneLineEach = lines.every((line) => line.split('"').length % 2 === 1);
  return isOneLineEach && rows.size === lines.length ? rows : undefined;
}

/** The release's CSV with the user's changes, and their new rows last. Nothing if a person must merge. */
export function mergeRows(versions: string[]): string | undefined {
  const [base, ours, theirs] = versions.map(byId);
  const headers = new Set(versions.map((text) => text.split("\n")[0]));
  if (!base || !ours || !theirs || headers.size > 1) return undefined;
  let merged = "";
  for (const id of new Set([...theirs.keys(), ...ours.keys()])) {
    const [was, our, their] = [base, ours, theirs].map((rows) => rows.get(id));
    if (our !== was && their !== was && our !== their) return undefined;
    const row = our === was ? their : our;
    if (row !== undefined) merged += `${row}\n`;
  }
  return merged;
}
