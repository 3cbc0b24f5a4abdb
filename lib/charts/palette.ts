/** After Okabe and Ito's palette, which colour-blind readers can tell apart. */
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
