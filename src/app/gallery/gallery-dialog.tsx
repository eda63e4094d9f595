import type { Recorder } from '../../timeline/recorder.ts';
import type { MazeDocument } from '../document/document.ts';
import { writeLink } from '../document/link.ts';
import { DEFAULTS, type Settings } from '../document/settings.ts';
import { forEachMode } from '../document/state.ts';
import { Card } from '../miniatures/card.tsx';
import { settingsForWord } from '../panel/choose-outline.ts';
import { words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { EXHIBITS, type ExhibitName } from './exhibits.ts';

/** Opens the gallery: a card for each exhibit, which is an ordinary link to it. */
export function showGallery(doc: MazeDocument, recorder: Recorder): void {
  const { theme, lang } = doc.settings;
  const cards = (Object.keys(EXHIBITS) as ExhibitName[]).map((name) => {
    const exhibit: Partial<Settings> = EXHIBITS[name];
    const settings = {
      ...DEFAULTS,
      theme,
      lang,
      ...exhibit,
      ...(exhibit.word && settingsForWord(exhibit.word, DEFAULTS)),
    };
    const [title, line] = words.gallery.exhibits[name];
    return (
      <Card
        recorder={recorder}
        subject={{ settings, phase: exhibit.solver || exhibit.compare ? 'solve' : 'generate' }}
        title={title}
        line={line}
        href={writeLink({ settings, race: {}, bookmarks: forEachMode(() => ({})) })}
        onClick={() => dialog.close()}
      />
    );
  });
  const dialog = openDialog(words.galleryButton, () => <div class="gallery">{cards}</div>, 'is-gallery');
}
