import { loadWords } from '../app/text/words.ts';
import { languageOfTag } from '../messages/languages.ts';
import { ALGORITHMS, fetchAlgorithm } from './catalogue.ts';
import { MazeFigureElement } from './element.tsx';

function define(): void {
  // A page may load the script twice, as when two of its parts each bring their own copy.
  if (!customElements.get('maze-figure')) customElements.define('maze-figure', MazeFigureElement);
}

// Figures speak the language of the page that they are in.
const language = languageOfTag(document.documentElement.lang) ?? 'en';
// The figures that are in the page already get their algorithms first, so that they can answer as soon as they are defined.
const missing = [...document.querySelectorAll('maze-figure')]
  .flatMap((figure) => ['generator', 'solver'].flatMap((name) => figure.getAttribute(name) ?? []))
  .filter((id) => !(id in ALGORITHMS));
if (language === 'en' && missing.length === 0) define();
else void Promise.allSettled([loadWords(language), ...missing.map(fetchAlgorithm)]).then(define);
