// Shows the server's notifications while the app is closed, and opens the page that each is about.
declare const self: ServiceWorkerGlobalScope;

interface Message {
  readonly title: string;
  readonly body: string;
  readonly path: string;
  /** How many matches are waiting for the player. */
  readonly count: number;
}

async function show({ title, body, path, count }: Message): Promise<void> {
  // News of one duel replaces the last, and still makes a sound.
  const options = { body, icon: "/icon-192.png", tag: path, renotify: true, data: path };
  await self.registration.showNotification(title, options);
  await (self.navigator as Partial<WorkerNavigator>).setAppBadge?.(count);
}

async function open(path: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find(({ url }) => new URL(url).pathname === path);
  await (tab ? tab.focus() : self.clients.openWindow(path));
}

self.addEventListener("install", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("push", (event) => event.waitUntil(show(event.data?.json() as Message)));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data as string));
});

export {};
