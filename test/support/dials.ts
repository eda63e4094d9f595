import fc from 'fast-check';

/** A dial's choices, or the ends of its range and some values between. */
export const valuesOf = (dial) =>
  dial.choices ?? [0, 0.2, 0.75, 1].map((share) => dial.nearest(dial.min + share * (dial.max - dial.min)));

/** Each dial is at its default about half of the time. */
export const anyDialsOf = (dials) =>
  fc.record(
    Object.fromEntries(
      Object.entries(dials).map(([name, dial]) => [
        name,
        fc.oneof(fc.constant(dial.fallback), fc.constantFrom(...valuesOf(dial))),
      ]),
    ),
  );
