import type { InputFile } from '../../model/draft.ts';

export function withoutGzip(path: string): string {
  return path.replace(/\.gz$/i, '');
}

/** The file inside a ".gz", under its own name. Any other file stays as it is. */
export async function gunzipped(file: InputFile): Promise<InputFile> {
  const path = withoutGzip(file.path);
  if (path === file.path) return file;
  const { gunzip } = await import('./read.ts');
  return {
    path,
    role: file.role,
    metric: file.metric,
    get bytes() {
      return gunzip(file.path, file.bytes);
    },
  };
}
