/**
 * A link that has a preview, such as `/race/K7QM2X`, is one folder below the page. It becomes the page's own
 * `/#/race/K7QM2X` before anything reads the address.
 */
function goHome(): void {
  const view = location.pathname.match(/\/(race|event|game)\/[^/.]+$/)?.[0];
  if (!view) return;
  // The browser fetches these later, and would look for them beside the new address.
  for (const link of document.querySelectorAll<HTMLLinkElement>("link[rel*=icon], link[rel=manifest]")) {
    link.setAttribute("href", link.href);
  }
  history.replaceState(null, "", `../#${view}${location.search}`);
}
goHome();

/** Where the page lives, which may be under a proxy's path. */
export const home = new URL(".", location.href);
