import { createRef } from 'preact';
import { escaped } from '../../formats/print/svg.ts';
import { refuse } from '../../messages/message.ts';
import { words } from '../text/words.ts';
import { download, fileName } from '../ui/download.ts';
import type { Choices } from './choices.ts';
import { imageOf } from './file-kind.tsx';
import type { Kind, Subject } from './kind.ts';

/** The picture as it was when the dialog opened. */
export function stillKind({ picture, step, settings, stem }: Subject): Kind {
  const name = fileName(step === undefined ? `${stem}-${settings.mode}` : `${stem}-step-${step}`, 'png');
  const file = (): Promise<Blob> =>
    new Promise((resolve) => picture.toBlob((blob) => resolve(blob ?? new Blob([]))));
  return {
    choices: [],
    check: () => ({ summary: `${name} · ${words.exporting.pixels(picture)}` }),
    preview: async () => imageOf(await file()),
    async run() {
      download(name, await file());
      return words.exporting.done(name);
    },
  };
}

/** The HTML that puts this page inside another. */
export function embedKind({ step, settings, linkWith }: Subject): Kind {
  const snippet = ({ paused, pseudocode, legend, predict }: Choices): string => {
    const link = linkWith({ embed: true, pseudocode, legend, predict }, paused) ?? refuse('tooLargeToEmbed');
    // On a phone, each part takes a row of its own.
    const height = 520 + (legend ? 40 : 0) + (predict ? 110 : 0) + (pseudocode ? 110 : 0);
    return `<iframe src="${escaped(link).replaceAll('&#38;', '&amp;')}" title="Mazescope" width="100%" height="${height}" style="border: 0" loading="lazy"></iframe>`;
  };
  const field = createRef<HTMLTextAreaElement>();
  const isLocal = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return {
    choices:
      settings.mode === 'watch'
        ? ['paused', 'pseudocode', 'legend', 'predict']
        : step === undefined
          ? []
          : ['paused'],
    verb: words.exporting.copy,
    check(choices) {
      snippet(choices);
      return { summary: '', warnings: isLocal ? [words.exporting.onlyHere] : [] };
    },
    preview: async (choices) => (
      <textarea
        readOnly
        spellcheck={false}
        aria-label={words.exporting.snippet}
        value={snippet(choices)}
        ref={field}
      />
    ),
    async run(choices) {
      try {
        await navigator.clipboard.writeText(snippet(choices));
        return words.exporting.copied;
      } catch {
        field.current?.select();
        return words.exporting.copyByHand;
      }
    },
  };
}
