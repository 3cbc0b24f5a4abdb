export { compose } from "./compose.ts";
export { toMidi } from "./midi.ts";
export { type StyleName, STYLES } from "./styles.ts";
