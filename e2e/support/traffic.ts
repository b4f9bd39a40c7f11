/** Passes every request through, and keeps each answer's address, headers and body. A live stream is left alone. */
export async function watchTraffic(page) {
  const seen = [];
  await page.route(/^(?!.*events\.watch)/, async (route) => {
    // As a browser does, it tries again when a kept-alive connection has just been closed.
    const response = await route.fetch({ maxRetries: 1 });
    seen.push({ url: response.url(), headers: response.headers(), body: await response.body() });
    await route.fulfill({ response });
  });
  return seen;
}

export const textOf = (seen) =>
  seen
    .map(({ url, headers, body }) => `${url} ${JSON.stringify(headers)} ${body}`)
    .join("\n")
    .toLowerCase();

/** Keeps every event of the page's live streams. */
export async function watchEvents(page) {
  const events = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on("Network.eventSourceMessageReceived", ({ eventName, data }) =>
    events.push(`${eventName} ${data}`),
  );
  await devtools.send("Network.enable");
  return events;
}
