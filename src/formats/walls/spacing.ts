export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The largest step that leads from the first of these places to all the others; 0 for a single place. */
export const spacingOf = (places: readonly number[]): number =>
  places.reduce((step, place) => gcd(step, Math.abs(place - places[0])), 0);
