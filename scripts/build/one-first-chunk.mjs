import { resolve } from 'node:path';

/**
 * esbuild makes a chunk for each set of lazy parts that share some code, which would cut the first load into
 * dozens of requests. Once every lazy part imports the entry, all of the entry's code has the same set.
 */
export function oneFirstChunk(entry) {
  const namespace = 'lazy';

  return {
    name: 'one-first-chunk',
    setup(build) {
      build.onResolve({ filter: /\.tsx?$/ }, async ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;

        const found = await build.resolve(path, { kind: 'import-statement', resolveDir });
        return { errors: found.errors, path: found.path, namespace };
      });

      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import ${JSON.stringify(resolve(entry))}; export * from ${JSON.stringify(path)};`,
        resolveDir: resolve('.'),
      }));
    },
  };
}
