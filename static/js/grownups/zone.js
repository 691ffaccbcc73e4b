// The server writes times and cuts days in the reader's time zone, which only the browser knows.
const zone = `zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
const isKnown = () => document.cookie.split("; ").includes(zone);

if (!isKnown()) {
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `${zone}; path=/grownups; max-age=31536000; samesite=lax${secure}`;
  if (isKnown() && document.querySelector("[data-zoned]")) location.reload();
}
