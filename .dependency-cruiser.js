// The layers of docs/architecture.md. A folder imports only from the rows above its own.
const LAYERS = [
  ['base'],
  ['runtime', 'model'],
  ['language', 'files'],
  ['import', 'annotate', 'encoder'],
  ['clinical'],
  ['metrics'],
  ['analysis'],
  ['report', 'storage'],
  ['study', 'medical', 'rating'],
  ['api', 'workers'],
  ['cli'],
];

const within = (folders) => `^src/(${folders.join('|')})/`;

const oneWay = LAYERS.flatMap((row, at) =>
  row.map((folder) => ({
    name: `${folder}-imports-downwards`,
    severity: 'error',
    from: { path: within([folder]) },
    to: {
      path: '^(src|web)/',
      pathNot: [within([folder, ...LAYERS.slice(0, at).flat()]), '^src/workers/generated/'],
    },
  })),
);

export default {
  forbidden: [
    ...oneWay,
    {
      name: 'has-a-layer',
      severity: 'error',
      from: { path: '^src/[^/]+/', pathNot: within(LAYERS.flat()) },
      to: {},
    },
    {
      name: 'page-without-command',
      severity: 'error',
      from: { path: '^web/' },
      to: { path: '^src/cli/' },
    },
    {
      name: 'no-cycle',
      comment: 'In drs/, clauses hold phrases and phrases hold clauses.',
      severity: 'error',
      from: { pathNot: '^src/annotate/drs/' },
      to: { circular: true },
    },
  ],
  options: { tsPreCompilationDeps: true, includeOnly: '^(src|web)/', doNotFollow: '/generated/' },
};
