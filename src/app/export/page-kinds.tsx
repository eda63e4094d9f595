import { createRef } from 'preact';
import { MAZE_OPTIONS } from '../../algorithms/recipe.ts';
import { RULE_OPTIONS } from '../../algorithms/solving.ts';
import { TWEAK_OPTIONS } from '../../algorithms/tweaks.ts';
import { escaped } from '../../formats/print/svg.ts';
import { refuse } from '../../messages/message.ts';
import { PLAYBACK_OPTIONS } from '../../views/playback-options.ts';
import { isInRecipe } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { CHOICES, type Choices } from './choices.ts';
import type { Kind, Subject } from './kind.ts';

/** The keys of a link that a figure takes as attributes. */
const FIGURE_KEYS = [
  'generator',
  'solver',
  'maze',
  'step',
  ...Object.keys({ ...MAZE_OPTIONS, ...RULE_OPTIONS, ...TWEAK_OPTIONS, ...PLAYBACK_OPTIONS }),
];

/** The HTML that puts this picture into another page: the whole page in a frame or, from Watch, a `<maze-figure>`. */
export function embedKind({ step, settings, isOwn, linkWith }: Subject): Kind {
  const text = words.exporting;
  const isWatch = settings.mode === 'watch';
  const snippetsOf = ({
    paused,
    pseudocode,
    legend,
    predict,
  }: Choices): Record<Choices['embedding'], string> => {
    const link = linkWith({ embed: true, pseudocode, legend, predict }, paused) ?? refuse('tooLargeToEmbed');
    // On a phone, each part takes a row of its own.
    const height = 520 + (legend ? 40 : 0) + (predict ? 110 : 0) + (pseudocode ? 110 : 0);
    const keys = [...new URLSearchParams(new URL(link).hash.slice(1))].filter(
      ([key]) =>
        // A figure takes its host's theme, and a drawn maze needs no recipe.
        FIGURE_KEYS.includes(key) && key !== 'theme' && !(isOwn && isInRecipe(key)),
    );
    const attributes = keys.map(([key, value]) => `${key}=${quoted(value)}`).join(' ');
    return {
      frame: `<iframe src=${quoted(link)} title="Mazescope" width="100%" height="${height}" style="border: 0" loading="lazy"></iframe>`,
      figure: `<script type="module" src=${quoted(new URL('figure.js', link).href)}></script>\n<maze-figure ${attributes} controls="full"${paused ? '' : ' autoplay'} style="max-width: 640px"></maze-figure>`,
    };
  };
  const chosenField = createRef<HTMLTextAreaElement>();
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return {
    choices: isWatch
      ? ['embedding', 'paused', 'pseudocode', 'legend', 'predict']
      : step === undefined
        ? []
        : ['paused'],
    verb: text.copy,
    check(choices) {
      snippetsOf(choices);
      const lacksParts =
        choices.embedding === 'figure' && (choices.pseudocode || choices.legend || choices.predict);
      return {
        summary: '',
        warnings: [isLocal && text.onlyHere, lacksParts && text.onlyInFrame].flatMap((each) => each || []),
      };
    },
    preview: async (choices) => (
      <div class="snippets">
        {CHOICES.embedding.choices.slice(0, isWatch ? 2 : 1).map((kind) => (
          <label class={kind === choices.embedding ? 'is-chosen' : ''}>
            {text.snippets[kind]}
            <textarea
              readOnly
              spellcheck={false}
              aria-label={text.snippets[kind]}
              value={snippetsOf(choices)[kind]}
              ref={kind === choices.embedding ? chosenField : undefined}
            />
          </label>
        ))}
      </div>
    ),
    async run(choices) {
      try {
        await navigator.clipboard.writeText(snippetsOf(choices)[choices.embedding]);
        return text.copied;
      } catch {
        chosenField.current?.select();
        return text.copyByHand;
      }
    },
  };
}

const quoted = (value: string): string => `"${escaped(value).replaceAll('&#38;', '&amp;')}"`;
