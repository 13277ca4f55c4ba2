// The public API, as any client would call it.

const KEY = "dominolinks:api-key";

export async function send(path, { method, body, headers } = {}) {
  const key = remembered(KEY);
  const response = await fetch(path, {
    method: method ?? (body ? "POST" : "GET"),
    body: body && JSON.stringify(body),
    headers: { ...headers, ...(key && { "X-API-Key": key }) },
  }).catch(() => {
    throw new Error("The server is not answering. Try again in a moment.");
  });
  if (response.ok) return response;
  if (response.headers.get("WWW-Authenticate")?.startsWith("ApiKey")) {
    const typed = remembered(KEY) !== key ? remembered(KEY) : prompt("This server needs an API key.")?.trim();
    if (typed && remember(KEY, typed)) return send(path, { method, body, headers });
  }
  const problem = await response.json().catch(() => ({ detail: `The server answered ${response.status}.` }));
  throw Object.assign(new Error(problem.detail), problem);
}

export const call = async (path, options) => (await send(path, options)).json();

export const GENERATOR = 2;

export const kinds = async () => (await call("/v1/kinds")).kinds;

export async function picture(path, body) {
  const text = await (await send(path, { body })).text();
  return document.adoptNode(new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
}

// A browser may forbid storage; the pages then merely forget.
export function remembered(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
