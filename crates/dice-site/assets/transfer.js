// Games in and out, on the page of saved games.

async function exportGames(name) {
  const { file, bytes } = await ask({ export: { name } });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

async function importGames(input) {
  document.body.classList.add("sending");
  try {
    for (const file of input.files) {
      // The engine refuses a huge file by its size alone, and an unreadable one for being empty.
      const read = file.size <= Number(input.dataset.most) && (await file.arrayBuffer().catch(() => {}));
      await ask({ import: { name: file.name, size: file.size } }, new Uint8Array(read || 0));
    }
  } finally {
    await visit(shownAddress);
  }
}

addEventListener("click", ({ target }) => {
  const button = target.closest("[data-export]");
  if (button) exportGames(button.dataset.export || undefined).catch(showFailure);
});
addEventListener("change", ({ target }) => target.id === "import" && importGames(target).catch(showFailure));
