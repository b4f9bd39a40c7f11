/** Where this device is. The offset stands in for a zone that the server does not know. */
export const here = () => ({
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  utcOffset: -new Date().getTimezoneOffset(),
});
