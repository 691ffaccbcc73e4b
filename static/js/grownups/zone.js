// The server writes times and cuts days in the reader's time zone, which only the browser knows.
const zone = `zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
const isKnown = () => document.cookie.split("; ").includes(zone);

if (!isKnown()) {
  document.cookie = `${zone}; path=/grownups; max-age=31536000; samesite=lax`;
  if (isKnown() && document.querySelector("[data-zoned]")) location.reload();
}
