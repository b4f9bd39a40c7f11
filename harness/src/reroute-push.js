// Loaded ahead of a server under test. It sends every HTTPS request to the mock, so the product needs no way round its own list.
const { fetch } = globalThis;

globalThis.fetch = (address, init) =>
  fetch(
    typeof address === "string" ? address.replace(/^https:\/\/[^/]+/, process.env.PUSH_SERVICE_URL) : address,
    init,
  );
