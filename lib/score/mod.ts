export { pointsBetween } from "./points.ts";
export { quickWinFactor, quickWinNorm } from "./quick_win.ts";
export { roundHalfUp } from "./rounding.ts";
export { principalitiesScore } from "./score.ts";
