import { type Choice, type Finding, finding, type Judgment } from './findings.ts';

/** Findings that stay true however a question is answered, or that say what was assumed. */
const UNDISPUTED = ['seenRoute', 'ends', 'diagonal', 'avoids'];

/** Withholds a judgment until the user has answered a question. What was seen of its route is still said. */
export function ask(
  question: Finding,
  choices: readonly Choice[],
  { grade, findings, route, ends }: Judgment,
): Judgment {
  const isLegal = route && (grade === 'right' || grade === 'legal');
  return {
    grade: 'unknown',
    findings: [
      question,
      ...(isLegal ? [finding('seenRoute', route.length - 1)] : []),
      ...findings.filter(({ key }) => UNDISPUTED.includes(key) || (isLegal && key === 'foundIn')),
    ],
    route: isLegal ? route : undefined,
    ends,
    choices,
  };
}

/**
 * The likeliest reading's judgment, if every open reading has that grade. Otherwise the question that tells them apart.
 */
export function agree<Reading>(
  readings: readonly Reading[],
  judge: (reading: Reading) => Judgment,
  question: Finding,
  choiceOf: (reading: Reading) => Choice,
): Judgment {
  const [likeliest, ...others] = readings.map(judge);
  const isDisputed = others.some(({ grade }) => grade !== likeliest.grade);
  return isDisputed && !likeliest.choices ? ask(question, readings.map(choiceOf), likeliest) : likeliest;
}
