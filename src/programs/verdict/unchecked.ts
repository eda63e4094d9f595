// Why a program could not be checked, told from its source and from what stood in for its window.
import type { Survey } from '../cells/survey.ts';
import type { Machine } from '../memory/machine.ts';
import { type HeapObject, isHeapObject, type Value } from '../memory/values.ts';
import { readsArguments } from '../protocol/sources.ts';
import type { Ending, Language } from '../protocol/task.ts';
import { membersOf } from '../stores/tables.ts';
import { type Finding, finding, type Judgment } from './findings.ts';

const OTHER_LANGUAGES = {
  'C#': /^\s*using System\b|\bConsole\.Write/m,
  Java: /^\s*import java\.|\bSystem\.out\.|\bpublic (static|class) /m,
  'C++': /\bstd::|using namespace |#include <\w+>/,
  C: /^\s*#include\b/m,
};
/** A command of the mms protocol, as a mouse prints it or calls it. */
const MOUSE_COMMAND = /(['"]|\bAPI\.)(mazeWidth|wallFront)\b/;
const FEWEST_NODES = 4;

/** Explains an error that is no fault: the source is in another language, or it lacks the arguments or the simulator that it reads. */
export function excuseFor(source: string, { error, lacksInput }: Ending): Finding | undefined {
  const isUnanswered = lacksInput || error?.lacks === 'API' || error?.text.startsWith('EOFError');
  if (isUnanswered && MOUSE_COMMAND.test(source)) return finding('isMouse');
  if (
    error &&
    /^(Index|Value|Type)Error/.test(error.text) &&
    readsArguments(source.split('\n')[error.line - 1] ?? '')
  )
    return finding('wantsArguments');
  const [language] = Object.entries(OTHER_LANGUAGES).find(([, pattern]) => pattern.test(source)) ?? [];
  return language && /^(Syntax|Indentation)Error/.test(error?.text ?? '')
    ? finding('otherLanguage', language)
    : undefined;
}

export function whyNoMaze(
  source: string,
  language: Language,
  machine: Machine,
  survey: Survey,
  { lacksInput, traced }: Ending,
): Finding {
  if (lacksInput) return finding('wantsInput');
  if (readsArguments(source) && /\b(usage|arguments?)\b/i.test(survey.output))
    return finding('wantsArguments');
  const [, graph] = survey.named.latest().findLast(([value]) => isGraph(value)) ?? [];
  if (graph !== undefined) return finding('isGraph', graph);
  // A traced program may have made its calls in a child process, or have waited for input.
  const uncalled = survey.hasCalled ? undefined : uncalledIn(source, language, machine, traced !== undefined);
  return uncalled ?? finding('noMaze');
}

/** A graph has for each of its names the names of some others. */
function isGraph({ entries }: HeapObject): boolean {
  const namesIn = (value: Value, depth: number): Value[] =>
    isHeapObject(value) && depth < 2 ? membersOf(value).flatMap((each) => namesIn(each, depth + 1)) : [value];
  const linked = [...entries.values()].filter(
    (value) => isHeapObject(value) && namesIn(value, 0).some((name) => entries.has(name)),
  );
  return linked.length >= FEWEST_NODES && 2 * linked.length > entries.size;
}

/** The function that nothing else mentions, with a line that would call it. */
function uncalledIn(
  source: string,
  language: Language,
  { scopes, variables }: Machine,
  mustBeUnmentioned: boolean,
): Finding | undefined {
  const mentions = (name: string): RegExpExecArray[] => [
    ...source.matchAll(new RegExp(`\\b${name}\\b`, 'g')),
  ];
  const names = scopes.filter((name) => /^[a-z]\w*$/i.test(name) && name !== 'constructor');
  const name =
    names.findLast((each) => mentions(each).length === 1) ?? (mustBeUnmentioned ? undefined : names.at(-1));
  if (!name) return undefined;
  const parametersOf = (scope: number): string =>
    variables
      .flatMap((each) => (each.scope === scope && each.isParameter && each.name !== 'self' ? each.name : []))
      .join(', ');
  const scope = scopes.lastIndexOf(name);
  const definition = new RegExp(`^[ \\t]+(?:def )?${name}\\s*\\(`, 'm').exec(source);
  const [, owner] = [...source.slice(0, definition?.index ?? 0).matchAll(/^\s*class (\w+)/gm)].at(-1) ?? [];
  const maker = scopes.findLastIndex((each, at) => at < scope && /^(__init__|constructor)$/.test(each));
  const object = owner ? `${language === 'python' ? '' : 'new '}${owner}(${parametersOf(maker)}).` : '';
  return finding(
    'nothingCalls',
    name,
    `${language === 'python' ? 'print' : 'console.log'}(${object}${name}(${parametersOf(scope)}))`,
  );
}

/**
 * A run among stand-ins is not the real one. It is graded only if it asked them nothing, and faulted only for a move that it made.
 * A real window may be closed at any time, so work that is unfinished is no fault there either.
 */
export function withStandIns(judgment: Judgment, { stoodIn, traced, error }: Ending): Judgment {
  const isUnfinished = judgment.grade === 'wrong' && !judgment.move && !error;
  if (traced?.hadWindow && isUnfinished)
    return { ...judgment, grade: 'unknown', findings: [finding('closedEarly'), ...judgment.findings] };
  if (!stoodIn) return judgment;
  const { used, asked, pressed } = stoodIn;
  const { grade, findings, move } = judgment;
  const isDoubted = grade === 'wrong' && !move && findings[0].key !== 'apart';
  const doubt = asked ? [finding('needsWindow', asked)] : isDoubted ? [finding('mayNeedWindow')] : [];
  return {
    ...judgment,
    ...(doubt.length > 0 && { grade: 'unknown', choices: undefined }),
    findings: [
      ...doubt,
      ...findings,
      finding('stoodIn', used),
      ...(pressed.length > 0 ? [finding('pressed', pressed)] : []),
    ],
  };
}
