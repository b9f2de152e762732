// Picking a face and a quantity.

// Until the player picks a quantity, it follows the face, as the least that may be named with it.
function pick(event) {
  const form = event.target.closest("form.family");
  if (!form) return;
  const { quantity } = form.elements;
  if (event.target.name === "quantity") form.hasOwnQuantity = true;
  if (event.target.name === "face") {
    const least = Number(event.target.dataset.min);
    if (!form.hasOwnQuantity || Number(quantity.value) < least) {
      const chip = form.querySelector(`.quantities [value="${least}"]`);
      if (chip) chip.checked = true;
      else quantity.value = least;
      chip?.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
  }
  describePick(form);
}

// Greys the quantities that are too low for the face, and has the button spell out the move.
function describePick(form) {
  const face = form.querySelector("[name=face]:checked");
  for (const chip of form.querySelectorAll(".quantities input")) {
    chip.disabled = Number(chip.value) < Number(face?.dataset.min);
  }
  const quantity = form.elements.quantity.value;
  const faces = face?.dataset[quantity === "1" ? "one" : "many"];
  const button = [...form.elements].find((element) => element.type === "submit");
  button.querySelector(".picked").textContent = face ? ` ${quantity} ${faces}` : "";
}

document.addEventListener("input", pick);
