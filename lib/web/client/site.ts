import type { Site } from "../routes/index.tsx";

/**
 * All that the page has from the lab. `app.tsx` fills it before the first screen, and it stays so.
 */
export const site = {} as Site;
