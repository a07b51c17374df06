import { dirname, relative, sep } from 'node:path';
import { initCompiler } from 'sass';
import { sourceMark } from './stylesheets.mjs';

/** Compiles Sass for esbuild. The class names of a `.module.scss` file are local to it. */
export function sassPlugin() {
  return {
    name: 'sass',
    setup(build) {
      const compiler = initCompiler();
      build.onDispose(() => compiler.dispose());

      build.onLoad({ filter: /\.scss$/ }, ({ path }) => ({
        contents:
          sourceMark(relative('.', path).replaceAll(sep, '/')) +
          compiler.compile(path, { loadPaths: ['src/ui/styles'], charset: false }).css,
        loader: path.endsWith('.module.scss') ? 'local-css' : 'css',
        resolveDir: dirname(path),
      }));
    },
  };
}
