/**
 * The charts' colours, by name. They follow Okabe and Ito's palette, which colour-blind readers can
 * tell apart.
 */
export const COLOURS = {
  blue: "#0072b2",
  orange: "#e69f00",
  green: "#009e73",
  red: "#d55e00",
  sky: "#56b4e9",
  purple: "#cc79a7",
  yellow: "#f0e442",
  grey: "#8c959f",
  pale: "#d8dee4",
  ink: "#1f2328",
  muted: "#59636e",
  paper: "#ffffff",
} as const;

/** By seat, for marks on white. */
export const SEAT_COLOURS = [
  COLOURS.blue,
  COLOURS.orange,
  COLOURS.green,
  COLOURS.red,
  COLOURS.purple,
  "#b8a900",
  "#5e4fa2",
  "#7a5c3c",
];
