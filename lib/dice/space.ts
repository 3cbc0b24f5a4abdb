// The exported scorer and payer import the settings from here, since they cannot carry the whole game.

export { DICE_SPACE as default } from "./named_settings.ts";
