import type { BaseInputParams, InputBindingPlugin } from '@tweakpane/core';
import type { TpPluginBundle } from 'tweakpane';

interface Params extends BaseInputParams {
  readonly field: HTMLElement;
}

const plugin: InputBindingPlugin<unknown, unknown, Params> = {
  // `core` is the plugin interface's version. `createPlugin` would fill it in, but bring a second copy of Tweakpane's
  // core.
  core: { major: 2, minor: 0, patch: 0, prerelease: null },
  id: 'field',
  type: 'input',
  accept: (initialValue, { field }) =>
    field instanceof HTMLElement ? { initialValue, params: { field } } : null,
  binding: { reader: () => (value) => value, writer: () => () => {} },
  controller: ({ params, value, viewProps }) => ({ value, viewProps, view: { element: params.field } }),
};

/** Puts a field of ours in a Tweakpane row. Tweakpane's sliders are neither logarithmic nor known to screen readers. */
export const FIELD_PLUGIN: TpPluginBundle = { id: 'field', plugins: [plugin] };
