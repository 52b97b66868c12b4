// A plain file server on loopback, for tests and benchmarks.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface StaticServer {
  /** Ends in a slash. */
  url: string;
  /** The path of every request so far. */
  requests: string[];
  close(): Promise<void>;
}

export interface ServeOptions {
  /** The sub-path to serve under, with a slash at each end. */
  base?: string;
  headers?: Record<string, string>;
}

export async function serveFolder(
  folder: string,
  { base = '/', headers = {} }: ServeOptions = {},
): Promise<StaticServer> {
  const files = sirv(folder, { dev: true });
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? '/';
    requests.push(path);
    if (!path.startsWith(base)) return void response.writeHead(404).end();
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    request.url = path.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    requests,
    async close() {
      server.closeAllConnections();
      if (server.listening) await once(server.close(), 'close');
    },
  };
}
