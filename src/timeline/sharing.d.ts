/** The address of a worker that shares its modules with the page: see `vite.config.ts`. */
declare module '*?sharing' {
  const url: string;
  export default url;
}
