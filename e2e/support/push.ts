/** A test's browser can reach no real push service, so its subscription is the mock's. */
export async function giveInbox(context, service) {
  const inbox = service.newInbox();
  await context.addInitScript((json) => {
    const subscription = { ...json, toJSON: () => json, unsubscribe: async () => true };
    Object.assign(PushManager.prototype, {
      subscribe: async () => subscription,
      getSubscription: async () => subscription,
    });
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
    Notification.requestPermission = async () => (localStorage.permission = "granted");
    navigator.setAppBadge = async (count) => void (window.badge = count);
  }, inbox.subscription);
  return inbox;
}
