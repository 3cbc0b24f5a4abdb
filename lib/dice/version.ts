/**
 * Raise this with any change that can alter a game: a rule, the maps, the deal, or chance. A bot is
 * no rule. Records from another version still open, but are not replayed.
 */
export const RULES_VERSION = 1;
