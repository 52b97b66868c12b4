import { afterEach, expect, test, vi } from 'vitest';
import { loadAsset } from '../../src/base/assets.ts';

const text = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

/** A server whose first answer never comes. */
function stallOnce() {
  const fetch = vi.fn(async () => new Response('whole'));
  fetch.mockImplementationOnce(
    (_?: URL, options?: RequestInit) =>
      new Promise((_, reject) => options?.signal?.addEventListener('abort', reject)),
  );
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('a download lasts until its last caller leaves, and the next call starts afresh', async () => {
  const fetch = stallOnce();
  const url = new URL('https://example.test/left');
  for (const [controller, loading] of [new AbortController(), new AbortController()].map(
    (one) => [one, loadAsset(url, text, one.signal)] as const,
  )) {
    controller.abort();
    await expect(loading).rejects.toMatchObject({ code: 'aborted' });
  }
  expect(fetch).toHaveBeenCalledTimes(1);
  expect(await loadAsset(url, text)).toBe('whole');
  expect(await loadAsset(url, text)).toBe('whole');
  expect(fetch).toHaveBeenCalledTimes(2);
});

test('a stalled download fails, and can be tried again', async () => {
  stallOnce();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const url = new URL('https://example.test/stalled');
  const failure = expect(loadAsset(url, text)).rejects.toThrow(/the download stalled/);
  await vi.advanceTimersByTimeAsync(30_000);
  await failure;
  expect(await loadAsset(url, text)).toBe('whole');
});
