/** Maps a value to a slider's travel, from 0 to 1, and back. */
export interface Scale {
  toShare(value: number): number;
  fromShare(share: number): number;
  /** Gives the value that an arrow key leads to, where a scale has more values than a slider has positions. */
  next?(value: number, direction: number): number;
}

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

const SIZES = [
  2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 18, 20, 22, 24, 25, 28, 30, 32, 35, 40, 45, 50, 55, 60, 70, 80,
  90, 100, 120, 150, 200, 300, 500, 750, 1000, 1500, 2048,
];

/** A short slider cannot stop at every size, so it stops at those that people ask for. Any other can be typed. */
export const SIZE_SCALE: Scale = {
  toShare: logarithmic(SIZES, Math.round).toShare,
  fromShare: (share) => SIZES[Math.round(share * (SIZES.length - 1))],
};

/** The share of a speed slider's travel, at its start, that stands for 0. */
const AT_ZERO = 0.04;

/** Half of this scale is for speeds at which single steps can be followed. */
export function speedScale(min: number, max: number): Scale {
  const { toShare, fromShare } = logarithmic([min, 5, 100, 10_000, max], twoDigits);
  return {
    toShare: (speed) => (speed === 0 ? 0 : AT_ZERO + (1 - AT_ZERO) * toShare(speed)),
    fromShare: (share) => (share < AT_ZERO ? 0 : fromShare((share - AT_ZERO) / (1 - AT_ZERO))),
  };
}

export function linearScale(min: number, max: number, step: number): Scale {
  return {
    toShare: (value) => (value - min) / (max - min),
    fromShare: (share) => Number((Math.round((min + share * (max - min)) / step) * step).toFixed(3)),
  };
}
