import { type Ending, STOPS } from './task.ts';

// Thrown by the checks below. A program can forge any message, so all that comes from its worker passes
// through them.

export class Garbled extends Error {}

function garbled(): never {
  throw new Garbled();
}

export const whole = (value: unknown): number =>
  Number.isSafeInteger(value) ? (value as number) : garbled();
export const text = (value: unknown): string => (typeof value === 'string' ? value : garbled());
export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : garbled());
export const oneOf = <Choice>(choices: readonly Choice[], value: unknown): Choice =>
  choices.find((choice) => choice === value) ?? garbled();
export const itemOf = <Item>(items: readonly Item[], index: unknown): Item =>
  items[whole(index)] ?? garbled();

export function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return garbled();
  }
}

const LONGEST_MESSAGE = 400;
const brief = (value: unknown): string => text(value).slice(0, LONGEST_MESSAGE);
export const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

export function readEnding(json: string): Ending {
  const { lines, stop, error, lacksInput, stoodIn, answer, lookedAt, carved } = fieldsOf(parsed(json));
  const { used = [], asked, pressed = [] } = fieldsOf(stoodIn);
  const few = (values: unknown): string[] => list(values).slice(0, 10).map(brief);
  const { text: words, line, lacks } = fieldsOf(error);
  return {
    lines: whole(lines),
    stop: stop ? oneOf(STOPS, stop) : undefined,
    error: error
      ? { text: brief(words), line: whole(line), lacks: lacks ? brief(lacks) : undefined }
      : undefined,
    lacksInput: lacksInput === true,
    stoodIn:
      few(used).length > 0
        ? { used: few(used), asked: asked ? brief(asked) : undefined, pressed: few(pressed) }
        : undefined,
    answer: Array.isArray(answer)
      ? answer.map((cell) => [whole(list(cell)[0]), whole(list(cell)[1])])
      : answer === null
        ? null
        : brief(answer),
    lookedAt: whole(lookedAt),
    carved: list(carved).map(whole),
  };
}
