// What the shell itself has to say. The words are in `index.html`.

const shell = document.getElementById("shell");
const footer = document.getElementById("about");
const notice = (id) => shell.querySelector(`#${id}`);

function showProgress() {
  const done = player?.done ?? solver?.done;
  notice("working").toggleAttribute("hidden", done === undefined);
  if (done !== undefined) notice("working").querySelector("progress").value = done;
}

const hasGames = () => [...files.keys()].some((name) => name.endsWith(".dice"));
let hasAskedToLast = false;

function showStorage() {
  notice("unsaved").hidden = !unsaved.size;
  if (hasAskedToLast || !hasGames()) return;
  hasAskedToLast = true;
  // Only Apple's browsers forget a site for being unused, and not one on the home screen.
  const isForgetful = navigator.vendor.startsWith("Apple") && !navigator.standalone;
  Promise.resolve(navigator.storage?.persist?.()).catch(() => false).then((lasts) => {
    notice("forgetful").hidden = lasts || !isForgetful;
  });
}

function showFailure(error) {
  if (error instanceof Stopped) return;
  console.error(error);
  notice("failure").hidden = false;
  notice("failure").querySelector("small").textContent = error.message;
  document.getElementById("loading")?.remove();
}

notice("working").querySelector("button").addEventListener("click", stopWork);

addEventListener("beforeunload", (event) => unsaved.size && hasGames() && event.preventDefault());
