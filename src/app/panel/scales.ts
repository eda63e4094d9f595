import type { Scale } from './folder.ts';

/** Evenly spaced stops, with equal ratios between each stop and the next. */
function logarithmic(stops: readonly number[], round: (value: number) => number): Scale {
  const spans = stops.length - 1;
  return {
    toShare(value) {
      const span = Math.min(
        spans - 1,
        Math.max(
          0,
          stops.findLastIndex((stop) => stop <= value),
        ),
      );
      return (span + Math.log(value / stops[span]) / Math.log(stops[span + 1] / stops[span])) / spans;
    },
    fromShare(share) {
      const span = Math.min(spans - 1, Math.floor(share * spans));
      return round(stops[span] * (stops[span + 1] / stops[span]) ** (share * spans - span));
    },
  };
}

const twoDigits = (value: number): number => Number(value.toPrecision(2));

/** Three quarters of the travel are for sizes up to 100, and larger ones land on round numbers. */
export const SIZE_SCALE = logarithmic([2, 15, 40, 100, 2048], (size) => {
  if (size > 2040) return 2048;
  return size < 100 ? Math.round(size) : twoDigits(size);
});

export const speedScale = (min: number, max: number): Scale => logarithmic([min, max], twoDigits);

export function linearScale(min: number, max: number, step: number): Scale {
  return {
    toShare: (value) => (value - min) / (max - min),
    fromShare: (share) => Number((Math.round((min + share * (max - min)) / step) * step).toFixed(2)),
  };
}
