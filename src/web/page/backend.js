// Talking to the server. docs/web.md describes the routes. The static site has src/wasm/site/backend.js in this
// file's place.

const UNREACHABLE = 'The server is not answering. Your grid is kept: start “quadrille serve” again, then retry.';

export const MAKES_PDF = /** @type {boolean} */ (true);

/**
 * @param {Response} response
 * @returns {Promise<PackFile>}
 */
async function packFileOf(response) {
  // Each header is a JSON string, and fetch joins them with commas.
  return {file: await response.blob(), messages: JSON.parse(`[${response.headers.get('Quadrille-Message') ?? ''}]`)};
}

/**
 * Throws the signal's reason, or an Error that gives the cause in the engine's words.
 * @param {string} route
 * @param {object | undefined} fields Without them, the request is a GET.
 * @param {{signal?: AbortSignal, onProgress?: (share: number) => void}} options The server tells of no progress.
 * @returns {Promise<any>} The JSON of the answer, or a PackFile.
 */
export async function send(route, fields, {signal}) {
  const post = {method: 'POST', headers: {'Content-Type': 'application/json'}, body: JSON.stringify(fields), signal};
  let cause;
  try {
    const response = await fetch(`api/${route}`, fields && post);
    if (response.ok) return await (route === 'pack' ? packFileOf(response) : response.json());
    cause = String((await response.json()).error);
  } catch (error) {
    signal?.throwIfAborted();
    throw new Error(UNREACHABLE, {cause: error});
  }
  throw new Error(cause);
}
