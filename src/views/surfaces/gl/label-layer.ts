import { CanvasSource, Container, Rectangle, Sprite, Texture } from 'pixi.js';
import { type Label, labelFont } from '../../scene/ink.ts';
import { paintLabel } from '../paint-label.ts';

const SHEET_SIDE = 1024;

/** Text as sprites, cut from sheets on which each distinct label is written once. */
export class LabelLayer {
  readonly container = new Container();
  private readonly sprites: Sprite[] = [];
  private readonly written = new Map<string, Texture>();
  private sheets: { source: CanvasSource; context: CanvasRenderingContext2D }[] = [];
  private cursor = { x: 0, y: 0, rowHeight: 0 };
  private readonly changedSheets = new Set<CanvasSource>();

  update(labels: readonly Label[]): void {
    if (this.written.size > 2 * labels.length + 600) this.forget();
    labels.forEach((label, i) => {
      this.sprites[i] ??= this.container.addChild(new Sprite());
      const sprite = this.sprites[i];
      sprite.texture = this.textureOf(label);
      sprite.position.set(
        Math.round(label.x - sprite.texture.width / 2),
        Math.round(label.y - sprite.texture.height / 2),
      );
    });
    for (const spare of this.sprites.splice(labels.length)) spare.destroy();
    for (const source of this.changedSheets) source.update();
    this.changedSheets.clear();
  }

  /** Drops all written labels. This is also needed when a font has arrived, and everything must be written anew. */
  forget(): void {
    for (const sprite of this.sprites.splice(0)) sprite.destroy();
    for (const texture of this.written.values()) texture.destroy();
    for (const { source } of this.sheets) source.destroy();
    this.written.clear();
    this.sheets = [];
  }

  private textureOf(label: Label): Texture {
    const key = `${label.size} ${label.color} ${label.halo} ${label.text}`;
    const texture = this.written.get(key) ?? this.write(label);
    this.written.set(key, texture);
    return texture;
  }

  private write(label: Label): Texture {
    if (this.sheets.length === 0) this.addSheet();
    const measurer = this.sheets[0].context;
    measurer.font = labelFont(label.size);
    const width = 2 * Math.ceil(measurer.measureText(label.text).width / 2 + label.size / 4);
    const height = 2 * Math.ceil(0.8 * label.size);
    if (this.cursor.x + width > SHEET_SIDE)
      this.cursor = { x: 0, y: this.cursor.y + this.cursor.rowHeight, rowHeight: 0 };
    if (this.cursor.y + height > SHEET_SIDE) this.addSheet();

    const { x, y, rowHeight } = this.cursor;
    const { source, context } = this.sheets[this.sheets.length - 1];
    paintLabel(context, { ...label, x: x + width / 2, y: y + height / 2 });
    this.changedSheets.add(source);
    this.cursor = { x: x + width, y, rowHeight: Math.max(rowHeight, height) };
    return new Texture({ source, frame: new Rectangle(x, y, width, height) });
  }

  private addSheet(): void {
    const resource = Object.assign(document.createElement('canvas'), {
      width: SHEET_SIDE,
      height: SHEET_SIDE,
    });
    const context = resource.getContext('2d') as CanvasRenderingContext2D;
    this.sheets.push({ source: new CanvasSource({ resource, scaleMode: 'nearest' }), context });
    this.cursor = { x: 0, y: 0, rowHeight: 0 };
  }
}
