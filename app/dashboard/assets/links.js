// Makes the links in the templates change the page in place, as Streamlit's own do.
if (!window.fadelineLinks) {
  window.fadelineLinks = true;
  const push = history.pushState.bind(history);
  const main = () => document.querySelector('[data-testid="stMain"]');

  document.addEventListener("click", (event) => {
    const link = event.target.closest(".fl a[href^='/']");
    if (!link || event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    if (link.matches(".button") && link.href === location.href) return; // "Try again" loads the page anew
    event.preventDefault();
    const [next, now] = [link.search, location.search].map((search) => new URLSearchParams(search));
    const opensAnother = ["run", "turn"].some((name) => next.get(name) !== now.get(name)) && !next.has("line");
    if (link.pathname !== location.pathname || opensAnother) main().scrollTo(0, 0);
    push({}, "", link.href);
    dispatchEvent(new PopStateEvent("popstate"));
  });

  // A page adds the runs that it chose to its address. As a step of its own, that would trap the Back button.
  history.pushState = (state, title, url) => {
    const next = new URL(url, location.href);
    const now = new URLSearchParams(location.search);
    const adds = ["run", "baseline", "candidate"].some((name) => next.searchParams.has(name) && !now.has(name));
    const stays = next.pathname === location.pathname && (adds || next.search === location.search);
    stays ? history.replaceState(state, title, url) : push(state, title, url);
  };

  // Whatever a link pointed at is brought into view, once.
  let shown = "";
  new MutationObserver(() => {
    const target = document.querySelector(".fl [data-target]");
    const name = target ? target.dataset.target : "";
    if (target && name !== shown) setTimeout(() => target.scrollIntoView({ block: "center" }), 150);
    shown = name;
  }).observe(document.body, { childList: true, subtree: true });
}
