// What the pages' script has in place of a network.

// Looks at the table that is being followed, if there is one.
let refresh = () => {};

transport = {
  async send(link, fields) {
    const [address, from] = [addressOf(link), latestVisit];
    try {
      const page = await request(address, fields);
      notice("stopped").hidden = true;
      if (page.address !== address && from === latestVisit) arrive(page, { isNew: true });
      return { html: page.html, isDone: page.redirected };
    } catch (error) {
      showFailure(error);
      return { html: (await request(address)).html, isDone: false };
    } finally {
      // The answer is drawn first.
      requestAnimationFrame(() => setTimeout(() => refresh()));
    }
  },

  // The computer moves only while its table is on the screen.
  follow({ dataset }, onBoard) {
    const address = addressOf(dataset.events);
    let timer, latestLook, shown;
    async function look() {
      const thisLook = (latestLook = {});
      clearTimeout(timer);
      try {
        for (let solved = false; thisLook === latestLook; ) {
          const { board } = await ask({ follow: { address, solved } });
          if (thisLook !== latestLook) return;
          // The table is gone, and its page says why.
          if (!board) return visit(shownAddress);
          if (board.html !== shown) onBoard((shown = board.html));
          if (board.wait) timer = setTimeout(look, board.wait);
          if (!board.unready || !notice("stopped").hidden) return;
          solved = await solve(board.unready);
        }
      } catch (error) {
        if (thisLook !== latestLook) return;
        if (error instanceof Stopped) notice("stopped").hidden = false;
        showFailure(error);
      }
    }
    refresh = look;
    look();
    return () => {
      clearTimeout(timer);
      latestLook = undefined;
      if (refresh === look) refresh = () => {};
    };
  },
};

notice("stopped").querySelector("button").addEventListener("click", () => {
  notice("stopped").hidden = true;
  refresh();
});
otherTabs.addEventListener("message", () => refresh());
addEventListener("focus", () => refresh());
