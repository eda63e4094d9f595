// Runs inside the page, before its own script.

export function installProbes() {
  const request = window.requestAnimationFrame.bind(window);
  const nextFrame = () => new Promise(request);
  const probe = { requested: 0, draws: 0, textures: 0, nextFrame };
  window.probe = probe;
  window.requestAnimationFrame = (callback) => {
    probe.requested++;
    return request(callback);
  };
  const count = (method, name, amount) => {
    const original = WebGL2RenderingContext.prototype[method];
    WebGL2RenderingContext.prototype[method] = function (...values) {
      probe[name] += amount;
      if (name === 'draws') probe.firstDrawAt ??= performance.now();
      return original.apply(this, values);
    };
  };
  count('drawElements', 'draws', 1);
  count('createTexture', 'textures', 1);
  count('deleteTexture', 'textures', -1);

  /** The gaps between frames, until `isDone` says so. */
  probe.frameGaps = async (isDone) => {
    const gaps = [];
    await nextFrame();
    const start = performance.now();
    for (let last = start; !isDone(last - start); ) {
      await nextFrame();
      gaps.push(performance.now() - last);
      last += gaps.at(-1);
    }
    return gaps;
  };

  /** Milliseconds from an action to the frame after the one in which `isShown` first holds. */
  probe.latency = async (action, isShown) => {
    await nextFrame();
    const start = performance.now();
    action();
    do {
      await nextFrame();
      if (performance.now() - start > 10_000) throw new Error('The page never showed it.');
    } while (!isShown());
    await nextFrame();
    return performance.now() - start;
  };

  /**
   * Notes the gaps between frames, and the time from each input that starts a new run until the frame in which that
   * run is drawn whole has ended.
   */
  probe.followInputs = async () => {
    const inputs = { latencies: [], gaps: [] };
    probe.inputs = inputs;
    let waiting = [];
    // What an input has changed is read before the page hears of it, and again afterwards.
    const state = () =>
      [...document.querySelectorAll('.handle, .panel [type=text]')].map(
        (each) => each.value + each.ariaDescription,
      ) +
      probe.text('.step-counter') +
      location.hash;
    for (const type of ['pointermove', 'pointerup'])
      addEventListener(
        type,
        ({ buttons }) =>
          (buttons > 0 || type === 'pointerup') &&
          waiting.push({ at: performance.now(), before: state(), draws: probe.draws }),
        true,
      );
    let last = 0;
    probe.frameGaps((elapsed) => {
      inputs.gaps.push(elapsed - last);
      last = elapsed;
    });
    for (;;) {
      await nextFrame();
      // A task that is queued in a frame runs once all of that frame's work is done.
      await new Promise((resolve) => setTimeout(resolve));
      if (probe.isBusy()) continue;
      for (const { at, before, draws } of waiting)
        if (before !== state() && probe.draws > draws) inputs.latencies.push(performance.now() - at);
      waiting = [];
    }
  };

  probe.set = (name, value) => {
    const field = document.querySelector(`.is-main :is(input[type=text], select)[aria-label="${name}"]`);
    field.value = value;
    field.dispatchEvent(new Event('change', { bubbles: true }));
  };
  probe.isBusy = () => document.querySelector('[aria-busy=true]') !== null;
  probe.text = (selector) => document.querySelector(selector)?.textContent ?? '';
}

/** The least that any page must do to draw a maze from a texture: one quad, one fetch per pixel. */
export function startBareQuad({ width, height }) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  document.body.append(canvas);
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  const program = gl.createProgram();
  const sources = [
    [
      gl.VERTEX_SHADER,
      'out vec2 at; void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(at * 2. - 1., 0, 1); }',
    ],
    [
      gl.FRAGMENT_SHADER,
      'precision highp float; in vec2 at; uniform sampler2D cells; out vec4 color; void main() { color = texture(cells, at); }',
    ],
  ];
  for (const [type, source] of sources) {
    const shader = gl.createShader(type);
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
  const cells = new Uint8Array(40 * 25 * 4);
  const draw = (now) => {
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 40, 25, 0, gl.RGBA, gl.UNSIGNED_BYTE, cells.fill(now & 255));
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
    requestAnimationFrame(draw);
  };
  draw(0);
}
