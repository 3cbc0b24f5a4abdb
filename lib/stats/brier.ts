/** The forecasts that were made during one game, and whether it was won. */
export interface ForecastGame {
  forecasts: number[];
  /** 1 or 0, or a half for a draw that counts so. */
  won: number;
}

export const BINS = 10;

export const binOf = (forecast: number) => Math.min(BINS - 1, Math.floor(forecast * BINS));

/**
 * The Brier score of all forecasts, and Murphy's decomposition over ten bins: the score is about
 * `reliability − resolution + uncertainty`.
 */
export function brierOf(games: ForecastGame[]) {
  const sums = Array.from({ length: BINS }, () => ({ count: 0, forecast: 0, wins: 0 }));
  let squares = 0, wonSquares = 0;
  for (const { forecasts, won } of games) {
    for (const forecast of forecasts) {
      const bin = sums[binOf(forecast)];
      bin.count++;
      bin.forecast += forecast;
      bin.wins += won;
      squares += (forecast - won) * (forecast - won);
      wonSquares += won * won;
    }
  }
  const total = (of: (bin: (typeof sums)[number]) => number) =>
    sums.reduce((sum, bin) => bin.count > 0 ? sum + of(bin) : sum, 0);
  const count = total((bin) => bin.count);
  const winShare = total(({ wins }) => wins) / count;
  const spread = (count: number, gap: number) => count * gap * gap;
  return {
    count,
    score: squares / count,
    reliability: total((bin) => spread(bin.count, (bin.forecast - bin.wins) / bin.count)) / count,
    resolution: total((bin) => spread(bin.count, bin.wins / bin.count - winShare)) / count,
    uncertainty: wonSquares / count - winShare * winShare,
    bias: total(({ forecast }) => forecast) / count - winShare,
    bins: sums.map((bin) => ({
      count: bin.count,
      forecast: bin.forecast / bin.count,
      winShare: bin.wins / bin.count,
    })),
  };
}
