import type { VNode } from 'preact';
import { words } from '../text/words.ts';
import { holding } from '../ui/dom.ts';
import { IconButton } from '../ui/icons.tsx';
import { ToastList } from '../ui/toasts.tsx';
import { Header } from './header.tsx';
import type { Page } from './page.ts';
import { SideColumn } from './side-column.tsx';

export function PageView({ page }: { page: Page }): VNode {
  const { doc, stage, toasts } = page.parts;
  const { top, overlay, footer, side } = page.mode.value?.views ?? {};
  const isFlat = stage.canFold.value && doc.settings.fold === 0;
  const foldLabel = isFlat ? words.fold : words.unfold;
  return (
    <>
      <Header page={page} />
      <div class="lesson-box">{page.lesson?.card}</div>
      <main>
        <div class="top">{top}</div>
        <div class={stage.isZoomed.value ? 'stage is-zoomed' : 'stage'}>
          <div ref={holding(stage.element)} />
          {page.hands.value?.view}
          {stage.canFold.value && (
            <IconButton
              icon={isFlat ? 'fold' : 'unfold'}
              label={foldLabel}
              keys="U"
              class="fold"
              onClick={() => stage.toggleFold()}
            >
              <span>{foldLabel}</span>
            </IconButton>
          )}
          <div class="zoom-buttons is-quiet">
            <IconButton
              icon="zoomIn"
              label={words.zoomIn}
              keys="+"
              class="zoom"
              onClick={() => stage.zoom(1)}
            />
            {stage.isZoomed.value && [
              <IconButton
                icon="zoomOut"
                label={words.zoomOut}
                keys="−"
                class="zoom"
                onClick={() => stage.zoom(-1)}
              />,
              <IconButton icon="fit" label={words.fit} keys="F" onClick={() => stage.fit()} />,
            ]}
          </div>
          {doc.settings.present && (
            <IconButton
              icon="close"
              label={words.stopPresenting}
              keys="Esc"
              class="stop-presenting"
              onClick={() => page.togglePresenting()}
            />
          )}
          <ToastList toasts={toasts} />
          <div class="overlay">{overlay}</div>
        </div>
        <div class="footer">{footer}</div>
      </main>
      <SideColumn panel={page.panelBox}>{side}</SideColumn>
    </>
  );
}
