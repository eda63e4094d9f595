import { loadWords } from '../app/text/words.ts';
import { languageOfTag } from '../messages/languages.ts';
import { MazeFigureElement } from './element.tsx';

function define(): void {
  // A page may load the script twice, as when two of its parts each bring their own copy.
  if (!customElements.get('maze-figure')) customElements.define('maze-figure', MazeFigureElement);
}

// Figures speak the language of the page that they are in.
const language = languageOfTag(document.documentElement.lang) ?? 'en';
if (language === 'en') define();
else void loadWords(language).then(define);
