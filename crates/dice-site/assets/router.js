// The site is one document. A page's address follows its `#`, and its body replaces the last one's.

const addressOf = (link) => (link.startsWith("#/") ? link.slice(1) : "/");

let shownAddress;
let latestVisit;

// Asks for a page and shows it. `isNew` is false if the history is at that address already.
async function visit(target, { form, isNew = true } = {}) {
  const thisVisit = (latestVisit = {});
  const [address, anchor] = target.split("#");
  if (player?.done !== undefined) player.stop();
  document.body.classList.add("sending");
  try {
    const page = await request(address, form);
    if (thisVisit === latestVisit) arrive(page, { isNew, anchor });
  } catch (error) {
    if (thisVisit !== latestVisit) return;
    document.body.classList.remove("sending");
    showFailure(error);
    if (error instanceof Stopped && !isNew) visit(shownAddress ?? "/", { isNew });
  }
}

function arrive(page, { isNew, anchor }) {
  shownAddress = document.documentElement.dataset.address = page.address;
  const link = `#${page.address}${anchor ? `#${anchor}` : ""}`;
  const isElsewhere = isNew && link !== location.hash;
  if (isElsewhere) history.replaceState({ ...history.state, scroll: scrollY }, "");
  history[isElsewhere ? "pushState" : "replaceState"](isNew ? null : history.state, "", link);
  replacePage(page.html, !isNew);
  if (history.state?.scroll) scrollTo(0, history.state.scroll);
  else document.getElementById(anchor)?.scrollIntoView();
  offerUpdate();
}

function replacePage(html, isReturn) {
  notice("failure").hidden = notice("stopped").hidden = true;
  showPage(html, { isReturn });
  document.body.prepend(shell);
  document.body.append(footer);
  // As after a real navigation, a screen reader and the Tab key start from the top.
  const heading = document.querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  if (document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

function followLink(event) {
  const address = event.target.closest("a")?.getAttribute("href");
  const isElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (event.defaultPrevented || isElsewhere || !address?.startsWith("#")) return;
  event.preventDefault();
  if (address.startsWith("#/")) visit(address.slice(1));
  else document.getElementById(address.slice(1))?.scrollIntoView();
}

function sendForm(event) {
  if (event.defaultPrevented) return;
  event.preventDefault();
  if (document.body.classList.contains("sending")) return;
  const [form, button] = [event.target, event.submitter];
  const fields = formFields(form, button);
  const address = addressOf(button?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.hash);
  if (form.getAttribute("method") === "post") visit(address, { form: fields });
  else visit(`${address.split("?")[0]}?${fields}`);
}

history.scrollRestoration = "manual";
addEventListener("click", followLink);
addEventListener("submit", sendForm);
addEventListener("popstate", () => {
  cover();
  visit(addressOf(location.hash), { isNew: false });
});
visit(addressOf(location.hash), { isNew: false });
