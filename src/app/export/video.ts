import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  type VideoCodec,
  WebMOutputFormat,
} from 'mediabunny';
import type { Size } from '../../maze/grids/grid.ts';
import { refuse } from '../../messages/message.ts';
import type { Film, Frames } from './film.ts';

/** A maze's thin lines are the first thing that compression spoils. */
const quality = new Quality('very-high');

/** MP4 plays in every slide program; WebM is for browsers that cannot make it. */
export async function chooseVideo({
  width,
  height,
}: Size): Promise<{ codec: VideoCodec; extension: 'mp4' | 'webm' }> {
  const codec =
    (await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height, quality })) ??
    refuse('cannotEncodeVideo');
  return { codec, extension: codec === 'avc' ? 'mp4' : 'webm' };
}

export async function encode({ canvas, plan }: Film, frames: Frames): Promise<Blob> {
  const { codec, extension } = await chooseVideo(plan);
  const format =
    extension === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, quality });
  output.addVideoTrack(source, { frameRate: plan.framesPerSecond });
  await output.start();
  try {
    for await (const frame of frames)
      await source.add(frame / plan.framesPerSecond, 1 / plan.framesPerSecond);
  } catch (error) {
    await output.cancel();
    throw error;
  }
  await output.finalize();
  return new Blob([output.target.buffer ?? ''], { type: format.mimeType });
}
