// Secrets on a shared device. Whatever holds one is marked `data-secret`, and the board says in
// `data-looking` whose they are.

const isCovered = () => document.body.classList.contains("covered");

// Takes the secrets off the page at once, whether or not the table can be reached. No board that
// has any is shown until the table has sent one without.
function cover() {
  if (!byId("board")?.dataset.looking) return;
  document.body.classList.add("covered");
  all("[data-secret]").forEach((node) => node.remove());
  byId("news").textContent = byId("announcer").textContent = "";
}

// WebKit keeps a page for the Back button even when told not to.
addEventListener("pagehide", cover);
