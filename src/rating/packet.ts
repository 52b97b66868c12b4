// A packet is one HTML file that a rater opens from disk. docs/agreement.md has its format.
import { hashOf } from '../base/hash.ts';
import type { Assignment } from './assignment.ts';
import app from './generated/packet-app.ts';
import { namesOf } from './plan.ts';
import { PACKET_MARK } from './returned.ts';
import type { RatingRound } from './round.ts';

const PACKET_VERSION = 2;

/** Only the packet's own script and styles run, and nothing may be fetched or sent. */
const POLICY = [
  "default-src 'none'",
  `script-src '${app.scriptHash}'`,
  `style-src '${app.styleHash}'`,
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

export function writePacket(
  assignment: Assignment,
  { secret }: Pick<RatingRound, 'secret'>,
): string {
  // The same in all of one rater's packets, so that a new one goes on from the stored answers.
  const key = hashOf([secret, namesOf(assignment.rater)[0]]);
  // Without "<", no text can end the element that holds it.
  const data = JSON.stringify({ version: PACKET_VERSION, key, assignment }).replaceAll(
    '<',
    '\\u003c',
  );
  return `<!doctype html>
<html lang="${assignment.language}" translate="no">
<head>
<meta charset="utf-8">
<meta name="generator" content="${PACKET_MARK}">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Cotejo</title>
<style>${app.style}</style>
</head>
<body class="packet">
<main>
<p lang="en">Save this file and open it in a web browser. If this message stays, the file is incomplete or JavaScript is off: ask for the file again.</p>
<p lang="es">Guarde este archivo y ábralo en un navegador. Si este mensaje no desaparece, el archivo está incompleto o JavaScript está desactivado: pida el archivo de nuevo.</p>
</main>
<script type="application/json" id="assignment">${data}</script>
<script>${app.script}</script>
</body>
</html>
`;
}
