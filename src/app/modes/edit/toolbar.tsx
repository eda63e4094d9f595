import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MazeDocument } from '../../document/document.ts';
import { words } from '../../text/words.ts';
import { Button, Segmented } from '../../ui/buttons.tsx';
import { IconButton } from '../../ui/icons.tsx';

const TOOL_NAMES = ['draw', 'goals', 'terrain', 'outline', 'stairs'] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export const toolsFor = ({ own, settings }: MazeDocument): ToolName[] =>
  TOOL_NAMES.filter((name) => name !== 'stairs' || (own ?? settings).floors > 1);

export const Toolbar = ({ doc, toolName }: { doc: MazeDocument; toolName: Signal<ToolName> }): VNode => (
  <div class="toolbar row">
    <Segmented
      label={words.edit.toolsLabel}
      names={
        Object.fromEntries(toolsFor(doc).map((name) => [name, words.edit.tools[name]])) as Record<
          ToolName,
          string
        >
      }
      chosen={toolName.value}
      choose={(name) => (toolName.value = name)}
      hasNumberKeys
    />
    <IconButton
      icon="undo"
      label={words.edit.undo}
      keys="Ctrl+Z"
      disabled={!doc.history.can(-1)}
      onClick={() => doc.go(-1)}
    />
    <IconButton
      icon="redo"
      label={words.edit.redo}
      keys="Ctrl+Shift+Z"
      disabled={!doc.history.can(1)}
      onClick={() => doc.go(1)}
    />
    <Button class="is-primary is-last" onClick={() => doc.watchSolver()}>
      {words.watchSolver}
    </Button>
  </div>
);
