/** This device's time zone. The offset stands in for a zone that the server does not know. */
export const localZone = () => ({
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  utcOffset: -new Date().getTimezoneOffset(),
});
