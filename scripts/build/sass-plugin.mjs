import { dirname } from 'node:path';
import { initCompiler } from 'sass';

/** Compiles Sass for esbuild. The class names of a `.module.scss` file are local to it. */
export function sassPlugin() {
  return {
    name: 'sass',
    setup(build) {
      const compiler = initCompiler();
      build.onDispose(() => compiler.dispose());

      build.onLoad({ filter: /\.scss$/ }, ({ path }) => ({
        contents: compiler.compile(path, { loadPaths: ['src/ui/styles'] }).css,
        loader: path.endsWith('.module.scss') ? 'local-css' : 'css',
        resolveDir: dirname(path),
      }));
    },
  };
}
