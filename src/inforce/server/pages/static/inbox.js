// Adds "tick all" and a count of what is ticked. The page works without it.
const all = document.getElementById("tick-all");
if (all) {
  const form = document.getElementById("ticked");
  const boxes = [...form.querySelectorAll("input[type=checkbox]")];
  const show = () => {
    const ticked = boxes.filter((box) => box.checked).length;
    all.checked = ticked === boxes.length;
    all.indeterminate = ticked > 0 && !all.checked;
    form.querySelector("button").disabled = ticked === 0;
    document.getElementById("tick-count").textContent = ticked ? `${ticked} ticked` : "";
  };
  all.addEventListener("change", () => {
    for (const box of boxes) box.checked = all.checked;
    show();
  });
  form.addEventListener("change", show);
  addEventListener("pageshow", show); // Going back restores the ticks.
  all.parentElement.hidden = false;
}
