// The server writes times and cuts days in the device's time zone, which only the browser knows.
const zone = `zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
const isKnown = () => document.cookie.split("; ").find((one) => one.startsWith("zone=")) === zone;

if (!isKnown()) {
  // Play is on plain http, which can't read or replace the grown-ups' secure cookie.
  const path = location.pathname.startsWith("/grownups") ? "/grownups" : "/";
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `${zone}; path=${path}; max-age=31536000; samesite=lax${secure}`;
  if (isKnown() && document.querySelector("[data-zoned]")) location.reload();
}
