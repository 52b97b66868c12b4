const REVOKE_AFTER_MS = 60_000;

/** A name for a file, from a user's title. */
export function fileName(title: string, extension: string): string {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return `${stem.slice(0, 80).toLowerCase() || 'cotejo'}${extension}`;
}

export function download(name: string, content: string | Uint8Array | Blob): void {
  // Without a type of its own, a browser neither shows the file nor changes its extension.
  const blob = new Blob([content as BlobPart], { type: 'application/octet-stream' });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), REVOKE_AFTER_MS);
}

/** Copies an element's text. Unlike `navigator.clipboard`, this also works on plain HTTP. */
export function copyTextOf(element: Element): boolean {
  getSelection()?.selectAllChildren(element);
  return document.execCommand('copy');
}
