// Every page works without this. It adds live updates, Enter to send, and a check before deleting.

const POLL_MS = 1500;

// Brings `old` up to date around the element that has the focus, which is never replaced.
function update(old, fresh) {
  if (old.isEqualNode(fresh) || old === document.activeElement) return;
  const kept = [...old.children].find((child) => child.contains(document.activeElement));
  if (!kept) {
    old.replaceChildren(...fresh.childNodes);
    return;
  }
  const place = [...old.children].indexOf(kept);
  const twin = kept.id
    ? [...fresh.children].find((child) => child.id === kept.id)
    : fresh.children[place];
  if (twin?.tagName !== kept.tagName || twin.id !== kept.id) return;
  const nodes = [...fresh.childNodes];
  for (const node of [...old.childNodes]) if (node !== kept) node.remove();
  kept.before(...nodes.slice(0, nodes.indexOf(twin)));
  kept.after(...nodes.slice(nodes.indexOf(twin) + 1));
  update(kept, twin);
}

async function refresh() {
  const response = await fetch(location.href);
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const selection = getSelection();
  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    const isInUse =
      region.matches(":active") || (!selection.isCollapsed && selection.containsNode(region, true));
    if (fresh && !isInUse) {
      region.toggleAttribute("data-live", fresh.hasAttribute("data-live"));
      update(region, fresh);
    }
  }
}

async function poll() {
  if (!document.querySelector("[data-live]")) return;
  if (!document.hidden) {
    document.getElementById("offline").hidden = await refresh().then(() => true, () => false);
  }
  setTimeout(poll, POLL_MS);
}
setTimeout(poll, POLL_MS / 3);

document.addEventListener("keydown", (event) => {
  const button = event.target.dataset?.enter;
  if (button && event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    document.getElementById(button).click();
  }
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
