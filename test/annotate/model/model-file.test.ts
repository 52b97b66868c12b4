import CRC32 from 'crc-32';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readModel } from '../../../src/annotate/model/model-file.ts';
import { modelBytes } from './support.ts';

const english = modelBytes('en');

function expectRefusal(bytes: Uint8Array, cause: RegExp) {
  expect(() => readModel(bytes, 'assets/en.safetensors')).toThrow(
    expect.objectContaining({
      name: 'CotejoError',
      code: 'bad-asset',
      message: expect.stringMatching(new RegExp(`assets/en\\.safetensors .*${cause.source}`)),
    }),
  );
}

describe.each(['en', 'es'])('the %s model', (language) => {
  test('is at most 8 MB and names its language', () => {
    const bytes = modelBytes(language);
    expect(bytes.length).toBeLessThanOrEqual(8_000_000);
    expect(readModel(bytes, language).language).toBe(language);
  });
});

test('the hash tells models apart, wherever their bytes lie', () => {
  const shifted = new Uint8Array(english.length + 1);
  shifted.set(english, 1);
  expect(readModel(shifted.subarray(1), 'copy').hash).toBe(readModel(english, 'en').hash);
  expect(readModel(modelBytes('es'), 'es').hash).not.toBe(readModel(english, 'en').hash);
});

test.each([
  ['', /is empty/],
  ['\ufeff\n<!doctype html><title>Not found</title>', /is a web page/],
  ['version https://git-lfs.github.com/spec/v1\noid sha256:00', /is not a model/],
  ['{"error":{"status":404,"message":"Not found"}}', /is not a model/],
])('refuses %j', (content, cause) => {
  expectRefusal(new TextEncoder().encode(content), cause);
});

test('refuses a file that is cut short', () => {
  const lengths = fc.integer({ min: 16, max: english.length - 1 });
  fc.assert(
    fc.property(lengths, (length) => expectRefusal(english.subarray(0, length), /cut short/)),
    { numRuns: 20 },
  );
});

test('refuses a file with any one bit changed', () => {
  const places = fc.oneof(fc.nat(20), fc.nat(english.length - 1));
  fc.assert(
    fc.property(places, fc.nat(7), (place, bit) => {
      const damaged = Uint8Array.from(english);
      damaged[place] ^= 1 << bit;
      expectRefusal(damaged, /(damaged|not a model)/);
    }),
    { numRuns: 20 },
  );
});

test('refuses a sound file of another format', () => {
  const later = Buffer.from(english);
  later.write('9', later.indexOf('format\\":1') + 'format\\":'.length);
  later.writeInt32LE(CRC32.buf(later.subarray(0, -4)), later.length - 4);
  expectRefusal(later, /another version/);
});
