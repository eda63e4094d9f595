import type { Geometry, Mesh, Shader } from 'pixi.js';

/** A mesh does not free its geometry or shader by itself. The compiled program is shared, and stays. */
export function destroyMesh(mesh: Mesh<Geometry, Shader>): void {
  const { geometry, shader } = mesh;
  mesh.destroy();
  geometry.destroy(true);
  shader?.destroy();
}
