// What the page's modules share: its wording, and posting to the server.

export const sheet = document.querySelector(".sheet");
const RETRY_S = 3;

export function say(phrase, fields = {}) {
  return sheet.dataset[phrase].replace(/\[(\w+)\]/g, (_, name) => fields[name]);
}

// The reply's status. It tries for as long as the server is away, which takes a repeat only once.
export async function post(path, body, whileAway) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  for (;;) {
    let waitS = RETRY_S;
    try {
      const reply = await fetch(`${sheet.dataset.base}/${path}`, {
        ...request,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout?.(30_000),
      });
      if (reply.status === 425) waitS = (await reply.json()).wait_s;
      else if (reply.status < 500 && reply.status !== 429) return reply.status;
      else whileAway();
    } catch {
      whileAway();
    }
    await new Promise((resolve) => setTimeout(resolve, 1000 * waitS));
  }
}
