// Telling the reader of a review that the table has gone on without them.

const tableNews = document.getElementById("table-news");

async function hearFromTable() {
  if (document.hidden) return;
  const response = await fetch(tableNews.dataset.from).catch(() => {});
  if (!response?.ok) return;
  const { body } = new DOMParser().parseFromString(await response.text(), "text/html");
  if (body.textContent === tableNews.textContent) return;
  tableNews.replaceChildren(...body.childNodes);
  alertPlayer();
}

if (tableNews?.dataset.from) {
  setInterval(hearFromTable, 3000);
  document.addEventListener("visibilitychange", hearFromTable);
}
