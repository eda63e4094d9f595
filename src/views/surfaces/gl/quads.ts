import { Buffer, BufferUsage, Geometry, type VertexFormat } from 'pixi.js';

const TRIANGLES = [0, 1, 2, 0, 2, 3];

/** A geometry of quadrilaterals, whose corners are written anew for each frame. */
export class Quads {
  readonly geometry: Geometry;
  /** The words of all corners, one corner after another. */
  floats = new Float32Array(0);
  private readonly corners = new Buffer({
    data: new Float32Array(1),
    usage: BufferUsage.VERTEX | BufferUsage.COPY_DST,
  });
  private readonly indices = new Buffer({
    data: new Uint32Array(1),
    usage: BufferUsage.INDEX | BufferUsage.COPY_DST,
  });

  /** `attributes` gives each attribute's format, and the word of a corner at which it begins. */
  constructor(
    private readonly wordsPerCorner: number,
    attributes: Readonly<Record<string, readonly [VertexFormat, number]>>,
  ) {
    const [buffer, stride] = [this.corners, 4 * wordsPerCorner];
    const laidOut = Object.entries(attributes).map(([name, [format, word]]) => [
      name,
      { buffer, format, stride, offset: 4 * word },
    ]);
    this.geometry = new Geometry({ attributes: Object.fromEntries(laidOut), indexBuffer: this.indices });
  }

  /** Makes room for some quadrilaterals, lets `write` fill in `floats`, and sends those to the GPU. */
  update(count: number, write: () => void): void {
    const words = 4 * this.wordsPerCorner * count;
    if (words > this.floats.length) {
      this.floats = new Float32Array(2 * words);
      this.corners.data = this.floats;
      this.indices.data = new Uint32Array(12 * count).map((_, i) => 4 * Math.floor(i / 6) + TRIANGLES[i % 6]);
    }
    write();
    this.corners.update(4 * words);
    this.geometry.indexCount = TRIANGLES.length * count;
  }
}
