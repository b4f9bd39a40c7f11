// Loaded ahead of a server under test. It sends every HTTPS request to the mock, so the product needs no way round its own list.
const { fetch: send } = globalThis;

const rerouted = (address) =>
  typeof address === "string" ? address.replace(/^https:\/\/[^/]+/, process.env.PUSH_SERVICE_URL) : address;

// An assignment would be taken for a declaration, and hide the type of every other file's `fetch`.
Object.assign(globalThis, { fetch: (address, init) => send(rerouted(address), init) });
